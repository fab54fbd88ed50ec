"""The two forms that a match takes while it is imported.

A `Draft` is a match as its file states it, before any of that is checked. A `Reading` is the valid
match that is made of it. Both carry notices for the user: a slip may be a mistake in the file, and
a remark is routine.

A `Role` is the meaning of a column or a key, such as call or score. Points are in tenths.
"""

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

# These are the messages for a call or tricks that cannot be read, and then for any other number.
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
    # The date as the file has it. `importing.dates` reads all of a file's dates together.
    written_date: Row | None = field(default=None, compare=False)
    is_ours: bool = field(default=False, compare=False)  # Whether this program wrote the file.
    # The two days that the date can mean, if nothing settles which.
    possible_days: tuple[date, ...] = ()
    # Where it stands in a spreadsheet, as a text that no other match of the file has.
    origin: str = field(default="", compare=False)


def left_out(row: int, text: str) -> str:
    """The slip which says that this text, in this row, was not used."""
    return _(IN_ROW, place=row, message=_("“%(value)s” is left out.", value=quote(text)))


def seat_of(name: str, players: list[str]) -> int | None:
    """The seat of the player with this name, in upper or lower case, or None."""
    if name in players:
        return players.index(name)
    longest = 8 * LONGEST_NAME  # A huge cell would be slow, and is no name.
    keys = [name_key(player[:longest]) for player in players]
    key = name_key(name[:longest])
    return keys.index(key) if key in keys else None


class Unread(NamedTuple):
    """A cell of a table that holds something of which nothing was made."""

    row: int
    column: int
    heading: str
    text: str
    is_out_of_place: bool  # Whether the rest of its column is read.


@dataclass
class Entry:
    """One player's numbers in one round, and the row that they stand in.

    In `numbers`, tricks that are None were marked as a miss or as made, with no count. `row` is
    the row's number in the spreadsheet, or None for a match from JSON.
    """

    row: int | None
    numbers: dict[Role, int | None]
    made: bool = False  # Whether the tricks say only that the call was made.
    added: Tenths = 0  # Penalties and bonuses, which stand beside the score and not in it.

    def add(self, role: Role, points: Tenths) -> None:
        """Add a bonus or an adjustment. A penalty is subtracted, whatever its sign."""
        self.added += -abs(points) if role is Role.PENALTY else points


