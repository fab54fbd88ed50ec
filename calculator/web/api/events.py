"""`/api/v1/events`."""

import secrets
from datetime import date
from typing import Any

from flask import Blueprint, Response, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events import changes
from calculator.events.event import Event, Stage
from calculator.events.report import Report
from calculator.files.event_file import event_from_data
from calculator.files.match_file import check_keys, expect
from calculator.printing.event import PrintedEvent
from calculator.storage import events, organising
from calculator.storage.events import StoredEvent
from calculator.storage.scorebooks import Scorebook
from calculator.web.api.state import access, match_state, named_scorebook, secret_request_id, tagged
from calculator.web.common.bodies import (
    json_body,
    save_body,
)
from calculator.web.common.printing import printed
from calculator.web.common.responses import event_stem
from calculator.web.common.services import db, limit_rate

pages = Blueprint("api_events", __name__, url_prefix="/api/v1/events")


def _today() -> date:
    return date.today()  # noqa: DTZ011


def _standings(report: Report) -> list[dict[str, Any]]:
    names = report.event.players
    if not report.is_evening:
        return [{"name": names[own.person], "rank": own.rank} for own in report.standings]
    return [
        {"name": names[own.person], "rank": own.rank}
        | ({"balance": own.balance / 100} if report.has_a_stake else {})
        for own in report.tally
    ]


def _stage(stored: StoredEvent, number: int, stage: Stage) -> dict[str, Any]:
    own = filter(None, (stored.matches.get(table.match) for table in stage.tables))
    tables = [match_state(m, m.edit_key and (m.table_key or m.edit_key)) for m in own]
    return {"number": number, "closed": stage.closed, "tables": tables}


def _state(key: str) -> Response:
    marker = events.change_marker(db(), key)  # First, so that a change meanwhile is not missed.
    if request.method == "GET" and request.if_none_match.contains_weak(marker):
        return tagged(Response(status=304), marker)
    event = (stored := events.find(db(), key)).event
    state = {
        "revision": stored.revision,
        "kind": event.kind,
        "name": event.name,
        "players": event.players,
        "finished": event.finished,
        "stages": [_stage(stored, number, stage) for number, stage in enumerate(event.stages, 1)],
        "standings": _standings(stored.report),
        "not_counted": sorted({each.stage for each in stored.report.not_counted}),
        "payments": [
            {"from": event.players[payer], "to": event.players[payee], "amount": amount / 100}
            for payer, payee, amount in stored.report.payments
        ],
        **access("events.show", ".sheet", stored.watch_key, stored.edit_key),
    }
    return tagged(jsonify(state), marker)


def _asked_for() -> tuple[Event, Scorebook | None]:
    book, body = named_scorebook(), expect(dict, "body", json_body())
    check_keys(body, ("kind", "name", "players", "rules", "seed"))
    seed = secrets.randbits(32) if body.get("seed") is None else body["seed"]
    return changes.checked(event_from_data(body | {"day": str(_today()), "seed": seed})), book


@pages.post("")
def create() -> ResponseReturnValue:
    limit_rate("creating")
    if not (made := organising.started_earlier(db(), request_id := secret_request_id())):
        made = organising.start(db(), *_asked_for(), request_id)
    return _state(made.key), 201, {"Location": url_for(".read", key=made.key)}


@pages.get("/<key>")
def read(key: str) -> ResponseReturnValue:
    return _state(key)


@pages.post("/<key>/next")
def advance(key: str) -> ResponseReturnValue:
    body = save_body()
    check_keys(dict.fromkeys(body.rest), ("base_revision", "request_id"))
    organising.change(db(), key, changes.advance, body.base, body.request_id, _today())
    return _state(key)


@pages.get("/<key>/sheet.pdf")
def sheet(key: str) -> ResponseReturnValue:
    stored = events.find(db(), key)
    return printed(PrintedEvent(stored.report), event_stem(stored.event))
