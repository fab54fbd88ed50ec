"""Other scorers' JSON: a list of players, and rounds whose entries name them by id or name."""

from collections.abc import Mapping
from typing import Any

from calculator.files.match_file import expect, required
from calculator.game.errors import N_, Refusal, quote
from calculator.game.match import check_player_count, check_round_count, tidy_names
from calculator.importing.cells import round_number
from calculator.importing.draft import NUMBERS, Draft
from calculator.importing.headings import Role, role_of
from calculator.importing.rows import Row


def _text(value: object) -> str:
    return "" if value is None else value if isinstance(value, str) else quote(value)


def _by_role(entries: Mapping[str, Any]) -> dict[Role, str]:
    found: dict[Role, str] = {}
    for key, value in entries.items():
        if not (role := role_of(key)) or isinstance(value, bool):
            continue
        if found.setdefault(role, _text(value)) != _text(value) and role in {
            Role.CALL,
            Role.TRICKS,
        }:
            problem = N_("Two columns have the meaning of “%(heading)s”. Rename or remove one.")
            raise Refusal("ambiguous_columns", problem, heading=quote(key))
    return found


def is_foreign(data: Mapping[str, Any]) -> bool:
    players = data.get("players")
    return isinstance(players, list) and any(isinstance(player, dict) for player in players)


def json_draft(data: Mapping[str, Any]) -> Draft:
    check_player_count(len(data["players"]))
    people = [expect(dict, "players", player) for player in data["players"]]
    names = tidy_names([expect(str, "name", required(person, "name")) for person in people])
    seats = {_text(person.get("id", person["name"])): seat for seat, person in enumerate(people)}
    details = [
        Row(0, ["title" if key == "name" else key, _text(value)])
        for key, value in data.items()
        if isinstance(value, str | int) and value != "" and role_of(key)
    ]
    draft = Draft(players=list(names), details=details)
    rounds = expect(list, "rounds", required(data, "rounds"))
    check_round_count(len(rounds))
    for position, item in enumerate(rounds, 1):
        round = expect(dict, "rounds", item, position)
        number = round_number(_by_role(round).get(Role.ROUND, "")) or position
        for entry in expect(list, "entries", required(round, "entries", number), number):
            texts = _by_role(expect(dict, "entries", entry, number))
            who = texts.get(Role.PLAYER, "")
            if (seat := seats.get(who, draft.find(who))) is None:
                problem = N_("%(name)s is not one of the players.")
                raise Refusal("not_a_player", problem, round=number, name=f"“{quote(who)}”")
            if not texts.keys() & NUMBERS:
                required(entry, "call", number)
            draft.add(number, seat, {role: texts[role] for role in texts if role in NUMBERS})
    return draft
