"""What Home lists for this browser."""

from dataclasses import dataclass

from flask import url_for

from calculator.storage.club import listing
from calculator.storage.events import events
from calculator.storage.events.events import ListedEvent
from calculator.storage.matches import games
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common import cookie
from calculator.web.common.announcing import flashed
from calculator.web.common.records import record
from calculator.web.common.services import db
from calculator.wording.events import event_title
from calculator.wording.language import language

_LISTED = 6  # The scorebook's page has the rest.
_EVENTS = 3


def _newest(book: Scorebook | None, shelf: listing.Shelf) -> list[StoredMatch]:
    search = listing.Search(shelf, with_games=False)
    return listing.page(db(), book, search, size=_LISTED).matches if book else []


def _events(book: Scorebook | None) -> list[ListedEvent]:
    """The scorebook's newest, and those that this browser has opened. The last used comes first."""
    own = events.newest(db(), book, _EVENTS) if book else []
    found = {each.id: each for each in cookie.visited_events() + own}
    return sorted(found.values(), key=lambda each: each.used_at, reverse=True)


@dataclass(frozen=True)
class Listing:
    """Home's lists. `playing` and `finished` are of `book`, where new matches go."""

    book: Scorebook | None
    playing: list[StoredMatch]
    finished: list[StoredMatch]
    deleted: list[StoredMatch]
    events: list[ListedEvent]
    visited: list[StoredMatch]
    practice: list[StoredMatch]  # Against the bots.

    @classmethod
    def of_this_browser(cls) -> "Listing":
        book, visited = cookie.current_scorebook(), cookie.visited()
        practice = games.among(db(), visited)
        own_deleted = listing.lately_deleted(db(), book, _LISTED) if book else []
        deleted = {stored.id: stored for stored in cookie.visited_and_deleted() + own_deleted}
        return cls(
            book,
            playing=_newest(book, "unfinished"),
            finished=_newest(book, "finished"),
            deleted=list(deleted.values()),
            events=_events(book),
            visited=[stored for stored in visited if stored not in practice],
            practice=practice[:_LISTED],
        )

    @property
    def game(self) -> StoredMatch | None:
        """The last that was played, if it is unfinished."""
        return next((stored for stored in self.practice[:1] if not stored.result.finished), None)

    @property
    def others(self) -> list[StoredMatch]:
        """Those that this browser has opened, and that are in no other list."""
        listed = {stored.id for stored in self.playing + self.finished}
        return [stored for stored in self.visited if stored.id not in listed]

    def as_data(self) -> dict[str, object]:
        """`Listing` in `frontend/src/parts/listing.ts`."""
        book, books = self.book, cookie.known_scorebooks()
        everything = self.visited + self.playing + self.finished + self.deleted
        return {
            "matches": [record(each) for each in {s.id: s for s in everything}.values()]
            + [record(each, has_cards=True) for each in self.practice],
            "others": [s.id for s in self.others if not book or s.scorebook_id != book.id],
            "book": book
            and {"id": book.id, "name": book.name, "address": url_for("club.show", key=book.key)},
            "bookIds": [each.id for each in books],
            "toKeep": [cookie.mark_of(each) for each in books if each.edit_key],
            "isBookLost": cookie.has_lost_its_scorebook(),
            "events": [
                {
                    "id": each.id,
                    "address": url_for("events.show", key=each.key),
                    "title": event_title(each.event),
                    "day": str(each.event.day),
                    "players": len(each.event.players),
                    "isGoingOn": each.is_going_on,
                }
                for each in self.events
            ],
            "language": language(),
            "said": flashed(),
        }
