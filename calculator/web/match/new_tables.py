"""Where the players of a table have gone, when it was seated again before it began."""

from flask import url_for

from calculator.storage.events import events
from calculator.storage.matches.matches import StoredMatch
from calculator.web.common.services import db
from calculator.wording.language import _


def _key_of(new: StoredMatch, old: StoredMatch, stage: int) -> str:
    """An old slip leads to scoring only in its own stage, and only while that is open."""
    may_score = old.edit_key and old.set_aside_in == stage and not new.locked
    return new.table_key if may_score and new.table_key else new.watch_key


def new_tables(old: StoredMatch) -> list[dict[str, str]] | None:
    """For each player a `name`, `where` they now are, and an `address` that leads there."""
    running = old.is_reseated and events.find_by_id(db(), old.event_id or "", may_edit=False)
    if not running:
        return None
    stage = len(running.event.stages) - 1
    last = running.event.stages[stage].tables if running.event.stages else ()
    seated = filter(None, (running.matches.get(table.match) for table in last))
    # An evening's own page says who plays next, and a match's link may have no right to more.
    table_of = {name: new for new in seated for name in new.match.players if old.table_key}
    return [
        {
            "name": name,
            "where": table_of[name].match.title,
            "address": url_for("match.show", key=_key_of(table_of[name], old, stage)),
        }
        if name in table_of
        else {
            "name": name,
            "where": _("See who plays now"),
            "address": url_for("starting.of_a_match", key=old.key),
        }
        for name in old.match.players
    ]
