"""A round as people write it on paper: a call and a count, or a score such as 4.2, −4 or (4)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from calculator.scoring.calls import MADE, Count, score_call
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import Match, Round
from calculator.scoring.numerals import UNKNOWN_COUNTS, read_typed
from calculator.scoring.points import Tenths, exactly, show_points

_MINUS_SIGNS, _DECIMAL_MARKS = ("-", "−", "–"), ".,٫"
_NOT_YET = "…"  # In a hidden won box: the call beside it was typed as a call, not as a score.


@dataclass(frozen=True)
class Boxes:
    """What is typed for one player in one round."""

    call: str = ""
    won: str = ""
    penalty: str = ""


class _Written(NamedTuple):
    call: int
    missed: bool
    points: Tenths | None  # If it has decimals, and so is a score.

    @property
    def is_bare(self) -> bool:
        return not self.missed and self.points is None


def _written(text: str) -> _Written | None:
    circled = text.startswith("(") and text.endswith(")")
    text = text[1:-1].strip() if circled else text
    if (points := exactly(read_typed(text), 10)) is None:
        return None
    missed, size = circled or text.startswith(_MINUS_SIGNS), abs(points)
    is_score = any(mark in text for mark in _DECIMAL_MARKS)
    return _Written(size // 10, missed, (-size if missed else size) if is_score else None)


class _Reader:
    def __init__(self, match: Match, number: int, row: Sequence[Boxes], scores_only: bool) -> None:
        self.match, self.number, self.row, self.scores_only = match, number, row, scores_only

    def refusal(self, code: str, problem: str, seat: int, box: str) -> Refusal:
        name, value = self.match.players[seat], quote(getattr(self.row[seat], box), 12)
        return Refusal(
            code, problem, round=self.number, seat=seat, field=box, name=name, value=value
        )

    def call(self, seat: int) -> _Written:
        if not (text := self.row[seat].call):
            raise self.refusal("incomplete", N_("Enter %(name)s's call."), seat, "call")
        if (written := _written(text)) is None:
            raise self.unreadable(seat, "call")
        self.match.check_call(self.number, seat, written.call)
        return written

    def unreadable(self, seat: int, box: str) -> Refusal:
        problem = N_("“%(value)s” cannot be read as a number for %(name)s.")
        return self.refusal("unreadable", problem, seat, box)

    def typed_count(self, seat: int) -> Count:
        if (text := self.row[seat].won.lower()) in UNKNOWN_COUNTS:
            return UNKNOWN_COUNTS[text]
        if (count := exactly(read_typed(text))) is None:
            raise self.unreadable(seat, "won")
        self.match.check_won(self.number, seat, count)
        return count

    def won(self, seat: int, written: _Written, exact: bool) -> Count:
        """The count that is typed, or else the one that the score implies."""
        rules, (call, missed, points) = self.match.rules, written
        counts = [self.typed_count(seat)] if self.row[seat].won else []
        if written.is_bare and not self.scores_only:
            if not counts:
                problem = N_("Enter %(name)s's tricks: 0 if none.")
                raise self.refusal("incomplete", problem, seat, "won")
            return counts[0]
        if self.scores_only or not counts:  # A hidden count gives way to what is in view.
            over = abs(points or 0) % 10 // (rules.overtrick or 10)
            counts.append(None if missed else call + over if rules.overtrick else MADE)
        for count in counts:
            score = score_call(rules, call, count, exact=exact)
            if score.missed == missed and points in {None, score.earned}:
                return count
        problem = N_("Under these rules, %(name)s's call and tricks cannot give “%(value)s”.")
        raise self.refusal("bad_score", problem, seat, "call")

    def adjustment(self, seat: int) -> Tenths:
        """A number is taken away, whatever its sign, unless that is a plus."""
        text = self.row[seat].penalty
        if (points := exactly(read_typed(text or "0"), 10)) is None:
            raise self.unreadable(seat, "penalty")
        return points if text.startswith("+") else -abs(points)


def read_round(
    match: Match, number: int, row: Sequence[Boxes], note: str, *, scores_only: bool, is_last: bool
) -> Round:
    """A valid round under the match's rules. Only the last may wait for its tricks."""
    scores_only = scores_only and not all(boxes.won == _NOT_YET for boxes in row)
    row = [replace(boxes, won="") if boxes.won == _NOT_YET else boxes for boxes in row]
    reader = _Reader(match, number, row, scores_only)
    written = [reader.call(seat) for seat in match.seats]
    calls = tuple(each.call for each in written)
    adjustments = tuple(map(reader.adjustment, match.seats))
    has_scores = scores_only or not all(each.is_bare for each in written)
    has_counts = any(boxes.won for boxes in row)
    tricks = None
    if has_counts or (not match.is_low(calls) and (has_scores or not is_last)):
        exact = match.rules.is_exact(calls)
        tricks = tuple(reader.won(seat, written[seat], exact) for seat in match.seats)
    return match.checked(number, Round(calls, tricks, adjustments, note))


def as_a_score(match: Match, boxes: Boxes, calls: Sequence[str]) -> Boxes:
    """For when the won boxes are hidden: a call and its count become 4.2 or −4. The count stays."""
    written, text = _written(boxes.call), boxes.won.lower()
    won = UNKNOWN_COUNTS.get(text, exactly(read_typed(text)))
    if written and written.is_bare and not text:
        return replace(boxes, won=_NOT_YET)
    if not written or not written.is_bare or (won is None and text not in UNKNOWN_COUNTS):
        return boxes
    exact = match.rules.is_exact([each.call for each in map(_written, calls) if each])
    score = score_call(match.rules, written.call, won, exact=exact)
    if score.missed:
        return replace(boxes, call=f"-{written.call}")
    shows_overtricks = 0 < score.earned - 10 * written.call < 10
    return replace(boxes, call=show_points(score.earned)) if shows_overtricks else boxes


def as_a_call(match: Match, boxes: Boxes, calls: Sequence[str]) -> Boxes:
    """For when the won boxes come back: undoes `as_a_score`, and a 4 for made gets its count."""
    if boxes.won == _NOT_YET:
        return replace(boxes, won="")
    if not (written := _written(boxes.call)):
        return boxes
    if boxes.won:
        plain = replace(boxes, call=str(written.call))
        return plain if as_a_score(match, plain, calls) == boxes else boxes
    if not written.is_bare or match.is_low(tuple(w.call for w in map(_written, calls) if w)):
        return boxes
    return replace(boxes, won=str(written.call) if match.rules.overtrick else "✓")
