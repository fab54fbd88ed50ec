"""What the picture of a tournament's or a league's standings, or of a leaderboard, says.

`frontend/src/pages/served/poster.tsx` has it drawn, for sharing in a chat.

A `report` is the tournament or league with all that follows from its results. A `person` is an
index into `event.players`. `isolate` keeps a right-to-left name from reordering what follows it.
"""

from calculator.club.leaderboard import Leaderboard
from calculator.club.period import Period
from calculator.events.leagues.standings import LeagueReport
from calculator.events.tournaments.standings import TournamentReport
from calculator.scoring.points import show_points
from calculator.wording.club import MOST_PLACES, book_title, rating, scope
from calculator.wording.events import (
    heading,
    league_points,
    progress,
    still_playing,
    warnings,
)
from calculator.wording.language import _, isolate, listed
from calculator.wording.match_titles import stage_name

_MOST_LEADERS = 3  # If more share first place, the picture names none of them at its top.


def _rows(report: TournamentReport | LeagueReport) -> list[dict[str, object]]:
    """A row for each person, with a `value` and a `note` beside the name.

    A league shows their league points, and the `total` of their scores. A tournament shows the last
    stage that they reached: `stage` counts from 1, and is 0 if they had no seat.
    """
    event = report.event

    def row(person: int, rank: int, value: str, note: str) -> dict[str, object]:
        return {"rank": rank, "name": isolate(event.players[person]), "value": value, "note": note}

    if isinstance(report, LeagueReport):
        return [
            row(person, rank, league_points(points), f"{_('Total')} {show_points(total)}")
            for person, rank, points, total, *_weeks in report.standings
        ]
    return [
        row(person, rank, "", stage_name(event, stage - 1) if stage else "")
        for person, rank, stage in report.standings
    ]


def poster(report: TournamentReport | LeagueReport) -> dict[str, object]:
    """The picture's texts. The `verdict` says how far play has come, such as "Final standings"."""
    event = report.event
    leaders = [own.person for own in report.standings if own.rank == 1]
    # A tournament has no leader until its final is over.
    is_ranked = isinstance(report, LeagueReport) or report.finished
    has_leaders = is_ranked and len(leaders) <= _MOST_LEADERS
    return {
        "heading": heading(event),
        "winners": listed(event.names(leaders)) if has_leaders else _("Standings"),
        "verdict": progress(report),
        "rows": _rows(report),
        "lines": [*still_playing(report), *warnings(report)],
    }


def leaderboard_poster(name: str, board: Leaderboard, period: Period) -> dict[str, object]:
    """The texts of the picture of a leaderboard, for the club with this name."""
    leaders = [player.name for place, player in board.places if place == 1]
    rows = [
        {
            "rank": place,
            "name": isolate(player.name),
            "value": rating(player.rating),
            "note": f"{_('Matches')} {player.matches} · {_('Wins')} {player.wins}",
        }
        for place, player in board.places[:MOST_PLACES]
    ]
    return {
        "heading": isolate(book_title(name)),
        "winners": listed(leaders) if 0 < len(leaders) <= _MOST_LEADERS else _("Leaderboard"),
        "verdict": scope(board, period),
        "rows": rows,
        "lines": [_("Ratings start at 1000.")],
    }
