"""A scorebook, which is a collection of matches, and its leaderboard, in words."""

from decimal import Decimal

from calculator.club.leaderboard import Leaderboard
from calculator.club.period import Period
from calculator.club.players import Calls
from calculator.scoring.points import MINUS
from calculator.wording.language import _, long_date, ngettext

# A page or a PDF lists so many players. The CSV has everyone.
MOST_PLACES = 500
FIRST_RATING = 1000  # As it is shown. The CSV has the rating as it is worked out, from 0.


def book_title(name: str) -> str:
    return name or _("Unnamed club")


def average(number: Decimal | None) -> str:
    """Write an average with a real minus sign, or a dash if there is none."""
    return "–" if number is None else str(number).replace("-", MINUS)


def rating(tenths: int) -> str:
    """Write a rating so that it cannot be taken for a score: 14.7 is 1147, and −3.6 is 964."""
    return str(FIRST_RATING + tenths)


def share_made(calls: Calls) -> str:
    """The percentage of a player's calls that they made, or a dash if none was made or missed."""
    return "–" if calls.percent is None else f"{calls.percent}%"


def dates(period: Period) -> str:
    since = long_date(period.since) if period.since else ""
    until = long_date(period.until) if period.until else ""
    if since and until:
        return since if since == until else _("%(since)s to %(until)s", since=since, until=until)
    if since:
        return _("Since %(since)s", since=since)
    return _("Until %(until)s", until=until) if until else _("All time")


def scope(board: Leaderboard, period: Period) -> str:
    """Say what a leaderboard covers, such as "All time · 12 matches"."""
    count = ngettext("%(num)s match", "%(num)s matches", board.matches)
    # `board.least` is how many matches a player needs to be listed.
    least = _("Players with at least %(count)s", count=board.least) if board.least > 1 else ""
    return " · ".join(filter(None, (dates(period), count, least)))


def left_out_as_damaged(count: int) -> str:
    return _(
        "Damaged in the database, and left out: %(count)s. The host can repair that from a backup.",
        count=count,
    )


def there_twice(count: int) -> str:
    return _(
        "Matches that are now in the club twice: %(count)s. Delete one copy of each.",
        count=count,
    )