@dataclass
class Draft:
    """A match as its file states it. The readers fill it in, row by row or key by key."""

    players: list[str] = field(default_factory=list)
    # The entries by round, from 1, and then by seat.
    rounds: dict[int, dict[int, Entry]] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    # What rows of totals state: after which round, for which seat, how much.
    totals: list[tuple[int, int, Tenths]] = field(default_factory=list)
    dealers: dict[int, str] = field(default_factory=dict)  # By round.
    # Each text in a column of winners, and that column's heading.
    winners: dict[str, str] = field(default_factory=dict)
    # What is stated of the whole match, such as its title or date, each as a row of one cell.
    details: dict[Role, Row] = field(default_factory=dict)
    # The lines of keys and values above the table, if the file is one of our own exports.
    own_lines: list[Row] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    slips: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    faults: list[Refusal] = field(default_factory=list)  # The cells and rows that were unreadable.
    chosen_points: Role | None = None  # Scores or running totals, if the user has said which.
    says_which_points: bool = True  # Whether the file says if points are scores or running totals.
    is_first_of_its_table: bool = False
    is_numbered: bool = True  # Whether the file numbers its rounds.
    has_totals_only: bool = False  # Whether its one round's scores are the match's final totals.
    has_decimals: bool = False  # Whether any points are written with a decimal mark.
    has_unreadable_points: bool = False  # Whether a slip has told of such points already.
    # The last title above the match that names a year. A date with no year borrows that one.
    heading: str = ""
    # The numbers of the match's first and last rows in the spreadsheet, or 0 if it has none.
    first_row: int = 0
    last_row: int = 0
    start: tuple[int, ...] = ()  # That of its outline in the spreadsheet's layout.

    def remark(self, text: str) -> None:
        if text not in self.remarks:
            self.remarks.append(text)

    def leave_out(self, row: int, text: str) -> None:
        self.slips.append(left_out(row, text))

    def find(self, name: str) -> int | None:
        return seat_of(name, self.players)

    def seat(self, name: str) -> int:
        """The seat of the player with this name. A new name takes the next seat."""
        seat = self.find(name)
        if seat is not None:
            return seat
        if len(self.players) == max(TRICKS_BY_PLAYERS):  # The most players that a match can have.
            check_player_count(len(self.players) + 1)  # This refuses the one too many.
        self.players.append(tidy(name, LONGEST_NAME, field="players"))
        return len(self.players) - 1

    def read(self, seat: int, role: Role, text: str) -> int | None:
        """The number in a cell: whole for a call or tricks, and otherwise in tenths.

        Tricks that are only marked as missed or made give None. Any other text is refused.
        """
        if role is Role.TRICKS and text.casefold() in {*cells.UNKNOWN, MADE}:
            return None
        # `exactly` counts in wholes or in tenths, and gives None if the count is not whole.
        value = exactly(cells.number(text), 1 if role in _NOT_A_NUMBER else 10)
        if value is None:
            problem = _NOT_A_NUMBER.get(role, _NOT_POINTS)
            if text[:100].isdecimal():
                problem = N_("“%(value)s” is far too large.")
            name = self.players[seat]
            raise Refusal("not_a_number", problem, seat=seat, name=name, value=quote(text, 20))
        return value

    def add(
        self,
        number: int,
        seat: int,
        texts: dict[Role, str],
        row: int | None = None,
        *,
        goes_on: bool = False,
    ) -> None:
        """Add one player's cells for round `number`. A round that is not played yet adds nothing.

        If the round `goes_on` from an earlier row, as tricks do from calls, the two are joined.
        """
        if not is_played(texts):
            return
        check_round_count(number)
        earlier = self.rounds.setdefault(number, {}).get(seat)
        if earlier and not (goes_on and earlier.numbers.keys().isdisjoint(texts)):
            problem = N_("%(name)s has this round twice. Put a heading row above each match.")
            raise Refusal("round_twice", problem, round=number, seat=seat, name=self.players[seat])
        numbers = earlier.numbers if earlier else {}
        for role, text in texts.items():
            try:
                if text not in cells.NOTHING:
                    numbers[role] = self.read(seat, role, text)
            except Refusal as refusal:
                refusal.round = number
                if role not in POINTS or not set(texts) >= COUNTS:
                    raise
                # Points such as #REF! are needless beside calls and tricks. One line is enough.
                if not self.has_unreadable_points:
                    self.slips.append(worded(refusal))
                self.has_unreadable_points = True
            self.has_decimals |= role in POINTS and ("." in text or "," in text)
        entry = earlier or Entry(row, numbers)
        entry.made |= texts.get(Role.TRICKS, "").casefold() == MADE
        self.rounds[number][seat] = entry
        for role in numbers.keys() & {Role.PENALTY, Role.BONUS}:
            entry.add(role, numbers.pop(role) or 0)

    def divide_by_ten(self) -> None:
        """Divide all points by ten, for a file that writes 4.2 as 42."""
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
        """Refuse a name that is in one round alone, where another is missing.

        It is likely misspelt.
        """
        if len(self.rounds) <= 2:
            return
        times = Counter(seat for entries in self.rounds.values() for seat in entries)
        for number, entries in self.rounds.items():
            absent = times.keys() - entries.keys()
            if not any(times[seat] > 1 for seat in absent):
                continue
            for seat in entries:
                if times[seat] == 1:
                    problem = N_("%(name)s is not one of the players.")
                    name = self.players[seat]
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
        """Add to the refusal of a round the row in which that round stands, and return it."""
        entries = self.rounds.get(refusal.round or 0, {})
        entry = entries.get(refusal.seat or 0) or next(iter(entries.values()), None)
        row = entry.row if entry else self.first_row
        return refusal.within(IN_ROW, row) if row and row > 0 else refusal


def deciding_roles(roles: Collection[Role]) -> Collection[Role]:
    """The columns that show whether a round was played: formulas fill in points before it is."""
    return (COUNTS if Role.CALL in roles else NUMBERS).intersection(roles)


def is_played(texts: dict[Role, str]) -> bool:
    """Whether one player's cells show that their round has been played, or at least called."""
    return not all(cells.is_away(texts[role]) for role in deciding_roles(texts))
