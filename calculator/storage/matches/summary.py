"""The columns of `matches` that lists and leaderboards read in place of the revisions."""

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
_LATER_RULES = {"nil", "exact_under", "qualify"}


def content_of(match: Match) -> str:
    """A revision's text. A match that uses no later rule has the text, and so the fingerprint, that
    release 1.0 gave it: imported again, it is known."""
    data = match_data(match)
    data["rules"] = {
        k: v for k, v in data["rules"].items() if v is not None or k not in _LATER_RULES
    }
    return compact(data)


def seated(key: str) -> str:
    """What `search_text` holds if a player has this key. No title looks like it."""
    return f"\n{key}\n"


def players_in(search_text: str) -> tuple[str, ...]:
    """The keys of their names, sorted."""
    return tuple(sorted(search_text.split("\n")[1:-2]))


def in_words(row: Any) -> str:
    """A match as its row names it, for when its text cannot be read."""
    *players, _gap, title = row.search_text.title().split("\n")[1:]
    return quote(f"{title} {row.played_on} ({', '.join(players)})".strip(), 200)


def summary(result: Result, content: str, undated: date) -> dict[str, object]:
    """A match without a date is filed under `undated`."""
    match, seats = result.match, performances(result)
    return {
        "finished": result.finished,
        "played_on": match.played_on or undated,
        "has_date": match.played_on is not None,
        "fingerprint": digest(content),
        "search_text": "\n".join(map(name_key, ("", *match.players, "", match.title))),
        "standing": compact(seats) if seats else None,
    }
