"""The match file: a match as plain JSON data, and back.

`expect`, `required` and `check_keys` serve our other JSON formats too. Their `round` is the number
of the round that a refusal should name.

A `Match` holds points as whole tenths, and the file has them as decimals. `exactly(value)` gives a
whole number and `exactly(value, 10)` a count of tenths, or None if the value is no such number. An
*adjustment* is a penalty or a bonus.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any, TypeVar

from calculator.files.dates import read_date
from calculator.scoring.calls import MADE
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import (
    Match,
    Round,
    check_one_each,
    check_player_count,
    check_round_count,
    tidy_names,
)
from calculator.scoring.points import exactly
from calculator.scoring.rules import STANDARD, Rules

FORMAT = "callbreak-match"
VERSION = 1
LONGEST_ID = 100

ROUND_KEYS = ("calls", "tricks", "adjustments", "note")
MATCH_KEYS = (
    "format",
    "version",
    "id",
    "title",
    "played_on",
    "players",
    "first_dealer",
    "rules",
    "stopped",
    "practice",
    "final_totals",
    "rounds",
)

T = TypeVar("T")
_EXPECTED: Mapping[type, str] = {
    dict: N_("%(key)s must be an object in braces, not “%(value)s”."),
    list: N_("%(key)s must be a list in brackets, not “%(value)s”."),
    str: N_("%(key)s must be text in quotes, not “%(value)s”."),
    bool: N_("%(key)s must be true or false, not “%(value)s”."),
    int: N_("%(key)s must be a whole number, not “%(value)s”."),
}
NOT_WHOLE = {
    "calls": N_("%(name)s's call must be a whole number, not “%(value)s”."),
    "tricks": N_("%(name)s's tricks must be a whole number, not “%(value)s”."),
    "adjustments": N_("%(name)s's adjustment can have one decimal at most, not “%(value)s”."),
    "final_totals": N_(
        "%(name)s's points must be a number with one decimal at most, not “%(value)s”."
    ),
}


def expect(kind: type[T], key: str, value: object, round: int | None = None) -> T:
    """Return `value` if it is of the type `kind`, or else raise a refusal that names `key`."""
    found = exactly(value) if kind is int else value
    if not isinstance(found, kind):
        raise Refusal(
            "wrong_type", _EXPECTED[kind], round=round, field=key, key=key, value=quote(value)
        )
    return found


def check_keys(
    data: Mapping[str, object], known: Collection[str], round: int | None = None
) -> None:
    for key in data:
        if key not in known:
            raise Refusal(
                "unknown_field",
                N_("The key “%(key)s” is unknown. The keys here are: %(known)s."),
                round=round,
                key=quote(key),
                known=", ".join(known),
            )


def required(data: Mapping[str, object], key: str, round: int | None = None) -> object:
    if data.get(key) is None:
        problem = N_("The key “%(key)s” is missing.")
        raise Refusal("missing_key", problem, round=round, field=key, key=key)
    return data[key]


def check_format(data: Mapping[str, object], name: str) -> None:
    """Refuse a file that says that it is of another format, or of a version that we cannot read."""
    if data.get("format", name) != name:
        problem = N_("The format is “%(value)s”, not %(name)s.")
        raise Refusal("wrong_format", problem, value=quote(data["format"]), name=name)
    version = expect(int, "version", data.get("version", VERSION))
    if not 1 <= version <= VERSION:
        problem = N_("This file has version %(value)s, and this program reads version %(known)s.")
        raise Refusal("wrong_version", problem, value=quote(version), known=VERSION)


def _numbers(
    players: Sequence[str], number: int | None, key: str, value: object
) -> tuple[Any, ...]:
    """Read a round's calls, tricks or adjustments, or the final totals, one for each player.

    `number` is the round's number. Tricks that were not counted are null for a missed call, and
    "made" for a made one. Adjustments and totals are turned into tenths.
    """
    items = expect(list, key, value, number)
    check_one_each(players, number, key, items)
    unknown = (None, MADE) if key == "tricks" else ()
    parts = 10 if key in {"adjustments", "final_totals"} else 1
    numbers = tuple(item if item in unknown else exactly(item, parts) for item in items)
    for seat, item in enumerate(items):
        if numbers[seat] is None and item not in unknown:
            raise Refusal(
                "not_a_number",
                NOT_WHOLE[key],
                round=number,
                seat=seat,
                field=key,
                name=players[seat],
                value=quote(item),
            )
    return numbers


def read_totals(players: Sequence[str], value: object) -> tuple[int, ...]:
    """Read a match's final totals, in tenths. Null gives none."""
    return () if value is None else _numbers(players, None, "final_totals", value)


