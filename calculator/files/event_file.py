"""An event as JSON: in the database, and in a scorebook file.

An event is an evening, a tournament or a league. A *stage* is the tables that play at the same
time, and each table names its match by id. A tournament's *plan* has a *wish* for each stage: the
number of tables, how many people go through, and the rules, as far as the organiser chose them.

A person is their position in `players`. Money is held in hundredths, and written in whole units.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from calculator.events.competitions.competition import Competition, Stage
from calculator.events.evenings.evening import Deleted, Evening, EveningTable, Paid, bad_amount
from calculator.events.event import Event, Table, bad_seating
from calculator.events.leagues.league import Absence, League, Seating
from calculator.events.table_sizes import SMALLEST_TABLE
from calculator.events.tournaments.tournament import Tournament, Wish
from calculator.files.dates import read_date
from calculator.files.match_file import check_keys, expect, required
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.points import Hundredths, exactly
from calculator.scoring.rules import STANDARD, Rules
from calculator.scoring.text import LONGEST_NAME, tidy

# An event may have the keys of any kind, as some releases wrote `plan` and `final_rules` for all.
_KEYS = (
    *("kind", "name", "players", "day", "rules", "seed", "away", "stages"),
    *("plan", "final_rules"),
    *("ids", "paid", "ended", "added", "taken_out", "taken_back", "deleted"),
    *("fixtures", "guests", "best_weeks", "dates", "absences", "stood_in"),
    "table_size",
)
# Up to version 2.1, a payment's id was made of two people's ids, of up to 100 characters each.
_ID = re.compile(r"[\w-]{1,250}", re.ASCII)


def _stage_data(stage: Stage) -> dict[str, Any]:
    """A stage as plain data. A field that is not named here is written only if it is set."""
    data = {"tables": [vars(table) for table in stage.tables], "through": 0, "closed": False}
    for key, value in vars(stage).items():
        if value and key != "tables":
            data[key] = value
    return data


def _match_data(table: EveningTable, *, is_last: bool) -> dict[str, Any]:
    """An evening's match as plain data. It is written as a stage with one table."""
    seats = {"people": table.people, "match": table.match, "number": table.number}
    data: dict[str, Any] = {"tables": [seats], "through": 0, "closed": not is_last}
    if table.void:
        data["void"] = True
    if table.started:
        data["started"] = True
    return data


def _paid_data(record: Paid) -> dict[str, Any]:
    """One phone's record of a payment, as plain data.

    Two phones may record the same payment. The later record then has the id of the earlier in
    `same_as`, and `is_confirmed` once someone has said that they are the same.
    """
    data = {
        "id": record.id,
        "payer": record.payer,
        "payee": record.payee,
        "amount": record.amount / 100,
    }
    if record.same_as:
        data["same_as"] = record.same_as
    if record.is_confirmed:
        data["is_confirmed"] = True
    return data


def _rules_data(rules: Rules | None) -> dict[str, object] | None:
    return rules.plain() if rules else None


def _evening_data(evening: Evening) -> dict[str, Any]:
    last = len(evening.matches) - 1
    return {
        "stages": [_match_data(each, is_last=n == last) for n, each in enumerate(evening.matches)],
        "ids": evening.ids,
        "paid": list(map(_paid_data, evening.paid)),
        "ended": evening.ended,
        "added": sorted(evening.added),
        "taken_out": sorted(evening.taken_out),
        "taken_back": sorted(evening.taken_back),
        "deleted": [each._asdict() for each in evening.deleted],
    }


def event_data(event: Event) -> dict[str, Any]:
    """An event as data. Its type explains each key. An evening's matches are its `stages`."""
    data: dict[str, Any] = {
        "kind": event.kind,
        "name": event.name,
        "players": list(event.players),
        "day": event.day.isoformat(),
        "rules": event.rules.plain(),
        "seed": event.seed,
        "away": sorted(event.away),
    }
    if isinstance(event, Evening):
        data |= _evening_data(event)
    if isinstance(event, Competition):
        data["stages"] = list(map(_stage_data, event.stages))
        if event.table_size != SMALLEST_TABLE:
            data["table_size"] = event.table_size
    if isinstance(event, Tournament):
        data["plan"] = [vars(wish) | {"rules": _rules_data(wish.rules)} for wish in event.plan]
        data["final_rules"] = _rules_data(event.final_rules)
    if isinstance(event, League):
        data["fixtures"] = event.fixtures
        data["guests"] = sorted(event.guests)
        data["best_weeks"] = event.best_weeks
        optional = {
            "dates": [day.isoformat() for day in event.dates],
            "absences": [absence._asdict() for absence in event.absences],
            "stood_in": sorted(event.stood_in),
        }
        data |= {key: value for key, value in optional.items() if value}
    return data


