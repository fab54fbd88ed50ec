"""Dates as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from calculator.scoring.errors import N_, Refusal, quote
from calculator.wording.language import LANGUAGES

WEEKDAY = re.compile(r"\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b")
_TIME = re.compile(r"(?:t|,?\s+)\d{1,2}:\d\d.*$")
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th)\b|\bof\b")
_PACKED = re.compile(r"(\d{4})(\d\d)(\d\d)")  # A date with no separators, such as 20260321.
# A number or a word. A word may have Indic vowel signs, and the sign that shortens it.
_PART = re.compile(r"\d+|(?:[^\W\d_]|[\u0900-\u0963\u0970\u0981-\u09e3])+")
_LONGEST = 60  # Characters. A longer text is no date.
_MOST_WORDS = 5  # A date has no more words than "Saturday 21st of March 2026".

# Spellings of the months that Babel lacks, or has in only some of its versions. The English words
# for the numbers count too, as in "20 three 2026".
_OTHER_SPELLINGS = {
    1: ("one", "an", "জানুয়ারী"),
    2: ("two", "ফেব্রুয়ারী"),
    3: ("three",),
    4: ("four",),
    5: ("five",),
    6: ("six",),
    7: ("seven",),
    8: ("eight",),
    9: ("nine", "sept", "सितम्बर"),
    10: ("ten", "अक्टूबर", "अक्तूबर", "अक्तू॰"),
    11: ("eleven", "नवम्बर"),
    12: ("twelve", "दिसम्बर"),
}
_ABBREVIATION_SIGN = "\N{DEVANAGARI ABBREVIATION SIGN}"
# A colon is no mere punctuation, as it makes a time. Unicode counts the apostrophe ʼ as a letter.
_PUNCTUATION = rf"(?:[^\w:{_ABBREVIATION_SIGN}]|[_ʼ])"
_PUNCTUATION_AT_THE_ENDS = regex.compile(rf"^{_PUNCTUATION}+|{_PUNCTUATION}+$")
# A number, which may have an ordinal's ending in English or Bengali.
_MONTH_IN_DIGITS = re.compile(r"(\d\d?)(?:st|nd|rd|th|ই|লা|শে)?")


def _without_marks(word: str) -> str:
    """The word in lower case, without the accents and vowel marks that spellings differ in."""
    letters = unicodedata.normalize("NFKD", word).lower()
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Mn")


@cache
def _months_by_spelling() -> dict[str, int]:
    """The number of the month for each long or short name in our languages, without its marks."""
    from babel.dates import get_month_names  # Slow to import.

    months = {}
    for language in LANGUAGES:
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for number, name in get_month_names(width, context, language).items():
                    months[_without_marks(name)] = number
    for number, spellings in _OTHER_SPELLINGS.items():
        for spelling in spellings:
            months[_without_marks(spelling)] = number
    return months


@lru_cache(maxsize=1024)
def month_number(word: str) -> int:
    """The month that a word names in any of our languages, from 1 to 12, or else 0.

    "March", "Mar." and "3rd" all give 3. Digits alone give 0, as they may as well be a day.
    """
    if word.isdecimal() or not 2 <= len(word) <= _LONGEST:
        return 0
    bare = WEEKDAY.sub("", _without_marks(word))
    bare = _PUNCTUATION_AT_THE_ENDS.sub("", bare)
    in_digits = _MONTH_IN_DIGITS.fullmatch(bare)
    if in_digits:
        number = int(in_digits[1])
        return number if number <= 12 else 0
    name = bare.replace(".", "")
    months = _months_by_spelling()
    return months.get(name) or months.get(name.strip(_ABBREVIATION_SIGN), 0)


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
    """Every date that the text can mean: none, one, or two for the likes of 01/02/2026.

    `calendar` makes a date of a year, a month and a day, and raises ValueError if there is no such
    day.
    """
    if len(text) > _LONGEST:
        return []
    text = text.strip().lower()
    for needless in (_TIME, WEEKDAY, _ORDINAL):
        text = needless.sub("", text)
    packed = _PACKED.fullmatch(text)
    parts = list(packed.groups()) if packed else _PART.findall(text)
    if len(parts) != 3:
        return []
    found = set()
    for year, month, day in _orders(parts):
        with suppress(ValueError, OverflowError):
            if len(year) in {2, 4} and (year + day).isdecimal():
                full_year = int(year) + (2000 if len(year) == 2 else 0)
                found.add(calendar(full_year, month_number(month) or int(month), int(day)))
    return sorted(found)


class Days(NamedTuple):
    """A set of days, such as every 21 March, or all of 2025. A part that is 0 may be anything."""

    year: int = 0
    month: int = 0
    day: int = 0


def _partial(text: str) -> Iterator[Days]:
    """Each way to read a text as a date, a year, a month, or a month with a year or a day."""
    for day in possible_dates(text):
        yield Days(day.year, day.month, day.day)
    parts = _PART.findall(_ORDINAL.sub("", text))
    numbers = [part for part in parts if part.isdecimal() and len(part) <= 4]
    years = [int(part) for part in numbers if len(part) == 4]
    if len(parts) == 1:
        if years:
            yield Days(year=years[0])
        elif month := month_number(parts[0]):
            yield Days(month=month)
    elif len(parts) == 2:
        for one, other in (parts, parts[::-1]):
            month = int(one) if one in numbers else month_number(one)
            if 1 <= month <= 12 and other in numbers and int(other) != 0:
                yield Days(years[0], month) if years else Days(month=month, day=int(other))


def days_among(words: Sequence[str]) -> Iterator[tuple[Days, list[str]]]:
    """Find the dates, whole or partial, among the words that a user has searched for.

    Each run of words that can mean some days is yielded as those days and the remaining words.
    """
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MOST_WORDS, len(words)) + 1):
            rest = [*words[:start], *words[end:]]
            for days in _partial(" ".join(words[start:end])):
                yield days, rest


def is_day_first(text: str, day: date) -> bool | None:
    """Whether a text that means this date writes the day before the month, as 21/03/2026 does.

    It is None if the text cannot show that: the day and the month are equal, or it does not begin
    with two short numbers.
    """
    parts = _PART.findall(WEEKDAY.sub("", text.lower()))[:2]
    if day.day == day.month or not all(part.isdecimal() and len(part) < 3 for part in parts):
        return None
    return int(parts[0]) == day.day


def read_date(text: str) -> date:
    """Read a date, and refuse a text that is no date or that can mean two dates."""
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
