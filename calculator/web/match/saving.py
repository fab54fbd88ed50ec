"""What the pages do with a change: save it, say what it did, and go back to the match."""

from collections.abc import Callable

from flask import flash
from werkzeug import Response

from calculator.game.changes import Change
from calculator.game.errors import Refusal
from calculator.game.match import Match
from calculator.storage import saves
from calculator.storage.saves import Saved
from calculator.web.common.announcing import announce, to_match
from calculator.web.common.errors import status_of
from calculator.web.common.forms import Form
from calculator.web.common.services import db
from calculator.wording.language import _, worded


def save(key: str, form: Form, change_to: Callable[[Match], Change] | None) -> Response | None:
    """The way back to the match, or None if the form must be shown again with its messages."""
    if change_to is None:
        return None
    try:
        return announce(saves.save(db(), key, change_to, form.base, form.submission_id))
    except Refusal as refusal:
        form.refuse(refusal)
        return None


def run_button(key: str, act: Callable[[Form], Saved], direction: str = "") -> Response:
    """For a button, which has nothing typed to keep: a refusal is shown on the match page."""
    try:
        return announce(act(Form()), direction)
    except Refusal as refusal:
        if status_of(refusal) not in {409, 422}:
            raise
        flash(" ".join((worded(refusal), _("Nothing was changed."))))
        return to_match(key)


def save_from_button(key: str, change_to: Callable[[Match], Change]) -> Response:
    return run_button(
        key, lambda form: saves.save(db(), key, change_to, form.base, form.submission_id)
    )
