"""An event as JSON: in the database, and in a scorebook file."""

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
    always = {"tables": list(map(vars, stage.tables)), "through": 0, "closed": False}
    return always | {key: value for key, value in vars(stage).items() if value and key != "tables"}


def _paid_data(record: Paid) -> dict[str, Any]:
    data = {"id": record.id, "payer": record.payer, "payee": record.payee}
    optional = {"same_as": record.same_as, "is_confirmed": record.is_confirmed}
    return data | {"amount": record.amount / 100} | {k: v for k, v in optional.items() if v}


def event_data(event: Event) -> dict[str, Any]:
    data = {
        "kind": event.kind,
        "name": event.name,
        "players": list(event.players),
        "day": event.day.isoformat(),
        "rules": event.rules.plain(),
        "seed": event.seed,
        "away": sorted(event.away),
        "plan": [vars(wish) | {"rules": wish.rules and wish.rules.plain()} for wish in event.plan],
        "stages": list(map(_stage_data, event.stages)),
        "final_rules": event.final_rules and event.final_rules.plain(),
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
    league = {"fixtures": event.fixtures, "guests": sorted(event.guests)}
    return data | league | {"best_weeks": event.best_weeks} if event.kind == "league" else data


def read_id(value: object) -> str:
    """That of a person or a payment. It may end up in an address."""
    if not _ID.fullmatch(id := expect(str, "id", value)):
        raise Refusal("bad_id", N_("“%(value)s” is not an id."), value=quote(id))
    return id


def read_amount(value: object) -> Hundredths:
    if (amount := exactly(value, 100)) is None:
        raise bad_amount()
    return amount


def _listed(kind: type, key: str, value: object) -> tuple[Any, ...]:
    return tuple(expect(kind, key, item) for item in expect(list, key, value))


def _each(kind: type, data: Mapping[str, Any], key: str) -> tuple[Any, ...]:
    return _listed(kind, key, data.get(key, []))


def _flag(data: Mapping[str, Any], key: str) -> bool:
    return expect(bool, key, data.get(key, False))


def _rules(value: object) -> Rules:
    return STANDARD.but(expect(dict, "rules", value))


def _wish(data: Mapping[str, Any]) -> Wish:
    tables, through, rules = map(data.get, ("tables", "through", "rules"))
    return Wish(
        None if tables is None else expect(int, "tables", tables),
        None if through is None else expect(int, "through", through),
        None if rules is None else _rules(rules),
    )


def _table(data: Mapping[str, Any]) -> Table:
    number = max(expect(int, "number", data.get("number", 0)), 0)
    return Table(_each(int, data, "people"), expect(str, "match", required(data, "match")), number)


def _stage(data: Mapping[str, Any]) -> Stage:
    return Stage(
        tuple(map(_table, _each(dict, data, "tables"))),
        max(expect(int, "through", data.get("through", 0)), 0),
        _flag(data, "closed"),
        _each(int, data, "waiting"),
        _each(int, data, "gave_up"),
        _flag(data, "void"),
        _flag(data, "started"),
    )


def _paid(data: Mapping[str, Any]) -> Paid:
    payer, payee = (expect(int, key, required(data, key)) for key in ("payer", "payee"))
    id, amount = read_id(required(data, "id")), read_amount(data.get("amount"))
    same_as = read_id(data["same_as"]) if data.get("same_as") else ""
    return Paid(id, payer, payee, amount, same_as, _flag(data, "is_confirmed"))


def _deleted(data: Mapping[str, Any]) -> Deleted:
    position = max(expect(int, "position", required(data, "position")), 0)
    return Deleted(expect(str, "match", required(data, "match")), position, _flag(data, "void"))


def _week(tables: object) -> Seating:
    return tuple(_listed(int, "fixtures", table) for table in expect(list, "fixtures", tables))


def _kind(value: object) -> Kind:
    for kind in KINDS:
        if kind == value:
            return kind
    problem = N_("The kind must be one of %(words)s, not “%(value)s”.")
    raise Refusal("bad_kind", problem, field="kind", words=", ".join(KINDS), value=quote(value))


def _of_its_kind(kind: Kind, given: Mapping[str, Any]) -> dict[str, Any]:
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
    best = given.get("best_weeks")
    return {
        "fixtures": tuple(map(_week, _each(list, given, "fixtures"))),
        "guests": frozenset(_each(int, given, "guests")),
        "best_weeks": None if best is None else expect(int, "best_weeks", best),
    }


def event_from_data(data: object) -> Event:
    given = {k: v for k, v in expect(dict, "event", data).items() if v is not None}
    check_keys(given, _KEYS)
    required(given, "players")
    return Event(
        kind := _kind(required(given, "kind")),
        expect(str, "name", given.get("name", "")),
        _each(str, given, "players"),
        read_date(expect(str, "day", required(given, "day"))),
        _rules(given.get("rules", {})),
        expect(int, "seed", given.get("seed", 0)),
        frozenset(_each(int, given, "away")),
        tuple(map(_wish, _each(dict, given, "plan"))),
        tuple(map(_stage, _each(dict, given, "stages"))),
        _rules(given["final_rules"]) if "final_rules" in given else None,
        **_of_its_kind(kind, given),
    )


def with_tables(event: Event, changed: Callable[[Table], Table]) -> Event:
    stages = (replace(stage, tables=tuple(map(changed, stage.tables))) for stage in event.stages)
    return replace(event, stages=tuple(stages))


def renamed_matches(event: Event, names: Mapping[str, str]) -> Event | None:
    """With other names for its matches. None unless each has one."""
    if any(table.match not in names for table in event.tables):
        return None
    event = with_tables(event, lambda table: replace(table, match=names[table.match]))
    return with_marks_renamed(event, names)


def with_marks_renamed(event: Event, names: Mapping[str, str]) -> Event:
    """With other names for the matches that it has marked as added, taken out or deleted."""
    added, taken_out = (
        frozenset(filter(None, map(names.get, ids))) for ids in (event.added, event.taken_out)
    )
    deleted = tuple(d._replace(match=names[d.match]) for d in event.deleted if d.match in names)
    return replace(event, added=added, taken_out=taken_out, deleted=deleted)
