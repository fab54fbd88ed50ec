"""Choosing the language in which a request is answered, and remembering a user's choice."""

import re
from functools import cache
from urllib.parse import urlencode

from flask import Flask, Response, abort, current_app, g, make_response, redirect, request, url_for

from calculator.web.common.links import is_https
from calculator.wording.language import LANGUAGES, language_source

COOKIE = "language"  # The name of the cookie, and of the query parameter that sets it.
# An address on this site. A choice of language redirects to no other.
_OWN_PATH = re.compile(r"/(?:\w[\w./-]*)?(?:\?[\w=&%+.~*,:-]*)?", re.ASCII)


def _chosen() -> str:
    """Return the user's own choice, or else the first of the browser's languages that we have."""
    wanted = [request.args.get(COOKIE, ""), request.cookies.get(COOKIE, "")]
    for tag, quality in request.accept_languages:
        if quality:
            wanted.append(tag[:3].lower().rstrip("-_"))  # "ne-NP" becomes "ne".
    return next((code for code in wanted if code in LANGUAGES), "en")


def _begin() -> None:
    """Tell `wording` how to find this request's language. It is worked out when first needed."""
    g.language_token = language_source.set(cache(_chosen))


def _end(_error: BaseException | None) -> None:
    token = g.pop("language_token", None)
    if token:
        language_source.reset(token)


def _remembered(response: Response, code: str) -> Response:
    lifetime = current_app.permanent_session_lifetime
    response.set_cookie(COOKIE, code, lifetime, secure=is_https(), httponly=True, samesite="Lax")
    return response


def _choose(code: str) -> Response:
    """Remember a choice of language, and go back to the page in `?back=`."""
    if code not in LANGUAGES:
        abort(404)
    back = request.args.get("back", "")
    if not _OWN_PATH.fullmatch(back):
        back = url_for("home.index")
    return _remembered(make_response(redirect(back)), code)


def _remember_a_forms_choice(response: Response) -> Response:
    """Remember a choice that came as `?language=`.

    A page with a form changes its language by sending the form with that parameter, which keeps
    what was typed.
    """
    if not request.query_string:
        return response
    code = request.args.get(COOKIE, "")
    if code in LANGUAGES:
        return _remembered(response, code)
    return response


def address_of_this_page() -> str:
    """Return the address to come back to after a choice of language. After a POST, it is Home."""
    if request.method != "GET":
        return url_for("home.index")
    query = urlencode([item for item in request.args.items(multi=True) if item[0] != COOKIE])
    return f"{request.path}?{query}" if query else request.path


def install(app: Flask) -> None:
    """Add the choice of language to the app.

    Call this before installing anything that can refuse a request, so that the refusal is
    translated.
    """
    app.add_url_rule("/language/<code>", "language", _choose)
    app.before_request(_begin)
    app.teardown_request(_end)
    app.after_request(_remember_a_forms_choice)
