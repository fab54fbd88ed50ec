"""A match as someone else's file states it, before any of that is believed."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from calculator.files.match_file import NOT_WHOLE
from calculator.files.scorebook_file import NO_DETAILS, BookDetails, MatchRecord
from calculator.importing import cells
from calculator.importing.headings import Role
from calculator.importing.rows import IN_ROW, Row
from calculator.scoring.calls import MADE
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import check_player_count, check_round_count
from calculator.scoring.points import Tenths, exactly
from calculator.scoring.rules import TRICKS_BY_PLAYERS
from calculator.scoring.text import LONGEST_NAME, name_key, tidy
from calculator.wording.language import _, worded

EXTRAS = frozenset({Role.ADJUSTMENT, Role.PENALTY, Role.BONUS})
COUNTS = frozenset({Role.CALL, Role.TRICKS})
POINTS = frozenset({Role.SCORE, Role.TOTAL})
NUMBERS = EXTRAS | COUNTS | POINTS

_NOT_A_NUMBER = {Role.CALL: NOT_WHOLE["calls"], Role.TRICKS: NOT_WHOLE["tricks"]}
_NOT_POINTS = N_("%(name)s's points must be a number with one decimal at most, not “%(value)s”.")


@dataclass(frozen=True)
class Reading(MatchRecord):
    """One match out of a file, and what its owner should know about how it was read.

    A slip may be a mistake in the file. A remark is routine, and the same for many matches.
    """

    book: BookDetails = NO_DETAILS  # What its file holds beside the matches.
    slips: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    # As the file has it. `importing.dates` reads all of a file's together.
    written_date: Row | None = field(default=None, compare=False)
    is_ours: bool = field(default=False, compare=False)
    # The two days that it can mean, if nothing settles which.
    possible_days: tuple[date, ...] = ()


class Unread(NamedTuple):
    """A cell of a table that holds something of which nothing was made."""

    row: int
    column: int
    heading: str
    text: str
    is_out_of_place: bool  # Whether the rest of its column is read.


@dataclass
class Entry:
    """One player's round. Points are in tenths. Tricks that are None are marked as a miss."""

    row: int | None
    numbers: dict[Role, int | None]
    made: bool = False  # Whether the tricks say only that the call was made.
    added: Tenths = 0  # Penalties and bonuses, which stand beside the score and not in it.

    def add(self, role: Role, points: Tenths) -> None:
        self.added += -abs(points) if role is Role.PENALTY else points


