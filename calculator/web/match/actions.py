"""The routes that a match's buttons post to, from its plain page or from the phone's app.

Each does its work at once. Only erasing cannot be undone, so only its button asks first.

`key` is the secret in the match's link. A form's `base` is the revision that its page showed, and
its `submission_id` makes a repeat change nothing. A scorebook is a collection of matches, and
`cookie.writable` refuses unless this browser may change it.

An evening is a series of matches whose money is settled together. Any match is stopped and deleted
through `evenings`, as it may belong to one.
"""

from functools import partial
from typing import Literal

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from calculator.scoring import changes
from calculator.storage.club import links
from calculator.storage.database import once
from calculator.storage.events import evenings
from calculator.storage.matches import games, housekeeping, matches, rematches, saves
from calculator.web.common import cookie
from calculator.web.common.announcing import to_match
from calculator.web.common.forms import Form
from calculator.web.common.services import db, limit_rate
from calculator.web.match import saving
from calculator.wording.club import book_title, there_twice
from calculator.wording.language import _

pages = Blueprint("actions", __name__, url_prefix="/m/<key>")


@pages.post("/<any(undo, redo):direction>")
def undo_or_redo(key: str, direction: Literal["undo", "redo"]) -> ResponseReturnValue:
    return saving.run_button(
        key,
        lambda form: saves.undo_or_redo(db(), key, direction, form.base, form.submission_id),
        direction,
    )


@pages.post("/allow-one")
def allow_one(key: str) -> ResponseReturnValue:
    """Change the match's rules to allow a call of 1."""
    return saving.save_from_button(key, changes.allow_calls_of_one)


@pages.post("/one-more")
def one_more_round(key: str) -> ResponseReturnValue:
    return saving.save_from_button(key, changes.one_more_round)


@pages.post("/<any(stop, resume):switch>")
def set_stopped(key: str, switch: str) -> ResponseReturnValue:
    """Stop a match early, or resume it. With `?void`, it does not count for an evening's money."""
    if switch == "resume":
        return saving.save_from_button(key, partial(changes.set_details, stopped=False))
    void = "void" in request.args
    return saving.run_button(
        key, lambda form: evenings.stop(db(), key, form.base, form.submission_id, void=void)
    )


@pages.post("/rematch")
def rematch(key: str) -> ResponseReturnValue:
    """Start another match with the same players and rules, and go to it."""
    limit_rate("creating")
    form = Form()
    following = rematches.start(db(), key, form.day, form.submission_id)
    if games.among(db(), [following]):  # It is a game against the bots.
        return redirect(url_for("play.show", key=following.key), 303)
    return to_match(following.key)


@pages.post("/<any(delete, restore):action>")
def set_deleted(key: str, action: str) -> ResponseReturnValue:
    evenings.set_deleted(db(), key, action == "delete", Form().submission_id)
    return to_match(key)


def _needs_its_scorebook(key: str) -> None:
    """Refuse unless this browser holds the edit key of the match's scorebook.

    With a match's link alone, a loser could otherwise take it off the club's leaderboard for good.
    """
    stored = matches.find(db(), key, to_edit=True, even_deleted=True)
    cookie.writable(stored.scorebook_id)


@pages.post("/erase")
def erase(key: str) -> ResponseReturnValue:
    """Remove a deleted match and its history for good."""
    request_id = Form().submission_id
    # A repeat of the request would find no match, so it is only told that the match is erased.
    if not once.earlier(db(), request_id):
        _needs_its_scorebook(key)
        housekeeping.erase(db(), key, request_id)
    flash(_("The match and its history are erased."))
    return redirect(url_for("home.index"), 303)


@pages.post("/move")
def move(key: str) -> ResponseReturnValue:
    """Move the match to the scorebook whose id is in the field `into`."""
    _needs_its_scorebook(key)
    book = cookie.writable(request.form.get("into", ""))
    is_there_twice = housekeeping.move(db(), key, book, Form().submission_id)
    flash(_("Moved to %(name)s.", name=book_title(book.name)))
    if is_there_twice:
        # The message says that one match is now in that scorebook twice.
        flash(there_twice(1))
    return to_match(key)


@pages.post("/new-links")
def replace_links(key: str) -> ResponseReturnValue:
    key = cookie.replace_link(key, partial(links.replace_of_match, db()), Form().submission_id)
    flash(_("The old links no longer work. Share the new ones."))
    return redirect(url_for("match.look", key=key, page="share"), 303)
