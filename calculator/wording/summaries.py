"""A whole result in a few lines, to paste into a chat."""

from calculator.scoring.points import show_points
from calculator.scoring.result import Result
from calculator.wording.language import _, isolate, long_date
from calculator.wording.payments import payments
from calculator.wording.results import headline, length, stage


def as_text(result: Result, is_carried: bool = False) -> str:
    """A match's heading, standings and payments.

    An evening is a series of matches whose money is settled together. If this match's money
    `is_carried` to one, the text says so in place of the payments.
    """
    match = result.match
    # `isolate` keeps a right-to-left text from reordering what follows it.
    heading = [
        isolate(match.title) or _("Callbreak"),
        long_date(match.played_on) if match.played_on else "",
    ]
    lines = [" · ".join(filter(None, heading))]
    # `stage` is such as "Round 4 of 5", `headline` says who wins or leads, and `length` is such as
    # "After 3 rounds." or empty.
    if not result.finished:
        lines.append(f"{_('Not finished')} · {stage(result)}")
    lines += [f"{headline(result)} {length(result)}".strip(), ""]
    lines += [
        f"{result.ranks[seat]}. {isolate(match.players[seat])} {show_points(result.totals[seat])}"
        for seat in result.standings
    ]
    return "\n".join([*lines, "", *payments(result, is_carried)]).strip()
