"""Applying what the user has typed for a match in the preview of an import: date, title and names.

A `Reading` is one match of the file. `typed` has the boxes that the user has changed, by name.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from calculator.files.dates import read_date
from calculator.importing.corrections import mark_of
from calculator.importing.draft import Reading
from calculator.scoring.errors import Refusal
from calculator.scoring.match import Match
from calculator.wording.language import _


def key_of(reading: Reading, place: int) -> str:
    """What names a match in its boxes. `place` is its position in the file.

    In a spreadsheet that is where the match stands, as a correction may change the positions.
    """
    return reading.origin or str(place)


def name_box(key: str, seat: int, name: str) -> str:
    """The box for a player whom the file calls so. A correction may change the seats.

    A player with no name goes by the seat, as "Player 2" differs from language to language.
    """
    is_unnamed = name == _("Player %(number)s", number=seat + 1)
    return f"name-{key}-{f'seat{seat}' if is_unnamed else mark_of(name)}"


def _corrected(match: Match, key: str, typed: Mapping[str, str]) -> Match:
    """The match with its corrections. If nothing differs, it is the same object."""
    day = typed.get(f"date-{key}", str(match.played_on or "")).strip() or typed.get("undated")
    players = tuple(typed.get(name_box(key, s, name), name) for s, name in enumerate(match.players))
    title = typed.get(f"title-{key}", match.title)
    played_on = read_date(day) if day else None
    if (players, title, played_on) == (match.players, match.title, match.played_on):
        return match
    return replace(match, players=players, title=title, played_on=played_on)


def corrected(
    readings: Sequence[Reading], typed: Mapping[str, str]
) -> tuple[list[Reading], dict[int, Refusal]]:
    """The readings with their corrections, and by position the refusal of each wrong correction.

    The date in the box `undated` goes to every match that has none.
    """
    changed = list(readings)
    refusals: dict[int, Refusal] = {}
    if not any(name.startswith(("date-", "title-", "name-", "undated")) for name in typed):
        return changed, refusals
    for place, reading in enumerate(readings):
        try:
            match = _corrected(reading.match, key_of(reading, place), typed)
        except Refusal as refusal:
            refusals[place] = refusal
            continue
        if match is not reading.match:
            # `uncorrected` lets a later import of the same file recognise the match.
            changed[place] = replace(reading, match=match, uncorrected=reading.match)
    return changed, refusals
