"""Deciding which match a spreadsheet's row belongs to, and so where a new match begins.

A draft is a match as its file states it, so far as it has been read. One table of the sheet may
hold many matches, one after another or with their rows mixed.

A draft's `rounds` has each player's entry, by round and then by seat. Its `totals` are the totals
that the file states, each with the round that it follows. `draft.find` gives a name's seat, or
None. A `number` is a round's number as the sheet has it, but `row.number` is the row's own.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from calculator.files.limits import check_match_count
from calculator.importing.dates import may_be_the_next_day, same_day, written_days
from calculator.importing.draft import Draft
from calculator.importing.headings import Role
from calculator.importing.rows import Row
from calculator.scoring.rules import STANDARD, TRICKS_BY_PLAYERS

_MOST_TABLES_AT_ONCE = 100  # A row may go on with any of this many recent matches.
WHOLE_MATCH = STANDARD.rounds or 0  # The number of rounds in a usual match.


def _is_seated(draft: Draft) -> bool:
    """Whether a match's first round has every trick, so that nobody else can have played in it."""
    tricks = [entry.numbers.get(Role.TRICKS) or 0 for entry in draft.rounds.get(1, {}).values()]
    # A round's tricks depend on the number of players: 17 for three, 13 for four and 10 for five.
    return sum(tricks) == TRICKS_BY_PLAYERS.get(len(tricks))


def is_after_a_gap(draft: Draft, row: Row) -> bool:
    """Whether an empty row parts this row from a whole match of unnumbered rounds above it.

    That match must have no empty row of its own, or the gap would mean nothing.
    """
    if draft.is_numbered or row.number == draft.last_row + 1 or len(draft.rounds) < WHOLE_MATCH:
        return False
    rows = {entry.row or 0 for entries in draft.rounds.values() for entry in entries.values()}
    return max(rows) - min(rows) < len(draft.rounds)


def has_room_for_a_match(row: Row, following: Iterable[Row]) -> bool:
    """Whether enough rows for a whole match begin here, with no empty row among them."""
    distances = [each.number - row.number for each in following]
    return distances[: WHOLE_MATCH - 1] == list(range(1, WHOLE_MATCH))


def _has_ended(draft: Draft) -> bool:
    """Whether a match's only totals stand after a usual number of rounds, and show one winner."""
    totals = sorted(total for _after, _seat, total in draft.totals)
    is_last = all(after == len(draft.rounds) for after, _seat, _total in draft.totals)
    is_whole = len(draft.rounds) >= WHOLE_MATCH and len(totals) == len(draft.players)
    return is_whole and is_last and not draft.has_a_subtotal and totals[-1] != totals[-2]


@dataclass
class _Sitting:
    """The matches that share a day, a title and a card table.

    `closed` has the `id()` of each draft that has gone on to round 2, and so takes no new player.
    """

    day: str
    drafts: list[Draft] = field(default_factory=list)
    closed: set[int] = field(default_factory=set)


class Seating:
    """Finds or begins the match for each row of one table. New matches are added to `found`.

    A match begins with another title, card table or day, with other players, or with round 1 again.
    """

    def __init__(self, found: list[Draft]) -> None:
        self._found = found
        self._sittings: dict[object, _Sitting] = {}

    def _continued(
        self, sitting: _Sitting, names: Sequence[str], number: int | None, is_set_apart: bool
    ) -> Draft | None:
        """The match of this sitting that a row goes on with, or None if it begins a new one."""
        newest = sitting.drafts[-1]
        recent = reversed(sitting.drafts[-_MOST_TABLES_AT_ONCE:])
        # `own` is the latest match that the row's first player is in.
        own = next((draft for draft in recent if draft.find(names[0]) is not None), None)
        if number is None:
            if own and own.find(names[-1]) is not None:
                return None if is_set_apart or _has_ended(own) else own
        elif number > 1:
            return own or newest
        elif own and len(names) == 1 and own.find(names[0]) not in own.rounds.get(1, ()):
            return own
        if len(names) > 1 and own and 1 not in own.rounds:  # The rounds are in another order.
            return own
        is_full = len(names) > 1 or _is_seated(newest) or id(newest) in sitting.closed
        if newest.find(names[0]) is None:
            return None if is_full or is_set_apart else newest
        # Round 1 twice in a row is a mistake, and not a new match. The row stays in the same match,
        # which then refuses it as a repeated round.
        is_slip = len(newest.rounds) == 1 and newest.find(names[-1]) is not None
        return newest if is_slip and not is_set_apart else None

    def redate(self, key: object, day: str) -> None:
        """Correct the day of the matches with this key, after it turned out to be mistyped."""
        self._sittings[key].day = day

    def draft(
        self, key: object, day: str, names: Sequence[str], number: int | None, is_set_apart: bool
    ) -> Draft:
        """The match that a row belongs to, which may be a new one.

        `key` is the row's title and card table, and `day` its date as written. `names` are the
        players who have numbers in it, and `number` is its round's number if it has one. The row
        `is_set_apart` if something that may begin a match, such as a date, stands above it.
        """
        sitting = self._sittings.setdefault(key, _Sitting(day))
        is_later = sitting.day and not same_day(sitting.day, day)
        draft = self._continued(sitting, names, number, is_set_apart) if sitting.drafts else None
        # `numbered_from` is the number that the sheet gives to the match's first round.
        runs_on = draft and (number or 0) > 1 and number == len(draft.rounds) + draft.numbered_from
        # Another date begins a new match, unless the rounds run on: past midnight, or under a date
        # that cannot be read.
        is_unreadable = is_later and not (written_days(sitting.day) and written_days(day))
        if is_later and not (runs_on and (is_unreadable or may_be_the_next_day(sitting.day, day))):
            draft = None
            sitting.drafts = []
        sitting.day = day
        if not draft:
            draft = Draft()
            sitting.drafts.append(draft)
            self._found.append(draft)
            check_match_count(len(self._found))
        elif number == 2 and 2 not in draft.rounds and len(draft.players) in TRICKS_BY_PLAYERS:
            sitting.closed.add(id(draft))
        return draft
