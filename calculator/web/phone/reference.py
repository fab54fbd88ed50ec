"""The JSON files that give the phone's app its texts, five for each language.

`texts` has the translations that every page needs. `reference` has the other translations, the
house rules and the worked example, a sample match. `guide` is the text of the page of rules.
`play` has the translations of the card table, and `rooms` those of playing with friends.
`frontend/src/browser/reference.ts` reads `reference`.
"""

import json
from functools import cache

from flask import Flask

from calculator.files.match_file import compact, match_data
from calculator.files.samples import worked_example
from calculator.resources import TEMPLATES, TRANSLATIONS
from calculator.scoring.rules import KINDS, PRESETS, Kind
from calculator.web.common import templating
from calculator.web.common.rules_form import CURRENCIES, MOST_CHANGED
from calculator.wording.calendars import table_for_the_phone
from calculator.wording.house_rules import WORDS
from calculator.wording.language import LANGUAGES, _, in_language, language, month_names
from calculator.wording.rules import PRESET_WORDS

# The addresses that the page of rules links to. It is drawn with no request, so with no `url_for`.
_LINKS = {"play.start": "/play", "play.referee": "/legal"}


@cache
def _templates() -> Flask:
    """Make a Flask app with no database and no secret, whose pages are the same for everyone."""
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    templating.install(app)
    return app


def drawn(template: str, **values: object) -> str:
    """Render a template outside any request."""
    return _templates().jinja_env.get_template(template).render(values)


def _rule(key: str, kind: Kind) -> dict[str, object]:
    """Describe a house rule, so that the app can draw its box and check what is typed.

    Its `kind` allows a range of `numbers`, some `words`, or both. Points are declared in tenths,
    and `plain` gives a value as a match file writes it.
    """
    words = WORDS[key]
    numbers = kind.numbers
    return {
        "key": key,
        "label": _(words.label),
        "example": _(words.example) if words.example else "",
        "range": [kind.plain(numbers[0]), kind.plain(numbers[-1])] if numbers else None,
        "inTenths": kind.in_tenths,
        "optional": kind.optional,
        "longestText": kind.longest_text,
        "words": [[word, _(words.values[word])] for word in kind.words],
    }


def _reference() -> dict[str, object]:
    # A preset is a named set of house rules, and its gist describes it in brief.
    presets = {
        name: {"label": _(label), "gist": _(gist), "rules": PRESETS[name].plain()}
        for name, (label, gist) in PRESET_WORDS.items()
    }
    return {
        "months": month_names(),
        "bikramSambat": table_for_the_phone() if language() == "ne" else None,
        "currencies": CURRENCIES,
        "example": match_data(worked_example()),
        "sample": drawn("home/sample.html"),  # A small picture of a score sheet, for Home.
        "rules": [_rule(key, kind) for key, kind in KINDS.items()],
        "mostChanged": MOST_CHANGED,  # The house rules that a form shows first.
        "presets": presets,
    }


def _translations(code: str) -> dict[str, dict[str, str]]:
    """Read the scripts' translations, which `hatch_build.py` takes from the catalogue."""
    if code == "en":
        return {"first": {}, "later": {}, "play": {}, "rooms": {}}
    parts: dict[str, dict[str, str]] = json.loads(
        (TRANSLATIONS / code / "scripts.json").read_bytes()
    )
    return parts


@cache
def files() -> dict[str, bytes]:
    """Return the files of every language, by name."""
    found: dict[str, object] = {}
    for code in LANGUAGES:
        texts = _translations(code)
        with in_language(code):
            found[f"texts-{code}.json"] = texts["first"]
            found[f"reference-{code}.json"] = _reference() | {"texts": texts["later"]}
            found[f"play-{code}.json"] = texts["play"]
            found[f"rooms-{code}.json"] = texts["rooms"]
            found[f"guide-{code}.json"] = {"guide": drawn("home/guide.html", url_for=_LINKS.get)}
    return {name: compact(data).encode() for name, data in found.items()}
