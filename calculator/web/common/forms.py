"""What all forms share. They turn text into numbers; `calculator.scoring` checks the rules."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from flask import request, session
from flask_wtf import FlaskForm
from markupsafe import Markup
from wtforms import Field, FieldList, HiddenField, StringField

from calculator.files.dates import possible_dates
from calculator.files.match_file import compact
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.numerals import read_typed
from calculator.scoring.points import exactly
from calculator.scoring.rules import TRICKS_BY_PLAYERS
from calculator.scoring.text import name_key
from calculator.storage.database.digests import digest
from calculator.web.common.errors import bad_request, form_fields, status_of
from calculator.wording.language import _, worded

MOST_SEATS = max(TRICKS_BY_PLAYERS)


class NumberBox(StringField):
    """A text box, as `type=number` drops ४ and ৪, with the phone's number pad."""

    def __call__(self, **kwargs: object) -> Markup:
        return super().__call__(**{"inputmode": "numeric", "autocomplete": "off"} | kwargs)


class _Sent(dict[str, list[str]]):
    """Form data as WTForms reads it. Unlike Werkzeug's, it keeps a name that has no value."""

    def getlist(self, name: str) -> list[str]:
        return self[name]


class SeatList(FieldList):  # type: ignore[type-arg]
    """A field for each seat, read by its own name, so that a missing one cannot shift the rest."""

    def __init__(self, field: Any, **kwargs: Any) -> None:
        super().__init__(field, min_entries=MOST_SEATS, max_entries=MOST_SEATS, **kwargs)

    def process(self, formdata: Any, *arguments: Any, **options: Any) -> None:
        if formdata:
            names = [f"{self.name}-{seat}" for seat in range(MOST_SEATS)]
            formdata = _Sent({name: formdata.getlist(name) for name in names})
        super().process(formdata, *arguments, **options)


def whole(text: str | None) -> int | None:
    return exactly(read_typed(text or ""))


class Form(FlaskForm):  # type: ignore[misc]
    """A form that saves once, however often it is sent."""

    class Meta:
        csrf = False  # The app checks the token of every POST before any form is read.

    request_id = HiddenField()
    base_revision = HiddenField()
    today = HiddenField()
    status = 200

    def is_to_be_acted_on(self) -> bool:
        """Choosing a language sends the form too, but only to show it again."""
        return self.is_submitted() and "language" not in request.args

    @property
    def submission_id(self) -> str | None:
        """Names this sending. After Back and a change, the same page sends something new."""
        if not self.request_id.data:
            return None
        return digest(compact([session.get("csrf_token"), request.path, sorted(form_fields())]))

    @property
    def base(self) -> int:
        if (number := whole(self.base_revision.data)) is None:
            raise bad_request()
        return number

    @property
    def day(self) -> date:
        """The phone's date if its script sent one: the server may be in another time zone."""
        here = date.today()  # noqa: DTZ011
        sent = possible_dates(self.today.data or "")
        return sent[0] if sent and abs(sent[0] - here) <= timedelta(days=1) else here

    def field_for(self, refusal: Refusal) -> Field | None:
        field: Field | None = self[refusal.field] if refusal.field in self else None  # noqa: SIM401
        if isinstance(field, FieldList) and refusal.seat is not None:
            field = field.entries[refusal.seat]
        return field

    def refuse(self, refusal: Refusal, *, with_round: bool = True) -> None:
        """Put the message beside the field that it is about, or else on the form."""
        message = worded(refusal, with_round=with_round)
        self.status = status_of(refusal)
        if (field := self.field_for(refusal)) is not None:
            field.errors = [message]
        else:
            self.form_errors = [message]


def with_unnamed(typed: Sequence[str]) -> tuple[str, ...]:
    """An empty name becomes "Player" and its seat's number, or else one that nobody has."""
    names = list(typed)
    for seat in (seat for seat, name in enumerate(typed) if not name_key(name)):
        labels = (_("Player %(number)s", number=n) for n in (seat + 1, *range(1, MOST_SEATS + 1)))
        names[seat] = next(each for each in labels if name_key(each) not in map(name_key, names))
    return tuple(names)


class TableForm(Form):
    """A form that asks how many play, and their names."""

    seats = StringField(default="4")
    players = SeatList(StringField())

    table_sizes = tuple(TRICKS_BY_PLAYERS)

    def names(self) -> tuple[str, ...]:
        names, count = [box.data or "" for box in self.players], whole(self.seats.data) or 4
        for seat, name in enumerate(names):
            if seat >= count and name.strip():
                problem = N_("%(count)s players are chosen. Choose more, or clear this name.")
                raise Refusal("extra_name", problem, field="players", seat=seat, count=count)
        return tuple(names[:count])
