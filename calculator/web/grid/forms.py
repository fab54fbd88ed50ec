"""The form of the editable sheet. With no script, each of its buttons sends it and gets it back."""

from dataclasses import replace

from flask import request
from wtforms import BooleanField, HiddenField, StringField

from calculator.files.dates import read_date
from calculator.files.samples import worked_example
from calculator.scoring.cells import Change, Snapshot
from calculator.scoring.changes import edit_sheet
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import MOST_ROUNDS, Match
from calculator.scoring.notation import Boxes, as_a_call, as_a_score
from calculator.scoring.rules import MOST_SCHEDULED_ROUNDS, STANDARD
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.matches.saves import ChangesFor
from calculator.web.common.forms import MOST_SEATS, TableForm, whole, with_unnamed
from calculator.web.common.rules_form import RulesForm
from calculator.web.common.saving import MatchForm
from calculator.web.grid.rows import Row, Tally, rows_of, tally

_CLEARED = {"players": (), "title": "", "played_on": "", "stake": "", "first_dealer": ""}


def _sent(name: str) -> str:
    return request.form.get(name, "").strip()


def _sent_boxes(number: int, seat: int) -> Boxes:
    call, won, penalty = (_sent(f"{box}-{number}-{seat}") for box in ("call", "won", "penalty"))
    # A hidden count belongs to the score that it was hidden behind.
    is_stale = request.form.get(f"shown-{number}-{seat}", call) != call
    return Boxes(call, "" if is_stale else won, penalty)


def _sent_rows() -> list[Row]:
    return [
        Row(
            [_sent_boxes(number, seat) for seat in range(MOST_SEATS)],
            _sent(f"note-{number}"),
            whole(_sent(f"origin-{number}")),
        )
        for number in range(1, MOST_ROUNDS + 1)
        if f"call-{number}-0" in request.form
    ]


def _details(match: Match) -> dict[str, object]:
    return {
        "seats": str(len(match.players)),
        "players": match.players,
        "first_dealer": str(match.first_dealer),
        "title": match.title,
        "played_on": str(match.played_on or ""),
    }


class GridForm(RulesForm, TableForm, MatchForm):
    first_dealer = StringField()
    title = StringField()
    played_on = StringField()
    scores_only = BooleanField()
    was_scores_only = HiddenField()
    from_example = HiddenField()
    tools = BooleanField()
    do = StringField()

    def __init__(self, match: Match | None = None, **data: object) -> None:
        details = _details(match) if match else {}
        super().__init__(match.rules if match else STANDARD, **details, **data)
        self.stored = match
        self.rows = _sent_rows() if self.is_submitted() else rows_of(match) if match else []
        self.tally: Tally | None = None
        self.clashing_round: int | None = None
        if match:
            self.seats.data = str(len(match.players))

    @property
    def seat_count(self) -> int:
        return next((size for size in self.table_sizes if str(size) == self.seats.data), 4)

    def name(self, seat: int) -> str:
        return with_unnamed([(box.data or "").strip() for box in self.players])[seat]

    def is_the_example(self, match: Match) -> bool:
        """Whether the sheet was filled in with the example, and still has its players."""
        return bool(self.from_example.data) and match.players == worked_example().players

    def _empty_match(self) -> Match | None:
        dealer, last = whole(self.first_dealer.data), self.seat_count - 1
        day = (self.played_on.data or "").strip()
        if (rules := self.rules()) is None:
            return None
        try:
            return Match(
                tuple(map(self.name, range(self.seat_count))),
                last if dealer is None else min(dealer, last),
                rules,
                title=self.title.data or "",
                played_on=read_date(day) if day else None,
                stopped=bool(self.stored and self.stored.stopped),
                practice=bool(self.stored and self.stored.practice),
            )
        except Refusal as refusal:
            self.refuse(refusal)
            return None

    def _press(self) -> None:
        action, _dash, digits = (self.do.data or "").partition("-")
        index = (whole(digits) or 0) - 1
        if action in {"example", "clear"}:
            example = worked_example() if action == "example" else None
            self.rows = rows_of(example) if example else []
            self.refill(_details(example) if example else _CLEARED)
            self.was_scores_only.data = ""
            self.from_example.data = "y" if example else ""
            if example:
                self.choose(STANDARD)
        elif action == "remove" and index in range(len(self.rows)):
            del self.rows[index]
        elif action == "insert" and index in range(min(len(self.rows), MOST_ROUNDS - 1)):
            self.rows.insert(index, Row())
        elif action == "more" and (rules := self.rules()) and rules.rounds:
            seats = range(self.seat_count)
            played = sum(not row.is_empty(seats) for row in self.rows)  # Tie-breaks too.
            rounds = min(max(rules.rounds, played) + 1, MOST_SCHEDULED_ROUNDS)
            self.choose(replace(rules, rounds=rounds))

    def _change_notation(self, match: Match) -> None:
        def changed(row: Row, boxes: Boxes) -> Boxes:
            rewritten = as_a_score if self.scores_only.data else as_a_call
            return rewritten(match, boxes, [row.of(seat).call for seat in match.seats])

        if bool(self.was_scores_only.data) != self.scores_only.data:
            self.rows = [replace(r, boxes=[changed(r, b) for b in r.boxes]) for r in self.rows]

    def work_out(self) -> None:
        """Do what a button asks of the rows, and score them."""
        self._press()
        needed = len(self.rows) or 1
        if empty := self._empty_match():
            self._change_notation(empty)
            self.was_scores_only.data = "y" if self.scores_only.data else ""
            self.tally = tally(empty, self.rows, scores_only=self.scores_only.data)
            needed = self.tally.rows_needed
        self.rows = [*self.rows, *[Row()] * needed][:needed]

    def match(self) -> Match | None:
        """None if anything is wrong: then the form has its message."""
        try:
            return self.tally.whole_match() if self.tally else None
        except Refusal as refusal:
            refusal.field = None
            self.refuse(refusal)
            return None

    def refuse(self, refusal: Refusal, *, with_round: bool = True) -> None:
        super().refuse(refusal, with_round=with_round)
        if refusal.code == "conflict":
            self.clashing_round = refusal.round

    def changes(self, stored: StoredMatch) -> ChangesFor | None:
        if not (match := self.match()):
            return None
        origins = [row.origin for row in self.rows[: len(match.rounds)]]

        def changes_for(seen: Snapshot) -> list[Change]:
            # Insisting would put each number into whichever round now has its old round's number.
            if seen.numbering != stored.numbering and match.rounds != seen.match.rounds:
                problem = N_(
                    "Someone else has removed or inserted a round since this sheet was opened. "
                    "Open it again, and repeat your edits."
                )
                raise Refusal("rearranged", problem)
            return edit_sheet(seen, match, origins)

        return changes_for
