"""A round as people write it on paper: a call and a count, or a score such as 4.2, −4 or (4).

The editable sheet has three boxes for each player in each round: the call, the tricks won, and a
penalty. The call box also takes a score. With `scores_only` the won boxes are hidden, though they
keep their text, and a bare 4 means a call of 4 that was made.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from calculator.scoring.calls import MADE, Count, score_call
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import Match, Round
from calculator.scoring.numerals import UNKNOWN_COUNTS, read_typed
from calculator.scoring.points import Tenths, exactly, show_points

_MINUS_SIGNS = ("-", "−", "–")
_DECIMAL_MARKS = ".,٫"
_NOT_YET = "…"  # In a hidden won box: the call beside it was typed as a call, not as a score.


@dataclass(frozen=True)
class Boxes:
    """What is typed for one player in one round."""

    call: str = ""
    won: str = ""
    penalty: str = ""


class _Written(NamedTuple):
    """What the text of a call box says."""

    call: int
    missed: bool
    points: Tenths | None  # If it has decimals, and so is a score.

    @property
    def is_bare(self) -> bool:
        """Whether it is a plain whole number, which shows neither a miss nor a score."""
        return not self.missed and self.points is None


def _written(text: str) -> _Written | None:
    """Read the text of a call box. Brackets stand for the circle that marks a miss on paper."""
    circled = text.startswith("(") and text.endswith(")")
    if circled:
        text = text[1:-1].strip()
    points = exactly(read_typed(text), 10)
    if points is None:
        return None
    missed = circled or text.startswith(_MINUS_SIGNS)
    size = abs(points)
    call = size // 10
    if not any(mark in text for mark in _DECIMAL_MARKS):
        return _Written(call, missed, None)
    return _Written(call, missed, -size if missed else size)


def _readable_calls(texts: Sequence[str]) -> list[int]:
    return [written.call for written in map(_written, texts) if written]


class _Reader:
    """Reads the boxes of one round, and refuses any with its round, seat and box named."""

    def __init__(self, match: Match, number: int, row: Sequence[Boxes], scores_only: bool) -> None:
        self.match = match
        self.number = number
        self.row = row
        self.scores_only = scores_only

    def refusal(self, code: str, problem: str, seat: int, box: str) -> Refusal:
        name = self.match.players[seat]
        value = quote(getattr(self.row[seat], box), longest=12)
        return Refusal(
            code, problem, round=self.number, seat=seat, field=box, name=name, value=value
        )

    def call(self, seat: int) -> _Written:
        text = self.row[seat].call
        if not text:
            raise self.refusal("incomplete", N_("Enter %(name)s's call."), seat, "call")
        written = _written(text)
        if written is None:
            raise self.unreadable(seat, "call")
        self.match.check_call(self.number, seat, written.call)
        return written

    def unreadable(self, seat: int, box: str) -> Refusal:
        problem = N_("“%(value)s” cannot be read as a number for %(name)s.")
        return self.refusal("unreadable", problem, seat, box)

    def typed_count(self, seat: int) -> Count:
        text = self.row[seat].won.lower()
        if text in UNKNOWN_COUNTS:
            return UNKNOWN_COUNTS[text]
        count = exactly(read_typed(text))
        if count is None:
            raise self.unreadable(seat, "won")
        self.match.check_won(self.number, seat, count)
        return count

    def implied_count(self, written: _Written) -> Count:
        """The tricks that a score implies. Where it cannot show them, they are only a mark."""
        overtrick = self.match.rules.overtrick
        if written.missed:
            return None
        if not overtrick:
            return MADE
        tenths = abs(written.points or 0) % 10
        return written.call + tenths // overtrick

    def won(self, seat: int, written: _Written, exact: bool) -> Count:
        """The count that is typed, or else the one that the score implies."""
        counts = [self.typed_count(seat)] if self.row[seat].won else []
        if written.is_bare and not self.scores_only:
            if not counts:
                problem = N_("Enter %(name)s's tricks: 0 if none.")
                raise self.refusal("incomplete", problem, seat, "won")
            return counts[0]
        if self.scores_only or not counts:  # A hidden count gives way to what is in view.
            counts.append(self.implied_count(written))
        for count in counts:
            score = score_call(self.match.rules, written.call, count, exact=exact)
            if score.missed == written.missed and written.points in {None, score.earned}:
                return count
        problem = N_("Under these rules, %(name)s's call and tricks cannot give “%(value)s”.")
        raise self.refusal("bad_score", problem, seat, "call")

    def adjustment(self, seat: int) -> Tenths:
        """Read the penalty box. Its number is taken away, unless it has a plus sign."""
        text = self.row[seat].penalty
        points = exactly(read_typed(text or "0"), 10)
        if points is None:
            raise self.unreadable(seat, "penalty")
        return points if text.startswith("+") else -abs(points)


def read_round(
    match: Match, number: int, row: Sequence[Boxes], note: str, *, scores_only: bool, is_last: bool
) -> Round:
    """Read a row of boxes as a valid round of the match. Only the last may wait for its tricks."""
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
    """Rewrite a call as a score such as 4.2 or −4, for when the won boxes are hidden.

    The count stays in its hidden box. `calls` are the texts of all the round's call boxes.
    """
    written = _written(boxes.call)
    if not written or not written.is_bare:
        return boxes
    text = boxes.won.lower()
    if not text:
        return replace(boxes, won=_NOT_YET)
    won = UNKNOWN_COUNTS.get(text, exactly(read_typed(text)))
    if won is None and text not in UNKNOWN_COUNTS:
        return boxes
    exact = match.rules.is_exact(_readable_calls(calls))
    score = score_call(match.rules, written.call, won, exact=exact)
    if score.missed:
        return replace(boxes, call=f"-{written.call}")
    shows_overtricks = 0 < score.earned - 10 * written.call < 10
    return replace(boxes, call=show_points(score.earned)) if shows_overtricks else boxes


def as_a_call(match: Match, boxes: Boxes, calls: Sequence[str]) -> Boxes:
    """Undo `as_a_score`, for when the won boxes come back. A 4 that meant "made" gets its count."""
    if boxes.won == _NOT_YET:
        return replace(boxes, won="")
    written = _written(boxes.call)
    if not written:
        return boxes
    if boxes.won:
        plain = replace(boxes, call=str(written.call))
        return plain if as_a_score(match, plain, calls) == boxes else boxes
    if not written.is_bare or match.is_low(_readable_calls(calls)):
        return boxes
    return replace(boxes, won=str(written.call) if match.rules.overtrick else "✓")
