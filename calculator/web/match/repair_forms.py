"""The forms that repair a match that was set up wrongly."""

from collections.abc import Callable, Mapping
from typing import Any

from wtforms import HiddenField, StringField

from calculator.files.dates import read_date
from calculator.files.match_file import compact
from calculator.game import changes
from calculator.game.changes import Change
from calculator.game.errors import Refusal
from calculator.game.match import Match
from calculator.game.result import Result, score
from calculator.storage.matches import StoredMatch
from calculator.storage.saves import Conflict
from calculator.storage.summary import digest
from calculator.web.common.forms import Form, SeatList, whole
from calculator.web.common.rules_form import RulesForm


def _details(fields: Mapping[str, Any]) -> dict[str, object]:
    texts = {key: str(fields[key] or "") for key in ("title", "played_on")}
    return texts | {"players": fields["players"], "first_dealer": str(fields["first_dealer"])}


class DetailsForm(Form):
    players = SeatList(StringField())
    first_dealer = StringField()
    title = StringField()
    played_on = StringField()

    def __init__(self, stored: StoredMatch) -> None:
        super().__init__(base_revision=stored.revision, **_details(vars(stored.match)))

    def catch_up(self, conflict: Conflict) -> None:
        if conflict.change:
            self.refill(
                _details(
                    conflict.change.fields_after_reseating(
                        conflict.order, conflict.newest.match, None
                    )
                )
            )

    def change_to(self, seen: Match) -> Change:
        dealer, day = whole(self.first_dealer.data), (self.played_on.data or "").strip()
        change = changes.set_details(
            players=tuple(self.players[seat].data or "" for seat in seen.seats),
            first_dealer=seen.first_dealer if dealer is None else dealer,
            title=self.title.data or "",
            played_on=read_date(day) if day else None,
        )
        return change.without_unchanged(seen)


class SeatsForm(Form):
    order = SeatList(StringField())

    def __init__(self, stored: StoredMatch) -> None:
        super().__init__(base_revision=stored.revision, order=stored.match.players)

    def change_to(self, seen: Match) -> Change:
        seats = {name: seat for seat, name in enumerate(seen.players)}
        return changes.reorder_seats([seats.get(self.order[s].data, -1) for s in seen.seats])


class NewRulesForm(RulesForm):
    """Sent once to see what the rules would do, and again to apply exactly those."""

    previewed = HiddenField()

    def __init__(self, stored: StoredMatch) -> None:
        super().__init__(stored.match.rules, base_revision=stored.revision)
        self.match = stored.match
        self.preview: Result | None = None

    def confirmed_change(self) -> Callable[[Match], Change] | None:
        if (rules := self.rules()) is None:
            return None
        change = changes.set_rules(rules)
        try:
            self.preview = score(change.apply(self.match))
        except Refusal as refusal:
            self.refuse(refusal)
            return None
        seen, self.previewed.data = self.previewed.data, digest(compact(rules.plain()))
        return (
            (lambda _seen: change)
            if seen == self.previewed.data and self.is_to_be_acted_on()
            else None
        )
