"""A whole result in a few lines, to paste into a chat."""

from calculator.scoring.points import show_points
from calculator.scoring.result import Result
from calculator.wording.language import _, isolate, long_date
from calculator.wording.payments import payments
from calculator.wording.results import headline, length, stage


def as_text(result: Result, is_carried: bool = False) -> str:
    """A match's heading, standings and payments.

    If its money `is_carried` to an evening, the text says so in place of the payments.
    """
    match = result.match
    heading = [
        isolate(match.title) or _("Callbreak"),
        long_date(match.played_on) if match.played_on else "",
    ]
    lines = [" · ".join(filter(None, heading))]
    if not result.finished:
        lines.append(f"{_('Not finished')} · {stage(result)}")
    lines += [f"{headline(result)} {length(result)}".strip(), ""]
    lines += [
        f"{result.ranks[seat]}. {isolate(match.players[seat])} {show_points(result.totals[seat])}"
        for seat in result.standings
    ]
    return "\n".join([*lines, "", *payments(result, is_carried)]).strip()
