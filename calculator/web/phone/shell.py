"""The shell: a blank page for the phone's app to draw on, its manifests, and its service worker.

They are the same for everyone. With the scripts, styles and pictures of `assets.py`, they are all
that a phone keeps, and all that `callbreak site` writes.
"""

import hashlib
import json

from calculator.files.match_file import compact
from calculator.web.phone import assets
from calculator.web.phone.reference import drawn
from calculator.wording.language import LANGUAGES, _, in_language, language

_PAPER_COLOUR = "#fbf9f4"
_ACCENT_COLOUR = "#16604a"


class Shell:
    """The shell's files, for this server or for a static site.

    Without a server, the files stand alone in one folder, which may be under any path.
    """

    def __init__(self, *, has_server: bool, url: str = "") -> None:
        """`url` is where a static site will be. A link's preview needs it to find its picture."""
        self._url = url.rstrip("/") + "/" if url else ""
        self.has_server = has_server
        # A release is one build of the app: its `files` by name, and a `version` that is their
        # digest.
        self._release = assets.release()
        root = "/" if has_server else ""
        self._folder = f"{root}static/{self._release.version}"
        self._preview = f"{self._folder}/preview.png"
        self._page = "app.html" if has_server else "index.html"

    def _address(self, endpoint: str, name: str) -> str:
        """Stand in for `url_for`, which needs a request."""
        if endpoint == "static":
            return f"{self._folder}/{name}"
        return f"/offline/{name}" if self.has_server else name

    def _assets(self) -> dict[str, bytes]:
        return {f"{self._folder}/{name}": data for name, data in self._release.files.items()}

    def blank_page(self) -> str:
        with in_language("en"):
            return drawn(
                "phone/blank.html",
                has_server=self.has_server,
                url_for=self._address,
                scripts_of=assets.scripts_of,
                preview=self._url + self._preview,
            )

    def _manifest(self) -> str:
        """Write the web app manifest, which lets a phone install the app."""
        icons = [
            {
                "src": self._address("static", f"icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ]
        home = "/" if self.has_server else "./"
        manifest = {
            "name": _("Callbreak"),
            "description": _("Callbreak score calculator"),
            "lang": language(),
            "start_url": home,
            "scope": home,
            "display": "standalone",
            "background_color": _PAPER_COLOUR,
            "theme_color": _ACCENT_COLOUR,
            "icons": icons,
        }
        return json.dumps(manifest, ensure_ascii=False)

    def _worker(self, files: dict[str, str]) -> str:
        """Write the service worker: its script, after a list of the files that it is to keep."""
        script = (assets.BUILT / "worker.js").read_text("utf-8")
        # Pages that need the server are never shown with no signal, so their files are not kept.
        # Nor are the pictures: one is for a link's preview, and a phone copies the icons when it
        # installs the app.
        pictures = {name for name in self._release.files if name.endswith(".png")}
        spared = {f"{self._folder}/{name}" for name in pictures | assets.of_served_pages()}
        release = {
            "name": hashlib.sha256("".join([script, *files.values()]).encode()).hexdigest()[:12],
            "assets": self._folder,
            "hasServer": self.has_server,
            "files": [*files, *(name for name in self._assets() if name not in spared)],
        }
        return f"self.release={compact(release)};{script}"

    def files(self) -> dict[str, str]:
        """Return the shell's files by name. The service worker comes last."""
        files = {self._page: self.blank_page()}
        for code in LANGUAGES:
            with in_language(code):
                files[f"manifest-{code}.webmanifest"] = self._manifest()
        # A phone that has release 1.1 looks for a new one only under its language's name.
        workers = ["worker.js", *(f"worker-{code}.js" for code in LANGUAGES)]
        return files | dict.fromkeys(workers, self._worker(files))

    def site(self) -> dict[str, bytes]:
        """Return every file of a static site by its path, in the order in which to write them."""
        return self._assets() | {name: text.encode() for name, text in self.files().items()}
