"""The titles that an event gives its matches, such as "Table 3 · Stage 1 · Dashain Cup".

An event is played in stages: an evening's matches, a tournament's stages or a league's weeks. A
stage's `position` counts from 0. A title is stored with its match, in the language of whoever made
the table, and anyone may type another over it.
"""

from calculator.events.competitions.competition import Competition
from calculator.events.evenings.evening import Evening
from calculator.events.event import Event
from calculator.scoring.errors import N_
from calculator.scoring.text import LONGEST_TITLE
from calculator.wording.language import LANGUAGES, _, in_language

_STAGE_WORDS = {
    "evening": N_("Match %(number)s"),
    "tournament": N_("Stage %(number)s"),
    "league": N_("Week %(number)s"),
}


def _is_the_final(event: Event, position: int) -> bool:
    if not isinstance(event, Competition) or position not in range(len(event.stages)):
        return False
    return event.is_final(event.stages[position])


def stage_name(event: Event, position: int, *, is_final: bool = False) -> str:
    """Name a stage, such as "Week 2" or "The final".

    A stage that is only planned is not in the event yet, so the caller says whether it `is_final`.
    """
    if is_final or _is_the_final(event, position):
        return _("The final")
    return _(_STAGE_WORDS[event.kind], number=position + 1)


def match_title(event: Event, position: int, table: int = 1) -> str:
    """The title of the match at the table with this number.

    The table comes first, as a TV cuts a title short. It is left out if a stage has only one.
    """
    parts = []
    if isinstance(event, Competition) and not _is_the_final(event, position):
        parts.append(_("Table %(number)s", number=table))
    parts.append(stage_name(event, position))
    if event.name:
        parts.append(event.name)
    return " · ".join(parts)[:LONGEST_TITLE]


def _title_in(event: Event, id: str) -> str:
    position, table = event.places[id]
    return match_title(event, position, table.number)


def _language_of(event: Event, id: str, title: str) -> str | None:
    """The language in which the event gave a match this title, or None if someone typed it."""
    for code in LANGUAGES:
        with in_language(code):
            if _title_in(event, id) == title:
                return code
    return None


def title_after(before: Event, after: Event, id: str, title: str) -> str:
    """The title that the match with this id should have, once its event has changed.

    A title that the event gave is made again, in the language that it had. One that was typed
    stays. A match that is taken out of an evening loses its title, as another now has its number.
    """
    code = _language_of(before, id, title) if id in before.places else None
    if code is None:
        return title
    if id in after.places:
        with in_language(code):
            return _title_in(after, id)
    if isinstance(after, Evening) and id in after.taken_out:
        # A deleted match keeps its title, as it gets its place again if it is brought back.
        is_deleted = any(mark.match == id for mark in after.deleted)
        return title if is_deleted else ""
    return title
