"""Dates as people and spreadsheets write them."""

import re
from contextlib import suppress
from datetime import date
from functools import cache

from calculator.game.errors import N_, Refusal, quote
from calculator.wording.language import LANGUAGES

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAY = re.compile(r"\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b")
_TIME = re.compile(r"(?:t|,?\s+)\d{1,2}:\d\d.*$")
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th)\b|\bof\b")
_PACKED = re.compile(r"(\d{4})(\d\d)(\d\d)")
_PART = re.compile(r"\d+|(?:[^\W\d_]|[\u0900-\u0963\u0981-\u09e3])+")  # With Indic vowel signs.
_OTHER_SPELLINGS = {"फरवरी": 2, "सितम्बर": 9, "अक्टूबर": 10, "अक्तूबर": 10, "नवम्बर": 11, "दिसम्बर": 12}
_LONGEST = 60


@cache
def _months_in_our_languages() -> dict[str, int]:
    from babel.dates import get_month_names  # Slow to import.

    named = (get_month_names(locale=code) for code in LANGUAGES)
    return _OTHER_SPELLINGS | {name: n for names in named for n, name in names.items()}


def _month(word: str) -> int:
    if not word.isascii() and not word.isdecimal():
        return _months_in_our_languages().get(word, 0)
    names = _MONTHS.split()
    return next((n for n, name in enumerate(names, 1) if name.startswith(word) and word[2:]), 0)


def _orders(parts: list[str]) -> list[tuple[str, str, str]]:
    """The ways to take three parts as year, month and day."""
    first, second, third = parts
    if len(first) == 4 and first.isdecimal():
        return [(first, second, third)]
    if not first.isdecimal():
        return [(third, first, second)]
    if not second.isdecimal():
        return [(third, second, first)]
    return [(third, second, first), (third, first, second)]


def possible_dates(text: str) -> list[date]:
    """Every date that the text can mean: none, one, or two for the likes of 01/02/2026."""
    if len(text) > _LONGEST:
        return []
    text = _ORDINAL.sub("", _WEEKDAY.sub("", _TIME.sub("", text.strip().lower())))
    packed = _PACKED.fullmatch(text)
    parts = list(packed.groups()) if packed else _PART.findall(text)
    found = set()
    for year, month, day in _orders(parts) if len(parts) == 3 else []:
        with suppress(ValueError, OverflowError):
            if len(year) in {2, 4}:
                full_year = int(year) + (2000 if len(year) == 2 else 0)
                found.add(date(full_year, _month(month) or int(month), int(day)))
    return sorted(found)


def is_day_first(text: str, day: date) -> bool | None:
    """Whether a text that means this day has it before the month. None if it shows no habit."""
    parts = _PART.findall(_WEEKDAY.sub("", text.lower()))[:2]
    if day.day == day.month or not all(part.isdecimal() and len(part) < 3 for part in parts):
        return None
    return int(parts[0]) == day.day


def read_date(text: str) -> date:
    found = possible_dates(text)
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(
            "ambiguous_date",
            N_("The date “%(value)s” can be %(one)s or %(other)s. Write it as one of these."),
            field="played_on",
            value=quote(text),
            one=found[0].isoformat(),
            other=found[1].isoformat(),
        )
    problem = N_("“%(value)s” is not a date. Write it like 2026-10-21.")
    raise Refusal("bad_date", problem, field="played_on", value=quote(text))
