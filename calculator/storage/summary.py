"""The columns of `matches` that lists and leaderboards read in place of the revisions."""

import hashlib
from datetime import date

from calculator.club.performances import performances
from calculator.files.match_file import compact
from calculator.game.result import Result
from calculator.game.text import name_key

COLUMNS = ("finished", "played_on", "fingerprint", "search_text", "standing")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def seated(key: str) -> str:
    """What `search_text` holds if a player has this key. No title looks like it."""
    return f"\n{key}\n"


def summary(result: Result, content: str, undated: date) -> dict[str, object]:
    """A match without a date is filed under `undated`."""
    match, seats = result.match, performances(result)
    return {
        "finished": result.finished,
        "played_on": match.played_on or undated,
        "fingerprint": digest(content),
        "search_text": "\n".join(map(name_key, ("", *match.players, "", match.title))),
        "standing": compact(seats) if seats else None,
    }
