"""The API's routes for events: evenings, tournaments and leagues.

Each route turns its request into one named `Change`, and answers with the event's state. A `key` is
the secret in an event's link.
"""

import secrets
from functools import partial
from typing import Any

from flask import Blueprint, Response, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events import changes
from calculator.events.changes import Change
from calculator.events.evenings.evening import Who
from calculator.events.event import Event, playing_day
from calculator.events.leagues.league import check_weeks, only_for_a_league
from calculator.events.leagues.season import weekly
from calculator.files.dates import read_date
from calculator.files.event_file import event_from_data, read_amount
from calculator.files.match_file import check_keys, expect, required
from calculator.scoring.errors import N_, Refusal
from calculator.storage.database.digests import digest
from calculator.storage.database.schema import new_key
from calculator.storage.events import events, organising
from calculator.storage.events.evenings import JoinStoredMatch
from calculator.web.api.event_state import event_state
from calculator.web.api.state import (
    Addresses,
    match_addresses,
    named_scorebook,
    secret_request_id,
    tagged,
    today,
)
from calculator.web.common.bodies import json_body, read_request_id, save_body
from calculator.web.common.event_changes import change_event, ready_to_start
from calculator.web.common.event_printing import printed_results
from calculator.web.common.printing import printed
from calculator.web.common.services import asker, db, limit_rate, services
from calculator.work.jobs import AtOnce, Job

pages = Blueprint("api_events", __name__, url_prefix="/api/v1/events")

_OF_A_NEW_EVENT = (
    *("kind", "name", "players", "rules", "seed", "table_size"),
    *("weeks", "best_weeks", "first_day"),
)
_MOST_TABLES_AT_ONCE = 300  # The state of a larger event is made in the queue of heavy work.
_TABLES_A_SECOND = 2000


def _state(key: str) -> Response:
    """Answer with the event as it now stands, or with 304 if the client has that already."""
    marker = events.change_marker(db(), key)  # First, so that a change meanwhile is not missed.
    if request.method == "GET" and request.if_none_match.contains_weak(marker):
        return tagged(Response(status=304), marker)
    addresses = Addresses.of("events.show", ".sheet")
    work = partial(event_state, key, addresses, match_addresses())
    tables = len(events.find_alone(db(), key).places)
    job_key = digest(f"state {key} {marker} {addresses}")
    job = Job(work, job_key, tables / _TABLES_A_SECOND, is_urgent=True)
    runner = services().runner if tables > _MOST_TABLES_AT_ONCE else AtOnce(db())
    return tagged(Response(runner.run(job, asker()), mimetype="application/json"), marker)


def _new_event() -> Event:
    """Read the event that the request's body asks for."""
    body = expect(dict, "body", json_body())
    check_keys(body, _OF_A_NEW_EVENT)
    seed = secrets.randbits(32) if body.get("seed") is None else body["seed"]
    # `playing_day` is today, or yesterday until six in the morning.
    day = playing_day() if body.get("kind") == "evening" else today()
    weeks = body.pop("weeks", None)
    first_day = body.pop("first_day", None)
    if body.get("kind") == "evening" and body.get("table_size") is not None:
        raise Refusal("wrong_kind", N_("That is only for a tournament or a league."))
    if body.get("kind") == "league":
        if weeks is not None:
            weeks = expect(int, "weeks", weeks)
        weeks = check_weeks(weeks)
        body["fixtures"] = [[]] * weeks  # `ready_to_start` draws each week's tables.
        if first_day is not None:
            dates = weekly(read_date(expect(str, "first_day", first_day)), weeks)
            body["dates"] = [day.isoformat() for day in dates]
    elif weeks is not None or first_day is not None or body.get("best_weeks") is not None:
        raise only_for_a_league()
    return ready_to_start(event_from_data(body | {"day": str(day), "seed": seed}))


