"""A club's members, and the list of who is here tonight.

`key` is the secret in the club's link, and `book` is the club as it is stored. A form's
`submission_id` identifies one sending of it, so that a repeat changes nothing.
"""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events.evenings.evening import Evening
from calculator.files.scorebook_file import BookDetails
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.text import name_key
from calculator.storage.club import members, roll
from calculator.storage.scorebooks import Scorebook
from calculator.web.club.views import opened
from calculator.web.common import cookie
from calculator.web.common.forms import Form
from calculator.web.common.name_lists import NamesForm
from calculator.web.common.services import db
from calculator.wording.language import _

pages = Blueprint("members", __name__)


def _add(book: Scorebook, form: NamesForm) -> bool:
    """Add the names in a form. The result is False if the form must be shown again."""
    try:
        names = form.names()
        if names is None:
            return False
        tidy_names = BookDetails(members=names).members
        if not tidy_names:
            raise Refusal("no_name", N_("Type a name."), field="players")
        known = set(map(name_key, roll.names_of(db(), book)))
        members.add(db(), book, tidy_names, form.submission_id)
    except Refusal as refusal:
        form.refuse(refusal)
        return False
    flash(_("Members added: %(count)s.", count=len(set(map(name_key, tidy_names)) - known)))
    return True


@pages.route("/b/<key>/members", methods=["GET", "POST"])
def show(key: str) -> ResponseReturnValue:
    book = opened(key, to_edit=request.method == "POST")
    form = NamesForm()
    if form.is_submitted() and _add(book, form):
        return redirect(url_for(".show", key=key), 303)
    page = render_template("club/members.html", book=book, form=form, members=roll.of(db(), book))
    return page, form.status


@pages.post("/b/<key>/members/remove")
def remove(key: str) -> ResponseReturnValue:
    """Take off a name that was added. Someone who has played stays a member."""
    book = opened(key, to_edit=True)
    members.remove(db(), book, request.form.get("name", ""), Form().submission_id)
    return redirect(url_for(".show", key=key), 303)


@pages.route("/b/<key>/tonight", methods=["GET", "POST"])
def tonight(key: str) -> ResponseReturnValue:
    """Ask who is here, and go on to the phone's form for an evening with those names.

    The page's other button sends the same form to the address that starts a tournament.
    """
    book = opened(key, to_edit=True)
    form = NamesForm()
    names = form.names() if form.is_submitted() else None
    if names is not None and len(names) in Evening.SIZES:
        return redirect(url_for("starting.create_an_evening", name=names), 303)
    if names is not None:
        low, high = Evening.SIZES[0], Evening.SIZES[-1]
        form.refuse(
            Refusal("player_count", Evening.WRONG_SIZE, low=low, high=high, count=len(names))
        )
    known = roll.names_of(db(), book)
    return render_template("club/tonight.html", book=book, form=form, members=known), form.status


@pages.get("/offline/members")
def for_the_phone() -> ResponseReturnValue:
    """Answer the phone's app with the members of the club that new matches go into."""
    return {"names": roll.names_of(db(), cookie.current_scorebook())}
