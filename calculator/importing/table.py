"""Reading the rows under one header of a spreadsheet: rounds, totals and penalties.

The rows go into drafts. A draft is a match as its file states it, with notices for the user: a slip
may be a mistake in the file, and a remark is routine. A `Role` is the meaning of a column, such as
call or score, and a group is the columns of one player or one round. A row's label is its cell in
the column of the rounds.

There are three layouts. If each row is a round, `columns.players` has a group for each name. If
each row is a player, `columns.rounds` has a group for each round. If each row is one player's
round, both are empty. `columns.common` has the columns that belong to no one player or round, by
role.

`COUNTS` are the roles of calls and tricks, `POINTS` those of scores and totals, and `EXTRAS` those
of penalties, bonuses and other adjustments. `NUMBERS` are all three. `STATED` are the roles that
describe a whole match, which a draft keeps in `details`, each as a row of one cell.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from calculator.importing.cells import NOTHING, is_empty, is_over, number, round_number
from calculator.importing.dates import may_be_the_next_day, same_day, written_days
from calculator.importing.draft import (
    COUNTS,
    EXTRAS,
    NUMBERS,
    POINTS,
    Draft,
    Unread,
    deciding_roles,
    is_played,
)
from calculator.importing.guessing.headers import ABOUT_A_MATCH, STATED, Columns, Group, is_text
from calculator.importing.guessing.seating import (
    WHOLE_MATCH,
    Seating,
    has_room_for_a_match,
    is_after_a_gap,
)
from calculator.importing.headings import Role, is_a_seasons_total, may_be_a_name, role_of
from calculator.importing.partial_dates import has_day_and_month
from calculator.importing.rows import IN_ROW, Row, unsaved_formula
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import MOST_ROUNDS
from calculator.scoring.points import exactly
from calculator.scoring.rules import TRICKS_BY_PLAYERS
from calculator.wording.language import _

_MOST_PLAYERS = max(TRICKS_BY_PLAYERS)
# The columns under which a total may stand, if it is not under the points.
_UNDER_POINTS = (Role.TRICKS, Role.CALL, *EXTRAS)
# A word after a round's number, other than an ordinal's ending or a mark for a tie-break.
_AFTER_A_NUMBER = re.compile(r"\d\W*(?!st|nd|rd|th|tie|tb)[a-z]{3}", re.IGNORECASE)
_A_LAST_NUMBER = re.compile(r"\d{1,9}$")  # In the digits of any script.


class Part(NamedTuple):
    """What a row has of one player's round: the columns, and the text in each of them."""

    name: str
    round: int | None
    group: Group
    texts: dict[Role, str]


def _not_a_round(label: object) -> Refusal:
    return Refusal("bad_round", N_("“%(value)s” is not a round's number."), value=quote(label))


def _is_needed(role: Role, group: Group) -> bool:
    """Whether a round cannot be worked out without this column of its group."""
    if role not in POINTS:
        return True
    return not group.keys() >= COUNTS and (role is Role.SCORE or Role.SCORE not in group)


