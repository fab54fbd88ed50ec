"""Applying what the user has corrected in the preview of an import: dates, titles and names."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from calculator.files.dates import read_date
from calculator.files.scorebook_file import MatchRecord
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match

_IN_MATCH = N_("Match %(place)s: %(message)s")


def _corrected(match: Match, place: int, typed: Mapping[str, str]) -> Match:
    """Correct the match at this `place` in the file. If nothing differs, return the same object."""
    day = typed.get(f"date-{place}", str(match.played_on or "")).strip() or typed.get("undated")
    players = tuple(
        typed.get(f"name-{place}-{seat}", name) for seat, name in enumerate(match.players)
    )
    title = typed.get(f"title-{place}", match.title)
    played_on = read_date(day) if day else None
    if (players, title, played_on) == (match.players, match.title, match.played_on):
        return match
    return replace(match, players=players, title=title, played_on=played_on)


def corrected(records: Iterable[MatchRecord], typed: Mapping[str, str]) -> Iterator[MatchRecord]:
    """Yield each record with its corrections. `typed` holds the preview's boxes, by name.

    The date in the box `undated` goes to every match that has none.
    """
    for place, record in enumerate(records):
        try:
            match = _corrected(record.match, place, typed)
        except Refusal as refusal:
            refusal.field = f"match-{place}"
            # `within` puts the match's number, counted from 1, before the message.
            raise refusal.within(_IN_MATCH, place + 1) from None
        if match is not record.match:
            # `uncorrected` lets a later import of the same file recognise the match.
            record = replace(record, match=match, uncorrected=record.match)
        yield record
