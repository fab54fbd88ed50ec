"""What the user has changed in a preview: dates, titles and names."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from calculator.files.dates import read_date
from calculator.files.scorebook_file import MatchRecord
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match

_IN_MATCH = N_("Match %(place)s: %(message)s")


def _corrected(match: Match, place: int, typed: Mapping[str, str]) -> Match:
    day = typed.get(f"date-{place}", str(match.played_on or "")).strip() or typed.get("undated")
    news = {
        "players": tuple(typed.get(f"name-{place}-{n}", it) for n, it in enumerate(match.players)),
        "title": typed.get(f"title-{place}", match.title),
        "played_on": read_date(day) if day else None,
    }
    is_the_same = all(getattr(match, key) == value for key, value in news.items())
    return match if is_the_same else replace(match, **news)  # type: ignore[arg-type]


def corrected(records: Iterable[MatchRecord], typed: Mapping[str, str]) -> Iterator[MatchRecord]:
    """`typed` has the preview's boxes. The date in `undated` goes to every match that has none."""
    for place, record in enumerate(records):
        try:
            match = _corrected(record.match, place, typed)
        except Refusal as refusal:
            refusal.field = f"match-{place}"
            raise refusal.within(_IN_MATCH, place + 1) from None
        if match is not record.match:
            record = replace(record, match=match, uncorrected=record.match)
        yield record
