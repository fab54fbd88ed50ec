"""From the rows of a sheet to drafts: one for each match in it."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from calculator.files.dates import possible_dates
from calculator.files.limits import check_match_count
from calculator.game.errors import N_, Refusal, quote
from calculator.game.points import exactly
from calculator.importing.cells import NOTHING, number, round_number
from calculator.importing.columns import Layout, find_layout, is_text, turned
from calculator.importing.draft import EXTRAS, NUMBERS, Draft, deciding
from calculator.importing.headings import Role, role_of
from calculator.importing.rows import IN_ROW, Row

MOST_ROWS_OUTSIDE_A_TABLE = 200
_LOOK_AHEAD = 8


def _not_a_round(label: object) -> Refusal:
    return Refusal("bad_round", N_("“%(value)s” is not a round's number."), value=quote(label))


class Table:
    """The rows under one header. Another name or date, or round 1 again, begins another match."""

    def __init__(self, layout: Layout, details: list[Row]) -> None:
        self.layout, self.details = layout, details
        self.all: list[Draft] = []
        self.drafts: dict[str, Draft] = {}  # The newest of each name, and below, its date.
        self.dates: dict[str, str] = {}
        self.match_name = self.date = ""
        self.round = 0
        self.last_round = Row(0, [])
        self.is_numbered = self.is_totalled = False
        self.standings: int | None = None  # Once the standings begin, their column of points.

    def _begins_anew(self, draft: Draft, row: Row, found: int | None) -> bool:
        before = self.dates[self.match_name]
        if before and before != self.date:
            moved = possible_dates(before) != possible_dates(self.date)
            if moved and found != len(draft.rounds) + 1:  # Else it has run past midnight.
                return True
        if found != 1 or len(draft.rounds) < 2:
            return False
        return draft.find(next(iter(self._groups(row)))) in draft.rounds.get(1, ())

    def draft(self, row: Row, found: int | None = None) -> Draft:
        common = self.layout.common
        self.match_name = row[common.get(Role.MATCH)] or self.match_name
        self.date = row[common.get(Role.DATE)] or self.date
        draft = self.drafts.get(self.match_name)
        if not draft or self._begins_anew(draft, row, found):
            draft = self.drafts[self.match_name] = Draft(details=list(self.details))
            self.all.append(draft)
            check_match_count(len(self.all))
            draft.says_which_points = self.layout.says_which_points
            about = {Role.MATCH: self.match_name, Role.DATE: self.date}
            draft.details += [Row(row.number, [r.name, text]) for r, text in about.items() if text]
            for name in self.layout.players:
                draft.seat(name)
            self.round = 0
        self.dates[self.match_name] = self.date
        return draft

    def finish(self) -> list[Draft]:
        return self.all or [self.draft(Row(0, []))]

    def _groups(self, row: Row) -> dict[str, dict[Role, int]]:
        """Whose numbers a row holds, and in which columns."""
        common = self.layout.common
        own = {role: column for role, column in common.items() if role in NUMBERS}
        return self.layout.players or {row[common[Role.PLAYER]]: own}

    def _numbers_in(self, row: Row) -> int:
        groups = self._groups(row).values()
        return sum(any(number(row[g[role]]) is not None for role in deciding(g)) for g in groups)

    def take(self, row: Row) -> bool:
        """Read a row. False if it is not part of the table."""
        try:
            return self._take(row)
        except Refusal as refusal:
            raise refusal if refusal.places else refusal.within(IN_ROW, row.number) from None

    def _take(self, row: Row) -> bool:
        column = self.layout.common.get(Role.ROUND)
        label = row[column]
        if self.standings is not None:
            return self._take_standing(row)
        if (found := round_number(label)) is not None:
            self.is_numbered = True
            self._take_round(row, found)
            return True
        words = [role_of(cell) for cell in row.cells]
        if is_text(row):
            if Role.RANK in words and self.drafts:
                points = [c for c, role in enumerate(words) if role in {Role.SCORE, Role.TOTAL}]
                self.standings = points[0] if points else None
            return False
        heading = role_of(label or next(cell for cell in row.cells if cell))
        if heading is Role.TOTAL or (not label and self._is_unlabelled_total(row)):
            if label.casefold() == "final" and self._may_be_the_final_round(row):
                raise _not_a_round(label)
            self._take_totals(row)
            return True
        if heading in EXTRAS:
            self._take_extras(row, heading)
            return True
        is_full = 2 * self._numbers_in(row) >= len(self._groups(row))
        if heading:
            if is_full and heading is not Role.RANK:
                self._leave_out(row)
            return False
        is_unknown = bool(label) and not label.casefold().startswith(("tie", "tb"))
        if not is_full or (is_unknown and self.is_totalled):
            self._leave_out(row)
            return False
        if is_unknown:
            raise _not_a_round(label)
        self._take_round(row, None)
        return True

    def _leave_out(self, row: Row) -> None:
        columns = (column for group in self._groups(row).values() for column in group.values())
        if self.all and any(number(row[column]) for column in columns):
            self.drafts[self.match_name].left_out.append(row)

    def _take_extras(self, row: Row, role: Role) -> None:
        """A row such as Penalty belongs to the round above it."""
        draft = self.drafts.get(self.match_name)
        if not draft or not draft.rounds or not self.layout.players:
            self._leave_out(row)
            return
        entries = draft.rounds.get(self.round) or draft.rounds[max(draft.rounds)]
        for seat, group in enumerate(self.layout.players.values()):
            texts = [row[column] for column in sorted(group.values()) if row[column] not in NOTHING]
            if texts and seat in entries:
                entries[seat].add(role, draft.read(seat, role, texts[0]) or 0)

    def _may_be_the_final_round(self, row: Row) -> bool:
        layout = self.layout
        is_plain = (
            any(Role.CALL in g for g in layout.players.values()) or not layout.says_which_points
        )
        repeats_running_totals = row.cells[1:] == self.last_round.cells[1:]
        return is_plain and not repeats_running_totals and not self._is_unlabelled_total(row)

    def _take_round(self, row: Row, found: int | None) -> None:
        if any(number(cell) is not None for cell in row.cells[self.layout.width :]):
            problem = N_("There is a number under no heading. Is a decimal comma splitting a cell?")
            raise Refusal("extra_cells", problem)
        if found == 0:
            raise _not_a_round(found)
        draft, common = self.draft(row, found), self.layout.common
        self.last_round, self.is_totalled = row, False
        for place, (name, group) in enumerate(self._groups(row).items()):
            if not name and self._numbers_in(row):
                raise Refusal("no_name", N_("The player's name is missing."))
            if not name:
                continue
            seat = draft.seat(name)
            if (
                found is None
                and not place
                and (not self.round or seat in draft.rounds.get(self.round, ()))
            ):
                self.round += 1
            self.round = found or self.round
            draft.add(self.round, seat, {r: row[c] for r, c in group.items()}, row.number)
        for role, kept in ((Role.NOTE, draft.notes), (Role.DEALER, draft.dealers)):
            if text := row[common.get(role)]:
                kept.setdefault(self.round, text)

    def _is_unlabelled_total(self, row: Row) -> bool:
        draft = self.drafts.get(self.match_name)
        if not draft or not draft.rounds or not self.layout.players:
            return False
        groups = list(self.layout.players.values())
        if Role.CALL in groups[0]:
            calls = [number(row[group[Role.CALL]]) for group in groups]
            return all(call is None for call in calls) and self._numbers_in(row) == 0
        sums = [
            sum(r[seat].numbers.get(Role.SCORE) or 0 for r in draft.rounds.values() if seat in r)
            for seat in range(len(groups))
        ]
        stated = [exactly(number(row[group.get(Role.SCORE)]), 10) for group in groups]
        agreeing = sum(one == other for one, other in zip(stated, sums, strict=True))
        if self.is_numbered:  # Then it stands out, and may be a total even with a slip in it.
            return 2 * agreeing >= len(sums)
        return len(draft.rounds) > 1 and agreeing == len(sums)

    def _state_total(self, name: str, text: str) -> bool:
        draft = self.drafts.get(self.match_name)
        seat = draft.find(name) if draft else None
        if not draft or seat is None or (total := exactly(number(text), 10)) is None:
            return False
        draft.totals.append((len(draft.rounds), seat, total))
        return True

    def _take_totals(self, row: Row) -> None:
        self.is_totalled = True
        for name, group in self._groups(row).items():
            texts = [row[group.get(role)] for role in (Role.SCORE, Role.TOTAL)]
            self._state_total(name, next((text for text in texts if text not in NOTHING), ""))

    def _take_standing(self, row: Row) -> bool:
        return any(self._state_total(cell, row[self.standings]) for cell in row.cells)


def _with_following(rows: Iterable[Row]) -> Iterator[tuple[Row, deque[Row]]]:
    source = iter(rows)
    window = deque(islice(source, _LOOK_AHEAD))
    while window:
        row = window.popleft()
        window.extend(islice(source, max(0, _LOOK_AHEAD - len(window))))
        yield row, window


def _carries_on(table: Table | None, layout: Layout, following: deque[Row]) -> bool:
    """Whether this is the same header again, as at the top of a second page."""
    if not table or not following or table.layout.header[0].cells != layout.header[0].cells:
        return False
    return round_number(following[0][layout.common.get(Role.ROUND)]) == table.round + 1 > 1


def no_table(first_row: int) -> Refusal:
    problem = N_(
        "No table of scores starts here. It needs a heading row with the players' names, "
        "or with Round, Player, Call and Won."
    )
    return Refusal("no_table", problem).within(IN_ROW, first_row)


def drafts(rows: Iterable[Row]) -> Iterator[Draft]:
    table: Table | None = None
    outside: list[Row] = []
    for row, following in _with_following(rows):
        if not table and (upright := turned(row, list(following))):
            yield from drafts([*outside, *upright])
            for _name in upright[0].cells[1:]:
                following.popleft()
            outside = []
        elif layout := find_layout(row, list(following)):
            for _line in layout.header[1:]:
                following.popleft()
            if not _carries_on(table, layout, following):
                yield from table.finish() if table else ()
                table, outside = Table(layout, outside), []
        elif table and row[0].casefold() == "format":  # The next match of one of our exports.
            yield from table.finish()
            table, outside = None, [row]
        elif table and table.take(row):
            outside = []
        elif len(outside) < MOST_ROWS_OUTSIDE_A_TABLE:
            outside.append(row)
        else:
            raise no_table(outside[0].number)
    if table:
        yield from table.finish()
    elif numbers := [row for row in outside if sum(number(c) is not None for c in row.cells) > 2]:
        raise no_table(numbers[0].number)