class TableReader:
    """Reads the rows under one header of a spreadsheet into drafts of matches."""

    def __init__(self, columns: Columns, found: list[Draft]) -> None:
        """Begin a table. Each match that begins in it is added to `found`."""
        self.columns = columns
        self.seating = Seating(found)  # It decides which match each row belongs to.
        # The columns of numbers, for the layout in which a row is one player's round.
        self.own = {role: column for role, column in columns.common.items() if role in NUMBERS}
        # The latest title, card table and date. Each holds for later rows, as a merged cell does.
        self.about = dict.fromkeys(ABOUT_A_MATCH, "")
        self.draft: Draft | None = None  # The match of the last round that was read.
        self.round = 0  # That round's number within its match.
        self.last_label = 0  # That round's number as the sheet has it.
        self.last_round = Row(0, [])  # That round's row.
        self.next_row = Row(0, [])  # The row after the present one. It is empty if there is none.
        self.is_numbered = False  # Whether any row so far had a round's number.
        self.is_totalled = False  # Whether a row of totals has come since the last round.
        self.is_set_apart = False  # Whether a line or a gap since then may begin a new match.
        # Whether dates stand below their match's first row. Then none holds for later rows.
        self.dates_stand_lower = False
        self.read: set[int | None] = set()  # The columns of the present row that have been read.
        self.ranking_column: int | None = None  # The column of points, within a list of places.

    def _parts(self, row: Row, round: int | None = None) -> list[Part]:
        """Split a row into its players or its rounds, or else give it as one player's round."""
        columns = self.columns
        name = row[columns.common.get(Role.PLAYER)]
        whose = [(player, round, group) for player, group in columns.players.items()]
        whose += [(name, n, group) for n, group in columns.rounds.items()]
        return [
            Part(name, n, group, {role: row[column] for role, column in group.items()})
            for name, n, group in whose or [(name, round, self.own)]
        ]

    def _numbers_in(self, row: Row) -> int:
        """How many of a row's parts have a number that shows a round was played.

        If there is a column of calls, only calls and tricks count. Otherwise any number does.
        """
        return sum(
            any(number(part.texts[role]) is not None for role in deciding_roles(part.group))
            for part in self._parts(row)
        )

    def take(self, row: Row, following: Iterable[Row] = ()) -> bool:
        """Read a row. Returns False if it is no part of the table, as a title or a date is not."""
        self.next_row = next(iter(following), Row(0, []))
        self.read = set()
        try:
            is_taken = self._take(row, following)
        except Refusal as refusal:
            raise refusal if refusal.places else refusal.within(IN_ROW, row.number) from None
        if is_taken and self.draft:
            self.draft.last_row = row.number
            self._keep_the_unread(self.draft, row)
        return is_taken

    def _keep_the_unread(self, draft: Draft, row: Row) -> None:
        """Note the cells of this row that nothing has read, so that the user is told of them.

        An empty cell, a zero, a heading, or a player's name in a column that is used says nothing
        new.
        """
        for column, text in enumerate(row.cells):
            if column in self.read or is_empty(text) or role_of(text) or number(text) == 0:
                continue
            if draft.find(text) is None or column not in self.columns.used:
                heading = self.columns.heading(column)
                is_used = column in self.columns.used
                draft.unread.append(Unread(row.number, column, heading, text, is_used))

    def _use(self, row: Row, role: Role) -> str:
        """The row's text in the common column of this role, which is marked as read."""
        column = self.columns.common.get(role)
        self.read.add(column)
        return row[column]

    def _take(self, row: Row, following: Iterable[Row]) -> bool:
        """Decide what kind of row this is, and read it as that. Returns what `take` does."""
        # A list of places goes on for as long as its rows have a player and a total.
        if self.ranking_column is not None:
            if any(self._state_total(cell, row[self.ranking_column]) for cell in row.cells):
                self.read.update(range(len(row.cells)))
                return True
            self.ranking_column = None
        common = self.columns.common
        first = row.texts[0]
        label = row[common.get(Role.ROUND)]
        name = row[common.get(Role.PLAYER)]
        if first.casefold() == "final" and first != label:  # It may be the name of a match.
            if len(row.texts) == 1 and not row.formulas:
                return False
            is_a_title = first in {row[common.get(role)] for role in ABOUT_A_MATCH}
            first = "" if is_a_title and (label or not self._is_unlabelled_total(row)) else first
        if role_of(first) is Role.TOTAL and first not in {label, name}:
            return bool(self.columns.players or name) and self._take_totals(row)
        if self._heads_a_match(row, label) or is_a_seasons_total(first):
            return False
        found = round_number(label)
        if found is not None and (len(row.texts) > 1 or (label.isdigit() and found <= MOST_ROUNDS)):
            self.is_numbered = True
            if not _AFTER_A_NUMBER.search(label):
                self._use(row, Role.ROUND)
            return self._take_round(row, found)
        # From here on, the row has no round's number.
        if self.columns.rounds:
            if self.draft and len(self.draft.players) in TRICKS_BY_PLAYERS:
                self.is_set_apart |= row.number > self.draft.last_row + 1
            return may_be_a_name(self._parts(row)[0].name) and self._take_round(row, None)
        heading = role_of(label or first)
        if heading in EXTRAS and self.draft and self.columns.players:
            return self._take_extras(self.draft, row, heading)
        if is_text(row):
            words = [role_of(cell) for cell in row.cells]
            if Role.RANK in words and self.draft:
                self.ranking_column = next((c for c, r in enumerate(words) if r in POINTS), None)
            self.read.update(range(len(row.cells)))
            return self.ranking_column is not None or (heading is Role.TOTAL and bool(row.formulas))
        if heading is Role.TOTAL or (not label and self._is_unlabelled_total(row)):
            if label.casefold() == "final" and self._may_be_the_final_round(row):
                raise _not_a_round(label)
            return self._take_totals(row)
        # A round needs numbers for at least half the players. Four are counted at most, as the
        # table may have a column for every member of a club.
        players = min(len(self.columns.players), 4) or 1
        is_unknown = bool(label) and not label.casefold().startswith(("tie", "tb"))
        if heading or 2 * self._numbers_in(row) < players or (is_unknown and self.is_totalled):
            return False
        if is_unknown:
            raise _not_a_round(label)
        self._use(row, Role.ROUND)
        return self._take_unnumbered(row, following)

    def _heads_a_match(self, row: Row, label: str) -> bool:
        """Whether a row with a label such as "Game 2" is a match's title, and not a round.

        Some tables call each deal a game. But "Game 2" beside a date is no round.
        """
        if role_of(_A_LAST_NUMBER.sub("", label)) is not Role.MATCH or role_of(label):
            return False
        # A round has numbers for at least half the players, of whom four are counted at most.
        has_numbers = 2 * self._numbers_in(row) >= (min(len(self.columns.players), 4) or 1)
        return not has_numbers and not all(map(is_empty, row.texts[1:]))

    def _take_unnumbered(self, row: Row, following: Iterable[Row]) -> bool:
        """Read a round that has no number.

        Where only an empty row or totals can show that a match ends, tell the user how they were
        read.
        """
        above = self.draft
        is_named = Role.MATCH in self.columns.common
        if not above or is_named or self.is_set_apart or not self.columns.players:
            return self._take_round(row, None)
        # An empty row after a whole match begins a new one, if enough rows for another follow.
        is_apart = is_after_a_gap(above, row)
        self.is_set_apart = is_apart and has_room_for_a_match(row, following)
        is_taken = self._take_round(row, None)
        draft = self.draft or above
        if draft is above and is_apart and is_taken:
            said = _("This is read as more of the match above. If it is not, number the rounds.")
            draft.slips.append(_(IN_ROW, place=row.number, message=said))
        elif draft is not above and draft.players == above.players and not any(self.about.values()):
            draft.remark(_("The rounds have no numbers, so an empty row or totals end a match."))
        return is_taken

    def _take_extras(self, draft: Draft, row: Row, role: Role) -> bool:
        """Read a row such as Penalty, which belongs to the round above it."""
        entries = draft.rounds.get(self.round, {})
        for name, _round, group, texts in self._parts(row):
            # `row.formulas` has, by column, the address of each formula that has no stored value.
            for column in row.formulas.keys() & group.values():
                raise unsaved_formula(row.formulas[column])
            written = [group[each] for each, text in texts.items() if text not in NOTHING]
            seat = draft.find(name) if written else None
            if seat is not None and seat in entries:
                entries[seat].add(role, draft.read(seat, role, row[written[0]]) or 0)
                self.read.add(written[0])
            elif any(number(row[column]) for column in written):
                raise Refusal("not_a_player", N_("%(name)s is not one of the players."), name=name)
        return True

    def _may_be_the_final_round(self, row: Row) -> bool:
        """Whether a row labelled "Final" could be a last round, and not the totals."""
        columns = self.columns
        has_calls = any(Role.CALL in group for group in columns.players.values())
        repeats_running_totals = row.cells[1:] == self.last_round.cells[1:]
        is_plain = has_calls or not columns.says_which_points
        return is_plain and not repeats_running_totals and not self._is_unlabelled_total(row)

    def _is_present(self, part: Part) -> bool:
        """Whether a player took part in this round.

        In a table with a column for every member, the absent may have a word, or a formula's 0.
        """
        # The doubtful names are those whose columns begin empty.
        if part.name in self.columns.doubtful or len(self.columns.players) > _MOST_PLAYERS:
            return any(number(part.texts[role]) for role in deciding_roles(part.group))
        return is_played(part.texts)

    def _played(self, row: Row, round: int | None) -> list[Part]:
        """The parts of a row that were played. A row that cannot be a round is refused."""
        if any(number(cell) is not None for cell in row.cells[self.columns.width :]):
            problem = N_("There is a number under no heading. Is a decimal comma splitting a cell?")
            raise Refusal("extra_cells", problem)
        if round == 0:
            raise _not_a_round(round)
        parts = self._parts(row, round)
        played = list(filter(self._is_present, parts))
        if not played:
            return []
        if row.formulas:
            for part in parts:
                for role, column in part.group.items():
                    if column in row.formulas and _is_needed(role, part.group):
                        raise unsaved_formula(row.formulas[column])
        if not played[0].name:
            raise Refusal("no_name", N_("The player's name is missing."))
        if self.columns.players and len(played) > _MOST_PLAYERS:
            problem = N_("%(count)s players have numbers here. Give each table rows of its own.")
            raise Refusal("player_count", problem, count=len(played))
        return played

    def _mend_a_date(self, draft: Draft, row: Row, part: Part, before: dict[Role, str]) -> None:
        """Leave out a mistyped date, so that it does not cut a match in two.

        Where the rounds run on, a date that one row alone has is mistyped. That may be this row's,
        or the match's first row's. `before` is what `about` held before this row.
        """
        was = before[Role.DATE]
        day = self.about[Role.DATE]
        is_in_this_round = draft.find(part.name) not in draft.rounds.get(self.round, ())
        runs_on = part.round == self.last_label + 1 or (
            part.round == self.last_label and is_in_this_round and not self.columns.players
        )
        if not (was and runs_on and self.last_label) or same_day(was, day):
            return
        if before | {Role.DATE: day} != self.about or Role.DATE not in draft.details:
            return
        # `after` is the next row's date. At the end of the sheet it is "?", which equals no date.
        after = self.next_row[self.columns.common[Role.DATE]] if self.next_row.cells else "?"
        is_isolated = after and not same_day(day, after)
        may_go_on = not may_be_the_next_day(was, day) and len(draft.rounds) < WHOLE_MATCH
        first = draft.details[Role.DATE]
        is_no_date = written_days(was) and not written_days(day)
        if is_no_date or same_day(was, after) or (is_isolated and may_go_on):
            draft.leave_out(row.number, day)
            self.about[Role.DATE] = was
        elif may_go_on and first.number == draft.last_row and draft.numbered_from == 1:
            draft.leave_out(first.number, was)
            draft.details[Role.DATE] = Row(row.number, [day])
            self.seating.redate((self.about[Role.MATCH], self.about[Role.TABLE]), day)

    def _find_draft(self, row: Row, played: list[Part]) -> Draft:
        """Find or begin the match that this row belongs to, and make it the present one."""
        common = self.columns.common
        before = self.about
        self.about = {role: row[common.get(role)] or text for role, text in before.items()}
        if self.draft and before != self.about:
            self._mend_a_date(self.draft, row, played[0], before)
        if self.dates_stand_lower:
            self.about[Role.DATE] = ""
        names = list(dict.fromkeys(part.name for part in played))
        key = (self.about[Role.MATCH], self.about[Role.TABLE])
        day = self.about[Role.DATE]
        # Where a merged cell holds the round's number, the rows below it have none.
        is_merged = self.is_numbered and len(names) == 1
        round = played[0].round or (self.last_label if is_merged else None)
        draft = self.seating.draft(key, day, names, round, self.is_set_apart)
        if not draft.first_row:  # The match is new.
            draft.is_under_a_header = not self.draft
            is_next_to_it = draft.is_under_a_header and not self.is_set_apart
            draft.first_row = self.columns.header[0].number if is_next_to_it else row.number
            if self.columns.players and round == self.last_label + 1:
                # The rounds' numbers run on from the match before.
                draft.numbered_from = self.last_label + 1
            draft.says_which_points = self.columns.says_which_points
            self.round = round or 0
            draft.is_numbered = round is not None
            draft.details = {role: Row(row.number, [t]) for role, t in self.about.items() if t}
            if not self.draft:
                self._keep_the_headers_strays(draft)
        self.read.update(map(common.get, (*ABOUT_A_MATCH, Role.PLAYER)))
        self.draft = draft
        self.is_set_apart = False
        self.last_label = round or 0
        self._take_details(draft, row)
        return draft

    def _keep_the_headers_strays(self, draft: Draft) -> None:
        """Tell the user of any number or date in the header, which heads no column."""
        header = self.columns.header[0]
        for column, text in enumerate(header.cells):
            if column in self.columns.used:
                continue
            if number(text) is not None:
                draft.leave_out(header.number, text)
            elif has_day_and_month(text):
                draft.unread.append(Unread(header.number, column, "", text, is_out_of_place=True))

    def _take_details(self, draft: Draft, row: Row) -> None:
        """Read the match's date, status and the like, which any of its rows may state.

        The first value counts. But a status may be only a round's, so there the last one does.
        """
        for role, column in self.columns.common.items():
            if role is Role.WINNER and not is_empty(self._use(row, role)):
                draft.winners[row[column]] = self.columns.heading(column)
            text = row[column]
            if role not in STATED or not text or role_of(text):
                continue
            if role is Role.DATE and role not in draft.details:
                self.dates_stand_lower = True
            is_new = role not in draft.details and role not in {Role.MATCH, Role.TABLE}
            if role is Role.STATUS or is_new:
                draft.details[role] = Row(row.number, [text])
            if role in draft.details and same_day(draft.details[role][0], text):
                self.read.add(column)

    def _take_words(self, draft: Draft, row: Row) -> None:
        """Read the details, and a word such as "unfinished", in totals or in an unplayed round."""
        self._take_details(draft, row)
        for column, text in enumerate(row.cells):
            if column not in self.read and is_over(text) is False:
                draft.details[Role.STATUS] = Row(row.number, [text])
                self.read.add(column)

    def _take_round(self, row: Row, round: int | None) -> bool:
        """Read a row of play. `round` is the number in its label, if it has one."""
        played = self._played(row, round)
        if not played:
            if self.draft and (round or 0) > self.last_label:
                self._take_words(self.draft, row)
            # Formulas fill in the points of a round before it is played.
            parts = self._parts(row)
            self.read.update(c for p in parts for r, c in p.group.items() if r in POINTS)
            self.read.update(map(self.columns.common.get, (Role.PLAYER, Role.DEALER)))
            return round is not None  # A round that is not played yet.
        draft = self._find_draft(row, played)
        common = self.columns.common
        if self.columns.players and draft.rounds:
            doubtful = self.columns.doubtful
            played = [p for p in played if p.name not in doubtful or draft.find(p.name) is not None]
        self.last_round = row
        self.is_totalled = False
        if played and played[0].round is None:
            seat = draft.seat(played[0].name)
            is_next = not self.round or seat in draft.rounds.get(self.round, ())
            if self.columns.players:
                self.round = len(draft.rounds) + 1
            elif is_next:
                self.round += 1
        for name, part_round, group, texts in played:
            self.read.update(group.values())
            if part_round:
                self.round = part_round + 1 - draft.numbered_from
            draft.add(self.round, draft.seat(name), texts, row.number)
        for role, kept in ((Role.NOTE, draft.notes), (Role.DEALER, draft.dealers)):
            text = row[common.get(role)]
            if text and kept.setdefault(self.round, text) == text:
                self._use(row, role)
        if self.columns.rounds and self._state_total(played[0].name, row[common.get(Role.TOTAL)]):
            self._use(row, Role.TOTAL)
        return True

    def _is_unlabelled_total(self, row: Row) -> bool:
        """Whether an unlabelled row is the totals: it has no calls, or its scores are the sums."""
        draft = self.draft
        if not draft or not self.columns.players:
            return False
        parts = {seat: p for p in self._parts(row) if (seat := draft.find(p.name)) is not None}
        if any(Role.CALL in part.group for part in parts.values()):
            return self._numbers_in(row) == 0
        # `draft.sums` has each seat's scores so far, added up in tenths.
        agreeing = sum(
            exactly(number(part.texts.get(Role.SCORE, "")), 10) == draft.sums[seat]
            for seat, part in parts.items()
        )
        if self.is_numbered:  # Then it stands out, and may be a total even with a mistake in it.
            return 2 * agreeing >= len(parts)
        return len(draft.rounds) > 1 and agreeing == len(parts)

    def _state_total(self, name: str, text: str) -> bool:
        """Note a player's total so far. Returns False if the name or the number is not one."""
        seat = self.draft.find(name) if self.draft else None
        if not self.draft or seat is None:
            return False
        total = exactly(number(text), 10)
        if total is None:
            return False
        self.draft.totals.append((len(self.draft.rounds), seat, total))
        return True

    def _take_totals(self, row: Row) -> bool:
        self.is_totalled = True
        if self.draft:
            self.draft.has_a_subtotal |= row.texts[0].casefold().startswith("sub")
            self._take_words(self.draft, row)
        for name, _round, group, _texts in self._parts(row):
            self._take_a_total(name, group, row)
        return self.draft is not None

    def _take_a_total(self, name: str, group: Group, row: Row) -> None:
        """Read one player's total from a row of totals.

        With no points in the row, it may stand under the tricks or the calls. A number there that
        is just the sum of its column is no total.
        """
        seat = self.draft.find(name) if self.draft else None
        if not self.draft or seat is None:
            return
        entries = [round[seat] for round in self.draft.rounds.values() if seat in round]
        stated = None
        for role in filter(group.__contains__, (Role.SCORE, Role.TOTAL, *_UNDER_POINTS)):
            text = row[group[role]]
            added_up = sum(entry.numbers.get(role) or 0 for entry in entries)
            if role in EXTRAS or (role in COUNTS and number(text) == added_up) or text == stated:
                self.read.add(group[role])
            elif stated is None and self._state_total(name, text):
                self.read.add(group[role])
                stated = text
