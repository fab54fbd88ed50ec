"""The form for one step of a round, or for all of a round that is being corrected."""

from collections.abc import Callable

from wtforms import BooleanField

from calculator.files.match_file import NOT_WHOLE
from calculator.game import changes
from calculator.game.changes import Change
from calculator.game.errors import N_, Refusal, quote
from calculator.game.match import Match
from calculator.storage.matches import StoredMatch
from calculator.web.forms.base import Form, NumberBox, SeatList, whole

_EMPTY = {
    "calls": N_("Enter %(name)s's call."),
    "tricks": N_("Enter %(name)s's tricks: 0 if none."),
}


class RoundForm(Form):
    """`step` is "calls", "tricks", or "round" for both."""

    calls = SeatList(NumberBox())
    tricks = SeatList(NumberBox())
    allow_one = BooleanField()

    def __init__(self, stored: StoredMatch, number: int, step: str) -> None:
        self.match, self.number, self.step = stored.match, number, step
        self.offers_one = False
        present: dict[str, object] = {"base_revision": stored.revision}
        if round := stored.match.round(number):
            present["calls"] = [str(call) for call in round.calls]
            present["tricks"] = [str(won) for won in round.tricks or ()]
        super().__init__(data=present)

    def refuse(self, refusal: Refusal, *, with_round: bool = False) -> None:
        super().refuse(refusal, with_round=refusal.round not in {None, self.number})

    def _numbers(self, key: str, check: Callable[[int, int, int], None]) -> tuple[int | None, ...]:
        numbers = []
        for seat in self.match.seats:
            text = (self[key][seat].data or "").strip()
            numbers.append(number := whole(text))
            try:
                if number is None:
                    problem = NOT_WHOLE[key] if text else _EMPTY[key]
                    if text.isdecimal():
                        problem = N_("“%(value)s” is far too large.")
                    name, value = self.match.players[seat], quote(text, 12)
                    raise Refusal(
                        "not_a_number", problem, field=key, seat=seat, name=name, value=value
                    )
                check(self.number, seat, number)
            except Refusal as refusal:
                self.refuse(refusal)
                self.offers_one |= key == "calls" and number == 1
        return tuple(numbers)

    def change(self) -> Callable[[Match], Change] | None:
        """What was asked for, or None if a box is wrong: then every such box has its message."""
        allow_one = self.allow_one.data
        table = (
            changes.allow_calls_of_one(self.match).apply(self.match) if allow_one else self.match
        )
        values: dict[str, object] = {}
        if self.step != "tricks":
            values["calls"] = self._numbers("calls", table.check_call)
        if self.step == "round" and not any((box.data or "").strip() for box in self.tricks):
            values["tricks"] = None
        elif self.step != "calls":
            values["tricks"] = self._numbers("tricks", table.check_won)
        if self.status != 200:
            self.offers_one |= allow_one
            return None

        def change_to(seen: Match) -> Change:
            change = changes.set_round(self.number, **values).beyond(seen)
            return change | changes.allow_calls_of_one(seen) if allow_one else change

        return change_to
