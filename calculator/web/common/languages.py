"""Which language a request is answered in."""

import re
from functools import cache
from urllib.parse import urlencode

from flask import Flask, Response, abort, current_app, g, make_response, redirect, request, url_for

from calculator.web.common.links import is_https
from calculator.wording.language import LANGUAGES, language_source

COOKIE = "language"
_OWN_PATH = re.compile(r"/(?:\w[\w./-]*)?(?:\?[\w=&%+.~*,:-]*)?", re.ASCII)


def _chosen() -> str:
    """This phone's own choice, else the first of the browser's languages that we have."""
    wanted = [request.args.get(COOKIE, ""), request.cookies.get(COOKIE, "")]
    wanted += [tag[:3].lower().rstrip("-_") for tag, q in request.accept_languages if q]
    return next((code for code in wanted if code in LANGUAGES), "en")


def _begin() -> None:
    g.language_token = language_source.set(cache(_chosen))


def _end(_error: BaseException | None) -> None:
    if token := g.pop("language_token", None):
        language_source.reset(token)


def _remembered(response: Response, code: str) -> Response:
    lifetime = current_app.permanent_session_lifetime
    response.set_cookie(COOKIE, code, lifetime, secure=is_https(), httponly=True, samesite="Lax")
    return response


def _choose(code: str) -> Response:
    if code not in LANGUAGES:
        abort(404)
    back = request.args.get("back", "")
    return _remembered(
        make_response(redirect(back if _OWN_PATH.fullmatch(back) else url_for("home.index"))), code
    )


def _remember_a_forms_choice(response: Response) -> Response:
    """A page with a form sends it along with `?language=`, so that what was typed stays."""
    if request.query_string and (code := request.args.get(COOKIE, "")) in LANGUAGES:
        return _remembered(response, code)
    return response


def address_of_this_page() -> str:
    if request.method != "GET":
        return url_for("home.index")
    query = urlencode([item for item in request.args.items(multi=True) if item[0] != COOKIE])
    return f"{request.path}?{query}" if query else request.path


def install(app: Flask) -> None:
    """Before anything that can refuse a request, so that the refusal is in its language."""
    app.add_url_rule("/language/<code>", "language", _choose)
    app.before_request(_begin)
    app.teardown_request(_end)
    app.after_request(_remember_a_forms_choice)
