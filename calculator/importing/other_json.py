"""Reading a match from another scorer's JSON, with its numbers in nearly any arrangement.

A key is read as a spreadsheet's heading is: its `Role` is its meaning, such as call or score. The
outcome is a draft, the match as its file states it. `number` is always a round's number, from 1.

`COUNTS` are the roles of calls and tricks, and `POINTS` those of scores and totals. `NUMBERS` adds
penalties, bonuses and other adjustments to both. `STATED` are the roles that describe a whole
match, and `ABOUT_A_MATCH` are its title, table and date. A remark is a routine notice for the user.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from calculator.importing import cells
from calculator.importing.columns import ABOUT_A_MATCH, STATED
from calculator.importing.draft import COUNTS, NUMBERS, POINTS, Draft
from calculator.importing.headings import MEANT_TWICE, Role, is_vague, role_of
from calculator.importing.rows import Row
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import check_player_count, check_round_count, tidy_names
from calculator.scoring.points import exactly
from calculator.scoring.rules import TRICKS_BY_PLAYERS
from calculator.wording.language import _

NESTED = (list, dict)
_IS_OVER = re.compile("(is_?)?(completed?|finished|over|ended|done|game_?over)", re.IGNORECASE)
_GOES_ON = re.compile("(is_?)?(in_?progress|active|ongoing|playing|unfinished)", re.IGNORECASE)
_AN_ID = re.compile("(player_?)?id|player_?index", re.IGNORECASE)
_WORTH_QUOTING = re.compile(r"\D{1,24}|\d{1,3}")  # Not an id or a time, which differ each time.
# The detail of a match that a key with a plain value gives, by the key's role.
_DETAILS = {role: role for role in (*STATED, Role.DEALER, Role.WINNER)} | {
    Role.PLAYER: Role.MATCH,  # A match's "name" is its title.
    Role.ROUND: Role.ROUND_COUNT,  # As in "rounds": 5.
}


def text_of(value: object) -> str:
    """A JSON value as the text that a spreadsheet's cell would have."""
    if value is None:
        return ""
    return value if isinstance(value, str) else quote(value)


def players_key(data: Mapping[str, Any]) -> str | None:
    """The key under which an object lists its players, or None."""
    keys = (key for key in data if role_of(key) is Role.PLAYER)
    return next((key for key in keys if isinstance(data[key], NESTED)), None)


def unused(key: str, value: object) -> list[str]:
    """The remark on a key that is not used, if it holds anything."""
    if value in (None, "", [], {}):
        return []
    is_telling = not isinstance(value, NESTED) and role_of(key) is not Role.OTHER
    if is_telling and _WORTH_QUOTING.fullmatch(text_of(value)):
        key = f"{key}: {text_of(value)}"
    return [_("The key “%(key)s” is not used.", key=quote(key, 70))]


def _name_key(person: Mapping[str, Any]) -> str | None:
    """The key that holds a player's name.

    One such as "player_id" counts only if there is no other.
    """
    keys = [key for key in person if role_of(key) is Role.PLAYER or "name" in key.lower()]
    return min(keys, key=lambda key: key.lower().endswith("id"), default=None)


