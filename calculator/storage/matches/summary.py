"""A match's summary: the columns of `matches` that lists and leaderboards read.

The summary is written with each revision, so that a search need not parse any match. Its
`search_text` has these lines: an empty one, one for each player, an empty one, and the title. Each
is a `name_key`, the form that all spellings of a name share. Its `standing` is each player's result
as JSON, and is null for a practice match or one with no winner.
"""

from datetime import date
from typing import Any

from calculator.club.performances import performances
from calculator.files.match_file import compact, match_data
from calculator.scoring.errors import quote
from calculator.scoring.match import Match
from calculator.scoring.result import Result
from calculator.scoring.text import name_key
from calculator.storage.database.digests import digest

COLUMNS = ("finished", "played_on", "has_date", "fingerprint", "search_text", "standing")
# The rules that came after release 1.0.
_LATER_RULES = {"nil", "exact_under", "qualify", "currency"}


def content_of(match: Match) -> str:
    """The text in which a revision stores a match. Its digest is the match's fingerprint.

    A rule of `_LATER_RULES` is left out unless it is set. A match that sets none thus keeps the
    text that release 1.0 gave it. So it is still recognised when it is imported again.
    """
    data = match_data(match)
    data["rules"] = {
        rule: value
        for rule, value in data["rules"].items()
        if value is not None or rule not in _LATER_RULES
    }
    return compact(data)


def seated(key: str) -> str:
    """The piece of `search_text` that a player with this name key makes. No title looks like it."""
    return f"\n{key}\n"


def players_in(search_text: str) -> tuple[str, ...]:
    """The name keys of the players in a `search_text`, sorted."""
    # The slice drops the empty first line, and the empty line and the title at the end.
    return tuple(sorted(search_text.split("\n")[1:-2]))


def in_words(row: Any) -> str:
    """A match's title, date and players, from its row alone, for when its text cannot be read."""
    *players, _gap, title = row.search_text.title().split("\n")[1:]
    # `quote` makes the text safe to show, and cuts it to 200 characters.
    return quote(f"{title} {row.played_on} ({', '.join(players)})".strip(), 200)


def summary(result: Result, content: str, undated: date) -> dict[str, object]:
    """The `COLUMNS` for a scored match and its text. With no date, it is filed under `undated`."""
    match = result.match
    seats = performances(result)
    return {
        "finished": result.finished,
        "played_on": match.played_on or undated,
        "has_date": match.played_on is not None,
        "fingerprint": digest(content),
        "search_text": "\n".join(map(name_key, ("", *match.players, "", match.title))),
        "standing": compact(seats) if seats else None,
    }
