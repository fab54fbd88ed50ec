"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from calculator.scoring.errors import N_, Refusal, quote
from calculator.wording.language import LANGUAGES

WEEKDAY = re.compile(r"\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b")
_TIME = re.compile(r"(?:t|,?\s+)\d{1,2}:\d\d.*$")
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th)\b|\bof\b")
_PACKED = re.compile(r"(\d{4})(\d\d)(\d\d)")
_PART = re.compile(r"\d+|(?:[^\W\d_]|[\u0900-\u0963\u0981-\u09e3])+")  # With Indic vowel signs.
_LONGEST = 60
_MOST_WORDS = 5  # Saturday 21st of March 2026


@lru_cache(maxsize=1024)
def month_number(word: str) -> int:
    """0 if the word names no month in any of our languages."""
    if word.isdecimal() or len(word) < 2:
        return 0
    import dateparser  # Slow to import.

    settings = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    day = dateparser.parse(f"20 {word} 2001", languages=list(LANGUAGES), settings=settings)
    return day.month if day and (day.year, day.day) == (2001, 20) else 0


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


def possible_dates(text: str, calendar: Callable[[int, int, int], date] = date) -> list[date]:
    """Every date that the text can mean: none, one, or two for the likes of 01/02/2026."""
    if len(text) > _LONGEST:
        return []
    text = _ORDINAL.sub("", WEEKDAY.sub("", _TIME.sub("", text.strip().lower())))
    packed = _PACKED.fullmatch(text)
    parts = list(packed.groups()) if packed else _PART.findall(text)
    found = set()
    for year, month, day in _orders(parts) if len(parts) == 3 else []:
        with suppress(ValueError, OverflowError):
            if len(year) in {2, 4} and (year + day).isdecimal():
                full_year = int(year) + (2000 if len(year) == 2 else 0)
                found.add(calendar(full_year, month_number(month) or int(month), int(day)))
    return sorted(found)


class Days(NamedTuple):
    """Such as every 21 March, or all of 2025. A part that is 0 may be anything."""

    year: int = 0
    month: int = 0
    day: int = 0


def _partial(text: str) -> Iterator[Days]:
    yield from (Days(day.year, day.month, day.day) for day in possible_dates(text))
    parts = _PART.findall(_ORDINAL.sub("", text))
    numbers = [part for part in parts if part.isdecimal() and len(part) <= 4]
    years = [int(part) for part in numbers if len(part) == 4]
    if len(parts) == 1 and (years or month_number(parts[0])):
        yield Days(sum(years), month_number(parts[0]))
    for one, other in (parts, parts[::-1]) if len(parts) == 2 else ():
        month = month_number(one) or (int(one) if one in numbers else 0)
        if 1 <= month <= 12 and other in numbers and int(other):
            yield Days(years[0], month) if years else Days(0, month, int(other))


def days_among(words: Sequence[str]) -> Iterator[tuple[Days, list[str]]]:
    """Each way to take some neighbouring words of a search as days, with the other words."""
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MOST_WORDS, len(words)) + 1):
            rest = [*words[:start], *words[end:]]
            yield from ((days, rest) for days in _partial(" ".join(words[start:end])))


def is_day_first(text: str, day: date) -> bool | None:
    """Whether a text that means this day has it before the month. None if it shows no habit."""
    parts = _PART.findall(WEEKDAY.sub("", text.lower()))[:2]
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
