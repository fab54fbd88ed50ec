"""The shell: pages that are the same for everyone, and that a script fills in on the phone.

A service worker keeps them, and `callbreak site` writes them to a folder. They are drawn from the
templates of the server's own pages, by an app that has no database and no secret.
"""

import hashlib
import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from flask import Flask, render_template
from rjsmin import jsmin

from calculator.files.match_file import compact
from calculator.files.samples import worked_example
from calculator.game.rules import STANDARD
from calculator.resources import TEMPLATES
from calculator.web.common import assets, joining, templating
from calculator.web.common.starting import page_data
from calculator.web.grid.forms import GridForm
from calculator.web.home.forms import StartForm
from calculator.wording.language import LANGUAGES, _, in_language, language

UrlFor = Callable[[str, dict[str, Any]], str]

_TEMPLATES = {
    "home": "home/home.html",
    "rules": "home/rules.html",
    "calculator": "grid/page.html",
    "edit": "grid/page.html",
    "match": "match/page.html",
} | {name: f"offline/{name}.html" for name in ("more", "share", "figures", "sheet", "away")}
_STAND_INS = {
    "home.index": "home",
    "home.example": "home",
    "home.rules": "rules",
    "grid.calculator": "calculator",
}
_UNUSED = {
    "club.css",
    "club/scorebook.js",
    "match/main.js",
    "match/upgrade.js",
    "play.css",
    "play/game.js",
    "play/referee.js",
}
# No preset has these, so that the form offers one more choice. The script gives it a match's rules.
_OWN_RULES = replace(STANDARD, rounds=1)
_PAPER, _ACCENT = "#fbf9f4", "#16604a"


def _relative(endpoint: str, values: dict[str, Any]) -> str:
    """Among static files. A page that links to anything which needs a server fails here."""
    if endpoint == "static":
        return f"{assets.folder()}/{values['name']}"
    if endpoint == "offline.file":
        return str(values["name"])
    if endpoint == "language":
        return f"{values['back']}-{values['code']}.html"
    return f"{_STAND_INS[endpoint]}-{language()}.html"


def _form(page: str) -> StartForm | GridForm | None:
    if page == "home":
        return StartForm(_OWN_RULES)
    if page not in {"calculator", "edit"}:
        return None
    blank = replace(worked_example(), rules=_OWN_RULES, rounds=())
    form = GridForm(blank, tools=True) if page == "edit" else GridForm()
    form.work_out()
    return form


class Shell:
    """`url_for` gives the server's addresses. With none, the files stand alone."""

    def __init__(self, url_for: UrlFor | None = None) -> None:
        self.has_server = url_for is not None
        self._url_for = url_for or _relative
        self._app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
        self._app.config["WTF_I18N_ENABLED"] = False
        self._app.url_build_error_handlers.append(lambda _e, name, given: self._url(name, given))
        templating.install(self._app)
        self._app.jinja_env.globals.update(shell=True, has_server=self.has_server)

    def _url(self, endpoint: str, values: dict[str, Any]) -> str:
        return self._url_for(endpoint, {k: v for k, v in values.items() if not k.startswith("_")})

    def _address(self, page: str) -> str:
        """Where a choice of language leads back to."""
        endpoint = next((key for key, name in _STAND_INS.items() if name == page), None)
        return self._url(endpoint, {}) if self.has_server and endpoint else page

    def _page(self, page: str, **more: object) -> str:
        start = page_data()
        if page in {"calculator", "edit"}:
            start |= {"id": "calculator", "revision": None, "wasSent": False, "stopped": False}
        template = _TEMPLATES.get(page, f"offline/{page}.html")
        values = {"shell_page": page, "shell_address": self._address(page), "start": start, **more}
        with self._app.test_request_context():
            return render_template(template, form=_form(page), stored=None, **values)

    def _manifest(self) -> str:
        icons = [
            {
                "src": self._url("static", {"name": f"icon-{size}.png"}),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ]
        home = "/" if self.has_server else "./"
        manifest = {
            "name": _("Callbreak"),
            "description": _("The Callbreak score sheet that adds itself up."),
            "lang": language(),
            "start_url": home,
            "scope": home,
            "display": "standalone",
            "background_color": _PAPER,
            "theme_color": _ACCENT,
            "icons": icons,
        }
        return json.dumps(manifest, ensure_ascii=False)

    def _assets(self) -> list[str]:
        """The styles, pictures and scripts that the shell needs in the present language."""
        shared = [name for name in assets.files() if "/" not in name]
        own = [name for name in assets.files() if name.startswith(f"{language()}/")]
        return [n for n in shared + own if n.removeprefix(f"{language()}/") not in _UNUSED]

    def _worker(self, files: dict[str, str]) -> str:
        script = jsmin(joining.joined("worker/main.js", assets.sources()))
        about = {
            "name": hashlib.sha256("".join([script, *files.values()]).encode()).hexdigest()[:12],
            "assets": assets.folder(),
            "language": language(),
            "hasServer": self.has_server,
            "files": [*files, *(self._url("static", {"name": name}) for name in self._assets())],
        }
        return f"self.shell={compact(about)};{script}"

    def files(self, code: str) -> dict[str, str]:
        """The pages, the manifest and the service worker of one language, by name."""
        pages = [*_TEMPLATES, *["choose"] * self.has_server]
        with in_language(code):
            files = {f"{page}-{code}.html": self._page(page) for page in pages}
            files[f"manifest-{code}.webmanifest"] = self._manifest()
            return files | {f"worker-{code}.js": self._worker(files)}

    def site(self) -> dict[str, bytes]:
        """Every file of a site that stands alone, by its path. The pages come last."""
        found: dict[str, bytes] = {}
        for code in LANGUAGES:
            with in_language(code):
                found |= {f"{assets.folder()}/{n}": assets.files()[n] for n in self._assets()}
        with in_language("en"):
            texts = {"index.html": self._page("home", is_entry=True)}
        for code in LANGUAGES:
            texts |= self.files(code)
        return found | {name: text.encode() for name, text in texts.items()}
