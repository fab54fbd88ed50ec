"""The API's routes for events: evenings, tournaments and leagues.

An event is played in stages, each of one or more tables. A league's stage is a week, and an
evening's is a single match. The API gives points and money as decimal numbers, though they are
stored as whole tenths and hundredths.

A `key` is the secret in an event's link. `events.find` gives a `StoredEvent`: the `event`, its
`matches` by id, and a `report` of all that follows from their results. A `person` is an index into
`event.players`, and a table's `match` is a match's id.
"""

import secrets
from datetime import date
from functools import partial
from typing import Any

from flask import Blueprint, Response, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events import changes
from calculator.events.evenings import changing as evening_changes
from calculator.events.evenings.payments import Transfer
from calculator.events.event import Event, Paid, Results, Stage, check_weeks, playing_day
from calculator.events.leagues import running as league
from calculator.events.report import Report
from calculator.files.event_file import event_from_data, read_amount
from calculator.files.match_file import check_keys, expect, required
from calculator.printing.event import PrintedEvent
from calculator.scoring.errors import N_, Refusal, quote
from calculator.storage.database.schema import new_key
from calculator.storage.events import evenings, events, organising
from calculator.storage.events.events import StoredEvent
from calculator.storage.events.organising import Change
from calculator.web.api.state import access, match_state, named_scorebook, secret_request_id, tagged
from calculator.web.common.bodies import json_body, read_request_id, save_body
from calculator.web.common.organising import change_people, ready_to_start
from calculator.web.common.printing import printed
from calculator.web.common.responses import event_stem
from calculator.web.common.services import db, limit_rate

pages = Blueprint("api_events", __name__, url_prefix="/api/v1/events")


def _today() -> date:
    return date.today()  # noqa: DTZ011


def _standings(report: Report) -> list[dict[str, Any]]:
    """List everyone's rank, with a league's points or an evening's money."""
    names = report.event.players
    if report.is_league:
        return [
            {
                "name": names[own.person],
                "rank": own.rank,
                "league_points": float(own.points),
                "total": own.total / 10,
            }
            for own in report.league_table
        ]
    if not report.is_evening:
        return [{"name": names[own.person], "rank": own.rank} for own in report.standings]
    rows = []
    # `tally` is an evening's standings. A `balance` is the money won or lost, and `due` is what is
    # still to be received after the payments so far.
    for own in report.tally:
        row: dict[str, Any] = {"name": names[own.person], "rank": own.rank}
        if report.has_a_stake:
            row["balance"] = own.balance / 100
            row["due"] = own.due / 100
        rows.append(row)
    return rows


def _payment(event: Event, payment: Paid | Transfer) -> dict[str, Any]:
    """Describe a payment that was made (`Paid`), or one that is proposed (`Transfer`)."""
    payer, payee = event.names([payment.payer, payment.payee])
    return {"from": payer, "to": payee, "amount": payment.amount / 100}


def _stage(stored: StoredEvent, number: int, stage: Stage) -> dict[str, Any]:
    """Describe a stage. A table whose match is damaged is left out."""
    tables = []
    for table in stage.tables:
        match = stored.matches.get(table.match)
        if match:
            # Where a match has a key for its table, which changes only numbers, that one is given.
            key = (match.table_key or match.edit_key) if match.edit_key else None
            tables.append(match_state(match, key))
    # Those who wait have no seat, as they are too few for a table of their own.
    waiting = stored.event.names(stage.waiting)
    return {"number": number, "closed": stage.closed, "tables": tables, "waiting": waiting}


def _state(key: str) -> Response:
    """Answer with the event as it now stands, or with 304 if the client has that already."""
    marker = events.change_marker(db(), key)  # First, so that a change meanwhile is not missed.
    if request.method == "GET" and request.if_none_match.contains_weak(marker):
        return tagged(Response(status=304), marker)
    stored = events.find(db(), key)
    event = stored.event
    # A league's season lists the people at each table, for every week.
    season = league.season(event) if stored.report.is_league else []
    state = {
        "revision": stored.revision,
        "kind": event.kind,
        "name": event.name,
        "players": event.players,
        "finished": event.finished,
        "stages": [_stage(stored, number, stage) for number, stage in enumerate(event.stages, 1)],
        "standings": _standings(stored.report),
        # These are the numbers of the stages with a match that is under way or damaged.
        "not_counted": sorted({each.stage for each in stored.report.not_counted}),
        # `payments` would clear what is still due, and `cash` has the payments that were made. A
        # `doubtful` one may be a second phone's record of the same payment.
        "payments": [_payment(event, each) for each in stored.report.payments],
        "paid": [{"id": each.id} | _payment(event, each) for each in event.cash],
        "doubtful": [_payment(event, each) for each in event.doubtful],
        "fixtures": [list(map(event.names, week)) for week in season],
        "away": event.names(sorted(event.away)),
        **access("events.show", ".sheet", stored.watch_key, stored.edit_key),
    }
    return tagged(jsonify(state), marker)