def read_round_parts(players: Sequence[str], number: int, data: object) -> dict[str, Any]:
    """The fields of `Round` that the data names. A null clears any of them but the calls."""
    entries = expect(dict, "round", data, number)
    check_keys(entries, ROUND_KEYS, number)
    parts: dict[str, Any] = {}
    for key, value in entries.items():
        if key == "note":
            parts[key] = "" if value is None else expect(str, key, value, number)
        elif value is None and key != "calls":
            parts[key] = None if key == "tricks" else ()
        else:
            parts[key] = _numbers(players, number, key, value)
    return parts


def _round(players: Sequence[str], number: int, data: object) -> Round:
    parts = read_round_parts(players, number, data)
    required(parts, "calls", number)
    return Round(**parts)


def read_file_id(value: object) -> str:
    """The `id` of a match or an event in a file, or "" if the file gives none."""
    if value is None:
        return ""
    id = expect(str, "id", value).strip()
    if len(id) > LONGEST_ID or not id.isprintable():
        problem = N_("An id is text of at most %(most)s characters, not “%(value)s”.")
        raise Refusal("bad_id", problem, field="id", most=LONGEST_ID, value=quote(id))
    return id


def _played_on(value: object) -> date | None:
    return None if value is None else read_date(expect(str, "played_on", value))


def match_from_data(data: object, rules: Rules | None = None) -> Match:
    """Read a match file's content, all but its id. `rules` takes the place of the file's own."""
    entries = expect(dict, "match", data)
    check_format(entries, FORMAT)
    check_keys(entries, MATCH_KEYS)
    given = {key: value for key, value in entries.items() if value is not None}
    names = expect(list, "players", required(given, "players"))
    check_player_count(len(names))
    players = tidy_names([expect(str, "players", name) for name in names])
    rounds = expect(list, "rounds", given.get("rounds", []))
    check_round_count(len(rounds))
    # Any rule that the file does not give has its standard value.
    own_rules = STANDARD.but(expect(dict, "rules", given.get("rules", {})))
    return Match(
        players=players,
        first_dealer=expect(int, "first_dealer", given.get("first_dealer", len(players) - 1)),
        rules=rules or own_rules,
        rounds=tuple(_round(players, number, round) for number, round in enumerate(rounds, 1)),
        title=expect(str, "title", given.get("title", "")),
        played_on=_played_on(given.get("played_on")),
        stopped=expect(bool, "stopped", given.get("stopped", False)),
        practice=expect(bool, "practice", given.get("practice", False)),
        final_totals=read_totals(players, given.get("final_totals")),
    )


def round_data(round: Round) -> dict[str, object]:
    data: dict[str, object] = {"calls": list(round.calls)}
    if round.tricks is not None:
        data["tricks"] = list(round.tricks)
    if round.adjustments:
        data["adjustments"] = [points / 10 for points in round.adjustments]
    if round.note:
        data["note"] = round.note
    return data


def match_data(match: Match, id: str = "") -> dict[str, Any]:
    """The match file's content.

    It states every rule, so that a later change to our standard rules cannot alter its scores.
    """
    data: dict[str, Any] = {"format": FORMAT, "version": VERSION}
    if id:
        data["id"] = id
    if match.title:
        data["title"] = match.title
    if match.played_on:
        data["played_on"] = match.played_on.isoformat()
    data["players"] = list(match.players)
    data["first_dealer"] = match.first_dealer
    data["rules"] = match.rules.plain()
    data["stopped"] = match.stopped
    if match.practice:
        data["practice"] = True
    if match.final_totals:
        data["final_totals"] = [total / 10 for total in match.final_totals]
    data["rounds"] = [round_data(round) for round in match.rounds]
    return data


def compact(data: object) -> str:
    """Write data as JSON on one line, with no spaces."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def readable(data: Mapping[str, Any]) -> str:
    """A match file or a result as JSON for people too: a line for each key and each round."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    entries = {key: line(value) for key, value in data.items()}
    if data["rounds"]:
        entries["rounds"] = "[\n    " + ",\n    ".join(map(line, data["rounds"])) + "\n  ]"
    return "{\n" + ",\n".join(f'  "{key}": {text}' for key, text in entries.items()) + "\n}\n"
