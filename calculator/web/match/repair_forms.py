"""The forms that repair a match that was set up wrongly."""

from dataclasses import replace
from functools import partial

from wtforms import HiddenField, StringField

from calculator.files.dates import read_date
from calculator.files.match_file import compact
from calculator.scoring import changes
from calculator.scoring.cells import Change, Snapshot
from calculator.scoring.errors import Refusal
from calculator.scoring.result import Result, score
from calculator.storage.database.digests import digest
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.matches.saves import ChangesFor
from calculator.web.common.forms import SeatList, whole, with_unnamed
from calculator.web.common.rules_form import RulesForm
from calculator.web.common.saving import MatchForm


class DetailsForm(MatchForm):
    players = SeatList(StringField())
    first_dealer = StringField()
    title = StringField()
    played_on = StringField()

    def __init__(self, seen: StoredMatch) -> None:
        super().__init__(
            base_revision=seen.revision,
            players=seen.match.players,
            first_dealer=str(seen.match.first_dealer),
            title=seen.match.title,
            played_on=str(seen.match.played_on or ""),
        )

    def changes(self, seen: Snapshot) -> list[Change]:
        dealer, day = whole(self.first_dealer.data), (self.played_on.data or "").strip()
        return changes.set_details(
            seen,
            players=with_unnamed([self.players[seat].data or "" for seat in seen.match.seats]),
            first_dealer=seen.match.first_dealer if dealer is None else dealer,
            title=self.title.data or "",
            played_on=read_date(day) if day else None,
        )


class SeatsForm(MatchForm):
    order = SeatList(StringField())

    def __init__(self, seen: StoredMatch) -> None:
        super().__init__(base_revision=seen.revision, order=seen.match.players)
        self.names = seen.match.players

    def changes(self, seen: Snapshot) -> list[Change]:
        seats = {name: seat for seat, name in enumerate(seen.match.players)}
        chosen = [seats.get(self.order[seat].data, -1) for seat in seen.match.seats]
        return changes.reorder_seats(seen, chosen)


class NewRulesForm(RulesForm, MatchForm):
    """Sent once to see what the rules would do, and again to apply exactly those."""

    previewed = HiddenField()

    def __init__(self, stored: StoredMatch) -> None:
        super().__init__(stored.match.rules, base_revision=stored.revision)
        self.match = stored.match
        self.preview: Result | None = None

    def confirmed_changes(self) -> ChangesFor | None:
        if (rules := self.rules()) is None:
            return None
        try:
            self.preview = score(replace(self.match, rules=rules))
        except Refusal as refusal:
            self.refuse(refusal)
            return None
        shown, self.previewed.data = self.previewed.data, digest(compact(rules.plain()))
        is_confirmed = shown == self.previewed.data and self.is_to_be_acted_on()
        return partial(changes.set_details, rules=rules) if is_confirmed else None
