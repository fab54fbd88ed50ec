"""Which language a request is answered in."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, abort, current_app, g, redirect, request
from flask_babel import Babel
from werkzeug import Response

from calculator.resources import TRANSLATIONS
from calculator.wording.language import LANGUAGES, speaking

COOKIE = "language"
_OWN_PATH = re.compile(r"/(?:\w[\w./-]*)?", re.ASCII)


def chosen() -> str:
    """This phone's own choice, else the first of the browser's languages that we have."""
    if "language" not in g:
        wanted = [request.cookies.get(COOKIE, "")]
        wanted += [tag[:3].lower().rstrip("-_") for tag, q in request.accept_languages if q]
        g.language = next((code for code in wanted if code in LANGUAGES), "en")
    return str(g.language)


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
    Babel(app, default_translation_directories=str(TRANSLATIONS), locale_selector=chosen)
    inner = app.wsgi_app

    def in_the_same_language(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        with speaking(chosen):
            return inner(environ, start)

    app.wsgi_app = in_the_same_language  # type: ignore[method-assign,assignment]