def _new_event() -> Event:
    """Read the event that the request's body asks for."""
    body = expect(dict, "body", json_body())
    check_keys(body, ("kind", "name", "players", "rules", "seed", "weeks", "best_weeks"))
    seed = secrets.randbits(32) if body.get("seed") is None else body["seed"]
    # `playing_day` is today, or yesterday until six in the morning.
    day = playing_day() if body.get("kind") == "evening" else _today()
    weeks = body.pop("weeks", None)
    if body.get("kind") == "league":
        if weeks is not None:
            weeks = expect(int, "weeks", weeks)
        body["fixtures"] = [[]] * check_weeks(weeks)  # `ready_to_start` draws each week's tables.
    elif weeks is not None or body.get("best_weeks") is not None:
        raise Refusal("bad_weeks", N_("Only a league has weeks."), field="weeks")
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
    # `body.rest` has the body's keys other than these two, so any key in it is refused.
    check_keys(dict.fromkeys(body.rest), ("base_revision", "request_id"))
    organising.change(db(), key, changes.advance, body.base, body.request_id, _today())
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


def _change_evening(key: str, body: dict[str, Any], change: Change) -> Response:
    """Apply a change that only an evening allows, and answer with the evening.

    `once_in` calls `work` with `head`, the evening as it is stored now, unless the request is a
    repeat. `revise` stores the changed evening.
    """

    def work(connection: Any, head: StoredEvent) -> None:
        evenings.check_is_an_evening(head)
        organising.revise(connection, head, change(head.event, head.report.results))

    organising.once_in(db(), key, read_request_id(body), work)
    return _state(key)


@pages.post("/<key>/people")
def set_present(key: str) -> ResponseReturnValue:
    body = _body("name", "present")
    name = _text(body, "name")
    is_present = expect(bool, "present", body.get("present", True))
    change = partial(changes.set_present, name=name, is_present=is_present)
    # No base revision is given (None), so the change applies to whichever is the newest.
    change_people(key, change, None, read_request_id(body), _today())
    return _state(key)


def _person(event: Event, name: str, field: str = "name") -> int:
    """Return the index in `event.players` of the person with this name, or refuse."""
    person = event.person_called(name)
    if person is None:
        problem = N_("Nobody here is called “%(name)s”.")
        raise Refusal("unknown_person", problem, field=field, name=quote(name))
    return person


@pages.post("/<key>/absences")
def excuse(key: str) -> ResponseReturnValue:
    """Mark a league's member as absent this week. A guest may take the seat."""
    body = _body("name", "guest")
    name = _text(body, "name")
    guest = expect(str, "guest", body.get("guest") or "")

    def absent(event: Event, results: Results) -> Event:
        if event.kind != "league":
            raise Refusal("bad_weeks", N_("Only a league has weeks."))
        return league.excuse(event, results, _person(event, name), guest)

    # No base revision is given (None), so the change applies to whichever is the newest.
    organising.change(db(), key, absent, None, read_request_id(body))
    return _state(key)


@pages.post("/<key>/payments")
def pay(key: str) -> ResponseReturnValue:
    body = _body("from", "to", "amount")

    def paid(event: Event, _results: Results) -> Event:
        payer = _person(event, _text(body, "from"), "from")
        payee = _person(event, _text(body, "to"), "to")
        amount = read_amount(required(body, "amount"))
        # `new_key` makes a random id for the payment.
        return evening_changes.pay(event, Paid(new_key(), payer, payee, amount))

    return _change_evening(key, body, paid)


@pages.delete("/<key>/payments/<id>")
def take_back(key: str, id: str) -> ResponseReturnValue:
    def taken_back(event: Event, _results: Results) -> Event:
        # `event.taken_back` has the ids of payments that were taken back before, which are no
        # error.
        if id not in {*event.taken_back, *(each.id for each in event.paid)}:
            raise Refusal("not_found", N_("This evening has no such payment."))
        return evening_changes.take_back_payment(event, id)

    return _change_evening(key, _body(), taken_back)


@pages.post("/<key>/matches")
def add_match(key: str) -> ResponseReturnValue:
    """Add a match that is already stored to an evening."""
    body = _body("key")
    work = partial(evenings.add_stored, key=_text(body, "key"))
    organising.once_in(db(), key, read_request_id(body), work)
    return _state(key)


@pages.delete("/<key>/stages/<int:number>")
def take_out(key: str, number: int) -> ResponseReturnValue:
    """Take a match out of an evening. If it has begun, it stays in the scorebook."""

    def taken_out(event: Event, results: Results) -> Event:
        if not 1 <= number <= len(event.stages):
            raise Refusal("not_found", N_("This evening has no such match."))
        match = event.stages[number - 1].tables[0].match
        if results[match].has_begun or results[match].is_damaged:
            return evening_changes.take_out(event, match)
        return evening_changes.drop_unless_begun(event, results, match)

    return _change_evening(key, _body(), taken_out)


@pages.get("/<key>/sheet.pdf")
def sheet(key: str) -> ResponseReturnValue:
    stored = events.find(db(), key)
    return printed(PrintedEvent(stored.report), event_stem(stored.event))