class _Reader:
    """Collects one match's numbers from wherever its JSON has them. Call `match`, then `finish`."""

    def __init__(self, people: Any, square_by_seat: bool) -> None:
        """Read the players. Each is a name or an object, in a list or under an id.

        With as many rounds as players, a list of numbers could be a round's or a player's. If
        `square_by_seat` is true, it is read as a player's.
        """
        check_player_count(len(people))
        by_id = people if isinstance(people, dict) else dict(enumerate(people))
        self.square_by_seat = square_by_seat
        self.ids: dict[str, int] = {}  # The seat for each player's id.
        self.people: list[dict[str, Any]] = []  # Each player's keys, but for the name and the id.
        names = []
        for seat, (id, person) in enumerate(by_id.items()):
            own = dict(person) if isinstance(person, dict) else {"name": person}
            if isinstance(person, list):
                own = {"scores": person}
            names.append(text_of(own.pop(_name_key(own) or "", id if isinstance(id, str) else "")))
            stated = next(filter(_AN_ID.fullmatch, own), "")
            self.ids[text_of(own.pop(stated, id))] = seat
            self.people.append(own)
        self.draft = Draft(list(tidy_names(names)))
        # The numbers found so far, by round and seat, and each seat's stated total.
        self.texts: dict[tuple[int, int], dict[Role, str]] = defaultdict(dict)
        self.totals: dict[int, object] = {}

    def pass_over(self, key: str, value: object) -> None:
        """Tell the user that a key is not used."""
        for remark in unused(key, value):
            self.draft.remark(remark)

    def find(self, who: object) -> int | None:
        """The seat of the player with this name or id, or None."""
        seat = self.draft.find(text_of(who))
        return self.ids.get(text_of(who)) if seat is None else seat

    def seat(self, who: object, number: int | None) -> int:
        seat = self.find(who)
        if seat is None:
            problem = N_("%(name)s is not one of the players.")
            raise Refusal("not_a_player", problem, round=number, name=f"“{quote(who)}”")
        return seat

    def name(self, who: object) -> str:
        """The name of the player with this name or id. For anyone else, it is the text as given."""
        seat = self.find(who)
        return text_of(who) if seat is None else self.draft.players[seat]

    def by_seat(self, values: Any, number: int | None) -> Iterator[tuple[int, Any]]:
        """Yield each player's seat and value.

        The values may be under the players' names or ids, may be objects that name their players,
        or may simply be in the players' order.
        """
        if isinstance(values, dict):
            yield from ((self.seat(who, number), value) for who, value in values.items())
            return
        first = values[0] if values and isinstance(values[0], dict) else {}
        id = next(filter(_AN_ID.fullmatch, first), "")
        ids = [text_of(value.get(id)) for value in values if isinstance(value, dict)]
        # Ids that are not just those of the players identify the entries, and are of no use.
        has_ids = sorted(ids) == sorted(self.ids)
        for place, value in enumerate(values):
            if isinstance(value, dict) and (key := _name_key(value) or (id if has_ids else "")):
                yield self.seat(value[key], number), {k: v for k, v in value.items() if k != key}
            elif len(values) == len(self.people):
                yield place, value
            else:
                problem = N_("There are %(count)s numbers for %(players)s players.")
                count = len(values)
                players = len(self.people)
                raise Refusal("wrong_length", problem, round=number, count=count, players=players)

    def entry(self, number: int, seat: int, value: Any, role: Role | None = None) -> None:
        """Read one player's round: a number, a call and another number, or an object of numbers."""
        texts = self.texts[number, seat]
        if isinstance(value, dict):
            for key, item in value.items():
                own = role_of(key)
                if own not in NUMBERS or isinstance(item, (*NESTED, bool)):
                    self.pass_over(key, None if own is Role.ROUND else item)
                elif texts.setdefault(own, text_of(item)) != text_of(item) and own in COUNTS:
                    raise Refusal("ambiguous_columns", MEANT_TWICE, heading=quote(key))
        elif isinstance(value, list) and len(value) == 2:
            # The second number may be tricks or a score. `finish` decides which.
            texts[Role.CALL], texts[Role.OTHER] = map(text_of, value)
        else:
            texts[role or Role.SCORE] = text_of(value)
            # With no role, the file does not say whether this is a score or a running total.
            self.draft.says_which_points &= role is not None

    def round(self, number: int, item: Any) -> None:
        """Read a whole round, or one player's part of it."""
        if not isinstance(item, NESTED):
            problem = N_("A round needs a number for each player, not just “%(value)s”.")
            raise Refusal("wrong_type", problem, round=number, value=quote(item))
        if isinstance(item, list) or _names_a_player(item):
            for seat, value in self.by_seat(item if isinstance(item, list) else [item], number):
                self.entry(number, seat, value)
            return
        for key, value in item.items():
            role = role_of(key)
            if not (role and role in NUMBERS) and (whose := self.find(key)) is not None:
                self.entry(number, whose, value)
            elif isinstance(value, NESTED) and (role in NUMBERS or self.holds_entries(value)):
                for seat, each in self.by_seat(value, number):
                    self.entry(number, seat, each, role if role in NUMBERS else None)
            elif role in {Role.NOTE, Role.DEALER} and not isinstance(value, NESTED):
                kept = self.draft.notes if role is Role.NOTE else self.draft.dealers
                kept[number] = text_of(value) if role is Role.NOTE else self.name(value)
            elif not _is_its_number(key):
                self.pass_over(key, value)

    def holds_entries(self, value: Any) -> bool:
        """Whether a list or an object holds objects that have a player's numbers."""
        items = value.values() if isinstance(value, dict) else value
        return any(isinstance(i, dict) and NUMBERS.intersection(map(role_of, i)) for i in items)

    def rounds(self, items: Any) -> None:
        """Read all the rounds.

        If every one states its number, counting from 0 or 1, that is used. Otherwise their order
        is.
        """
        items = list(items.values()) if isinstance(items, dict) else items
        # An item may be only one player's part of a round, so this is the fewest rounds possible.
        check_round_count(len(items) // len(self.people))
        stated = [_stated_number(item) for item in items]
        first = min(n for n in stated if n is not None) if items and None not in stated else None
        for place, (item, own) in enumerate(zip(items, stated, strict=True), 1):
            if own is None or first is None:
                self.round(place, item)
            else:
                self.round(own + 1 if first == 0 else own, item)

    def column(self, seat: int, role: Role | None, value: Any) -> None:
        """Read one player's numbers round by round, or just their total."""
        if isinstance(value, list):
            check_round_count(len(value))
            for number, each in enumerate(value, 1):
                self.entry(number, seat, each, role)
        else:
            self.totals[seat] = value

    def numbers(self, key: str, role: Role, value: Any) -> None:
        """Read a match's "scores" or "calls": for each round, for each player, or only in total."""
        count = len(self.people)
        items = value if isinstance(value, list) else []
        is_by_seat = len(items) == count and any(
            isinstance(i, list) and (self.square_by_seat or len(i) != count) for i in items
        )
        if items and not is_by_seat and all(isinstance(item, NESTED) for item in items):
            check_round_count(len(items))
            for number, item in enumerate(items, 1):
                is_whole_round = isinstance(item, dict) and None in map(self.find, item)
                self.round(number, item if is_whole_round else {key: item})
        elif role in POINTS or is_by_seat or isinstance(value, dict):
            for seat, each in self.by_seat(value, None):
                self.column(seat, role, each)
        else:
            self.pass_over(key, value)

    def detail(self, key: str, value: object) -> None:
        """Read a plain value that is about the whole match, such as its date.

        The first one counts.
        """
        role = _DETAILS.get(role_of(key) or Role.OTHER)
        text = text_of(value)
        if value in (True, False) and _IS_OVER.fullmatch(key):
            role = Role.STATUS
            text = "finished" if value else "unfinished"
        elif value in (True,) and _GOES_ON.fullmatch(key):
            role = Role.STATUS
            text = "unfinished"
        elif role in {Role.DEALER, Role.WINNER}:
            text = self.name(value)
        # The draft keeps each detail as a row of one cell. JSON has no rows, so its number is 0.
        is_kept = role and text and self.draft.details.setdefault(role, Row(0, [text]))[0] == text
        if not is_kept or (role is Role.SCORING and "standard" not in text.casefold()):
            self.pass_over(key, value)

    def match(self, data: Mapping[str, Any]) -> None:
        """Read the match's keys, and then the keys of each player.

        Vague keys, such as "created", are read last, so that a clear one such as "date" wins.
        """
        for key, value in sorted(data.items(), key=lambda item: is_vague(item[0])):
            role = role_of(key)
            if not isinstance(value, NESTED):
                self.detail(key, value)
            elif role is Role.ROUND or key.lower() in {"history", "deals", "entries"}:
                self.rounds(value)
            elif role and role in NUMBERS:
                self.numbers(key, role, value)
            elif isinstance(value, dict):  # Such as "settings".
                for inner, item in value.items():
                    is_rule = role_of(inner) in {*STATED, Role.ROUND} - {*ABOUT_A_MATCH}
                    if is_rule:
                        self.detail(inner, item)
                    else:
                        self.pass_over(inner, item)
            else:
                self.pass_over(key, value)
        for seat, person in enumerate(self.people):
            for key, value in person.items():
                role = role_of(key)
                if role in POINTS or (isinstance(value, list) and role in {*NUMBERS, Role.ROUND}):
                    self.column(seat, None if role is Role.ROUND else role, value)
                else:
                    self.pass_over(key, value)

    def finish(self) -> Draft:
        """Put all the numbers that were found into the draft, and return it."""
        draft = self.draft
        seconds = defaultdict[int, int](int)  # By round, the sum of the numbers beside the calls.
        for (number, _seat), texts in self.texts.items():
            seconds[number] += exactly(cells.number(texts.get(Role.OTHER, ""))) or 0
        # Those numbers are tricks if in most rounds they come to a whole deal, and else scores.
        sums = [total for total in seconds.values() if total]
        are_tricks = 2 * sums.count(TRICKS_BY_PLAYERS[len(self.people)]) > len(sums)
        for (number, seat), texts in sorted(self.texts.items()):
            if Role.OTHER in texts:
                texts[Role.TRICKS if are_tricks else Role.SCORE] = texts.pop(Role.OTHER)
            draft.add(number, seat, texts)
        for seat, value in self.totals.items():
            total = exactly(cells.number(text_of(value)), 10)
            if total is not None:
                # A total is kept in tenths, with the number of the round that it follows.
                draft.totals.append((len(draft.rounds), seat, total))
        return draft


def _names_a_player(item: Mapping[str, Any]) -> bool:
    """Whether an object is one player's entry in a round, and not a whole round."""
    is_flat = not any(isinstance(value, NESTED) for value in item.values())
    return is_flat and Role.PLAYER in map(role_of, item)


def _is_its_number(key: str) -> bool:
    """Whether this key of a round gives the round's number."""
    return role_of(key) is Role.ROUND or key.lower() in {"number", "index"}


def _stated_number(item: object) -> int | None:
    entries = item.items() if isinstance(item, dict) else ()
    return next((cells.round_number(text_of(v)) for k, v in entries if _is_its_number(k)), None)


def is_square(data: Mapping[str, Any], key: str) -> bool:
    """Whether a match has as many rounds as players, in lists that could be either's.

    `key` is the key of its players.
    """
    count = len(data[key])
    return any(
        [len(item) if isinstance(item, list) else 0 for item in value] == [count] * count
        for name, value in data.items()
        if isinstance(value, list) and role_of(name) in NUMBERS
    )


def json_draft(data: Mapping[str, Any], key: str, *, square_by_seat: bool = False) -> Draft:
    """The draft of the match in this object, whose players are under `key`.

    If the match `is_square`, `square_by_seat` reads each list as a player's and not a round's.
    """
    reader = _Reader(data[key], square_by_seat)
    reader.match({k: value for k, value in data.items() if k != key})
    draft = reader.finish()
    if not draft.rounds and (draft.totals or not any(role_of(k) is Role.ROUND for k in data)):
        problem = N_("This JSON has players, but no rounds with their numbers. It has: %(keys)s.")
        raise Refusal("no_match", problem, keys=quote(", ".join(data), 120))
    return draft
