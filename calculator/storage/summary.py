"""The columns of `matches` that lists and leaderboards read in place of the revisions."""

import hashlib
from datetime import date

from calculator.files.match_file import compact
from calculator.game.result import Result
from calculator.game.text import name_key

COLUMNS = ("finished", "played_on", "fingerprint", "search_text", "standing")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def _standing(result: Result) -> str | None:
    """What a leaderboard needs of a match that has a winner."""
    if not result.winners:
        return None
    rounds = [round.scores for round in result.counted if round.scores]
    return compact(
        [
            {
                "name": name,
                "rank": result.ranks[seat],
                "total": result.totals[seat],
                "rounds": len(rounds),
                "made": [scores[seat].call for scores in rounds if scores[seat].made],
                "missed": [scores[seat].call for scores in rounds if scores[seat].missed],
            }
            for seat, name in enumerate(result.match.players)
        ]
    )


def summary(result: Result, content: str, undated: date) -> dict[str, object]:
    """A match without a date is filed under `undated`."""
    match = result.match
    return {
        "finished": result.finished,
        "played_on": match.played_on or undated,
        "fingerprint": digest(content),
        "search_text": "\n".join(map(name_key, ("", *match.players, "", match.title))),
        "standing": _standing(result),
    }
