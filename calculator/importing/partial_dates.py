"""Noticing a date that cannot be read, such as "24/1", "Sunday" or "10 Magh".

A match under such a date must not be given the date of another match.
"""

import re
from datetime import date
from difflib import get_close_matches
from itertools import pairwise

from calculator.files.dates import WEEKDAY, month_number, possible_dates
from calculator.importing import bikram_sambat
from calculator.importing.headings import role_of
from calculator.importing.rows import Row
from calculator.scoring.text import LONGEST_TITLE

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
# A word that is nearly one of these months, or one of the Nepali calendar, is taken for a month.
_MONTHS = "january february march april june july august september october november december"
_NEARLY = 0.85  # How alike the two must be, from 0 to 1.
_LEAP_YEAR = 2000  # In this year every day and month exists.

_WORD = re.compile(r"[^\s,.()/–—-]+")
_A_DAY = re.compile(r"(\d\d?)(?:st|nd|rd|th)?")
_IN_DIGITS = re.compile(r"(?<![\d/.:-])\d\d?[/-]\d\d?(?![\d/-]|[.:]\d|\s*[ap]m\b)")
_A_YEAR = re.compile(r"\b20[0-5]\d\b(?![/–-]\d)")
# The patterns below must match a whole cell. Among other words, what they match could be anything,
# as in "Average 12.1".
_TWO_NUMBERS = re.compile(r"\d\d? ?[/-] ?\d\d?/?")
_A_MONTH = re.compile(r"([^\s\d,]{3,})(?:,? 20\d\d)?")
_WITH_A_POINT = re.compile(r"\d\d?\.\d\d?\.?")
_A_WORD_AND_A_DAY = re.compile(r"(?:\d\d?\w*[ -]([^\s\d]+)|([^\s\d]+)[ -]\d\d?\w*)(?:,? \d{4})?")
_AN_ORDINAL = re.compile(r"(?:the )?\d\d?(?:st|nd|rd|th)")


class PartialDate(Row):
    """A row whose one cell only looks like a date. It is never completed, and the user is told."""


def in_any_year(text: str) -> list[date]:
    """The days that a text with no year can mean, as dates of a leap year."""
    # A text with a year and a time keeps its own year, as all that follows a time is ignored.
    return [day for day in possible_dates(f"{text} {_LEAP_YEAR}") if day.year == _LEAP_YEAR]


def _is_a_day_alone(cell: str) -> bool:
    """Whether the cell is only "Sunday", "24th" or "Sat 24"."""
    rest = WEEKDAY.sub("", cell.lower()).strip(" ,.")
    if WEEKDAY.search(cell.lower()):
        return not rest or bool(_A_DAY.fullmatch(rest.removeprefix("the ")))
    return bool(_AN_ORDINAL.fullmatch(rest))


def _month_alone(cell: str) -> int:
    """The month, if the cell is only "February" or "Feb 2026", or else 0."""
    found = _A_MONTH.fullmatch(cell.lower())
    return month_number(found[1]) if found else 0


def _has_a_strange_month(cell: str) -> bool:
    """Whether the cell is a day with a word like a month's name, as in "10 Magh" or "3 Febuary"."""
    found = _A_WORD_AND_A_DAY.fullmatch(WEEKDAY.sub("", cell.lower()).strip(" ,."))
    if not found:
        return False
    return bool(
        get_close_matches(
            found[1] or found[2], [*_MONTHS.split(), *bikram_sambat.MONTHS], cutoff=_NEARLY
        )
    )


def _day_and_month_in(text: str) -> str:
    """The part of a text that is a day and a month, such as "24 Jan" or "24/1", or else ""."""
    words = [word for word in _WORD.finditer(text) if word[0] != "of"]
    for one, other in pairwise(words):
        for day, month in ((one[0], other[0]), (other[0], one[0])):
            # `role_of` rules out a word that is a known heading, such as "Round".
            if _A_DAY.fullmatch(day) and not role_of(month) and month_number(month.lower()):
                return text[one.start() : other.end()]
    return next(filter(in_any_year, _IN_DIGITS.findall(text)), "")


def partial_date_in(cell: str) -> str:
    """The part of a cell that looks like a date, or "". The cell must hold no whole date."""
    cell = cell[:LONGEST_TITLE]
    if _WITH_A_POINT.fullmatch(cell):
        return cell if in_any_year(cell) else ""
    if _TWO_NUMBERS.fullmatch(cell) or _has_a_strange_month(cell):
        return cell
    if _is_a_day_alone(cell) or _month_alone(cell):
        return cell
    return _day_and_month_in(cell) or next(iter(_A_YEAR.findall(cell)), "")


def has_no_year(text: str) -> bool:
    """Whether a year is all that the text lacks to be a date."""
    return bool(in_any_year(text))


def has_day_and_month(text: str) -> bool:
    return has_no_year(text) or _has_a_strange_month(text)


def weekday_in(text: str) -> int | None:
    """The weekday that the text names in English. Monday is 0."""
    found = WEEKDAY.search(text.lower())
    return _WEEKDAYS.index(found[0][:3]) if found else None


def may_mean(text: str, day: date) -> bool:
    """Whether a partial date agrees with this day in all that it says."""
    if weekday_in(text) not in {None, day.weekday()}:
        return False
    if any(int(year) != day.year for year in _A_YEAR.findall(text)):
        return False
    if _A_YEAR.fullmatch(text):
        return True
    if month := _month_alone(text):
        return month == day.month
    if _is_a_day_alone(text):
        return all(int(number) == day.day for number in _A_DAY.findall(text))
    return day in possible_dates(f"{text} {day.year}")
