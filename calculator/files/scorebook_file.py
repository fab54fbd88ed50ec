"""The scorebook file: many match files in one."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculator.files.match_file import VERSION, compact
from calculator.game.match import Match

SCOREBOOK_FORMAT = "callbreak-scorebook"
SCOREBOOK_KEYS = ("format", "version", "matches", "examples")


@dataclass(frozen=True)
class MatchRecord:
    """A match with what a scorebook knows about it. It is what is exported and imported."""

    match: Match
    is_example: bool = False


def scorebook_json(match_files: Sequence[bytes], examples: Sequence[int]) -> bytes:
    """Each match file stands on a line of its own. `examples` are positions among them."""
    head = compact({"format": SCOREBOOK_FORMAT, "version": VERSION, "examples": examples})
    return b'%s,"matches":[\n%s\n]}\n' % (head[:-1].encode(), b",\n".join(match_files))
