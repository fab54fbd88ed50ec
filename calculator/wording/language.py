"""Translation that needs no web request: the sheet and the command line use it too."""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache
from typing import NamedTuple

from calculator.game.errors import IN_ROUND, Refusal
from calculator.resources import TRANSLATIONS

# Each language by its own name for itself.
LANGUAGES = {"en": "English", "ne": "नेपाली", "hi": "हिन्दी", "bn": "বাংলা"}

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_LEFT_TO_RIGHT_MARK = "\u200e"


class Voice(NamedTuple):
    code: str
    catalogue: gettext.NullTranslations


@cache
def voice(code: str = "en") -> Voice:
    return Voice(code, gettext.translation("messages", TRANSLATIONS, [code], fallback=True))


_chooser: ContextVar[Callable[[], Voice]] = ContextVar("voice", default=voice)


def language() -> str:
    return _chooser.get()().code


@contextmanager
def speaking(chooser: Callable[[], Voice]) -> Iterator[None]:
    """Within this block, word things in the voice that `chooser` gives when it is asked."""
    token = _chooser.set(chooser)
    try:
        yield
    finally:
        _chooser.reset(token)


def isolate(text: str) -> str:
    """Fence in an Urdu name, which would otherwise carry the numbers after it along leftward."""
    if not text.isascii() and _RIGHT_TO_LEFT.search(text):
        return f"{_LEFT_TO_RIGHT_MARK}{text}{_LEFT_TO_RIGHT_MARK}"
    return text


def _filled(template: str, figures: Mapping[str, object]) -> str:
    return template % {k: isolate(v) if isinstance(v, str) else v for k, v in figures.items()}


def translated(template: str) -> str:
    """A text in the present language, with its placeholders still to be filled."""
    return _chooser.get()().catalogue.gettext(template)


def _(template: str, /, **figures: object) -> str:
    return _filled(translated(template), figures)


def ngettext(singular: str, plural: str, num: int, /, **figures: object) -> str:
    template = _chooser.get()().catalogue.ngettext(singular, plural, num)
    return _filled(template, figures | {"num": num})


def listed(items: Iterable[str]) -> str:
    """Such as "Asha, Bikash and Deepa"."""
    *others, last = map(isolate, items)
    return _("%(others)s and %(last)s", others=", ".join(others), last=last) if others else last


def long_date(day: date) -> str:
    from babel.dates import format_date  # Slow to import, and `callbreak score` does without.

    return format_date(day, "d MMMM y", locale=language())


def worded(refusal: Refusal, *, with_round: bool = True) -> str:
    message = _(refusal.template, **refusal.figures)
    if with_round and refusal.round is not None:
        message = _(IN_ROUND, round=refusal.round, message=message)
    for template, place in refusal.places:
        message = _(template, place=place, message=message)
    return message
