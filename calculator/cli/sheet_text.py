"""The score sheet as text for a terminal."""

import unicodedata
from collections.abc import Sequence

from calculator.scoring.points import show_points
from calculator.scoring.result import Result, ScoredRound
from calculator.wording import results, rules, scores
from calculator.wording.language import isolate
from calculator.wording.payments import payments


def _width(text: str) -> int:
    marks = sum(unicodedata.category(c) in {"Mn", "Me", "Cf"} for c in text)
    return len(text) - marks + sum(unicodedata.east_asian_width(c) in "WF" for c in text)


def _cell(round: ScoredRound, seat: int) -> str:
    if round.scores is None:
        return f"{round.recorded.calls[seat]}/_{'':8}"
    score = round.scores[seat]
    won = "-" if round.awarded else scores.show_count(score.won)
    points = f"({show_points(score.points)})" if score.missed else f"{show_points(score.points)} "
    return f"{score.call}/{won} {points:>7}"


def _line(cells: Sequence[str], widths: Sequence[int]) -> str:
    pads = [" " * (width - _width(cell)) for cell, width in zip(cells, widths, strict=True)]
    others = [pad + cell for pad, cell in zip(pads[1:], cells[1:], strict=True)]
    return "   ".join([cells[0] + pads[0], *others]).rstrip()


def sheet_text(result: Result) -> str:
    match = result.match
    head = ["Round", *(f"{isolate(name)} " for name in match.players)]
    body = [[str(r.number), *(_cell(r, seat) for seat in match.seats)] for r in result.rounds]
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
            lines.append(f"{'':{widths[0] + 3}}{remark}")
    lines += [rule, *(_line(cells, widths) for cells in foot), ""]
    lines.append(f"{results.headline(result)} {results.length(result)}".strip())
    lines += payments(result)
    lines += ["", "Each cell is call/won and the score; a miss is in brackets."]
    return "\n".join([*lines, rules.in_force(match)])
