"""Which language a request is answered in."""

import re
from collections.abc import Iterable
from functools import cache
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, abort, current_app, redirect, request, url_for
from flask_babel import Babel, get_locale, get_translations
from werkzeug import Response

from calculator.resources import TRANSLATIONS
from calculator.wording.language import LANGUAGES, Voice, speaking

COOKIE = "language"
_OWN_PATH = re.compile(r"/(?:\w[\w./-]*)?", re.ASCII)


def _chosen() -> str:
    """This phone's own choice, else the first of the browser's languages that we have."""
    wanted = [request.cookies.get(COOKIE, "")]
    wanted += [tag[:3].lower().rstrip("-_") for tag, q in request.accept_languages if q]
    return next((code for code in wanted if code in LANGUAGES), "en")


def _voice() -> Voice:
    return Voice(str(get_locale()), get_translations())


def _choose(code: str) -> Response:
    if code not in LANGUAGES:
        abort(404)
    back = request.args.get("back", "")
    response = redirect(back if _OWN_PATH.fullmatch(back) else url_for("home.index"))
    lifetime = current_app.permanent_session_lifetime
    response.set_cookie(
        COOKIE, code, lifetime, secure=request.is_secure, httponly=True, samesite="Lax"
    )
    return response


def install(app: Flask) -> None:
    app.add_url_rule("/language/<code>", "language", _choose)
    app.jinja_env.globals["LANGUAGES"] = LANGUAGES
    # Its own template functions find the catalogue anew for every text, which triples a save.
    Babel(
        app,
        default_translation_directories=str(TRANSLATIONS),
        locale_selector=_chosen,
        configure_jinja=False,
    )
    inner = app.wsgi_app

    def in_the_same_language(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        with speaking(cache(_voice)):
            return inner(environ, start)

    app.wsgi_app = in_the_same_language  # type: ignore[method-assign,assignment]
