"""Translation that needs no web request: the printed sheet and the command line use it too.

A *template* is an English text with placeholders such as %(name)s, and *figures* are the values
that fill them.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache

from calculator.resources import TRANSLATIONS
from calculator.scoring.errors import IN_ROUND, Refusal

# Each language by its own name for itself.
LANGUAGES = {"en": "English", "ne": "नेपाली", "hi": "हिन्दी", "bn": "বাংলা"}

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_LEFT_TO_RIGHT_MARK = "\u200e"


# This variable holds a function that gives the present language's code, and not the code itself.
# Most requests only ask whether a match has changed, and need not find their language.
language_source: ContextVar[Callable[[], str]] = ContextVar("language", default=lambda: "en")


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("messages", TRANSLATIONS, [code], fallback=True)


def language() -> str:
    """The code of the present language, such as "ne"."""
    return language_source.get()()


@contextmanager
def in_language(code: str) -> Iterator[None]:
    token = language_source.set(lambda: code)
    try:
        yield
    finally:
        language_source.reset(token)


def isolate(text: str) -> str:
    """Put left-to-right marks around a text that has right-to-left letters, such as an Urdu name.

    Without them, the numbers after the name would be drawn on its left.
    """
    if not text.isascii() and _RIGHT_TO_LEFT.search(text):
        return f"{_LEFT_TO_RIGHT_MARK}{text}{_LEFT_TO_RIGHT_MARK}"
    return text


def _filled(template: str, figures: Mapping[str, object]) -> str:
    """Fill a template's placeholders. Each text among the figures goes through `isolate`."""
    return template % {
        key: isolate(value) if isinstance(value, str) else value for key, value in figures.items()
    }


def translated(template: str) -> str:
    """A text in the present language, with its placeholders still to be filled."""
    return _catalogue(language()).gettext(template)


def _(template: str, /, **figures: object) -> str:
    """Translate a template into the present language, and fill it."""
    return _filled(translated(template), figures)


def translated_plural(singular: str, plural: str, num: int) -> str:
    return _catalogue(language()).ngettext(singular, plural, num)


def ngettext(singular: str, plural: str, num: int, /, **figures: object) -> str:
    """Translate the form that suits `num`, and fill it. `num` is one of its figures."""
    return _filled(translated_plural(singular, plural, num), figures | {"num": num})


def listed(items: Iterable[str]) -> str:
    """Join one or more items, as in "Asha, Bikash and Deepa"."""
    *others, last = map(isolate, items)
    return _("%(others)s and %(last)s", others=", ".join(others), last=last) if others else last


def long_date(day: date) -> str:
    from babel.dates import format_date  # Slow to import, and `callbreak score` does without.

    return format_date(day, "d MMMM y", locale=language())


def month_names() -> list[str]:
    from babel.dates import get_month_names

    return [get_month_names(locale=language())[month] for month in range(1, 13)]


def worded(refusal: Refusal, *, with_round: bool = True) -> str:
    """A refusal's message in the present language, with its round and its place in a file.

    A `Refusal` is our error for bad input. Each of its `places` is a template that wraps the
    message, with a value that says where in the file the fault is.
    """
    message = _(refusal.template, **refusal.figures)
    if with_round and refusal.round is not None:
        message = _(IN_ROUND, round=refusal.round, message=message)
    for template, place in refusal.places:
        message = _(template, place=place, message=message)
    return message
