"""The plain form for a round: for its calls, for its tricks, or for all of it at once.

A plain form is one that works without scripts. A box is one of its fields, and a `key` names a row
of boxes, such as "calls". A `Count` is the tricks that a player won. Where they were not counted,
it is None for a missed call and `MADE` for a made one.
"""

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
_LONGEST_QUOTE = 12  # A message repeats at most so many characters of what was typed.


def _boxes(round: Round) -> dict[str, object]:
    """Return what the form's boxes show for a round that is stored."""
    return {
        "calls": [str(call) for call in round.calls],
        "tricks": [show_count(won) for won in round.tricks or ()],
        "adjustments": [show_points(abs(points)) if points else "" for points in round.adjustments],
        "direction": ["bonus" if points > 0 else "penalty" for points in round.adjustments],
        "note": round.note,
    }


class RoundForm(MatchForm):
    """The form for one round. Its `step` is "calls", "tricks", or "round" for all of it."""

    calls = SeatList(NumberBox())
    tricks = SeatList(NumberBox())
    unknown = SeatList(BooleanField())  # The call was missed, and the count of tricks is unknown.
    made = SeatList(BooleanField())  # The call was made, and the count of tricks is unknown.
    adjustments = SeatList(NumberBox())
    direction = SeatList(StringField())  # "penalty" or "bonus": a number pad has no minus key.
    note = StringField()
    allow_one = BooleanField()  # The button "Allow calls of 1" was pressed.

    def __init__(self, seen: StoredMatch, number: int, step: str) -> None:
        # `seen` is the revision of the match that the form was opened on.
        self.match = seen.match
        self.number = number
        self.step = step
        self.offers_one = False  # Whether to show the button "Allow calls of 1".
        round = seen.match.round(number)
        boxes = _boxes(round) if round else {}
        super().__init__(base_revision=seen.revision, **boxes)

    def refuse(self, refusal: Refusal, *, with_round: bool = False) -> None:
        """Show a refusal. It names its round only if that is not the form's own."""
        super().refuse(refusal, with_round=refusal.round not in {None, self.number})

    def _text(self, key: str, seat: int) -> str:
        """Return the text in a seat's box. A tick for an unknown count overrides the tricks."""
        if key == "tricks" and self.unknown[seat].data:
            return show_count(None)
        if key == "tricks" and self.made[seat].data:
            return show_count(MADE)
        return (self[key][seat].data or "").strip()

    def _bad_box(self, problem: str, key: str, seat: int) -> Refusal:
        name = self.match.players[seat]
        text = self._text(key, seat)
        if len(text) > _LONGEST_QUOTE and text.isdecimal():
            problem = N_("“%(value)s” is far too large.")
        value = quote(text, _LONGEST_QUOTE)
        return Refusal("bad_box", problem, field=key, seat=seat, name=name, value=value)

    def _whole(self, key: str, seat: int) -> int:
        text = self._text(key, seat)
        number = whole(text)
        if number is None:
            raise self._bad_box(NOT_WHOLE[key] if text else _EMPTY[key], key, seat)
        return number

    def _call(self, seat: int) -> int:
        call = self._whole("calls", seat)
        if call == 1 and call not in self.match.allowed_calls:
            self.offers_one = True
        if not (call == 1 and self.allow_one.data):
            self.match.check_call(self.number, seat, call)
        return call

    def _won(self, seat: int) -> Count:
        text = self._text("tricks", seat).casefold()
        if text in UNKNOWN_COUNTS:  # A mark such as "?" or "✓" was typed or ticked.
            return UNKNOWN_COUNTS[text]
        won = self._whole("tricks", seat)
        self.match.check_won(self.number, seat, won)
        return won

    def _adjustment(self, seat: int) -> int:
        """Read a seat's penalty or bonus, in tenths of a point."""
        # With 10 parts, `exactly` counts in tenths. It gives None if that count is not whole.
        points = exactly(read_typed(self._text("adjustments", seat) or "0"), 10)
        if points is None:
            raise self._bad_box(NOT_WHOLE["adjustments"], "adjustments", seat)
        if self.direction[seat].data != "bonus":
            return -abs(points)
        if points < 0:
            raise self._bad_box(N_("To take points away, choose Penalty."), "adjustments", seat)
        return points

    def _each(self, read: Callable[[int], Count]) -> tuple[Count, ...]:
        """Read a number for each seat. Each wrong box is marked, and left out."""
        numbers = []
        for seat in self.match.seats:
            try:
                numbers.append(read(seat))
            except Refusal as refusal:
                self.refuse(refusal)
        return tuple(numbers)

    def changes(self) -> ChangesFor | None:
        """Return a function that lists the changes to save.

        If any box is wrong, mark each such box and return None.
        """
        values: dict[str, object] = {}
        if self.step != "tricks":
            values["calls"] = self._each(self._call)
        if self.step == "tricks":
            values["tricks"] = self._each(self._won)
        if self.step == "round":
            played = any(self._text("tricks", seat) for seat in self.match.seats)
            values["tricks"] = self._each(self._won) if played else None
            values["adjustments"] = self._each(self._adjustment)
            values["note"] = self.note.data or ""

        def changes_for(seen: Snapshot) -> list[Change]:
            rules = changes.allow_calls_of_one(seen) if self.allow_one.data else []
            return [*changes.set_round(seen, self.number, **values), *rules]

        # `refuse` changes the status, so 200 means that no box was wrong.
        return changes_for if self.status == 200 else None