def read_id(value: object) -> str:
    """Read the id of a person or a payment. It has only characters that are safe in an address."""
    id = expect(str, "id", value)
    if not _ID.fullmatch(id):
        raise Refusal("bad_id", N_("“%(value)s” is not an id."), value=quote(id))
    return id


def read_amount(value: object) -> Hundredths:
    """Read an amount of money, with two decimals at most, as a count of hundredths."""
    amount = exactly(value, 100)
    if amount is None:
        raise bad_amount()
    return amount


def _listed(kind: type, key: str, value: object) -> tuple[Any, ...]:
    """Read a list whose items are all of one JSON type."""
    if isinstance(value, list) and set(map(type, value)) <= {kind}:
        return tuple(value)  # This is the quick way, as a large league has ten thousand lists.
    return tuple(expect(kind, key, item) for item in expect(list, key, value))


def _each(kind: type, data: Mapping[str, Any], key: str) -> tuple[Any, ...]:
    """Read the list under a key, whose items are all of one JSON type. A missing one is empty."""
    return _listed(kind, key, data.get(key, []))


def _flag(data: Mapping[str, Any], key: str) -> bool:
    return expect(bool, key, data.get(key, False))


def _rules(value: object) -> Rules:
    """Read house rules. Any rule that is not given has its standard value."""
    return STANDARD.but(expect(dict, "rules", value))


def _number_or_none(data: Mapping[str, Any], key: str) -> int | None:
    value = data.get(key)
    return None if value is None else expect(int, key, value)


def _wish(data: Mapping[str, Any]) -> Wish:
    rules = data.get("rules")
    return Wish(
        tables=_number_or_none(data, "tables"),
        through=_number_or_none(data, "through"),
        rules=None if rules is None else _rules(rules),
    )


def _table(data: Mapping[str, Any]) -> Table:
    # A table whose number is 0 is numbered by its position when its `Stage` is made.
    number = max(expect(int, "number", data.get("number", 0)), 0)
    return Table(_each(int, data, "people"), expect(str, "match", required(data, "match")), number)


def _stage(data: Mapping[str, Any]) -> Stage:
    """Read a stage.

    `through` is how many people go on to the next stage. `waiting` are people with no seat, and
    `gave_up` are those who withdrew and came back too late to go through.
    """
    return Stage(
        tables=tuple(map(_table, _each(dict, data, "tables"))),
        through=max(expect(int, "through", data.get("through", 0)), 0),
        closed=_flag(data, "closed"),
        waiting=_each(int, data, "waiting"),
        gave_up=_each(int, data, "gave_up"),
        own_tables=tuple(map(_own_table, _each(list, data, "own_tables"))),
        came_back=_each(int, data, "came_back"),
        postponed=_each(int, data, "postponed"),
    )


def _own_table(value: object) -> tuple[int, int]:
    """Read a person and the number of the table that they return to."""
    pair = _listed(int, "own_tables", value)
    if len(pair) != 2 or pair[1] < 1:
        raise bad_seating()
    return pair[0], pair[1]


def _evening_table(stage: Mapping[str, Any]) -> EveningTable:
    """Read an evening's match, which is written as a stage with one table."""
    tables = list(map(_table, _each(dict, stage, "tables")))
    if len(tables) != 1:
        raise bad_seating()
    (table,) = tables
    return EveningTable(
        table.people, table.match, void=_flag(stage, "void"), started=_flag(stage, "started")
    )


def _paid(data: Mapping[str, Any]) -> Paid:
    payer = expect(int, "payer", required(data, "payer"))
    payee = expect(int, "payee", required(data, "payee"))
    id = read_id(required(data, "id"))
    amount = read_amount(data.get("amount"))
    same_as = read_id(data["same_as"]) if data.get("same_as") else ""
    return Paid(id, payer, payee, amount, same_as, _flag(data, "is_confirmed"))


def _deleted(data: Mapping[str, Any]) -> Deleted:
    """Read the mark of a deleted match: the position and `void` that it gets if it is restored."""
    position = max(expect(int, "position", required(data, "position")), 0)
    return Deleted(expect(str, "match", required(data, "match")), position, _flag(data, "void"))


def _week(tables: object) -> Seating:
    """Read one week of a league's fixtures: the people at each table."""
    return tuple(_listed(int, "fixtures", table) for table in expect(list, "fixtures", tables))


