"""Entering, correcting and removing rounds through plain forms, which work without scripts.

`key` is the secret in the match's link. `seen` is the revision that the sender's page showed.
"""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from calculator.scoring import changes
from calculator.storage.matches import matches
from calculator.web.common.errors import not_found
from calculator.web.common.services import db
from calculator.web.match import saving
from calculator.web.match.round_form import RoundForm

pages = Blueprint("rounds", __name__, url_prefix="/m/<key>/rounds/<int:number>")


@pages.route("", methods=["GET", "POST"], defaults={"step": "round"})
@pages.route("/<any(calls, tricks):step>", methods=["GET", "POST"])
def edit(key: str, number: int, step: str) -> ResponseReturnValue:
    """Show or save the form for a round that is stored, or for the one that comes next.

    `step` is the part of the round that the form asks for: "calls", "tricks", or "round" for all of
    it.
    """
    stored = matches.find(db(), key, to_edit=True)
    form = RoundForm(saving.as_opened(stored), number, step)
    upcoming = stored.result.next
    if form.is_submitted():
        # `save` gives a redirect to the match, or None if the form must be shown again.
        way_back = form.save(stored, form.changes())
        if way_back:
            return way_back
    elif not stored.match.round(number) and not (upcoming and upcoming.round == number):
        raise not_found()
    return render_template("match/round.html", stored=stored, form=form), form.status


@pages.post("/remove")
def remove(key: str, number: int) -> ResponseReturnValue:
    return saving.save_from_button(key, lambda seen: changes.remove_round(seen, number))
