"""The rows of the editable sheet: read from its boxes, and scored as far as they can be.

`frontend/src/pages/grid/tally.ts` does the same on each keystroke, and a test holds the two equal.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import MOST_ROUNDS, Match, Round
from calculator.scoring.notation import Boxes, read_round
from calculator.scoring.points import show_points
from calculator.scoring.result import Result, ScoredRound, score
from calculator.wording.scores import show_count


@dataclass(frozen=True)
class Row:
    boxes: Sequence[Boxes] = ()
    note: str = ""
    origin: int | None = None  # The round of the stored match that it began as.

    def of(self, seat: int) -> Boxes:
        return self.boxes[seat] if seat < len(self.boxes) else Boxes()

    def is_empty(self, seats: range) -> bool:
        return not self.note and all(self.of(seat) == Boxes() for seat in seats)


def _penalty(points: int) -> str:
    return show_points(points, signed=True).removesuffix(".0") if points else ""


def rows_of(match: Match) -> list[Row]:
    def boxes(round: Round, seat: int) -> Boxes:
        won = show_count(round.tricks[seat]) if round.tricks else ""
        return Boxes(str(round.calls[seat]), won, _penalty(round.adjustment(seat)))

    return [
        Row([boxes(round, seat) for seat in match.seats], round.note, number)
        for number, round in enumerate(match.rounds, 1)
    ]


@dataclass(frozen=True)
class Tally:
    """`rounds` and `problems` are by the number of the row."""

    result: Result
    rounds: dict[int, ScoredRound]
    problems: dict[int, Refusal]
    rows_needed: int

    def whole_match(self) -> Match:
        if self.problems:
            raise self.problems[min(self.problems)]
        return self.result.match


def tally(empty: Match, rows: Sequence[Row], *, scores_only: bool) -> Tally:
    """While a row has a problem, the others are added up, and nobody has won."""
    filled = [number for number, row in enumerate(rows, 1) if not row.is_empty(empty.seats)]
    last = max(filled, default=0)
    rounds, problems = {}, {}
    for number, row in enumerate(rows[:last], 1):
        try:
            if number not in filled:
                problem = N_("This round is empty. Fill it in, or remove it.")
                raise Refusal("empty", problem, round=number)
            boxes = [row.of(seat) for seat in empty.seats]
            rounds[number] = read_round(
                empty, number, boxes, row.note, scores_only=scores_only, is_last=number == last
            )
        except Refusal as refusal:
            problems[number] = refusal
    match = replace(empty, rounds=tuple(rounds.values()))
    if problems:
        endless = replace(match.rules, rounds=None, target_score=None)
        match = replace(match, rules=endless, stopped=False)
    result = score(match)
    scored = dict(zip(rounds, result.rounds, strict=True))
    upcoming = result.next.round if result.next and not problems else 0
    needed = min(max(last, upcoming, empty.rules.rounds or last + 1), MOST_ROUNDS)
    return Tally(result, scored, problems, needed)
