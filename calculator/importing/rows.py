"""A spreadsheet as numbered rows of text, and reading a CSV as such rows."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Protocol

from calculator.files.csv_file import FORMULA
from calculator.files.limits import MOST_ROWS
from calculator.importing.cells import number, pair_in
from calculator.scoring.errors import N_, Refusal

IN_ROW = N_("Row %(place)s: %(message)s")
MOST_COLUMNS = 500
LONGEST_LINE = 100_000  # Characters.

_SEPARATORS = ",;\t|"
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


@dataclass(frozen=True)
class Row:
    """A row's cells as text, under the number that a spreadsheet shows for it.

    Indexing it with None, or past its end, gives "".
    """

    number: int
    cells: Sequence[str]
    # By column, the address of each formula that has no stored value. Its cell is empty.
    formulas: Mapping[int, str] = field(default_factory=dict)

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def texts(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    def with_cells(self, texts: Mapping[int, str]) -> "Row":
        """The row with these texts in place of its own, by column."""
        width = max(len(self.cells), *(column + 1 for column in texts), 0)
        cells = [texts.get(column, self[column]) for column in range(width)]
        while cells and not cells[-1]:
            cells.pop()
        formulas = {column: cell for column, cell in self.formulas.items() if not texts.get(column)}
        return Row(self.number, cells, formulas)

    def refusal(self, code: str, template: str, **figures: object) -> Refusal:
        """A refusal whose message names this row. `figures` fill the template's placeholders."""
        refusal = Refusal(code, template)
        refusal.figures.update(figures)
        return refusal.within(IN_ROW, self.number)


class Sheet(Protocol):
    """One sheet of a workbook: its `first` row, and the `rest`, which are read on demand."""

    name: str
    first: Row
    rest: Iterator[Row]
    unsaved: list[str]  # The address of each formula with no stored value, in the rows read so far.


def has_pairs_in(row: Row) -> bool:
    """Whether a row has calls and tricks such as 4/5. With under three of them, they are dates."""
    return sum(pair_in(cell) is not None for cell in row.cells) > 2


def is_text(row: Row) -> bool:
    """Whether a row has no numbers in it."""
    return all(number(cell) is None for cell in row.cells) and not has_pairs_in(row)


def unsaved_formula(cell: str) -> Refusal:
    """The refusal of a formula with no stored value. `cell` is its address, such as B4."""
    problem = N_(
        "Cell %(cell)s has a formula with no stored value. "
        "Open the file in a spreadsheet program, and save it again."
    )
    return Refusal("unsaved_formula", problem, cell=cell)


def too_wide(number: int) -> Refusal:
    problem = N_("It is too long: a row can have %(most)s columns at most.")
    return Refusal("too_large", problem, most=MOST_COLUMNS).within(IN_ROW, number)


def numbered(lines: Iterable[Sequence[str]]) -> Iterator[Row]:
    """The rows that hold anything, trimmed, under the numbers that a spreadsheet shows."""
    for position, line in enumerate(lines, 1):
        if position > MOST_ROWS:
            problem = N_("A sheet can have %(most)s rows at most.")
            raise Refusal("too_large", problem, most=MOST_ROWS)
        if not any(line):
            continue
        if any(line[MOST_COLUMNS:]):
            raise too_wide(position)
        cells = [cell.strip().lstrip("\ufeff") for cell in line[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(position, cells)


def _lines(text: str) -> Iterator[str]:
    for position, found in enumerate(_LINE.finditer(text), 1):
        if found.end() - found.start() > LONGEST_LINE:
            raise too_wide(position)
        yield found[0]


def _separator(text: str) -> str:
    """The separator of a CSV: the one that splits off the most numbers.

    Counting the separators themselves would be fooled by decimal commas.
    """

    def merit(separator: str) -> tuple[int, int]:
        """How many numbers, and how many cells, a separator gives in the first 300 rows."""
        cells: list[str] = []
        with suppress(csv.Error):
            for line in islice(filter(any, csv.reader(sample, delimiter=separator)), 300):
                cells += line[:MOST_COLUMNS]
        return sum(number(cell) is not None for cell in cells), len(cells)

    sample = list(_lines(text[:LONGEST_LINE]))
    return max(_SEPARATORS, key=merit)


def csv_rows(text: str) -> Iterator[Row]:
    reader = csv.reader(_lines(text), delimiter=_separator(text), skipinitialspace=True)
    try:
        for row in numbered(reader):
            # A cell with a line break and many separators holds whole rows. It comes from a
            # quotation mark that was left open.
            if any("\n" in cell and cell.count(reader.dialect.delimiter) > 5 for cell in row.cells):
                raise csv.Error
            # An export puts an apostrophe before text that a spreadsheet would take for a formula.
            escaped = (cell.startswith("'") and FORMULA.match(cell) for cell in row.cells)
            cells = [c[1:] if e else c for c, e in zip(row.cells, escaped, strict=True)]
            if not cells[0].lower().startswith("sep="):  # That line is only a hint for Excel.
                yield Row(row.number, cells)
    except csv.Error:
        problem = N_("A quotation mark is not closed before line %(line)s.")
        raise Refusal("bad_csv", problem, line=reader.line_num) from None
