"""Where the players of a table have gone, when it was seated again before it began."""

from flask import url_for

from calculator.storage import events
from calculator.storage.matches import StoredMatch
from calculator.web.common.services import db
from calculator.wording.language import _


def _key_of(new: StoredMatch, old: StoredMatch) -> str:
    """The old link leads to one of the same kind."""
    return (new.table_key if old.numbers_only else None) or new.key


def new_tables(old: StoredMatch) -> list[dict[str, str]] | None:
    """For each player a `name`, `where` they now are, and an `address` that leads there."""
    may_edit = bool(old.edit_key)
    running = old.is_reseated and events.find_by_id(db(), old.event_id or "", may_edit=may_edit)
    if not running:
        return None
    last = running.event.stages[-1].tables if running.event.stages else ()
    seated = filter(None, (running.matches.get(table.match) for table in last))
    # An evening's own page says who plays next, and a match's link may have no right to more.
    table_of = {name: new for new in seated for name in new.match.players if old.table_key}
    return [
        {
            "name": name,
            "where": table_of[name].match.title,
            "address": url_for("match.show", key=_key_of(table_of[name], old)),
        }
        if name in table_of
        else {
            "name": name,
            "where": _("See who plays now"),
            "address": url_for("starting.of_a_match", key=old.key),
        }
        for name in old.match.players
    ]
