"""What all forms share. A form only turns text into numbers: `scoring` checks the rules."""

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

MOST_SEATS = max(TRICKS_BY_PLAYERS)  # Its keys are the numbers of players that a match can have.
_USUAL_SEATS = 4


class NumberBox(StringField):
    """A box for a number, which brings up the phone's number pad.

    It is a text box, because `type=number` drops digits such as ४ and ৪.
    """

    def __call__(self, **kwargs: object) -> Markup:
        return super().__call__(**{"inputmode": "numeric", "autocomplete": "off"} | kwargs)


class _Sent(dict[str, list[str]]):
    """Form data as WTForms reads it. Unlike Werkzeug's, it keeps a name that has no value."""

    def getlist(self, name: str) -> list[str]:
        return self[name]


class SeatList(FieldList):  # type: ignore[type-arg]
    """A list with one field for each seat.

    Each field is read by its own name, so that a missing one cannot shift the rest.
    """

    def __init__(self, field: Any, **kwargs: Any) -> None:
        super().__init__(field, min_entries=MOST_SEATS, max_entries=MOST_SEATS, **kwargs)

    def process(self, formdata: Any, *arguments: Any, **options: Any) -> None:
        if formdata:
            names = [f"{self.name}-{seat}" for seat in range(MOST_SEATS)]
            formdata = _Sent({name: formdata.getlist(name) for name in names})
        super().process(formdata, *arguments, **options)


def whole(text: str | None) -> int | None:
    """Read a whole number as it was typed. Return None if the text is anything else."""
    return exactly(read_typed(text or ""))


class Form(FlaskForm):  # type: ignore[misc]
    """The base of all our forms. Its hidden fields come from `tokens` in `common/forms.html`."""

    class Meta:
        csrf = False  # The app checks the token of every POST before any form is read.

    request_id = HiddenField()  # Random, and new each time the page is drawn.
    base_revision = HiddenField()  # The revision of the match or event that the page showed.
    today = HiddenField()  # The phone's date, which a script fills in.
    status = 200  # The HTTP status to answer with. `refuse` changes it.

    def is_to_be_acted_on(self) -> bool:
        """Whether the form was sent in earnest. Choosing a language sends it only to be redrawn."""
        return self.is_submitted() and "language" not in request.args

    @property
    def submission_id(self) -> str | None:
        """An id for this sending of the form, by which a repeat is known and saves nothing.

        It depends on what was typed. So after Back and a change, the same page sends something new.
        """
        if not self.request_id.data:
            return None
        return digest(compact([session.get("csrf_token"), request.path, sorted(form_fields())]))

    @property
    def base(self) -> int:
        """The revision that the form was opened on. A request without one is refused."""
        number = whole(self.base_revision.data)
        if number is None:
            raise bad_request()
        return number

    @property
    def day(self) -> date:
        """Today's date: the phone's if it sent one, as the server may be in another time zone."""
        here = date.today()  # noqa: DTZ011
        # `possible_dates` lists every date that a text can mean, which may be none.
        sent = possible_dates(self.today.data or "")
        return sent[0] if sent and abs(sent[0] - here) <= timedelta(days=1) else here

    def field_for(self, refusal: Refusal) -> Field | None:
        """Return the field that a refusal is about, if this form has it."""
        field: Field | None = self[refusal.field] if refusal.field in self else None  # noqa: SIM401
        if isinstance(field, FieldList) and refusal.seat is not None:
            field = field.entries[refusal.seat]
        return field

    def refuse(self, refusal: Refusal, *, with_round: bool = True) -> None:
        """Show a refusal's message beside the field that it is about, or else above the form.

        `with_round` puts the refusal's round, if it has one, before the message.
        """
        message = worded(refusal, with_round=with_round)
        self.status = status_of(refusal)
        field = self.field_for(refusal)
        if field is not None:
            field.errors = [message]
        else:
            self.form_errors = [message]


def with_unnamed(typed: Sequence[str]) -> tuple[str, ...]:
    """Give each empty name one such as "Player 2", after its seat.

    If someone has that name already, the lowest number that is free is used.
    """
    names = list(typed)
    for seat, name in enumerate(typed):
        # `name_key` drops case, outer spaces and invisible characters, so it is "" for no name.
        if name_key(name):
            continue
        taken = set(map(name_key, names))
        numbers = [seat + 1, *range(1, MOST_SEATS + 1)]
        labels = [_("Player %(number)s", number=number) for number in numbers]
        names[seat] = next(label for label in labels if name_key(label) not in taken)
    return tuple(names)


class TableForm(Form):
    """A form that asks how many play, and their names."""

    seats = StringField(default=str(_USUAL_SEATS))
    players = SeatList(StringField())

    table_sizes = tuple(TRICKS_BY_PLAYERS)

    def names(self) -> tuple[str, ...]:
        """Return a name for each seat. A name in a seat beyond the chosen number is refused."""
        names = [box.data or "" for box in self.players]
        count = whole(self.seats.data) or _USUAL_SEATS
        for seat, name in enumerate(names):
            if seat >= count and name.strip():
                problem = N_("%(count)s players are chosen. Choose more, or clear this name.")
                raise Refusal("extra_name", problem, field="players", seat=seat, count=count)
        return tuple(names[:count])
