"""What a match's menu, More, offers this browser beyond what the match itself holds.

A scorebook, or `book`, is a collection of matches. An evening is a series of matches whose money is
settled together. An `edit_key` is the secret of a link that allows changes, and is None for someone
who may only watch. A blank sheet is a score sheet to fill in by pen.
"""

from dataclasses import dataclass
from urllib.parse import urlencode

from flask import url_for

from calculator.files.match_file import compact
from calculator.printing.sheet import font_notice
from calculator.scoring.match import Match
from calculator.storage.events import events
from calculator.storage.matches import games
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common import cookie
from calculator.web.common.services import db
from calculator.wording.club import book_title
from calculator.wording.rules import idle_rules


def _blank_sheet(match: Match) -> str:
    """Return the address of the form for a blank sheet, with a match's names and rules."""
    names = {f"players-{seat}": name for seat, name in enumerate(match.players)}
    query = names | {"seats": str(len(names)), "own": compact(match.rules.plain())}
    return f"{url_for('home.blank', now=False)}?{urlencode(query)}"


def _reopening(stored: StoredMatch) -> str | None:
    """The address that reopens a locked match's stage, if this browser organises its event."""
    key = cookie.key_of_event(stored.event_id or "") if stored.locked and stored.edit_key else None
    found = events.find_all(db(), [key] if key else [])
    if not found or not found[0].edit_key:
        return None
    position = found[0].event.position_of(stored.id) or 0
    return url_for("organising.reopen", key=key, number=position + 1, match=stored.key)


@dataclass(frozen=True)
class Menu:
    """The links and notices of a match's menu.

    A match's link does not lead to its scorebook, unless this browser holds the scorebook's too.
    """

    has_cards: bool  # Whether the match is a game against the bots.
    blank_sheet: str  # The address of a blank sheet with the match's names and rules.
    font_notice: str  # A warning if the match has letters that our fonts for printing lack.
    remarks: list[str]  # One for each house rule that can never apply.
    book: Scorebook | None
    other_books: list[Scorebook]  # The match can be moved to these.
    evening: str | None  # The address of the evening that the match belongs to.
    reopening: str | None  # For the organiser, the address that reopens the match's closed stage.

    @classmethod
    def of(cls, stored: StoredMatch) -> "Menu":
        books = cookie.known_scorebooks() if stored.edit_key else []
        # `is_carried` says that the match is in an evening.
        evening_key = cookie.event_key_for(stored) if stored.is_carried else None
        return cls(
            has_cards=bool(games.among(db(), [stored])),
            blank_sheet=_blank_sheet(stored.match),
            font_notice=font_notice(stored.match),
            remarks=list(idle_rules(stored.match)),
            book=next((book for book in books if book.id == stored.scorebook_id), None),
            other_books=[
                book for book in books if book.edit_key and book.id != stored.scorebook_id
            ],
            evening=url_for("events.show", key=evening_key) if evening_key else None,
            reopening=_reopening(stored),
        )

    def as_data(self) -> dict[str, object]:
        """Describe the menu for the app, as `Menu` in `frontend/src/phone/about.ts`."""
        book = None
        if self.book:
            book = {
                "id": self.book.id,
                "name": book_title(self.book.name),
                "address": url_for("club.show", key=self.book.key),
                "mayEdit": bool(self.book.edit_key),
            }
        return {
            "blankSheet": self.blank_sheet,
            "fontNotice": self.font_notice,
            "remarks": self.remarks,
            "evening": self.evening,
            "reopening": self.reopening,
            "book": book,
            "otherBooks": [
                {"id": other.id, "name": book_title(other.name)} for other in self.other_books
            ],
        }
