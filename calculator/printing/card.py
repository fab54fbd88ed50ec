"""A printed card with a scorebook's link, to keep in the box of playing cards.

A scorebook is a collection of matches.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup


@dataclass(frozen=True)
class Card:
    """What to print: a Jinja `template`, its `values`, and whether to shrink it to `one_page`.

    `name` is the scorebook's, and `qr_code` is the link as an SVG.
    """

    name: str
    link: str
    qr_code: Markup
    template = "printing/card.html"
    one_page = True

    @property
    def values(self) -> Mapping[str, object]:
        return vars(self)
