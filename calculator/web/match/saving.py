"""What the pages do with a change: save it, say what it did, and go back to the match."""

from collections.abc import Callable

from flask import flash, redirect, session, url_for
from werkzeug import Response

from calculator.game.changes import Change
from calculator.game.errors import Refusal
from calculator.game.match import Match
from calculator.storage import saves
from calculator.storage.matches import StoredMatch
from calculator.storage.saves import Saved
from calculator.web.common.errors import status_of
from calculator.web.common.forms import Form
from calculator.web.common.services import db
from calculator.wording.history import describe
from calculator.wording.language import _, worded
from calculator.wording.results import consequence


def to_match(key: str) -> Response:
    return redirect(url_for("match.show", key=key), 303)


def what_happened(saved: Saved, direction: str = "") -> str:
    """What an undo or a redo took back; for any other change, what it did to the outcome."""
    before, now = saved.before, saved.after
    if direction and before.revision != now.revision:
        lines = describe(direction, before.match, now.match, reshaped=before.layout != now.layout)
        return f"{lines[0]} {'; '.join(lines[1:])}"
    return consequence(before.result, now.result)


def _announce(saved: Saved, direction: str = "") -> Response:
    if said := what_happened(saved, direction):
        flash(said)
    if not direction and saved.before.revision != saved.after.revision:
        session["changed"] = f"{saved.after.id} {saved.after.revision}"
    return to_match(saved.after.key)


def is_own_change(stored: StoredMatch) -> bool:
    """Whether a form in this browser has just made the newest revision. It says so only once."""
    return "changed" in session and session.pop("changed") == f"{stored.id} {stored.revision}"


def save(key: str, form: Form, change_to: Callable[[Match], Change] | None) -> Response | None:
    """The way back to the match, or None if the form must be shown again with its messages."""
    if change_to is None:
        return None
    try:
        return _announce(saves.save(db(), key, change_to, form.base, form.submission_id))
    except Refusal as refusal:
        form.refuse(refusal)
        return None


def run_button(key: str, act: Callable[[Form], Saved], direction: str = "") -> Response:
    """For a button, which has nothing typed to keep: a refusal is shown on the match page."""
    try:
        return _announce(act(Form()), direction)
    except Refusal as refusal:
        if status_of(refusal) not in {409, 422}:
            raise
        flash(" ".join((worded(refusal), _("Nothing was changed."))))
        return to_match(key)


def save_from_button(key: str, change_to: Callable[[Match], Change]) -> Response:
    return run_button(
        key, lambda form: saves.save(db(), key, change_to, form.base, form.submission_id)
    )
