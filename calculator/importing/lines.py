"""Reading what a line outside a spreadsheet's tables of scores states.

Such a line may be a title, a date, a winner or a rule. A `Role` says what a text is: `Role.MATCH`
is a title, and `Role.TABLE` a card table. A draft is a match as its file states it. `written_days`
gives every day that a text can mean.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from calculator.files.dates import possible_dates
from calculator.importing.bikram_sambat import day_named_in
from calculator.importing.cells import is_over, number
from calculator.importing.columns import STATED
from calculator.importing.dates import written_days
from calculator.importing.draft import Draft
from calculator.importing.headings import Role, role_of
from calculator.importing.partial_dates import has_day_and_month
from calculator.importing.rows import Row
from calculator.importing.years import BorrowedYear
from calculator.scoring.errors import quote
from calculator.scoring.text import LONGEST_TITLE
from calculator.wording.language import _

_IN_DIGITS = r"\d{1,5}[/.-]\d{1,3}[/.-]\d{1,5}"
_A_DATE = re.compile(
    rf"{_IN_DIGITS}|\d\d?\w*[ -][^\s-]+[ -](?:\d{{4}}|\d\d\b(?![:.]\d| ?(?i:[ap]m)\b))"
    r"|[^\s\d]+ \d\d?\w*,? \d{4}"
)
_LIKE_A_DATE = re.compile(rf"{_IN_DIGITS}|\d\d?(?:st|nd|rd|th)?[ -][^\s\d-]{{3,10}}[ -]\d{{4,5}}")
_COUNTS_WEEKS = re.compile(r"\b(week|wk)\W*$", re.IGNORECASE)
_A_WINNER = re.compile(r"(?:won by|winner(?: is)?|विजेता|বিজয়ী) (.+)|(\S+) (?:won|wins)[.!]?", re.I)
_AN_ASIDE = re.compile(r"[(,–—]| - ")
_MAY_BE_A_TITLE = {"open", "live", "active"}
_TO_A_TARGET = re.compile(r"(\D+?)\s*(\d+)\D*")


@dataclass(frozen=True)
class Line:
    """One thing that a row states. `role` says what `text` is, or is None if it is of no use."""

    row: Row
    role: Role | None
    text: str
    has_label: bool = False  # Whether the row says what it is, as in "Date: 3 May 2026".
    # Whether it is a date among other words, which may be that of "Next meeting" or "Printed".
    is_among_words: bool = False
    is_partial: bool = False  # It looks like a date, but cannot be read as one.
    lacks_only_its_year: bool = False  # It is partial, but plainly a day and a month.
    borrowed: BorrowedYear | None = None  # The date in it, if its year is the heading's.


def is_before_a_count(words: str) -> bool:
    """Whether a number after these words counts something, as after "Match" or "Week"."""
    return bool(role_of(words) or _COUNTS_WEEKS.search(words))


def date_in(text: str) -> str:
    """The part of a text that is a whole date, or "".

    A date with a year of four digits is preferred. "Match 1 Jan 17" is not the first of January.
    """
    starts = (word.start() for word in re.finditer(r"\w+", text[:LONGEST_TITLE]))
    found = list(filter(None, (_A_DATE.match(text, start) for start in starts)))
    full = [each for each in found if re.search(r"\d{4}", each[0])]
    short = [
        each for each in found if " " not in each[0] or not is_before_a_count(text[: each.start()])
    ]
    return next((each[0] for each in (*full, *short) if written_days(each[0])), "")


def looks_like_a_date(cell: str) -> bool:
    """Whether a cell is a date, though it may lack its year. A number such as 12.1 is none."""
    has_digits = any(map(str.isdecimal, cell[:LONGEST_TITLE]))
    if not has_digits or number(cell) is not None:
        return False
    return bool(written_days(cell)) or has_day_and_month(cell)


def _labelled(row: Row, text: str, rest: list[str]) -> Line | None:
    """The line in a cell that says what it states, such as "Date: …" or "Won by Asha", or None.

    `rest` are the row's later cells. If the value is in the next one, that is taken out of `rest`.
    """
    label, colon, value = text.partition(":")
    winner = None if colon else _A_WINNER.fullmatch(text[:LONGEST_TITLE])
    if winner and not role_of(text):
        return Line(row, Role.WINNER, winner[1] or winner[2], has_label=True)
    target = _TO_A_TARGET.fullmatch(text[:40])
    if target and role_of(target[1]) is Role.TARGET:
        label, value = target[1], target[2]
    is_a_count = role_of(label) is Role.ROUND and (colon or label.casefold() != "round")
    role = Role.ROUND_COUNT if is_a_count else role_of(label)
    if not role:
        return None
    value = value.strip()
    is_whole = bool(value)  # Whether this one cell has both the label and the value.
    if not is_whole and rest:
        value = rest.pop(0)
    if not value:
        return None
    if role in {*STATED, Role.DEALER, Role.WINNER}:
        return Line(row, role, value, has_label=True)
    if not is_whole:
        rest.clear()
    return Line(row, None, label)


def _in_a_title(row: Row, title: str) -> Iterator[Line]:
    """Yield what else a title states: a date, or an aside such as "(first to 50)"."""
    day = date_in(title) or next(iter(re.findall(_IN_DIGITS, title)), "")
    if day:
        yield Line(row, Role.DATE, day, is_among_words=True)
    for aside in (part.strip(" )") for part in _AN_ASIDE.split(title)[1:]):
        line = _labelled(row, aside, [])
        if line and line.role is Role.TARGET:
            yield line
        elif _is_a_status(aside):
            yield Line(row, Role.STATUS, aside)


def _is_a_status(text: str) -> bool:
    return is_over(text) is not None and text.casefold() not in _MAY_BE_A_TITLE


def lines_in(row: Row) -> Iterator[Line]:
    """Yield all that one row states."""
    rest = [text for text in dict.fromkeys(row.texts) if not text.startswith("```")]
    others = []
    days = []
    while rest:
        text = rest.pop(0)
        if line := _labelled(row, text, rest):
            yield line
        elif (
            possible_dates(text)
            or day_named_in(text)
            or _LIKE_A_DATE.fullmatch(text)
            # A day and a month with no year are tried with 2000, which was a leap year.
            or (len(row.texts) > 1 and " " in text and possible_dates(f"{text} 2000"))
            # Five digits alone may be a spreadsheet's count of days.
            or (len(row.texts) == 1 and len(text) == 5 and written_days(text))
        ):
            days.append(text)
        elif _is_a_status(text):
            yield Line(row, Role.STATUS, text)
        elif role_of(text) is not Role.DATE:
            others.append(text)
    yield from (Line(row, Role.DATE, day, is_among_words=bool(others)) for day in days)
    titles = [text for text in others if not others[1:] or is_numbered(text) or date_in(text)]
    if titles and len(titles[0]) <= LONGEST_TITLE and number(titles[0]) is None:
        others.remove(titles[0])
        yield Line(row, Role.MATCH, titles[0])
        yield from _in_a_title(row, titles[0])
    if others:
        yield Line(row, None, ", ".join(others))


def in_a_header(row: Row) -> Row | None:
    """The cells of a header that state something, such as a date, and head no column."""
    cells = [c for c in row.texts if possible_dates(c) or (":" in c and _labelled(row, c, []))]
    return Row(row.number, cells) if cells else None


def sets_apart(row: Row, may_be_over: bool) -> bool:
    """Whether a new match may begin after this row.

    Unless the match above `may_be_over`, words with no label or number are taken for a comment, and
    not for the next match's title.
    """
    return any(
        line.role in {Role.DATE, Role.TABLE, Role.WINNER}
        or (line.role is Role.MATCH and (may_be_over or line.has_label or is_numbered(line.text)))
        for line in lines_in(row)
    )


def is_numbered(title: str) -> bool:
    """Whether a title is like "Match 2" or "Table 3"."""
    return role_of(re.split(r"\d", title, maxsplit=1)[0]) in {Role.MATCH, Role.TABLE}


def leave_out(draft: Draft, line: Line) -> None:
    """Tell the user that a line was not used.

    A date or a number gets a warning, as it may be a mistake. Any other line gets a routine remark.
    """
    if line.role is Role.DATE or (not line.role and any(map(number, line.row.cells))):
        draft.leave_out(line.row.number, line.text)
    else:
        draft.remark(_("The line “%(value)s” is not used.", value=quote(line.text)))
