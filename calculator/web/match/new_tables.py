"""Telling the players of an event's table where to go, if it was seated again before it began.

They still hold the old table's link, which is printed on a paper slip.

A stage is the tables that play at the same time, and each table has one match. A key is the secret
in a link. A match's `table_key` allows entering calls and tricks, and its `watch_key` only reading.
`old.edit_key` is None if the old match was opened only to watch.
"""

from flask import url_for

from calculator.storage.events import events
from calculator.storage.matches.matches import StoredMatch
from calculator.web.common.services import db
from calculator.wording.language import _


def _key_of(new: StoredMatch, old: StoredMatch, stage: int) -> str:
    """Return the key of a new table that the old table's link may lead to.

    It allows scoring only in the old table's own stage, and only while that stage is open.
    """
    # `stage` is the index of the new table's stage, and `set_aside_in` that of the old one's. A
    # match is `locked` while its stage is closed.
    may_score = old.edit_key and old.set_aside_in == stage and not new.locked
    return new.table_key if may_score and new.table_key else new.watch_key


def new_tables(old: StoredMatch) -> list[dict[str, str]] | None:
    """List each player's `name`, `where` they now are, and an `address` that leads there.

    Return None if the match is not a table that was seated again.
    """
    if not old.is_reseated:
        return None
    running = events.find_by_id(db(), old.event_id or "", may_edit=False)
    if not running:
        return None
    stages = running.event.tables_by_stage

    # Only a tournament's or a league's table has a table key. An evening's own page says who plays
    # next, and the link of one of its matches may have no right to more.
    table_of = {}
    if old.table_key and stages:
        for table in stages[-1]:
            new = running.matches.get(table.match)
            if new:
                table_of.update(dict.fromkeys(new.match.players, new))

    directions = []
    for name in old.match.players:
        if name in table_of:
            where = table_of[name].match.title
            address = url_for("match.show", key=_key_of(table_of[name], old, len(stages) - 1))
        else:
            where = _("See who plays now")
            address = url_for("starting.of_a_match", key=old.key)
        directions.append({"name": name, "where": where, "address": address})
    return directions
