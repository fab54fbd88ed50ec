"""Serving the app's scripts, styles, pictures and translations.

Their address holds a version that changes when any of them does, so a browser may keep them for
ever. `frontend/build.js` has already minified and compressed the scripts and styles.
"""

import gzip
import hashlib
import json
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import brotli
from flask import Flask, Response, abort, request

from calculator.web.phone import reference

STATIC = Path(__file__).parent.with_name("static")
BUILT = STATIC / "built"
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_MANIFEST = BUILT / "manifest.json"
_COMPRESSED_SUFFIXES = {"br": ".br", "gzip": ".gz"}


@dataclass(frozen=True)
class Release:
    """One build of the app, held in memory."""

    files: dict[str, bytes]  # By the name that follows the version in their address.
    compressed: dict[tuple[str, str], bytes]  # By that name and a content encoding.
    needs: dict[str, list[str]]  # For each entry of the scripts, the files that it imports.
    version: str


@lru_cache(1)
def _release(_built_at: int) -> Release:
    """Read the build. The argument is there only so that a new build misses the cache."""
    needs = json.loads(_MANIFEST.read_bytes())
    built = {f"built/{name}": BUILT / name for names in needs.values() for name in names}
    built |= {path.name: path for path in BUILT.glob("*.css")}
    pictures = {path.name: path for path in STATIC.glob("*.png")}
    files = {name: path.read_bytes() for name, path in sorted((built | pictures).items())}
    files |= reference.files()
    compressed = {
        (name, encoding): path.with_name(path.name + suffix).read_bytes()
        for name, path in built.items()
        for encoding, suffix in _COMPRESSED_SUFFIXES.items()
    }
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:8]
    return Release(files, compressed, needs, version)


def release() -> Release:
    """Return the present build. A new one is read at once, so `make watch` needs no restart."""
    return _release(_MANIFEST.stat().st_mtime_ns)


def scripts_of(entry: str) -> list[str]:
    """List the scripts that an entry, such as "menu/pages", needs beside `main.js`.

    A page names them, so that the browser fetches them all at once.
    """
    needs = release().needs
    # An entry's list begins with its own file.
    _main_js, *imported_by_main = needs["main"]
    each_once = dict.fromkeys(imported_by_main + needs.get(entry, []))
    return [f"built/{name}" for name in each_once]


def of_served_pages() -> set[str]:
    """The files of pages that always need the server, such as a room or the page for a TV."""
    served: set[str] = set()
    of_the_app: set[str] = set()
    for entry, names in release().needs.items():
        (served if entry.startswith(("served/", "play/rooms/")) else of_the_app).update(names)
    scripts = {f"built/{name}" for name in served - of_the_app}
    texts = {name for name in release().files if name.startswith("rooms-")}
    return scripts | texts | {"import.css", "rooms.css", "tv.css"}


@cache
def _compressed_now(content: bytes, encoding: str) -> bytes:
    """Compress one of `reference.files`, which are drawn from templates and so are not built."""
    return bytes(brotli.compress(content)) if encoding == "br" else gzip.compress(content, mtime=0)


def _file(version: str, name: str) -> Response:
    """Serve one file of the present build, compressed if the browser accepts that."""
    current = release()
    if version != current.version or name not in current.files:
        abort(404)
    response = Response(current.files[name], mimetype=TYPES[Path(name).suffix])
    encoding = request.accept_encodings.best_match(_COMPRESSED_SUFFIXES, "")
    if (name, encoding) in current.compressed:
        response.data = current.compressed[name, encoding]
        response.content_encoding = encoding
    elif encoding and name.endswith(".json"):
        response.data = _compressed_now(current.files[name], encoding)
        response.content_encoding = encoding
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    response.vary.add("Accept-Encoding")
    return response


def _add_version(endpoint: str, values: dict[str, Any]) -> None:
    """Put the version into every `url_for("static", ...)`."""
    if endpoint == "static":
        values["version"] = release().version


def install(app: Flask) -> None:
    app.add_url_rule("/static/<version>/<path:name>", "static", _file)
    app.url_defaults(_add_version)
    app.jinja_env.globals["scripts_of"] = scripts_of
