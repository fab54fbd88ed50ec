"""From the rows of a sheet to drafts: one for each match in it."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from calculator.files.dates import possible_dates
from calculator.files.limits import check_match_count
from calculator.game.errors import N_, Refusal, quote
from calculator.game.points import exactly
from calculator.importing.cells import NOTHING, number, round_number
from calculator.importing.columns import Columns, find_columns, is_text, transposed
from calculator.importing.draft import EXTRAS, NUMBERS, Draft, deciding_roles
from calculator.importing.headings import Role, role_of
from calculator.importing.rows import IN_ROW, Row

MOST_ROWS_OUTSIDE_A_BLOCK = 200
_LOOK_AHEAD = 8


def _not_a_round(label: object) -> Refusal:
    return Refusal("bad_round", N_("“%(value)s” is not a round's number."), value=quote(label))


class Block:
    """The rows under one header. Another name or date, or round 1 again, begins another match."""

    def __init__(self, columns: Columns, details: list[Row]) -> None:
        self.columns, self.details = columns, details
        self.all: list[Draft] = []
        self.drafts: dict[str, Draft] = {}  # The newest of each name, and below, its date.
        self.dates: dict[str, str] = {}
        self.match_name = self.date = ""
        self.round = 0
        self.last_round = Row(0, [])
        self.is_numbered = self.is_totalled = False
        self.ranking_column: int | None = None  # Of points, once a list of places begins.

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
        common = self.columns.common
        self.match_name = row[common.get(Role.MATCH)] or self.match_name
        self.date = row[common.get(Role.DATE)] or self.date
        draft = self.drafts.get(self.match_name)
        if not draft or self._begins_anew(draft, row, found):
            draft = self.drafts[self.match_name] = Draft(details=list(self.details))
            self.all.append(draft)
            check_match_count(len(self.all))
            draft.says_which_points = self.columns.says_which_points
            about = {Role.MATCH: self.match_name, Role.DATE: self.date}
            draft.details += [Row(row.number, [r.name, text]) for r, text in about.items() if text]
            for name in self.columns.players:
                draft.seat(name)
            self.round = 0
        self.dates[self.match_name] = self.date
        return draft

    def finish(self) -> list[Draft]:
        return self.all or [self.draft(Row(0, []))]

    def _groups(self, row: Row) -> dict[str, dict[Role, int]]:
        """Whose numbers a row holds, and in which columns."""
        common = self.columns.common
        own = {role: column for role, column in common.items() if role in NUMBERS}
        return self.columns.players or {row[common[Role.PLAYER]]: own}

    def _numbers_in(self, row: Row) -> int:
        groups = self._groups(row).values()
        return sum(
            any(number(row[g[role]]) is not None for role in deciding_roles(g)) for g in groups
        )

    def take(self, row: Row) -> bool:
        """Read a row. False if it is not part of the block."""
        try:
            return self._take(row)
        except Refusal as refusal:
            raise refusal if refusal.places else refusal.within(IN_ROW, row.number) from None

    def _take(self, row: Row) -> bool:
        column = self.columns.common.get(Role.ROUND)
        label = row[column]
        if self.ranking_column is not None:
            return self._take_ranking_row(row)
        if (found := round_number(label)) is not None:
            self.is_numbered = True
            self._take_round(row, found)
            return True
        words = [role_of(cell) for cell in row.cells]
        if is_text(row):
            if Role.RANK in words and self.drafts:
                points = [c for c, role in enumerate(words) if role in {Role.SCORE, Role.TOTAL}]
                self.ranking_column = points[0] if points else None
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
        used = (column for group in self._groups(row).values() for column in group.values())
        if self.all and any(number(row[column]) for column in used):
            self.drafts[self.match_name].left_out.append(row)

    def _take_extras(self, row: Row, role: Role) -> None:
        """A row such as Penalty belongs to the round above it."""
        draft = self.drafts.get(self.match_name)
        if not draft or not draft.rounds or not self.columns.players:
            self._leave_out(row)
            return
        entries = draft.rounds.get(self.round) or draft.rounds[max(draft.rounds)]
        for seat, group in enumerate(self.columns.players.values()):
            texts = [row[column] for column in sorted(group.values()) if row[column] not in NOTHING]
            if texts and seat in entries:
                entries[seat].add(role, draft.read(seat, role, texts[0]) or 0)

    def _may_be_the_final_round(self, row: Row) -> bool:
        columns = self.columns
        is_plain = (
            any(Role.CALL in g for g in columns.players.values()) or not columns.says_which_points
        )
        repeats_running_totals = row.cells[1:] == self.last_round.cells[1:]
        return is_plain and not repeats_running_totals and not self._is_unlabelled_total(row)

    def _take_round(self, row: Row, found: int | None) -> None:
        if any(number(cell) is not None for cell in row.cells[self.columns.width :]):
            problem = N_("There is a number under no heading. Is a decimal comma splitting a cell?")
            raise Refusal("extra_cells", problem)
        if found == 0:
            raise _not_a_round(found)
        draft, common = self.draft(row, found), self.columns.common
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
        if not draft or not draft.rounds or not self.columns.players:
            return False
        groups = list(self.columns.players.values())
        if Role.CALL in groups[0]:
            calls = [number(row[group[Role.CALL]]) for group in groups]
            return all(call is None for call in calls) and self._numbers_in(row) == 0
        sums = [
            sum(r[seat].numbers.get(Role.SCORE) or 0 for r in draft.rounds.values() if seat in r)
            for seat in range(len(groups))
        ]
        stated = [exactly(number(row[group.get(Role.SCORE)]), 10) for group in groups]
        agreeing = sum(one == other for one, other in zip(stated, sums, strict=True))
        if self.is_numbered:  # Then it stands out, and may be a total even with a mistake in it.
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

    def _take_ranking_row(self, row: Row) -> bool:
        return any(self._state_total(cell, row[self.ranking_column]) for cell in row.cells)


def _with_following(rows: Iterable[Row]) -> Iterator[tuple[Row, deque[Row]]]:
    source = iter(rows)
    window = deque(islice(source, _LOOK_AHEAD))
    while window:
        row = window.popleft()
        window.extend(islice(source, max(0, _LOOK_AHEAD - len(window))))
        yield row, window


def _carries_on(block: Block | None, columns: Columns, following: deque[Row]) -> bool:
    """Whether this is the same header again, as at the top of a second page."""
    if not block or not following or block.columns.header[0].cells != columns.header[0].cells:
        return False
    return round_number(following[0][columns.common.get(Role.ROUND)]) == block.round + 1 > 1


def no_table(first_row: int) -> Refusal:
    problem = N_(
        "No table of scores starts here. It needs a heading row with the players' names, "
        "or with Round, Player, Call and Won."
    )
    return Refusal("no_table", problem).within(IN_ROW, first_row)


def drafts(rows: Iterable[Row]) -> Iterator[Draft]:
    block: Block | None = None
    outside: list[Row] = []
    for row, following in _with_following(rows):
        if not block and (upright := transposed(row, list(following))):
            yield from drafts([*outside, *upright])
            for _name in upright[0].cells[1:]:
                following.popleft()
            outside = []
        elif columns := find_columns(row, list(following)):
            for _line in columns.header[1:]:
                following.popleft()
            if not _carries_on(block, columns, following):
                yield from block.finish() if block else ()
                block, outside = Block(columns, outside), []
        elif block and row[0].casefold() == "format":  # The next match of one of our exports.
            yield from block.finish()
            block, outside = None, [row]
        elif block and block.take(row):
            outside = []
        elif len(outside) < MOST_ROWS_OUTSIDE_A_BLOCK:
            outside.append(row)
        else:
            raise no_table(outside[0].number)
    if block:
        yield from block.finish()
    elif numbers := [row for row in outside if sum(number(c) is not None for c in row.cells) > 2]:
        raise no_table(numbers[0].number)
