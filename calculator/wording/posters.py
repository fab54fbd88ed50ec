"""What the picture of a tournament's or a league's standings says.

`frontend/src/pages/served/poster.tsx` has it drawn, for sharing in a chat.

A `Report` is the tournament or league with all that follows from its results. A `person` is an
index into `event.players`. In a league, `report.standings` and `report.league_table` list the same
people in the same order. `isolate` keeps a right-to-left name from reordering what follows it.
"""

from calculator.events.report import Report
from calculator.scoring.points import show_points
from calculator.wording.events import (
    heading,
    league_points,
    progress,
    stage_name,
    still_playing,
    warnings,
)
from calculator.wording.language import _, isolate, listed

_MOST_LEADERS = 3  # If more share first place, the picture names none of them at its top.


def _rows(report: Report) -> list[dict[str, object]]:
    """A row for each person, with a `value` and a `note` beside the name.

    A league shows their league points, and the `total` of their scores. A tournament shows the last
    stage that they reached: `own.stage` counts from 1, and is 0 if they had no seat.
    """
    event = report.event
    if report.is_league:
        figures = [
            (league_points(own.points), f"{_('Total')} {show_points(own.total)}")
            for own in report.league_table
        ]
    else:
        figures = [
            ("", stage_name(event, own.stage - 1) if own.stage else "") for own in report.standings
        ]
    return [
        {"rank": own.rank, "name": isolate(event.players[own.person]), "value": value, "note": note}
        for own, (value, note) in zip(report.standings, figures, strict=True)
    ]


def poster(report: Report) -> dict[str, object]:
    """The picture's texts. The `verdict` says how far play has come, such as "Final standings"."""
    event = report.event
    leaders = [own.person for own in report.standings if own.rank == 1]
    has_leaders = len(leaders) <= _MOST_LEADERS and (report.is_league or event.finished)
    return {
        "heading": heading(event),
        "winners": listed(event.names(leaders)) if has_leaders else _("Standings"),
        "verdict": progress(report),
        "rows": _rows(report),
        "lines": [*still_playing(report), *warnings(report)],
    }
