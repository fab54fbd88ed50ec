"""Saving the change that an organiser's form asks for, and telling them what came of it.

`key` is the secret in the organiser's link. A slip is the paper with a table's link. A form's
`base` is the revision that its page showed, and its `submission_id` makes a repeat change nothing.
"""

from collections.abc import Callable

from flask import flash, redirect, url_for
from werkzeug import Response

from calculator.events.changes import Change
from calculator.events.event import Event
from calculator.scoring.errors import N_, Refusal
from calculator.storage.events import events
from calculator.storage.events.changing import Outcome
from calculator.web.common.errors import status_of
from calculator.web.common.event_changes import change_event
from calculator.web.common.forms import Form
from calculator.web.common.services import db
from calculator.wording.language import _


def to_page(page: str, key: str) -> Response:
    return redirect(url_for(page, key=key), 303)


def _tell_of_slips(outcome: Outcome) -> None:
    """Tell the organiser which tables need new slips, and which can keep theirs."""
    if outcome.new:
        said = N_("These tables have new links, and need new slips: %(tables)s.")
        flash(_(said, tables=", ".join(map(str, outcome.new))))
    if outcome.as_before:
        said = N_(
            "These tables have an earlier seating again, so only that earlier slip works: "
            "%(tables)s."
        )
        flash(_(said, tables=", ".join(map(str, outcome.as_before))))


def save(key: str, form: Form, read: Callable[[], Change]) -> bool:
    """Apply the change that `read` finds in a form. If it is refused, mark the form."""
    try:
        change = read()
        outcome = change_event(
            key, change, base=form.base, request_id=form.submission_id, today=form.day
        )
    except Refusal as refusal:
        # Only a conflict (409) or a broken rule (422) is shown on the form.
        if status_of(refusal) not in {409, 422}:
            raise
        form.refuse(refusal)
        return False
    _tell_of_slips(outcome)
    return True


def press(key: str, read: Callable[[], Change]) -> bool:
    """Apply a button's change. A refusal is shown on the next page, as nothing typed is lost."""
    form = Form()
    is_saved = save(key, form, read)
    if not is_saved:
        flash(" ".join(form.form_errors))
    return is_saved


def to_edit(key: str) -> Event:
    return events.find_alone(db(), key, to_edit=True)
