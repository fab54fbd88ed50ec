"""The form for one step of a round, or for all of a round that is being corrected."""

from collections.abc import Callable

from wtforms import BooleanField, StringField

from calculator.files.match_file import NOT_WHOLE
from calculator.scoring import changes
from calculator.scoring.calls import MADE, Count
from calculator.scoring.cells import Change, Snapshot
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import Round
from calculator.scoring.numerals import UNKNOWN_COUNTS, read_typed
from calculator.scoring.points import exactly, show_points
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.matches.saves import ChangesFor
from calculator.web.common.forms import NumberBox, SeatList, whole
from calculator.web.match.saving import MatchForm
from calculator.wording.scores import show_count

_EMPTY = {
    "calls": N_("Enter %(name)s's call."),
    "tricks": N_("Enter %(name)s's tricks: 0 if none."),
}


def _boxes(round: Round) -> dict[str, object]:
    return {
        "calls": [str(call) for call in round.calls],
        "tricks": [show_count(won) for won in round.tricks or ()],
        "adjustments": [show_points(abs(p)) if p else "" for p in round.adjustments],
        "direction": ["bonus" if points > 0 else "penalty" for points in round.adjustments],
        "note": round.note,
    }


class RoundForm(MatchForm):
    """`step` is "calls", "tricks", or "round" for both and the adjustments."""

    calls = SeatList(NumberBox())
    tricks = SeatList(NumberBox())
    unknown = SeatList(BooleanField())
    made = SeatList(BooleanField())
    adjustments = SeatList(NumberBox())
    direction = SeatList(StringField())  # A phone's number pad has no minus key.
    note = StringField()
    allow_one = BooleanField()

    def __init__(self, seen: StoredMatch, number: int, step: str) -> None:
        self.match, self.number, self.step = seen.match, number, step
        self.offers_one = False
        round = seen.match.round(number)
        super().__init__(base_revision=seen.revision, **(_boxes(round) if round else {}))

    def refuse(self, refusal: Refusal, *, with_round: bool = False) -> None:
        super().refuse(refusal, with_round=refusal.round not in {None, self.number})

    def _text(self, key: str, seat: int) -> str:
        if key == "tricks" and self.unknown[seat].data:
            return show_count(None)
        if key == "tricks" and self.made[seat].data:
            return show_count(MADE)
        return (self[key][seat].data or "").strip()

    def _bad_box(self, problem: str, key: str, seat: int) -> Refusal:
        name, text = self.match.players[seat], self._text(key, seat)
        if len(text) > 12 and text.isdecimal():
            problem = N_("“%(value)s” is far too large.")
        return Refusal("bad_box", problem, field=key, seat=seat, name=name, value=quote(text, 12))

    def _whole(self, key: str, seat: int) -> int:
        if (number := whole(text := self._text(key, seat))) is None:
            raise self._bad_box(NOT_WHOLE[key] if text else _EMPTY[key], key, seat)
        return number

    def _call(self, seat: int) -> int:
        call = self._whole("calls", seat)
        self.offers_one |= call == 1 and call not in self.match.allowed_calls
        if not (call == 1 and self.allow_one.data):
            self.match.check_call(self.number, seat, call)
        return call

    def _won(self, seat: int) -> Count:
        if (text := self._text("tricks", seat).casefold()) in UNKNOWN_COUNTS:
            return UNKNOWN_COUNTS[text]
        self.match.check_won(self.number, seat, won := self._whole("tricks", seat))
        return won

    def _adjustment(self, seat: int) -> int:
        points = exactly(read_typed(self._text("adjustments", seat) or "0"), 10)
        if points is None:
            raise self._bad_box(NOT_WHOLE["adjustments"], "adjustments", seat)
        if self.direction[seat].data != "bonus":
            return -abs(points)
        if points < 0:
            raise self._bad_box(N_("To take points away, choose Penalty."), "adjustments", seat)
        return points

    def _each(self, read: Callable[[int], Count]) -> tuple[Count, ...]:
        numbers = []
        for seat in self.match.seats:
            try:
                numbers.append(read(seat))
            except Refusal as refusal:
                self.refuse(refusal)
        return tuple(numbers)

    def changes(self) -> ChangesFor | None:
        """What was asked for, or None if a box is wrong: then every such box has its message."""
        values: dict[str, object] = {}
        if self.step != "tricks":
            values["calls"] = self._each(self._call)
        if self.step == "tricks":
            values["tricks"] = self._each(self._won)
        if self.step == "round":
            played = any(self._text("tricks", seat) for seat in self.match.seats)
            values["tricks"] = self._each(self._won) if played else None
            values |= {"adjustments": self._each(self._adjustment), "note": self.note.data or ""}

        def changes_for(seen: Snapshot) -> list[Change]:
            rules = changes.allow_calls_of_one(seen) if self.allow_one.data else []
            return [*changes.set_round(seen, self.number, **values), *rules]

        return changes_for if self.status == 200 else None
