"""Which language a request is answered in."""

import re
from collections.abc import Iterable
from functools import lru_cache, partial
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, abort, current_app, redirect, request
from werkzeug import Response
from werkzeug.http import parse_accept_header, parse_cookie

from calculator.wording.language import LANGUAGES, speaking

COOKIE = "language"
_CHOSEN = "callbreak.language"
_OWN_PATH = re.compile(r"/(?:\w[\w./-]*)?", re.ASCII)


@lru_cache(maxsize=256)
def _first_of_ours(own_choice: str, accepted: str) -> str:
    tags = [tag[:3].lower().rstrip("-_") for tag, q in parse_accept_header(accepted) if q]
    return next((code for code in (own_choice, *tags) if code in LANGUAGES), "en")


def _chosen(environ: WSGIEnvironment) -> str:
    """This phone's own choice, else the first of the browser's languages that we have."""
    if _CHOSEN not in environ:
        own_choice = parse_cookie(environ).get(COOKIE, "")[:8]
        environ[_CHOSEN] = _first_of_ours(own_choice, environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200])
    return str(environ[_CHOSEN])


def _choose(code: str) -> Response:
    if code not in LANGUAGES:
        abort(404)
    back = request.args.get("back", "")
    response = redirect(back if _OWN_PATH.fullmatch(back) else "/")
    lifetime = current_app.permanent_session_lifetime
    response.set_cookie(
        COOKIE, code, lifetime, secure=request.is_secure, httponly=True, samesite="Lax"
    )
    return response


def install(app: Flask) -> None:
    app.add_url_rule("/language/<code>", "language", _choose)
    app.jinja_env.globals["LANGUAGES"] = LANGUAGES
    inner = app.wsgi_app

    def in_the_same_language(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        with speaking(partial(_chosen, environ)):
            return inner(environ, start)

    app.wsgi_app = in_the_same_language  # type: ignore[method-assign,assignment]
