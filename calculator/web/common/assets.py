"""Styles and scripts, minified once, under an address that changes when any of them does.

They are served from memory, so that a host needs no folder that can be written.
"""

import hashlib
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, url_for
from rcssmin import cssmin
from rjsmin import jsmin

from calculator.printing.sheet import STYLE
from calculator.web.common import joining
from calculator.wording.language import LANGUAGES, in_language, language

STATIC = Path(__file__).parent.with_name("static")
_SCRIPTS = STATIC.with_name("scripts")
# The scripts that a page, or another script, asks for by address.
_ENTRIES = (
    "match/main.js",
    "match/statistics.js",
    "match/upgrade.js",
    "club/scorebook.js",
    "grid/main.js",
    "common/extras.js",
    "offline/main.js",
    "play/game.js",
    "play/referee.js",
)
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@cache
def sources() -> dict[str, str]:
    """Of the scripts."""
    return {
        p.relative_to(_SCRIPTS).as_posix(): p.read_text("utf-8") for p in _SCRIPTS.rglob("*.js")
    }


@cache
def files() -> dict[str, bytes]:
    styles = sorted([STYLE, *STATIC.glob("*.css")])
    found = {path.name: cssmin(path.read_text("utf-8")) for path in styles}
    found["page.js"] = jsmin(sources()["page.js"])
    for name in _ENTRIES:
        script = jsmin(joining.joined(name, sources()))
        for code in LANGUAGES:
            with in_language(code):
                found[f"{code}/{name}"] = joining.in_present_language(script)
    pictures = sorted([*STATIC.glob("*.svg"), *STATIC.glob("*.png")])
    return {name: text.encode() for name, text in found.items()} | {
        path.name: path.read_bytes() for path in pictures
    }


@cache
def folder() -> str:
    return f"static/{hashlib.sha256(b''.join(files().values())).hexdigest()[:8]}"


def script_url(name: str) -> str:
    return url_for("static", name=f"{language()}/{name}")


def shell_url(page: str, suffix: str = "html") -> str:
    """Of a file that is kept on the phone, in the present language."""
    return url_for("offline.file", name=f"{page}-{language()}.{suffix}")


def install(app: Flask) -> None:
    @app.get(f"/{folder()}/<path:name>")
    def static(name: str) -> Response:
        if name not in files():
            abort(404)
        response = Response(files()[name], mimetype=TYPES[Path(name).suffix])
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
