"""An event as JSON: in the database, and in a scorebook file.

An event is an evening, a tournament or a league. A *stage* is the tables that play at the same
time, and each table names its match by id. A tournament's *plan* has a *wish* for each stage: the
number of tables, how many people go through, and the rules, as far as the organiser chose them.

A person is their position in `players`. Money is held in hundredths, and written in whole units.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from typing import Any

from calculator.events.event import (
    KINDS,
    Deleted,
    Event,
    Kind,
    Paid,
    Seating,
    Stage,
    Table,
    Wish,
    bad_amount,
)
from calculator.files.dates import read_date
from calculator.files.match_file import check_keys, expect, required
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.points import Hundredths, exactly
from calculator.scoring.rules import STANDARD, Rules

_KEYS = tuple(field.name for field in fields(Event))
# Up to version 2.1, a payment's id was made of two people's ids, of up to 100 characters each.
_ID = re.compile(r"[\w-]{1,250}", re.ASCII)


def _stage_data(stage: Stage) -> dict[str, Any]:
    """A stage as plain data. A field that is not named here is written only if it is set."""
    data = {"tables": [vars(table) for table in stage.tables], "through": 0, "closed": False}
    for key, value in vars(stage).items():
        if value and key != "tables":
            data[key] = value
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


def event_data(event: Event) -> dict[str, Any]:
    """An event as plain data. `away` are the people who have left or withdrawn.

    In an evening, a person can have several `ids`: one from each phone that added them. `added` are
    the matches that were begun outside it. `taken_out` and `taken_back` are the ids of its former
    matches and payments, kept so that no older file brings them back.

    In a league, `guests` only stood in for absent members, and `best_weeks` is how many of each
    person's weeks count.
    """
    data = {
        "kind": event.kind,
        "name": event.name,
        "players": list(event.players),
        "day": event.day.isoformat(),
        "rules": event.rules.plain(),
        "seed": event.seed,
        "away": sorted(event.away),
        "plan": [vars(wish) | {"rules": _rules_data(wish.rules)} for wish in event.plan],
        "stages": list(map(_stage_data, event.stages)),
        "final_rules": _rules_data(event.final_rules),
    }
    if event.kind == "evening":
        return data | {
            "ids": event.ids,
            "paid": list(map(_paid_data, event.paid)),
            "ended": event.ended,
            "added": sorted(event.added),
            "taken_out": sorted(event.taken_out),
            "taken_back": sorted(event.taken_back),
            "deleted": [each._asdict() for each in event.deleted],
        }
    if event.kind == "league":
        return data | {
            "fixtures": event.fixtures,
            "guests": sorted(event.guests),
            "best_weeks": event.best_weeks,
        }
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
    `gave_up` are those who withdrew and came back too late to go through. In an evening, `started`
    means that someone tapped Start, and `void` leaves the match out of the money if it is stopped
    early.
    """
    return Stage(
        tables=tuple(map(_table, _each(dict, data, "tables"))),
        through=max(expect(int, "through", data.get("through", 0)), 0),
        closed=_flag(data, "closed"),
        waiting=_each(int, data, "waiting"),
        gave_up=_each(int, data, "gave_up"),
        void=_flag(data, "void"),
        started=_flag(data, "started"),
        own_tables=tuple(map(_own_table, _each(list, data, "own_tables"))),
        came_back=_each(int, data, "came_back"),
    )


def _own_table(value: object) -> tuple[int, int]:
    """Read a person and the number of the table that they return to. It is only ever a wish."""
    person, number, *_rest = (*_listed(int, "own_tables", value), 0, 0)
    return person, max(number, 1)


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


def _kind(value: object) -> Kind:
    for kind in KINDS:
        if kind == value:
            return kind
    problem = N_("The kind must be one of %(words)s, not “%(value)s”.")
    raise Refusal("bad_kind", problem, field="kind", words=", ".join(KINDS), value=quote(value))


def _of_its_kind(kind: Kind, given: Mapping[str, Any]) -> dict[str, Any]:
    """Read the fields that only this kind of event has."""
    if kind == "evening":
        return {
            "ids": tuple(tuple(map(read_id, ids)) for ids in _each(list, given, "ids")),
            "paid": tuple(map(_paid, _each(dict, given, "paid"))),
            "ended": _flag(given, "ended"),
            "added": frozenset(_each(str, given, "added")),
            "taken_out": frozenset(_each(str, given, "taken_out")),
            "taken_back": frozenset(map(read_id, _each(str, given, "taken_back"))),
            "deleted": tuple(map(_deleted, _each(dict, given, "deleted"))),
        }
    if kind == "tournament":
        return {}
    return {
        "fixtures": tuple(map(_week, _each(list, given, "fixtures"))),
        "guests": frozenset(_each(int, given, "guests")),
        "best_weeks": _number_or_none(given, "best_weeks"),
    }


def event_from_data(data: object) -> Event:
    entries = expect(dict, "event", data)
    given = {key: value for key, value in entries.items() if value is not None}
    check_keys(given, _KEYS)
    required(given, "players")
    kind = _kind(required(given, "kind"))
    return Event(
        kind=kind,
        name=expect(str, "name", given.get("name", "")),
        players=_each(str, given, "players"),
        day=read_date(expect(str, "day", required(given, "day"))),
        rules=_rules(given.get("rules", {})),
        seed=expect(int, "seed", given.get("seed", 0)),
        away=frozenset(_each(int, given, "away")),
        plan=tuple(map(_wish, _each(dict, given, "plan"))),
        stages=tuple(map(_stage, _each(dict, given, "stages"))),
        final_rules=_rules(given["final_rules"]) if "final_rules" in given else None,
        **_of_its_kind(kind, given),
    )


def with_tables(event: Event, changed: Callable[[Table], Table]) -> Event:
    """The event with each of its tables replaced by what `changed` makes of it."""
    stages = (replace(stage, tables=tuple(map(changed, stage.tables))) for stage in event.stages)
    return replace(event, stages=tuple(stages))


def renamed_matches(event: Event, names: Mapping[str, str]) -> Event | None:
    """The event with other ids for its matches, such as their positions in a file.

    `names` maps each present id to the new one. The result is None if any table's match is not in
    `names`.
    """
    if any(table.match not in names for table in event.tables):
        return None
    event = with_tables(event, lambda table: replace(table, match=names[table.match]))
    return with_marks_renamed(event, names)


def with_marks_renamed(event: Event, names: Mapping[str, str]) -> Event:
    """The event with other names for the matches that it marks as added, taken out or deleted.

    The mark of a match that has no new name is dropped.
    """

    def renamed(matches: frozenset[str]) -> frozenset[str]:
        return frozenset(names[match] for match in matches if names.get(match))

    deleted = tuple(
        mark._replace(match=names[mark.match]) for mark in event.deleted if mark.match in names
    )
    return replace(
        event, added=renamed(event.added), taken_out=renamed(event.taken_out), deleted=deleted
    )
