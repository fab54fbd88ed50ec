"""A card with a scorebook's link, to keep in the box of cards."""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup


@dataclass(frozen=True)
class Card:
    """The card's content, as `sheet.Content` describes it. `name` is the scorebook's."""

    name: str
    link: str
    qr_code: Markup
    template = "printing/card.html"
    one_page = True

    @property
    def values(self) -> Mapping[str, object]:
        return vars(self)