@dataclass
class Draft:
    players: list[str] = field(default_factory=list)
    rounds: dict[int, dict[int, Entry]] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    # What rows of totals state: after which round, for which seat, how much.
    totals: list[tuple[int, int, Tenths]] = field(default_factory=list)
    sums: Counter[int] = field(default_factory=Counter)  # Of each seat's scores, as they are read.
    dealers: dict[int, str] = field(default_factory=dict)
    winners: dict[str, str] = field(default_factory=dict)  # What a column names, and its heading.
    # What is stated of the whole match, each as a row of one cell.
    details: dict[Role, Row] = field(default_factory=dict)
    # The lines above the table of one of our own exports.
    own_lines: list[Row] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    slips: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    says_which_points: bool = True
    is_under_a_header: bool = False
    is_numbered: bool = True
    has_decimals: bool = False
    has_unreadable_points: bool = False
    has_a_subtotal: bool = False
    numbered_from: int = 1  # Serial numbers may run on from the match before.
    heading: str = ""  # The last line above it that names a year.
    first_row: int = 0
    last_row: int = 0

    def remark(self, text: str) -> None:
        if text not in self.remarks:
            self.remarks.append(text)

    def leave_out(self, row: int, text: str) -> None:
        what = _("“%(value)s” is left out.", value=quote(text))
        self.slips.append(_(IN_ROW, place=row, message=what))

    def find(self, name: str) -> int | None:
        if name in self.players:
            return self.players.index(name)
        keys = [name_key(player) for player in self.players]
        return keys.index(key) if (key := name_key(name[: 8 * LONGEST_NAME])) in keys else None

    def seat(self, name: str) -> int:
        """A player's seat; a new name takes the next."""
        if (seat := self.find(name)) is not None:
            return seat
        if len(self.players) == max(TRICKS_BY_PLAYERS):
            check_player_count(len(self.players) + 1)
        self.players.append(tidy(name, LONGEST_NAME, field="players"))
        return len(self.players) - 1

    def read(self, seat: int, role: Role, text: str) -> int | None:
        if role is Role.TRICKS and text.casefold() in {*cells.UNKNOWN, MADE}:
            return None
        value = exactly(cells.number(text), 1 if role in _NOT_A_NUMBER else 10)
        if value is None:
            problem = _NOT_A_NUMBER.get(role, _NOT_POINTS)
            if text[:100].isdecimal():
                problem = N_("“%(value)s” is far too large.")
            name = self.players[seat]
            raise Refusal("not_a_number", problem, seat=seat, name=name, value=quote(text, 20))
        return value

    def add(self, number: int, seat: int, texts: dict[Role, str], row: int | None = None) -> None:
        """A player's cells for a round. Those of a round not played yet add nothing."""
        if not is_played(texts):
            return
        check_round_count(number)
        if seat in self.rounds.setdefault(number, {}):
            problem = N_("%(name)s has this round twice. Put a heading row above each match.")
            raise Refusal("round_twice", problem, round=number, seat=seat, name=self.players[seat])
        numbers = {}
        for role, text in texts.items():
            try:
                if text not in cells.NOTHING:
                    numbers[role] = self.read(seat, role, text)
            except Refusal as refusal:
                refusal.round = number
                if role not in POINTS or not set(texts) >= COUNTS:
                    raise
                # Points such as #REF! are needless beside calls and tricks. One line is enough.
                self.slips += [] if self.has_unreadable_points else [worded(refusal)]
                self.has_unreadable_points = True
            self.has_decimals |= role in POINTS and ("." in text or "," in text)
        self.sums[seat] += numbers.get(Role.SCORE) or 0
        entry = self.rounds[number][seat] = Entry(
            row, numbers, texts.get(Role.TRICKS, "").casefold() == MADE
        )
        for role in numbers.keys() & {Role.PENALTY, Role.BONUS}:
            entry.add(role, numbers.pop(role) or 0)

    def divide_by_ten(self) -> None:
        for entry in (entry for entries in self.rounds.values() for entry in entries.values()):
            entry.added //= 10
            for role in entry.numbers.keys() - COUNTS:
                entry.numbers[role] = (entry.numbers[role] or 0) // 10
        self.totals = [(after, seat, total // 10) for after, seat, total in self.totals]
        self.has_decimals = True

    def reseat(self, players: list[str]) -> None:
        """Put the seats in this order. Everyone must be among them."""
        keys = [name_key(name) for name in players]
        for name in self.players:
            if name_key(name) not in keys:
                raise Refusal("not_a_player", N_("%(name)s is not one of the players."), name=name)
        moved = [keys.index(name_key(name)) for name in self.players]
        self.rounds = {n: {moved[s]: e for s, e in r.items()} for n, r in self.rounds.items()}
        self.totals = [(after, moved[seat], total) for after, seat, total in self.totals]
        self.players = players

    def _refuse_a_stranger(self) -> None:
        """A name that is in one round alone, where another is missing, is likely misspelt there."""
        times = Counter(seat for entries in self.rounds.values() for seat in entries)
        for number, entries in self.rounds.items() if len(self.rounds) > 2 else ():
            absent = times.keys() - entries.keys()
            for seat in entries if any(times[s] > 1 for s in absent) else ():
                if times[seat] == 1:
                    problem, name = N_("%(name)s is not one of the players."), self.players[seat]
                    stranger = Refusal("not_a_player", problem, round=number, seat=seat, name=name)
                    raise self.placed(stranger)

    def in_order(self) -> list[list[Entry]]:
        """Every round's entries by seat. No round, and no player of one, may be missing."""
        check_player_count(len(self.players))
        self._refuse_a_stranger()
        for number in range(1, len(self.rounds) + 1):
            if number not in self.rounds:
                problem = N_("This round is missing, though there are later ones.")
                raise Refusal("missing_round", problem, round=number)
            for seat, name in enumerate(self.players):
                if seat not in self.rounds[number]:
                    problem = N_("There is nothing for %(name)s.")
                    missing = Refusal("missing_entry", problem, round=number, seat=seat, name=name)
                    raise self.placed(missing)
        seats = range(len(self.players))
        return [[self.rounds[number][seat] for seat in seats] for number in sorted(self.rounds)]

    def placed(self, refusal: Refusal) -> Refusal:
        """The refusal of a round, with the row in which that stands."""
        entries = self.rounds.get(refusal.round or 0, {})
        entry = entries.get(refusal.seat or 0) or next(iter(entries.values()), None)
        row = entry.row if entry else self.first_row
        return refusal.within(IN_ROW, row) if row and row > 0 else refusal


def deciding_roles(roles: Collection[Role]) -> Collection[Role]:
    """The columns that show whether a round was played: formulas fill in points before it is."""
    return COUNTS.intersection(roles) if Role.CALL in roles else NUMBERS.intersection(roles)


def is_played(texts: dict[Role, str]) -> bool:
    return not all(cells.is_empty(texts[role]) for role in deciding_roles(texts))
