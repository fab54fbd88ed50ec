"""Finding all the matches and events that a link leads to, so that their keys can be replaced too.

A match's link leads to the same link of its rematch, and to its event. An event's link leads to the
same link of each of its matches. A link to keep score ("edit") also shows the link to watch.

`runs_its_event` says whether a match's edit link leads to its event's edit link, as it does for a
match that was begun in an evening. Otherwise it leads only to the event's watch link.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import Connection, select

from calculator.events.evenings.evening import Evening
from calculator.storage.database.schema import events, matches
from calculator.storage.events.events import is_readable, parse, runs_its_event
from calculator.storage.matches.matches import StoredMatch

Link = Literal["edit", "watch"]

_MATCHES = select(
    matches.c.id, matches.c.rematch_id, matches.c.event_id, matches.c.table_key, matches.c.deleted
)


@dataclass
class Reach:
    """The ids of the matches and events that a link leads to, each with the access that it gives.

    It starts empty, and each `add_` method follows the link on from one thing. An id is visited
    again only to raise its access from "watch" to "edit".
    """

    connection: Connection
    matches: dict[str, Link] = field(default_factory=dict)
    events: dict[str, Link] = field(default_factory=dict)

    def add_match(self, id: str | None, link: Link) -> None:
        """Add a match, its rematches, and any event that one of them is in."""
        while id and self.matches.get(id) not in {link, "edit"}:
            row = self.connection.execute(_MATCHES.filter_by(id=id)).first()
            if not row:
                return
            self.matches[id] = link
            if row.event_id:
                self._add_event_of(row, link)
            id = row.rematch_id

    def add_earlier_evenings(self, match: StoredMatch) -> None:
        """Add the evenings that a match was taken out of. Its link led to them until then."""
        # An evening's stored text keeps the ids of the matches that were taken out of it.
        mentions_it = events.c.content.contains(match.id)
        query = select(events).filter_by(scorebook_id=match.scorebook_id).where(mentions_it)
        for row in self.connection.execute(query).all():
            self.add_event(row.id, "edit" if runs_its_event(row.content, match.id) else "watch")

    def _add_event_of(self, match: Any, link: Link) -> None:
        """Add a match's event, with the access that the match's link gives to it."""
        content = self.connection.scalar(select(events.c.content).filter_by(id=match.event_id))
        may_run_it = link == "edit" and bool(content) and runs_its_event(content, match.id)
        self.add_event(match.event_id, "edit" if may_run_it else "watch")
        if link == "edit" and match.table_key:
            # Only a tournament's or league's match has a `table_key`, whose link is printed on a
            # paper slip. When a table is seated again its match is deleted, but its slip leads to
            # its players' new table, and so would give away the new link.
            old_slips = _MATCHES.filter_by(event_id=match.event_id, deleted=True)
            for slip in self.connection.execute(old_slips):
                self.matches[slip.id] = "edit"

    def add_event(self, id: str, link: Link) -> None:
        """Add an event and its matches, also those that it had before they were taken out."""
        row = self.connection.execute(select(events).filter_by(id=id)).first()
        if not row or self.events.get(id) in {link, "edit"}:
            return
        self.events[id] = link
        for match in self.connection.scalars(select(matches.c.id).filter_by(event_id=id)):
            if self.matches.get(match) != "edit":
                self.matches[match] = link
        event = parse(row.content) if is_readable(row.content) else None
        taken_out = event.taken_out if isinstance(event, Evening) else ()
        still_here = select(matches.c.id).filter_by(scorebook_id=row.scorebook_id)
        for match in self.connection.scalars(still_here.where(matches.c.id.in_(taken_out))).all():
            self.add_match(match, link)
