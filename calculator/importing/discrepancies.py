"""Finding where a file's own scores and totals differ from what its calls and tricks give.

The draft is the match as its file states it, and the result is our own scoring of that match.

Points are in tenths. `Role.SCORE` stands for one round's points, and `Role.TOTAL` for a running
total. `draft.rounds[number][seat]` has a player's stated `numbers` by role, and in `added` their
penalties and bonuses.
"""

from collections.abc import Iterator
from itertools import accumulate

from calculator.importing.draft import Draft
from calculator.importing.headings import Role
from calculator.scoring.errors import IN_ROUND, N_
from calculator.scoring.points import Tenths, show_points
from calculator.scoring.result import Result
from calculator.wording.language import _

_DISCREPANCY = {
    Role.SCORE: N_("The file gives %(name)s %(stated)s, but the score is %(right)s."),
    Role.TOTAL: N_("The file gives %(name)s a total of %(stated)s, but it is %(right)s."),
}


def _found(draft: Draft, result: Result) -> Iterator[tuple[int, int, Role, Tenths, Tenths]]:
    """Yield each difference: its round, seat and role, the points stated, and the right points."""
    for seat in result.match.seats:
        scores = [round.scores[seat].points for round in result.rounds if round.scores]
        # A round that was played after the match's end has scores but no `totals`, and adds 0.
        counted = [r.scores[seat].points if r.totals else 0 for r in result.rounds if r.scores]
        right = {Role.SCORE: scores, Role.TOTAL: list(accumulate(counted))}
        stated = {
            role: {
                number: points
                for number in range(1, len(scores) + 1)
                if (points := draft.rounds[number][seat].numbers.get(role)) is not None
            }
            for role in right
        }
        for role, other in ((Role.SCORE, Role.TOTAL), (Role.TOTAL, Role.SCORE)):
            # A column headed "score" often holds running totals, and the other way round.
            if all(points == right[other][n - 1] for n, points in stated[role].items()):
                stated[role] = {}
        # A stated score may leave out the round's penalties and bonuses.
        stated[Role.SCORE] = {
            number: points
            for number, points in stated[Role.SCORE].items()
            if points + draft.rounds[number][seat].added != scores[number - 1]
        }
        # Rows of totals are checked as running totals are. `after` is the round that one follows.
        stated[Role.TOTAL] |= {
            min(after, len(scores)): total
            for after, whose, total in draft.totals
            if whose == seat and after and scores
        }
        for role, column in stated.items():
            off_by = 0
            for number, points in sorted(column.items()):
                # One mistake is carried through all later totals: only a new one is worth a line.
                if points - right[role][number - 1] not in {0, off_by}:
                    yield number, seat, role, points, right[role][number - 1]
                off_by = points - right[role][number - 1] if role is Role.TOTAL else 0


def discrepancies(draft: Draft, result: Result, first_round: int = 1) -> list[str]:
    """A sentence for the user on each difference. `first_round` is what round 1 is called."""
    lines = []
    for number, seat, role, stated, right in sorted(_found(draft, result), key=lambda f: f[:2]):
        points = {"stated": show_points(stated), "right": show_points(right)}
        what = _(_DISCREPANCY[role], name=result.match.players[seat], **points)
        lines.append(_(IN_ROUND, round=number + first_round - 1, message=what))
    return lines
