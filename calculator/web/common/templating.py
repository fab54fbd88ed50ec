"""Setting up Jinja, with the filters and functions that the pages' templates may use."""

from collections.abc import MutableMapping
from typing import Any

from flask import Flask
from flask.templating import Environment

from calculator.club.twins import places_among
from calculator.printing.chart import DASHES, chart
from calculator.storage.database.schema import new_key
from calculator.web.common import cards, cookie, languages, links
from calculator.wording import template_globals
from calculator.wording.language import LANGUAGES, month_names


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Return a template's globals as a plain dict.

        Jinja's own is a ChainMap, which it walks slowly for each import. A copy will do, as our
        globals are all set before any template is loaded.
        """
        return {**self.globals, **(d or {})}


def install(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(
        template_globals.FILTERS, places_among=places_among, enumerated=enumerate
    )
    app.jinja_env.filters.update(cards.FILTERS)
    app.jinja_env.globals.update(
        template_globals.FUNCTIONS | cards.FUNCTIONS,
        chart=chart,
        month_names=month_names,
        DASHES=DASHES,
        LANGUAGES=LANGUAGES,
        new_key=new_key,
        public_base=links.public_base,
        qr_code=links.qr_code,
        shareable_base=links.shareable_base,
        address_of_this_page=languages.address_of_this_page,
        has_lost_its_scorebook=cookie.has_lost_its_scorebook,
    )
