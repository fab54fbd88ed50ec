"""An event as JSON: in the database, and in a scorebook file."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from calculator.events.event import KINDS, Event, Kind, Stage, Table, Wish
from calculator.files.dates import read_date
from calculator.files.match_file import check_keys, expect, required
from calculator.game.errors import N_, Refusal, quote
from calculator.game.rules import STANDARD, Rules

_KEYS = ("kind", "name", "players", "day", "rules", "seed", "away", "plan", "stages", "final_rules")


def event_data(event: Event) -> dict[str, Any]:
    return {
        "kind": event.kind,
        "name": event.name,
        "players": list(event.players),
        "day": event.day.isoformat(),
        "rules": event.rules.plain(),
        "seed": event.seed,
        "away": sorted(event.away),
        "plan": [vars(wish) | {"rules": wish.rules and wish.rules.plain()} for wish in event.plan],
        "stages": [vars(s) | {"tables": list(map(vars, s.tables))} for s in event.stages],
        "final_rules": event.final_rules and event.final_rules.plain(),
    }


def _each(kind: type, data: Mapping[str, Any], key: str) -> list[Any]:
    return [expect(kind, key, item) for item in expect(list, key, data.get(key, []))]


def _rules(value: object) -> Rules:
    return STANDARD.but(expect(dict, "rules", value))


def _wish(data: Mapping[str, Any]) -> Wish:
    tables, through, rules = map(data.get, ("tables", "through", "rules"))
    return Wish(
        None if tables is None else expect(int, "tables", tables),
        None if through is None else expect(int, "through", through),
        None if rules is None else _rules(rules),
    )


def _stage(data: Mapping[str, Any]) -> Stage:
    tables = (
        Table(tuple(_each(int, table, "people")), expect(str, "match", required(table, "match")))
        for table in _each(dict, data, "tables")
    )
    through = max(expect(int, "through", data.get("through", 0)), 0)
    return Stage(tuple(tables), through, expect(bool, "closed", data.get("closed", False)))


def _kind(value: object) -> Kind:
    for kind in KINDS:
        if kind == value:
            return kind
    problem = N_("The kind must be one of %(words)s, not “%(value)s”.")
    raise Refusal("bad_kind", problem, field="kind", words=", ".join(KINDS), value=quote(value))


def event_from_data(data: object) -> Event:
    given = {k: v for k, v in expect(dict, "event", data).items() if v is not None}
    check_keys(given, _KEYS)
    required(given, "players")
    return Event(
        _kind(required(given, "kind")),
        expect(str, "name", given.get("name", "")),
        tuple(_each(str, given, "players")),
        read_date(expect(str, "day", required(given, "day"))),
        _rules(given.get("rules", {})),
        expect(int, "seed", given.get("seed", 0)),
        frozenset(_each(int, given, "away")),
        tuple(map(_wish, _each(dict, given, "plan"))),
        tuple(map(_stage, _each(dict, given, "stages"))),
        _rules(given["final_rules"]) if "final_rules" in given else None,
    )


def with_tables(event: Event, changed: Callable[[Table], Table]) -> Event:
    stages = (replace(stage, tables=tuple(map(changed, stage.tables))) for stage in event.stages)
    return replace(event, stages=tuple(stages))


def renamed_matches(event: Event, names: Mapping[str, str]) -> Event | None:
    """With other names for its matches. None unless each has one."""
    if any(table.match not in names for table in event.tables):
        return None
    return with_tables(event, lambda table: replace(table, match=names[table.match]))
