"""Guessing which match a spreadsheet's row goes on with, and so where a new match begins.

One table of the sheet may hold many matches, one after another or with their rows mixed. A match's
`rounds` has the seats that have numbers in each round so far, and its `find` gives a name's seat or
None. A `number` is a round's number as the sheet has it, but `row.number` is the row's own.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from calculator.importing.dates import may_be_the_next_day, same_day, written_days
from calculator.importing.guessing.match_so_far import WHOLE_MATCH, MatchSoFar
from calculator.importing.rows import Row
from calculator.scoring.rules import TRICKS_BY_PLAYERS

_MOST_TABLES_AT_ONCE = 100  # A row may go on with any of this many recent matches.


def is_after_a_gap(match: MatchSoFar, row: Row) -> bool:
    """Whether an empty row parts this row from a whole match of unnumbered rounds above it.

    That match must have no empty row of its own, or the gap would mean nothing.
    """
    is_whole = len(match.rounds) >= WHOLE_MATCH
    if match.outline.is_numbered or row.number == match.last_row + 1 or not is_whole:
        return False
    return match.rows_of_play[-1] - match.rows_of_play[0] < len(match.rows_of_play)


def has_room_for_a_match(row: Row, following: Iterable[Row]) -> bool:
    """Whether enough rows for a whole match begin here, with no empty row among them."""
    distances = [each.number - row.number for each in following]
    return distances[: WHOLE_MATCH - 1] == list(range(1, WHOLE_MATCH))


@dataclass
class _Sitting:
    """The matches that share a day, a title and a card table."""

    day: str
    matches: list[MatchSoFar] = field(default_factory=list)
    # The matches that have gone on to round 2, and so take no new player.
    closed: set[MatchSoFar] = field(default_factory=set)

    def continued(
        self, names: Sequence[str], number: int | None, is_set_apart: bool
    ) -> MatchSoFar | None:
        """The match that a row goes on with, or None if it begins a new one."""
        if not self.matches:
            return None
        newest = self.matches[-1]
        recent = reversed(self.matches[-_MOST_TABLES_AT_ONCE:])
        # `own` is the latest match that the row's first player is in.
        own = next((match for match in recent if match.find(names[0]) is not None), None)
        if number is None:
            if own and own.find(names[-1]) is not None:
                return None if is_set_apart or own.has_ended else own
        elif number > 1:
            return own or newest
        elif own and len(names) == 1 and not own.has_played(names[0], 1):
            return own
        if len(names) > 1 and own and 1 not in own.rounds:  # The rounds are in another order.
            return own
        is_full = len(names) > 1 or newest.is_seated or newest in self.closed
        if newest.find(names[0]) is None:
            return None if is_full or is_set_apart else newest
        # Round 1 twice in a row is a mistake, and not a new match. The row stays in the same match,
        # which is then refused for its repeated round.
        is_slip = len(newest.rounds) == 1 and newest.find(names[-1]) is not None
        return newest if is_slip and not is_set_apart else None


class Seating:
    """The matches of one table so far. Their `key` is their title and card table.

    A match begins with another title, card table or day, with other players, or with round 1 again.
    """

    def __init__(self) -> None:
        self._sittings: dict[object, _Sitting] = {}

    def add(self, key: object, day: str, match: MatchSoFar) -> None:
        self._sittings.setdefault(key, _Sitting(day)).matches.append(match)

    def redate(self, key: object, day: str) -> None:
        """Correct the day of the matches with this key, after it turned out to be mistyped."""
        self._sittings[key].day = day

    def find(
        self, key: object, day: str, names: Sequence[str], number: int | None, is_set_apart: bool
    ) -> MatchSoFar | None:
        """The match that a row goes on with, or None if it begins a new one.

        `day` is the row's date as written. `names` are the players who have numbers in it, and
        `number` is its round's number if it has one. The row `is_set_apart` if something that may
        begin a match, such as a date, stands above it.
        """
        sitting = self._sittings.setdefault(key, _Sitting(day))
        is_later = sitting.day and not same_day(sitting.day, day)
        match = sitting.continued(names, number, is_set_apart)
        # `numbered_from` is the number that the sheet gives to the match's first round.
        runs_on = match and (number or 0) > 1 and number == len(match.rounds) + match.numbered_from
        # Another date begins a new match, unless the rounds run on: past midnight, or under a date
        # that cannot be read.
        is_unreadable = is_later and not (written_days(sitting.day) and written_days(day))
        if is_later and not (runs_on and (is_unreadable or may_be_the_next_day(sitting.day, day))):
            match = None
            sitting.matches = []
        sitting.day = day
        is_second_round = match and number == 2 and 2 not in match.rounds
        if match and is_second_round and len(match.players) in TRICKS_BY_PLAYERS:
            sitting.closed.add(match)
        return match
