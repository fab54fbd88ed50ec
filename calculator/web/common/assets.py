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
from calculator.web.common import scripts
from calculator.wording.language import LANGUAGES, in_language, language

STATIC = Path(__file__).parent.with_name("static")
# The scripts that a page, or another script, asks for by address.
_ENTRIES = (
    "match/main.js",
    "match/statistics.js",
    "match/upgrade.js",
    "club/scorebook.js",
    "grid/main.js",
    "common/extras.js",
)
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@cache
def files() -> dict[str, bytes]:
    paths = {
        path.relative_to(STATIC).as_posix(): path
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in _TYPES
    }
    sources = {n: path.read_text("utf-8") for n, path in (paths | {STYLE.name: STYLE}).items()}
    found = {name: cssmin(text) for name, text in sources.items() if name.endswith(".css")}
    found |= {"spade.svg": sources["spade.svg"], "page.js": jsmin(sources["page.js"])}
    for name in _ENTRIES:
        script = scripts.joined(name, sources)
        for code in LANGUAGES:
            with in_language(code):
                found[f"{code}/{name}"] = jsmin(scripts.in_present_language(script))
    return {name: text.encode() for name, text in found.items()}


def script_url(name: str) -> str:
    return url_for("static", name=f"{language()}/{name}")


def install(app: Flask) -> None:
    version = hashlib.sha256(b"".join(files().values())).hexdigest()[:8]

    @app.get(f"/static/{version}/<path:name>")
    def static(name: str) -> Response:
        if name not in files():
            abort(404)
        response = Response(files()[name], mimetype=_TYPES[Path(name).suffix])
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response

    app.jinja_env.globals["script_url"] = script_url