@pages.post("")
def create() -> ResponseReturnValue:
    limit_rate("creating")
    request_id = secret_request_id()
    # A repeat of a request gets the event that was made the first time.
    made = organising.started_earlier(db(), request_id)
    if not made:
        book = named_scorebook()
        made = organising.start(db(), _new_event(), book, request_id)
    return _state(made.key), 201, {"Location": url_for(".read", key=made.key)}


@pages.get("/<key>")
def read(key: str) -> ResponseReturnValue:
    return _state(key)


@pages.post("/<key>/next")
def advance(key: str) -> ResponseReturnValue:
    """Move the event on: close the stage that is open, and seat the next."""
    body = save_body()
    # `body.rest` has the body's keys other than `base_revision` and `request_id`.
    check_keys(dict.fromkeys(body.rest), ("postpone", "base_revision", "request_id"))
    postpone = expect(bool, "postpone", body.rest.get("postpone", False))
    change_event(
        key, changes.Advance(postpone), base=body.base, request_id=body.request_id, today=today()
    )
    return _state(key)


def _body(*keys: str) -> dict[str, Any]:
    """Read a JSON body that may have only these keys and `request_id`.

    A DELETE needs no body. `request_id` may also be given in the address.
    """
    is_bare = request.method == "DELETE" and not request.get_data()
    body = {} if is_bare else expect(dict, "body", json_body())
    check_keys(body, (*keys, "request_id"))
    return {"request_id": request.args.get("request_id")} | body


def _text(body: dict[str, Any], key: str) -> str:
    return expect(str, key, required(body, key))


def _change(key: str, body: dict[str, Any], change: Change) -> Response:
    """Apply a change to whichever revision is the newest, and answer with the event."""
    change_event(key, change, request_id=read_request_id(body), today=today())
    return _state(key)


@pages.post("/<key>/people")
def set_present(key: str) -> ResponseReturnValue:
    body = _body("name", "present")
    who = Who(_text(body, "name"))
    is_present = expect(bool, "present", body.get("present", True))
    return _change(key, body, changes.Arrive(who) if is_present else changes.Leave(who))


@pages.post("/<key>/absences")
def excuse(key: str) -> ResponseReturnValue:
    """Mark a league's member as absent, by default this week. A guest may take the seat."""
    body = _body("name", "guest", "week")
    guest = expect(str, "guest", body.get("guest") or "")
    position = None if body.get("week") is None else expect(int, "week", body["week"]) - 1
    return _change(key, body, changes.MarkAbsent(Who(_text(body, "name")), guest, position))


@pages.post("/<key>/weeks")
def set_weeks(key: str) -> ResponseReturnValue:
    """Set a league's number of weeks."""
    body = _body("weeks")
    return _change(key, body, changes.SetWeeks(expect(int, "weeks", required(body, "weeks"))))


@pages.post("/<key>/payments")
def pay(key: str) -> ResponseReturnValue:
    events.find_alone(db(), key, to_edit=True)  # A wrong key is refused before a wrong body.
    body = _body("from", "to", "amount")
    payer = Who(_text(body, "from"))
    payee = Who(_text(body, "to"))
    amount = read_amount(required(body, "amount"))
    # `new_key` makes a random id for the payment.
    return _change(key, body, changes.RecordPayment(new_key(), payer, payee, amount))


@pages.delete("/<key>/payments/<id>")
def take_back(key: str, id: str) -> ResponseReturnValue:
    return _change(key, _body(), changes.TakeBackPayment(id))


@pages.post("/<key>/matches")
def add_match(key: str) -> ResponseReturnValue:
    """Add a match that is already stored to an evening."""
    body = _body("key")
    return _change(key, body, JoinStoredMatch(_text(body, "key")))


@pages.delete("/<key>/stages/<int:number>")
def take_out(key: str, number: int) -> ResponseReturnValue:
    """Take a match out of an evening. If it has begun, it stays in the scorebook."""
    return _change(key, _body(), changes.RemoveMatchAt(number - 1))


@pages.get("/<key>/sheet.pdf")
def sheet(key: str) -> ResponseReturnValue:
    return printed(*printed_results(key))
