"""Guessing the `Layout` of a sheet, row by row. What the user has said overrules any guess.

A sheet may hold several tables of scores, each under its own header, with other lines between them.
These modules beside this one make the guesses:

1. `side_by_side` parts tables that stand beside each other.
2. `headers` finds each header and what its columns hold. `tables` applies the user's corrections.
3. `row_kinds` says what each row under a header is, and `placing` puts it into its match.

A row's `number` is the one that the spreadsheet shows, and its `texts` are the cells that are not
empty. A `Kind` is what a row is, and a `Role` is the meaning of a column.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from calculator.files.limits import LARGEST_OF_SCORES_ALONE, check_match_count, too_many_scores
from calculator.importing import lines
from calculator.importing.cells import number, round_number
from calculator.importing.columns import Columns
from calculator.importing.corrections import Address, Corrections, label_mark, shape_mark
from calculator.importing.draft import left_out
from calculator.importing.guessing.header_finding import find_columns
from calculator.importing.guessing.match_so_far import FEWEST_PLAYERS
from calculator.importing.guessing.placing import place
from calculator.importing.guessing.row_kinds import guess_kind
from calculator.importing.guessing.table_so_far import TableSoFar
from calculator.importing.guessing.tables import is_corrected, settled_table, unknown_columns
from calculator.importing.headings import Role, role_of
from calculator.importing.layout import Area, Kind, Layout, Outline, PlacedRow, Table
from calculator.importing.rows import IN_ROW, Row, has_pairs_in, is_text
from calculator.scoring.errors import N_, Refusal

MOST_ROWS_OUTSIDE_A_TABLE = 200
_LOOK_AHEAD = 8  # Rows. They are enough to tell whether a row is a header.
_OF_PLAY = {Kind.ROUND, Kind.FIRST_ROUND, Kind.CALLS}


def no_table(first_row: int, *, has_begun: bool = False) -> Refusal:
    """The refusal of rows that have no header. `has_begun` if a match was found before them."""
    problem = N_(
        "No table of scores starts here. It needs a heading row with the players' names, "
        "or with Round, Player, Call and Won."
    )
    return Refusal("bad_table" if has_begun else "no_table", problem).within(IN_ROW, first_row)


def _with_following(rows: Iterable[Row]) -> Iterator[tuple[Row, deque[Row]]]:
    """Yield each row with the next few. A row that the caller pops from those is skipped."""
    source = iter(rows)
    window = deque(islice(source, _LOOK_AHEAD))
    while window:
        row = window.popleft()
        window.extend(islice(source, max(0, _LOOK_AHEAD - len(window))))
        yield row, window


def _starts_an_export(row: Row) -> bool:
    """Whether this is the first line of one of our exports, such as "format, callbreak-match"."""
    return row.texts[0].casefold() == "format" and row.texts[-1].casefold().startswith("callbreak-")


def _looks_like_a_round(row: Row) -> bool:
    numbers = sum(number(cell) is not None for cell in row.cells)
    return numbers >= FEWEST_PLAYERS or has_pairs_in(row)


def _header_from(row: Row, following: Sequence[Row]) -> Columns:
    """The columns under a row that is a header of no layout that we know. It may have two rows."""
    body = list(following)
    has_two_rows = bool(body) and is_text(body[0]) and len(body[0].texts) >= FEWEST_PLAYERS
    header = [row, body.pop(0)] if has_two_rows else [row]
    return unknown_columns(header, [each for each in body if not is_text(each)])


def _stated_in_a_header(columns: Columns) -> Iterator[Row]:
    """Yield what the first row of a header states beside its headings: a title, or a date."""
    row = columns.header[0]
    # Where the rounds run across, the first cell may be a title and head no column.
    has_a_title = bool(columns.rounds and row[0] and not role_of(row[0]))
    if has_a_title:
        yield Row(row.number, row.cells[:1])
    of_rounds = {column for group in columns.rounds.values() for column in group.values()}
    others = [cell for column, cell in enumerate(row.cells) if column not in of_rounds]
    if stated := lines.in_a_header(Row(row.number, others[1:] if has_a_title else others)):
        yield stated


class _Guesser:
    """Makes one layout, from the rows that it is given in order."""

    def __init__(self, area: Area, corrections: Corrections) -> None:
        self.layout = Layout(area)
        self.corrections = corrections
        self.table: TableSoFar | None = None
        # What a row of numbers is while there is no table. Before the first one it is a line.
        self.stray_numbers = Kind.LINE
        self.lines_in_a_run = 0  # How many lines have come one after another.
        self.first_header = 0  # The number of its row, or 0 while there is none.
        self.start_of_export = 0  # The same for the first line of our own export.

    def _said(self, row: Row) -> Kind | None:
        """What the user says this row is, or has said of a row like it."""
        corrections = self.corrections
        if not corrections.rows:
            return None
        sheet, first_column = self.layout.area
        if own := corrections.rows.get(Address(sheet, row.number, first_column)):
            return own
        if corrections.headers and shape_mark([row]) in corrections.headers:
            return Kind.HEADER
        roles = self.table.columns.roles if self.table else {}
        # A player's name or a match's title is no label: other rows with it may be quite different.
        is_a_label = roles.get(row.cells.index(row.texts[0])) in {None, Role.ROUND, Role.DATE}
        return corrections.labels.get(label_mark(row)) if is_a_label else None

    def take(self, row: Row, following: deque[Row]) -> None:
        said = self._said(row)
        if _starts_an_export(row):
            self.start_of_export = row.number
        if said in {None, Kind.HEADER} and self._take_a_header(row, following, said):
            return
        if said is Kind.END:
            self.table = None
            self.stray_numbers = Kind.IGNORED
            self._take_outside(row, said)
            return
        if said in _OF_PLAY and not self.table:  # The sheet has no header at all.
            columns = unknown_columns([Row(row.number, [])], [row, *following])
            self._begin(settled_table(columns, [row, *following], self.corrections))
        if not self.table:
            is_stray = _looks_like_a_round(row) or said is Kind.IGNORED
            self._take_outside(row, said or (self.stray_numbers if is_stray else Kind.LINE))
            return
        table = self.table
        table.following = following
        placed = place(table, row, said or guess_kind(table, row), said)
        if placed.kind is Kind.LINE:
            # A line such as a date tells the table that its next row may begin a new match.
            table.is_set_apart |= lines.sets_apart(row, not table.match or table.match.may_be_over)
            self._take_outside(row, Kind.LINE)
        else:
            self.layout.rows.append(placed)
            self.lines_in_a_run = 0

    def _take_outside(self, row: Row, kind: Kind) -> None:
        """Take a row that is in no match. Too many lines in a run are refused."""
        layout = self.layout
        is_unused = kind is Kind.IGNORED or (kind is Kind.END and _looks_like_a_round(row))
        is_named = kind in {Kind.IGNORED, Kind.END, Kind.UNKNOWN}
        layout.rows.append(PlacedRow(row, kind if is_named else Kind.LINE))
        if is_unused:
            return
        self.lines_in_a_run += 1
        if self.lines_in_a_run > MOST_ROWS_OUTSIDE_A_TABLE:
            first = layout.rows[-self.lines_in_a_run].row.number
            layout.lines = [line for line in layout.lines if line.number < first]
            raise no_table(first, has_begun=bool(layout.matches))
        if kind is not Kind.UNKNOWN:
            layout.lines.append(row)

    def _take_a_header(self, row: Row, following: deque[Row], said: Kind | None) -> bool:
        """Begin a table, if its header starts in this row. Returns whether one does."""
        fault = None
        try:
            within = self.table.columns if self.table and not said else None
            columns = find_columns(row, following, within)
        except Refusal as refusal:
            columns = _header_from(row, following)
            fault = None if is_corrected(columns, self.corrections) else refusal
        if not columns and not said:
            return False
        columns = columns or _header_from(row, following)
        for _second_row in columns.header[1:]:
            following.popleft()
        if self.table and self._carries_on(self.table, columns, following):
            table = self.table.table
        else:
            table = settled_table(columns, list(following), self.corrections)
            self._begin(table)
            self.layout.lines += _stated_in_a_header(table.columns)
        placed = [PlacedRow(each, Kind.HEADER, table, fault=fault) for each in columns.header]
        self.layout.rows += placed
        if fault:  # The table counts as one match that cannot be read.
            self.layout.matches.append(Outline((row.number,), row.number, rows=placed))
            check_match_count(len(self.layout.matches))
            self.table = None
            self.stray_numbers = Kind.UNKNOWN
        return True

    @staticmethod
    def _carries_on(table: TableSoFar, columns: Columns, following: deque[Row]) -> bool:
        """Whether this is the same header again, as at the top of a second page."""
        if not following or table.columns.header[0].cells != columns.header[0].cells:
            return False
        return table.round > 0 and round_number(table.label(following[0])) == table.round + 1

    def _begin(self, table: Table) -> None:
        self.table = TableSoFar(self.layout, table)
        self.lines_in_a_run = 0
        self.first_header = self.first_header or table.columns.header[0].number

    @property
    def has_many_matches_of_scores_alone(self) -> bool:
        table = self.table
        return bool(table and len(self.layout.matches) > 1 and table.columns.has_scores_alone)

    def finished(self) -> Layout:
        layout = self.layout
        # Where each column is a match, the matches were found in no order.
        layout.matches.sort(key=lambda outline: outline.start)
        if self.start_of_export:
            # The lines above an export's table are the match's keys and values.
            end = self.first_header or layout.rows[-1].row.number + 1
            own = range(self.start_of_export, end)
            layout.own_lines = [row for row in layout.lines if row.number in own]
            layout.lines = [row for row in layout.lines if row.number not in own]
        elif not self.first_header and not layout.fault:
            stray = next(filter(_looks_like_a_round, layout.lines), None)
            layout.fault = no_table(stray.number) if stray else None
        return layout


def guess_layouts(
    area: Area, rows: Iterable[Row], corrections: Corrections, size: int = 0
) -> Iterator[Layout]:
    """Yield the layout of rows whose tables stand one below another.

    There is more than one only if our own exports were joined: each has its own. `size` is the
    file's size in bytes, if known. A file of scores with no calls has a lower limit.
    """
    guesser = _Guesser(area, corrections)
    for row, following in _with_following(rows):
        if _starts_an_export(row) and (guesser.first_header or guesser.start_of_export):
            yield guesser.finished()
            guesser = _Guesser(area, corrections)
        try:
            guesser.take(row, following)
        except Refusal as refusal:
            if refusal.code == "too_large":
                raise
            # The rows go on far too long for a match or for lines, so reading stops here.
            guesser.layout.fault = refusal if refusal.places else refusal.within(IN_ROW, row.number)
            if refusal.code == "too_many_rounds":
                guesser.layout.matches.clear()
            break
        if size > LARGEST_OF_SCORES_ALONE and guesser.has_many_matches_of_scores_alone:
            raise too_many_scores()
    yield guesser.finished()


def layout_under(columns: Columns, area: Area, rows: Iterable[Row]) -> Layout:
    """The layout of a sheet that is one table, whose columns are known."""
    layout = Layout(area)
    table = TableSoFar(layout, settled_table(columns, [], Corrections()))
    layout.rows += [PlacedRow(row, Kind.HEADER, table.table) for row in columns.header]
    for row in rows:
        try:
            placed = place(table, row, guess_kind(table, row))
        except Refusal as refusal:
            raise refusal.within(IN_ROW, row.number) from None
        layout.rows.append(placed)
        if placed.kind is Kind.LINE and table.match:
            table.match.outline.slips.append(left_out(row.number, row.texts[0]))
    return layout
