"""Styles and scripts, minified once, under an address that changes when any of them does.

They are served from memory, so that a host needs no folder that can be written.
"""

import hashlib
import posixpath
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort
from rcssmin import cssmin
from rjsmin import jsmin

from calculator.printing.sheet import STYLE
from calculator.web.common import script_texts

STATIC = Path(__file__).parent.with_name("static")
_IMPORT = re.compile(r'from "(.+?)";')
_KINDS: dict[str, tuple[str, Callable[[bytes], bytes]]] = {
    ".css": ("text/css", cssmin),
    ".js": ("text/javascript", jsmin),
    ".svg": ("image/svg+xml", bytes),
}


@cache
def _files() -> dict[str, bytes]:
    paths = {path.relative_to(STATIC).as_posix(): path for path in sorted(STATIC.rglob("*"))}
    return script_texts.modules(paths.values()) | {
        name: _KINDS[path.suffix][1](path.read_bytes())
        for name, path in (paths | {STYLE.name: STYLE}).items()
        if path.suffix in _KINDS
    }


@cache
def modules_of(script: str) -> list[str]:
    """A script, and all that it imports. Named in the page, they load in one round trip."""
    found = [script]
    for name in found:
        imported = _IMPORT.findall((STATIC / name).read_text(encoding="utf-8"))
        paths = (posixpath.normpath(posixpath.join(name, "..", path)) for path in imported)
        found += [path for path in paths if path not in found]
    return found


def install(app: Flask) -> None:
    files = _files()
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:8]

    @app.get(f"/static/{version}/<path:name>")
    def static(name: str) -> Response:
        if name not in files:
            abort(404)
        response = Response(files[name], mimetype=_KINDS[Path(name).suffix][0])
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response

    app.jinja_env.globals["modules_of"] = modules_of
