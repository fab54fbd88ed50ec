"""Reading an event's entrants from a list pasted from a chat, a spreadsheet or a form's answers.

An event is a tournament or a league, and its entrants are the people who take part. A row's `texts`
are its cells that are not empty.
"""

import re
from typing import NamedTuple

from calculator.files.dates import possible_dates
from calculator.importing.headings import Role, role_of
from calculator.importing.rows import Row, csv_rows
from calculator.scoring.text import visible

_NUMBERING = re.compile(r"^(\d+\s*[.):-]|\d+\s|[-•*]\s)\s*")
# An email address, a link or a phone number.
_A_CONTACT = re.compile(r"(?<!\S)\S+@\S+|https?://\S+|[(+]*\d[\d ()-]{5,20}\d\)?")
# A heading such as "Full name", "Surname" or "Participants".
_OVER_NAMES = re.compile(r"(?!team|user)(.* |sur)?names?\W*|(entrant|participant)s?\W*")
_LIKE_A_TITLE = re.compile(r":$|\b(20\d\d|call ?break|tournament|club|cup|league|list)\b", re.I)
_LONGEST_CELL = 200
_TITLE_LINES = 3  # A row of headings is looked for among this many first rows.


class Entrants(NamedTuple):
    names: tuple[str, ...]
    left_out: tuple[str, ...]  # Every other cell that holds something, but for the numbering.


def _heads_names(cell: str) -> bool:
    """Whether a cell is the heading of a column of names, such as "Player" or "Full name"."""
    return role_of(cell) is Role.PLAYER or bool(_OVER_NAMES.fullmatch(cell[:40].casefold()))


def _name_in(cell: str) -> str:
    """The name in a cell, without any numbering, address or phone number. "" if it has none."""
    text = _A_CONTACT.sub("", visible(cell[:_LONGEST_CELL])).strip()
    text = _NUMBERING.sub("", text).strip(" -–:")
    is_a_name = any(map(str.isalpha, text)) and not possible_dates(cell)
    return text if is_a_name else ""


def _is_a_title(row: Row, below: list[Row]) -> bool:
    """Whether a first row is a title: it is unlike the rows below, or has a title's words."""

    def is_listed(row: Row) -> bool:
        """Whether a row is like an item of a list: it has several cells, a number or a bullet."""
        return len(row.texts) > 1 or bool(_NUMBERING.match(row.texts[0]))

    stands_out = len(below) > 1 and all(map(is_listed, below))
    return not is_listed(row) and (stands_out or bool(_LIKE_A_TITLE.search(row.texts[0])))


def _name_cells(rows: list[Row], *, is_typed: bool) -> list[list[tuple[int, int]]]:
    """The row and column of each entrant's name, or of their given name and their surname.

    A list `is_typed` if it has a space after its commas, as no spreadsheet writes it.
    """
    for place, row in enumerate(rows[: min(_TITLE_LINES, len(rows) - 1)]):
        if columns := [column for column, cell in enumerate(row.cells) if _heads_names(cell)]:
            return [[(n, column) for column in columns] for n in range(place + 1, len(rows))]
    named = [[(n, c) for c, it in enumerate(r.cells) if _name_in(it)] for n, r in enumerate(rows)]
    # A single row lists all the names, unless a contact shows that it is about one person.
    if len(rows) == 1 and not any(map(_A_CONTACT.fullmatch, rows[0].cells)):
        return [[cell] for cell in named[0]]
    has_a_title = len(rows) > 1 and _is_a_title(rows[0], rows[1:])
    if has_a_title:
        named = named[1:]
    has_contacts = any(_A_CONTACT.fullmatch(cell[:_LONGEST_CELL]) for r in rows for cell in r.cells)
    if is_typed and not has_contacts:
        return [[cell] for cells in named for cell in cells]
    return [cells[:2] for cells in named]  # A given name and a surname at most.


def read_entrants(text: str) -> Entrants:
    rows = list(csv_rows(text))
    entrants = _name_cells(rows, is_typed=", " in text and "\t" not in text)
    names = (" ".join(filter(None, (_name_in(rows[n][c]) for n, c in cells))) for cells in entrants)
    used = {cell for cells in entrants for cell in cells}
    left_out: list[str] = []
    for n, row in enumerate(rows):
        for column, cell in enumerate(row.cells):
            is_used = (n, column) in used and _name_in(cell)
            left_out += _A_CONTACT.findall(cell[:_LONGEST_CELL]) if is_used else [cell]
    # A short number is only the list's numbering, and is not worth telling.
    is_told = (cell for cell in left_out if cell and not (cell.isdecimal() and len(cell) < 4))
    return Entrants(tuple(filter(None, names)), tuple(is_told))
