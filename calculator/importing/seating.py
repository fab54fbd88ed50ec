"""Which match a row belongs to. This is the one place that knows where a match begins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from calculator.files.limits import check_match_count
from calculator.importing.dates import may_be_the_next_day, same_day, written_days
from calculator.importing.draft import Draft
from calculator.importing.headings import Role
from calculator.importing.rows import Row
from calculator.scoring.rules import STANDARD, TRICKS_BY_PLAYERS

_MOST_TABLES_AT_ONCE = 100
WHOLE_MATCH = STANDARD.rounds or 0


def _is_seated(draft: Draft) -> bool:
    """Whether its first round has every trick, so that nobody else can have played."""
    tricks = [entry.numbers.get(Role.TRICKS) or 0 for entry in draft.rounds.get(1, {}).values()]
    return sum(tricks) == TRICKS_BY_PLAYERS.get(len(tricks))


def is_after_a_gap(draft: Draft, row: Row) -> bool:
    """Whether a whole match of unnumbered rounds, with no empty row in it, ends in one above."""
    if draft.is_numbered or row.number == draft.last_row + 1 or len(draft.rounds) < WHOLE_MATCH:
        return False
    rows = {entry.row or 0 for entries in draft.rounds.values() for entry in entries.values()}
    return max(rows) - min(rows) < len(draft.rounds)


def has_room_for_a_match(row: Row, following: Iterable[Row]) -> bool:
    return [each.number - row.number for each in following][: WHOLE_MATCH - 1] == [
        *range(1, WHOLE_MATCH)
    ]


def _has_ended(draft: Draft) -> bool:
    """Whether its only totals stand after a whole match, and show a winner."""
    totals = sorted(total for _after, _seat, total in draft.totals)
    is_last = all(after == len(draft.rounds) for after, _seat, _total in draft.totals)
    is_whole = len(draft.rounds) >= WHOLE_MATCH and len(totals) == len(draft.players)
    return is_whole and is_last and not draft.has_a_subtotal and totals[-1] != totals[-2]


@dataclass
class _Sitting:
    """The matches of one day and one name. `closed` are those that have gone on to round 2."""

    day: str
    drafts: list[Draft] = field(default_factory=list)
    closed: set[int] = field(default_factory=set)


class Seating:
    """A match begins with another name or day, with other players, or with round 1 again."""

    def __init__(self, found: list[Draft]) -> None:
        self._found = found
        self._sittings: dict[object, _Sitting] = {}

    def _continued(
        self, sitting: _Sitting, names: Sequence[str], number: int | None, is_set_apart: bool
    ) -> Draft | None:
        newest = sitting.drafts[-1]
        recent = reversed(sitting.drafts[-_MOST_TABLES_AT_ONCE:])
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
        is_slip = len(newest.rounds) == 1 and newest.find(names[-1]) is not None
        return newest if is_slip and not is_set_apart else None  # There it is refused as twice.

    def redate(self, key: object, day: str) -> None:
        self._sittings[key].day = day

    def draft(
        self, key: object, day: str, names: Sequence[str], number: int | None, is_set_apart: bool
    ) -> Draft:
        """`names` have numbers in this row. It `is_set_apart` if a line, as of a date, is above."""
        sitting = self._sittings.setdefault(key, _Sitting(day))
        is_later = sitting.day and not same_day(sitting.day, day)
        draft = self._continued(sitting, names, number, is_set_apart) if sitting.drafts else None
        runs_on = draft and (number or 0) > 1 and number == len(draft.rounds) + draft.numbered_from
        is_unreadable = is_later and not (written_days(sitting.day) and written_days(day))
        if is_later and not (runs_on and (is_unreadable or may_be_the_next_day(sitting.day, day))):
            draft, sitting.drafts = None, []
        sitting.day = day
        if not draft:
            sitting.drafts.append(draft := Draft())
            self._found.append(draft)
            check_match_count(len(self._found))
        elif number == 2 and 2 not in draft.rounds and len(draft.players) in TRICKS_BY_PLAYERS:
            sitting.closed.add(id(draft))
        return draft
