"""Answering a request that failed, with an error page or in JSON.

A `Refusal` is the program's own exception, with a code and a message for the user. Flask's HTTP
errors are turned into refusals, so that all are answered alike.
"""

from flask import Flask, current_app, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from calculator.files.limits import too_large
from calculator.scoring.errors import N_, Refusal
from calculator.web.common.rate_limits import TooFast
from calculator.web.common.responses import wants_json
from calculator.web.common.services import limit_rate
from calculator.wording.language import worded

_STATUS = {
    "not_json": 400,
    "bad_encoding": 400,
    "bad_request": 400,
    "expired_form": 400,
    "watch_only": 403,
    "organiser_only": 403,
    "stage_closed": 403,
    "owner_only": 403,
    "of_a_room": 403,
    "scorebook_not_held": 403,
    "unknown_key": 404,
    "unknown_player": 404,
    "deleted": 404,
    "reseated": 404,
    "not_found": 404,
    "no_cards": 404,
    "wrong_method": 405,
    "conflict": 409,
    "rearranged": 409,
    "room_full": 409,
    "room_started": 409,
    "not_over": 409,
    "links_replaced": 409,
    "too_many_scorebooks": 409,
    "too_large": 413,
    "too_fast": 429,
    "too_many_streams": 429,
    "server_error": 500,
    "unavailable": 503,
    "damaged": 503,
    "no_pango": 503,  # The host lacks Pango, the library that printing needs.
}
# After one of these refusals, the same form may succeed if it is sent again.
_WORTH_REPEATING = {
    "expired_form",
    "scorebook_not_held",
    "too_many_scorebooks",
    "too_fast",
    "server_error",
    "unavailable",
}
_SECONDS_UNTIL_ANOTHER_STREAM = 30
_LONGEST_COUNTED_KEY = 64  # A longer one is cut, as the rate limiter keeps it in memory.


def status_of(refusal: Refusal) -> int:
    """Return a refusal's HTTP status. Most are 422: against the rules or the format."""
    return _STATUS.get(refusal.code, 422)


def _as_data(refusal: Refusal) -> dict[str, object]:
    return {
        "code": refusal.code,
        "message": worded(refusal),
        "round": refusal.round,
        "seat": refusal.seat,
    }


def form_fields() -> list[tuple[str, str]]:
    """Return all that a form sent, repeated fields included, except for its CSRF token."""
    return [item for item in request.form.items(multi=True) if item[0] != "csrf_token"]


def _body(refusal: Refusal) -> str | dict[str, object]:
    if wants_json(request):
        return {"error": _as_data(refusal)}
    # What was typed goes back into a form, so that trying again is one tap.
    again = refusal.code in _WORTH_REPEATING and request.method == "POST" and not request.files
    typed = form_fields() if again else None
    status = status_of(refusal)
    return render_template(
        "common/error.html", message=worded(refusal), code=refusal.code, status=status, typed=typed
    )


def _refused(refusal: Refusal) -> ResponseReturnValue:
    if refusal.code == "unavailable":
        current_app.logger.warning("%s", refusal)
    if refusal.code == "unknown_key":
        # A key is the secret in a link. Only a key that opens nothing counts towards this limit.
        # So someone who guesses keys cannot shut the good links of others at the same address.
        key = (request.view_args or {}).get("key") or request.args.get("scorebook", "")
        try:
            limit_rate("unknown keys", key[:_LONGEST_COUNTED_KEY])
        except TooFast as too_fast:
            refusal = too_fast
    headers = {}
    if isinstance(refusal, TooFast):
        headers["Retry-After"] = str(refusal.seconds)
    elif refusal.code == "too_many_streams":
        headers["Retry-After"] = str(_SECONDS_UNTIL_ANOTHER_STREAM)
    return _body(refusal), status_of(refusal), headers


def bad_request() -> Refusal:
    return Refusal("bad_request", N_("The request could not be understood."))


def not_found() -> Refusal:
    return Refusal("not_found", N_("There is no page at this address."))


def _as_refusal(error: HTTPException) -> Refusal:
    if isinstance(error, CSRFError):
        problem = N_("Nothing was saved: the page had expired, or cookies are turned off.")
        return Refusal("expired_form", problem)
    match error.code:
        case 404:
            return not_found()
        case 405:
            return Refusal("wrong_method", N_("This address cannot be used in that way."))
        case 413:
            return too_large()
        case 500:
            return Refusal("server_error", N_("Something went wrong on the server."))
        case _:
            return bad_request()


def _http_error(error: HTTPException) -> ResponseReturnValue:
    response = current_app.make_response(_refused(_as_refusal(error)))
    response.headers.extend(header for header in error.get_headers() if header[0] == "Allow")
    return response


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _http_error)
