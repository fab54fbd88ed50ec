"""An event's state, as the API describes it: its stages, every table's match, and its standings.

An event is an evening, a tournament or a league. A league's stage is a week, and an evening's is a
single match. The API gives points and money as decimal numbers, though they are stored as whole
tenths and hundredths. A `person` is an index into `event.players`.

A large league's state takes seconds to make, so a worker's process may make it. Nothing here
therefore uses the request.
"""

import json
from collections.abc import Sequence
from typing import Any

from calculator.events.competitions.competition import Competition
from calculator.events.evenings.evening import Paid
from calculator.events.evenings.payments import Transfer
from calculator.events.evenings.standings import EveningReport
from calculator.events.event import Event, Table
from calculator.events.leagues.standings import LeagueReport
from calculator.events.report import Report
from calculator.events.tournaments.standings import TournamentReport
from calculator.storage.events import events
from calculator.storage.events.events import EVERY_WEEK, StoredEvent
from calculator.web.api.state import Addresses, match_state
from calculator.work.jobs import Desk


def _payment(event: Event, payment: Paid | Transfer) -> dict[str, Any]:
    """Describe a payment that was made (`Paid`), or one that is proposed (`Transfer`)."""
    payer, payee = event.names([payment.payer, payment.payee])
    return {"from": payer, "to": payee, "amount": payment.amount / 100}


def _of_an_evening(report: EveningReport) -> dict[str, Any]:
    evening = report.event
    standings = []
    for own in report.standings:
        row: dict[str, Any] = {"name": evening.players[own.person], "rank": own.rank}
        if report.has_a_stake:
            # A `balance` is the money won or lost, and `due` is what is still to be received.
            row["balance"] = own.balance / 100
            row["due"] = own.due / 100
        standings.append(row)
    return {
        "standings": standings,
        # `payments` would clear what is still due, and `cash` has the payments that were made. A
        # `doubtful` one may be a second phone's record of the same payment.
        "payments": [_payment(evening, each) for each in report.payments],
        "paid": [{"id": each.id} | _payment(evening, each) for each in evening.cash],
        "doubtful": [_payment(evening, each) for each in evening.doubtful],
    }


def _of_a_tournament(report: TournamentReport) -> dict[str, Any]:
    names = report.event.players
    return {
        "standings": [{"name": names[own.person], "rank": own.rank} for own in report.standings]
    }


def _of_a_league(report: LeagueReport) -> dict[str, Any]:
    league = report.event
    standings = [
        {
            "name": league.players[own.person],
            "rank": own.rank,
            "league_points": own.points,
            "total": own.total / 10,
        }
        for own in report.standings
    ]
    fixtures = [list(map(league.names, week)) for week in league.season]
    dates = [day.isoformat() for day in league.dates] or None
    return {"standings": standings, "fixtures": fixtures, "dates": dates}


def _of_its_kind(report: Report) -> dict[str, Any]:
    if isinstance(report, EveningReport):
        return _of_an_evening(report)
    if isinstance(report, TournamentReport):
        return _of_a_tournament(report)
    assert isinstance(report, LeagueReport)
    return _of_a_league(report)


def _tables(stored: StoredEvent, tables: Sequence[Table], addresses: Addresses) -> list[Any]:
    """Describe a stage's matches. One that is damaged is left out."""
    states = []
    for table in tables:
        match = stored.matches.get(table.match)
        if match:
            # Where a match has a key for its table, which changes only numbers, that one is given.
            key = (match.table_key or match.edit_key) if match.edit_key else None
            states.append(match_state(match, key, addresses))
    return states


def _stages(stored: StoredEvent, addresses: Addresses) -> list[dict[str, Any]]:
    event = stored.event
    stages = []
    for number, tables in enumerate(event.tables_by_stage, 1):
        stage: dict[str, Any] = {"number": number, "tables": _tables(stored, tables, addresses)}
        if isinstance(event, Competition):
            stage["closed"] = event.stages[number - 1].closed
            # Those who wait have no seat, as they are too few for a table of their own.
            stage["waiting"] = event.names(event.stages[number - 1].waiting)
            stage["postponed"] = event.stages[number - 1].postponed
        else:
            stage["closed"] = number < len(event.tables_by_stage)
            stage["waiting"] = []
        stages.append(stage)
    return stages


def event_state(key: str, of_the_event: Addresses, of_a_match: Addresses, desk: Desk) -> bytes:
    """The state of the event that a key opens, as JSON."""
    stored = events.find(desk.open_database(), key, weeks=EVERY_WEEK)
    event = stored.event
    state = {
        "revision": stored.revision,
        "kind": event.kind,
        "name": event.name,
        "players": event.names(event.listed),
        "away": event.names(sorted(event.away)),
        "finished": stored.report.finished,
        "stages": _stages(stored, of_a_match),
        # These are the numbers of the stages with a match that is under way, postponed or damaged.
        "not_counted": sorted({each.stage for each in stored.report.not_counted}),
        # Every kind of event has these four keys. `_of_its_kind` fills those that apply.
        "payments": [],
        "paid": [],
        "doubtful": [],
        "fixtures": [],
        **_of_its_kind(stored.report),
        **of_the_event.access(stored.watch_key, stored.edit_key),
    }
    return json.dumps(state, separators=(",", ":")).encode()