def _absence(data: Mapping[str, Any]) -> Absence:
    position = expect(int, "position", required(data, "position"))
    person = expect(int, "person", required(data, "person"))
    guest = expect(str, "guest", data.get("guest", ""))
    return Absence(position, person, tidy(guest, LONGEST_NAME, field="guest"))


def _stood_in(value: object) -> tuple[int, int]:
    """Read a member, and the position of a week in which they were still a guest."""
    pair = _listed(int, "stood_in", value)
    if len(pair) != 2:
        raise bad_seating()
    return pair[0], pair[1]


def _competition_fields(given: Mapping[str, Any]) -> dict[str, Any]:
    """Read the fields that a tournament and a league share."""
    return _shared_fields(given) | {
        "stages": tuple(map(_stage, _each(dict, given, "stages"))),
        "table_size": expect(int, "table_size", given.get("table_size", SMALLEST_TABLE)),
    }


def _shared_fields(given: Mapping[str, Any]) -> dict[str, Any]:
    """Read the fields that every kind of event has."""
    return {
        "name": expect(str, "name", given.get("name", "")),
        "players": _each(str, given, "players"),
        "day": read_date(expect(str, "day", required(given, "day"))),
        "rules": _rules(given.get("rules", {})),
        "seed": expect(int, "seed", given.get("seed", 0)),
        "away": frozenset(_each(int, given, "away")),
    }


def _evening(given: Mapping[str, Any]) -> Evening:
    return Evening(
        **_shared_fields(given),
        matches=tuple(map(_evening_table, _each(dict, given, "stages"))),
        ids=tuple(tuple(map(read_id, ids)) for ids in _each(list, given, "ids")),
        paid=tuple(map(_paid, _each(dict, given, "paid"))),
        ended=_flag(given, "ended"),
        added=frozenset(_each(str, given, "added")),
        taken_out=frozenset(_each(str, given, "taken_out")),
        taken_back=frozenset(map(read_id, _each(str, given, "taken_back"))),
        deleted=tuple(map(_deleted, _each(dict, given, "deleted"))),
    )


def _tournament(given: Mapping[str, Any]) -> Tournament:
    return Tournament(
        **_competition_fields(given),
        plan=tuple(map(_wish, _each(dict, given, "plan"))),
        final_rules=_rules(given["final_rules"]) if "final_rules" in given else None,
    )


def _league(given: Mapping[str, Any]) -> League:
    return League(
        **_competition_fields(given),
        fixtures=tuple(map(_week, _each(list, given, "fixtures"))),
        guests=frozenset(_each(int, given, "guests")),
        best_weeks=_number_or_none(given, "best_weeks"),
        dates=tuple(map(read_date, _each(str, given, "dates"))),
        absences=tuple(map(_absence, _each(dict, given, "absences"))),
        stood_in=frozenset(map(_stood_in, _each(list, given, "stood_in"))),
    )


_READERS = {"evening": _evening, "tournament": _tournament, "league": _league}


def event_from_data(data: object) -> Event:
    entries = expect(dict, "event", data)
    given = {key: value for key, value in entries.items() if value is not None}
    check_keys(given, _KEYS)
    required(given, "players")
    kind = required(given, "kind")
    if not isinstance(kind, str) or kind not in _READERS:
        problem = N_("The kind must be one of %(words)s, not “%(value)s”.")
        words = ", ".join(_READERS)
        raise Refusal("bad_kind", problem, field="kind", words=words, value=quote(kind))
    return _READERS[kind](given)


def renamed_matches(event: Event, names: Mapping[str, str]) -> Event | None:
    """The event with other ids for its matches, such as their positions in a file.

    `names` maps each present id to the new one. The result is None if any table's match is not in
    `names`.
    """
    if any(table.match not in names for table in event.tables):
        return None
    event = event.with_tables(lambda table: replace(table, match=names[table.match]))
    return with_marks_renamed(event, names)


def with_marks_renamed(event: Event, names: Mapping[str, str]) -> Event:
    """The event with other names for the matches that it marks as added, taken out or deleted.

    Only an evening has such marks. The mark of a match that has no new name is dropped.
    """
    if not isinstance(event, Evening):
        return event

    def renamed(matches: frozenset[str]) -> frozenset[str]:
        return frozenset(names[match] for match in matches if names.get(match))

    deleted = tuple(
        mark._replace(match=names[mark.match]) for mark in event.deleted if mark.match in names
    )
    return replace(
        event, added=renamed(event.added), taken_out=renamed(event.taken_out), deleted=deleted
    )
