"""Which language a request is answered in."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, g, request
from flask_babel import Babel

from calculator.resources import TRANSLATIONS
from calculator.wording.language import LANGUAGES, speaking

COOKIE = "language"


def chosen() -> str:
    """This phone's own choice, else the first of the browser's languages that we have."""
    if "language" not in g:
        wanted = [request.cookies.get(COOKIE, "")]
        wanted += [tag[:3].lower().rstrip("-_") for tag, q in request.accept_languages if q]
        g.language = next((code for code in wanted if code in LANGUAGES), "en")
    return str(g.language)


def install(app: Flask) -> None:
    Babel(app, default_translation_directories=str(TRANSLATIONS), locale_selector=chosen)
    inner = app.wsgi_app

    def in_the_same_language(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        with speaking(chosen):
            return inner(environ, start)

    app.wsgi_app = in_the_same_language  # type: ignore[method-assign,assignment]
