"""What a match's menu offers this browser."""

from dataclasses import dataclass
from urllib.parse import urlencode

from flask import url_for

from calculator.files.match_file import compact
from calculator.printing.sheet import font_notice
from calculator.scoring.match import Match
from calculator.storage.matches import games
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.scorebooks import Scorebook
from calculator.web.common import cookie
from calculator.web.common.services import db
from calculator.wording.club import book_title
from calculator.wording.rules import idle_rules


def _blank_sheet(match: Match) -> str:
    names = {f"players-{seat}": name for seat, name in enumerate(match.players)}
    query = names | {"seats": str(len(names)), "own": compact(match.rules.plain())}
    return f"{url_for('home.blank', now=False)}?{urlencode(query)}"


@dataclass(frozen=True)
class Menu:
    """A match's link does not lead to its scorebook, unless this browser has that one's too."""

    has_cards: bool
    blank_sheet: str
    font_notice: str
    remarks: list[str]
    book: Scorebook | None
    other_books: list[Scorebook]
    evening: str | None  # Its address.

    @classmethod
    def of(cls, stored: StoredMatch) -> "Menu":
        books = cookie.known_scorebooks() if stored.edit_key else []
        evening = stored.is_carried and cookie.event_key_for(stored)
        return cls(
            has_cards=bool(games.among(db(), [stored])),
            blank_sheet=_blank_sheet(stored.match),
            font_notice=font_notice(stored.match),
            remarks=list(idle_rules(stored.match)),
            book=next((book for book in books if book.id == stored.scorebook_id), None),
            other_books=[b for b in books if b.edit_key and b.id != stored.scorebook_id],
            evening=url_for("events.show", key=evening) if evening else None,
        )

    def as_data(self) -> dict[str, object]:
        """`Menu` in `frontend/src/phone/phone-match.ts`."""
        book = self.book and {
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
            "book": book,
            "otherBooks": [{"id": b.id, "name": book_title(b.name)} for b in self.other_books],
        }
