"""The matches and events that Home lists for this browser.

A scorebook, or `book`, is a collection of matches and events. An event is an evening, a tournament
or a league. The browser's cookie remembers which of all these it has opened.
"""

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

# How many of each Home lists. The scorebook's page has the rest.
_MOST_MATCHES = 6
_MOST_EVENTS = 3


def _newest(book: Scorebook | None, shelf: listing.Shelf) -> list[StoredMatch]:
    search = listing.Search(shelf, with_games=False)
    return listing.page(db(), book, search, size=_MOST_MATCHES).matches if book else []


def _events(book: Scorebook | None) -> list[ListedEvent]:
    """List the scorebook's newest events and those this browser has opened, last used first."""
    own = events.newest(db(), book, _MOST_EVENTS) if book else []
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
    visited: list[StoredMatch]  # The matches that this browser has opened, but for `practice`.
    practice: list[StoredMatch]  # Games against the bots.

    @classmethod
    def of_this_browser(cls) -> "Listing":
        book = cookie.current_scorebook()
        visited = cookie.visited()
        practice = games.among(db(), visited)
        own_deleted = listing.lately_deleted(db(), book, _MOST_MATCHES) if book else []
        deleted = {stored.id: stored for stored in cookie.visited_and_deleted() + own_deleted}
        return cls(
            book,
            playing=_newest(book, "unfinished"),
            finished=_newest(book, "finished"),
            deleted=list(deleted.values()),
            events=_events(book),
            visited=[stored for stored in visited if stored not in practice],
            practice=practice[:_MOST_MATCHES],
        )

    @property
    def game(self) -> StoredMatch | None:
        """The last game against the bots, if it is unfinished."""
        if self.practice and not self.practice[0].result.finished:
            return self.practice[0]
        return None

    @property
    def others(self) -> list[StoredMatch]:
        """The matches that this browser has opened, and that are in no other list."""
        listed = {stored.id for stored in self.playing + self.finished}
        return [stored for stored in self.visited if stored.id not in listed]

    def as_data(self) -> dict[str, object]:
        """Describe the lists for the app, as `Listing` in `frontend/src/parts/listing.ts`."""
        book = self.book
        books = cookie.known_scorebooks()
        everything = self.visited + self.playing + self.finished + self.deleted
        each_once = {stored.id: stored for stored in everything}
        records = [record(stored) for stored in each_once.values()]
        records += [record(stored, has_cards=True) for stored in self.practice]
        book_data = None
        if book:
            address = url_for("club.show", key=book.key)
            book_data = {"id": book.id, "name": book.name, "address": address}
        return {
            "matches": records,
            # The app lists the present scorebook's own matches with the rest of them.
            "others": [each.id for each in self.others if not book or each.scorebook_id != book.id],
            "book": book_data,
            "bookIds": [each.id for each in books],
            # A mark is a digest of a scorebook's link. The phone stores it once that link is kept
            # somewhere safe, and then stops reminding the user to keep it.
            "toKeep": [cookie.mark_of(each) for each in books if each.edit_key],
            # A scorebook is lost if someone else has replaced its link.
            "isBookLost": cookie.has_lost_its_scorebook(),
            "events": [
                {
                    "id": each.id,
                    "address": url_for("events.show", key=each.key),
                    "title": event_title(each.event),
                    "day": str(each.event.day),
                    "players": len(each.event.members),
                    "isGoingOn": each.is_going_on,
                }
                for each in self.events
            ],
            "language": language(),
            "said": flashed(),  # The messages that the last form flashed.
        }
