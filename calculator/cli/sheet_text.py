"""A match's score sheet as text for a terminal, with a row for each round."""

import unicodedata
from collections.abc import Sequence

from calculator.scoring.points import show_points
from calculator.scoring.result import Result, ScoredRound
from calculator.wording import results, rules, scores
from calculator.wording.language import isolate
from calculator.wording.payments import payments

_SCORE_WIDTH = 7
_GAP = "   "  # Between two columns.


def _width(text: str) -> int:
    """How many columns of a terminal a text takes. A mark takes none, and a wide character two."""
    marks = sum(unicodedata.category(c) in {"Mn", "Me", "Cf"} for c in text)
    wide = sum(unicodedata.east_asian_width(c) in {"W", "F"} for c in text)
    return len(text) - marks + wide


def _cell(round: ScoredRound, seat: int) -> str:
    """One player's call, tricks won and score in a round, such as "4/6 4.2".

    A missed call's score is in brackets. Any other has a space after it, so that the digits line
    up.
    """
    if round.scores is None:  # The calls are entered, but the tricks are not.
        return f"{round.recorded.calls[seat]}/_ {'':{_SCORE_WIDTH}}"
    score = round.scores[seat]
    # A round is `awarded` if the calls were so low that everyone scored theirs without play.
    won = "-" if round.awarded else scores.show_count(score.won)
    points = f"({show_points(score.points)})" if score.missed else f"{show_points(score.points)} "
    return f"{score.call}/{won} {points:>{_SCORE_WIDTH}}"


def _line(cells: Sequence[str], widths: Sequence[int]) -> str:
    """One row of the table. The first cell is aligned to the left, and the others to the right."""
    pads = [" " * (width - _width(cell)) for cell, width in zip(cells, widths, strict=True)]
    others = [pad + cell for pad, cell in zip(pads[1:], cells[1:], strict=True)]
    return _GAP.join([cells[0] + pads[0], *others]).rstrip()


def sheet_text(result: Result) -> str:
    match = result.match
    # `isolate` keeps a right-to-left name from reordering the text beside it.
    head = ["Round", *(f"{isolate(name)} " for name in match.players)]
    body = [
        [str(round.number), *(_cell(round, seat) for seat in match.seats)]
        for round in result.rounds
    ]
    foot = [["Total", *(f"{show_points(total)} " for total in result.totals)]]
    if result.leaders:
        foot.append(["Rank", *(f"{results.place(rank)} " for rank in result.ranks)])
    widths = [max(map(_width, column)) for column in zip(head, *body, *foot, strict=True)]
    rule = "-" * len(_line(["-" * width for width in widths], widths))
    heading = " · ".join(str(part) for part in (isolate(match.title), match.played_on) if part)
    lines = [heading, ""] if heading else []
    lines += [_line(head, widths), rule]
    for round, cells in zip(result.rounds, body, strict=True):
        lines.append(_line(cells, widths))
        if remark := scores.remarks(result, round):
            lines.append(" " * widths[0] + _GAP + remark)
    lines += [rule, *(_line(cells, widths) for cells in foot), ""]
    # This line says who leads or has won, and after how many rounds if that is worth saying.
    lines.append(f"{results.headline(result)} {results.length(result)}".strip())
    lines += payments(result)
    lines.append("")
    if not match.final_totals:
        lines.append("Each cell is call/won and the score; a miss is in brackets.")
    return "\n".join([*lines, rules.in_force(match)])
