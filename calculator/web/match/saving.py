"""Saving what a form or a button changes in a match, and going back to the match.

`key` is the secret in the match's link. A form's `base` is the number of the revision that its page
showed, and its `submission_id` makes a repeat change nothing. A `ChangesFor` is a function that is
given that revision, and lists the changes to it.
"""

from collections.abc import Callable

from flask import flash, request
from werkzeug import Response
from wtforms import HiddenField

from calculator.scoring.errors import Refusal
from calculator.storage.matches import matches, saves
from calculator.storage.matches.matches import StoredMatch
from calculator.storage.matches.saves import ChangesFor, Saved
from calculator.web.common.announcing import announce, to_match
from calculator.web.common.errors import status_of
from calculator.web.common.forms import Form, whole
from calculator.web.common.services import db
from calculator.wording.language import _, worded


class MatchForm(Form):
    """A form about a stored match. Its boxes are those of the revision that it was opened on.

    After a conflict it is shown again as it was typed, beside what the match has now. Sent once
    more, it writes over that.
    """

    warned_of = HiddenField()  # The revision that was shown beside the form after a conflict.

    def save(self, stored: StoredMatch, changes_for: ChangesFor | None) -> Response | None:
        """Save the changes, and return a redirect to the match.

        Return None if the form must be shown again with its messages. That is so if the save is
        refused, or if `changes_for` is None because a box is wrong.
        """
        if changes_for is None:
            return None
        request_id = self.submission_id
        warned_of = whole(self.warned_of.data)
        try:
            # While the revision `insist_on` is still the newest, the form's values win a conflict.
            saved = saves.save(
                db(), stored.key, changes_for, self.base, request_id, insist_on=warned_of
            )
        except Refusal as refusal:
            self.refuse(refusal)
            if refusal.code == "conflict":
                self.warned_of.data = str(stored.revision)
            return None
        return announce(saved)


def as_opened(stored: StoredMatch) -> StoredMatch:
    """Return the match as it was when the form that is being sent was opened."""
    base = whole(request.form.get("base_revision"))
    if base and base < stored.revision:
        return matches.find_revision(db(), stored, base)
    return stored


def run_button(key: str, act: Callable[[Form], Saved], direction: str = "") -> Response:
    """Do what a button asks, and redirect to the match. `direction` is for "undo" and "redo".

    A button has nothing typed to keep. So a conflict (409), or a change that is against the rules
    (422), is shown on the match's page.
    """
    try:
        return announce(act(Form()), direction)
    except Refusal as refusal:
        if status_of(refusal) not in {409, 422}:
            raise
        flash(" ".join((worded(refusal), _("Nothing was changed."))))
        return to_match(key)


def save_from_button(key: str, changes_for: ChangesFor) -> Response:
    """Save the changes that `changes_for` lists for the revision that the button's page showed."""
    return run_button(
        key, lambda form: saves.save(db(), key, changes_for, form.base, form.submission_id)
    )
