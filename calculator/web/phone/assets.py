"""Styles, scripts, pictures and catalogues, under an address that changes when any of them does.

They are served from memory, so that a host needs no folder that can be written.
"""

import hashlib
import json
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import brotli
import zopfli.gzip
from flask import Flask, Response, abort, request
from rcssmin import cssmin

from calculator.printing.sheet import STYLE
from calculator.web.phone import reference

STATIC = Path(__file__).parent.with_name("static")
BUILT = STATIC / "built"
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_MANIFEST = BUILT / "manifest.json"


@dataclass(frozen=True)
class Release:
    """`needs` has, for each entry of the scripts, the files that it imports."""

    files: dict[str, bytes]
    needs: dict[str, list[str]]
    version: str


@lru_cache(1)
def _release(_built_at: int) -> Release:
    needs = json.loads(_MANIFEST.read_bytes())
    scripts = sorted({name for names in needs.values() for name in names})
    styles = sorted([STYLE, *STATIC.glob("*.css")])
    pictures = sorted([*STATIC.glob("*.svg"), *STATIC.glob("*.png")])
    files = (
        {f"built/{name}": (BUILT / name).read_bytes() for name in scripts}
        | {path.name: cssmin(path.read_bytes()) for path in styles}
        | {path.name: path.read_bytes() for path in pictures}
        | reference.files()
    )
    return Release(files, needs, hashlib.sha256(b"".join(files.values())).hexdigest()[:8])


def release() -> Release:
    """It is read again after each build, so that `make watch` needs no restart."""
    return _release(_MANIFEST.stat().st_mtime_ns)


def scripts_of(entry: str) -> list[str]:
    """What a page needs beside `main.js`, for the browser to fetch all at once."""
    needs = release().needs
    return [f"built/{name}" for name in dict.fromkeys(needs["main"][1:] + needs.get(entry, []))]


@cache
def _compressed(content: bytes, encoding: str) -> bytes:
    """It is done once, so it can be thorough. Over plain http a browser takes only gzip."""
    if encoding == "br":
        return bytes(brotli.compress(content))
    return bytes(zopfli.gzip.compress(content, numiterations=1))


def _file(version: str, name: str) -> Response:
    if version != release().version or not (content := release().files.get(name)):
        abort(404)
    response = Response(content, mimetype=TYPES[Path(name).suffix])
    encoding = request.accept_encodings.best_match(["br", "gzip"])
    if encoding and not name.endswith(".png"):
        response.data, response.content_encoding = _compressed(content, encoding), encoding
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    response.vary.add("Accept-Encoding")
    return response


def _add_version(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint == "static":
        values["version"] = release().version


def install(app: Flask) -> None:
    app.add_url_rule("/static/<version>/<path:name>", "static", _file)
    app.url_defaults(_add_version)
    app.jinja_env.globals["scripts_of"] = scripts_of
