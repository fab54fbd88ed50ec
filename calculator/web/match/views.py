"""The match page, its history, and the addresses of the match's pages that the app draws.

`key` is the secret in the match's link. Through the link that only watches, `stored.edit_key` is
None. The app is the script that runs on the phone, and `start` is the data that a page gives it.
"""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.scoring.errors import N_, Refusal
from calculator.storage.matches import matches
from calculator.storage.matches.history import history
from calculator.storage.matches.matches import StoredMatch
from calculator.web.common import cookie
from calculator.web.common.announcing import flashed, to_match
from calculator.web.common.app_page import Folder, app_page
from calculator.web.common.errors import not_found
from calculator.web.common.forms import whole
from calculator.web.common.records import record
from calculator.web.common.services import db
from calculator.web.match.menu import Menu
from calculator.web.match.new_tables import new_tables
from calculator.wording.history import describe
from calculator.wording.language import _

pages = Blueprint("match", __name__, url_prefix="/m/<key>")

_REVISIONS_ON_A_PAGE = 100
_TITLES = {
    "totals": N_("Final totals"),
    "more": N_("More"),
    "share": N_("Share"),
    "figures": N_("Chart and statistics"),
    "details": N_("Names, dealer, title and date"),
    "seats": N_("Reorder the seats"),
    "rules": N_("Change the rules"),
    "edit": N_("Edit the whole sheet"),
}


def _opened(stored: StoredMatch, menu: Menu) -> dict[str, object]:
    """Note the visit in the cookie, and return all that the app is told when it opens a match."""
    if not stored.deleted:
        cookie.note_visit(stored)
    # `said` has the messages that the last form flashed. `moved` says where the players now sit, if
    # the match is a table that its event has seated again.
    more = {"menu": menu.as_data(), "said": flashed(), "moved": new_tables(stored)}
    return record(stored, has_cards=menu.has_cards) | more


@pages.get("")
def show(key: str) -> ResponseReturnValue:
    """Show the plain match page. Where scripts run, the app then takes its place."""
    stored = matches.find(db(), key, even_deleted=True)
    menu = Menu.of(stored)
    start = {"match": _opened(stored, menu)}
    if stored.deleted:
        return render_template("match/deleted.html", stored=stored, menu=menu, start=start)
    # A game against the bots enters its own numbers, so until it ends the page asks for none.
    is_dealt = menu.has_cards and not stored.result.finished
    if stored.locked:  # Its tournament or league has closed it, so the page offers no changes.
        stored = replace(stored, edit_key=None)
    return render_template(
        "match/page.html", stored=stored, key=key, is_dealt=is_dealt, start=start
    )


@pages.get("/record")
def read_record(key: str) -> ResponseReturnValue:
    """Answer the app with the match and its menu.

    Given the match's `?id=`, a replaced link leads to the new one if this browser may have it.
    """
    try:
        stored = matches.find(db(), key, even_deleted=True)
    except Refusal as refusal:
        id = request.args.get("id", "")
        if refusal.code != "unknown_key" or not id:
            raise
        heir = cookie.match_with_id(id, key)
        if not heir:
            raise
        stored = heir
    return _opened(stored, Menu.of(stored))


def _page_of_the_app(folder: Folder, title: str, stored: StoredMatch) -> str:
    start: dict[str, object] = {"match": _opened(stored, Menu.of(stored))}
    return app_page(folder, title, start=start, stored=stored)


@pages.get("/<any(more, share, figures):page>")
def look(key: str, page: str) -> ResponseReturnValue:
    """Serve one of the app's pages that the link to watch opens too."""
    return _page_of_the_app("menu", _(_TITLES[page]), matches.find(db(), key))


@pages.get("/<any(details, seats, rules, edit, totals):page>")
def repair(key: str, page: str) -> ResponseReturnValue:
    """Serve one of the app's forms, which need the link to keep score."""
    stored = matches.find(db(), key, to_edit=True)
    folder: Folder = "grid" if page in {"edit", "totals"} else "menu"
    return _page_of_the_app(folder, _(_TITLES[page]), stored)


@pages.get("/evening")
def start_an_evening(key: str) -> ResponseReturnValue:
    """Serve the app's form that makes this match the first of an evening, a series of matches."""
    stored = matches.find(db(), key, to_edit=True)
    if not stored.is_real:  # It is the sample match, or practice against the bots.
        raise not_found()
    if stored.event_id:
        return redirect(url_for("starting.of_a_match", key=key), 303)
    return _page_of_the_app("evening", _("An evening"), stored)


@pages.get("/print")
def ways_to_print(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key)
    menu = Menu.of(stored)
    start = {"match": _opened(stored, menu)}
    return render_template("match/print.html", stored=stored, menu=menu, start=start)


@pages.get("/history")
def show_history(key: str) -> ResponseReturnValue:
    """List the match's changes, going back from the revision in `?from=`, or from the newest."""
    stored = matches.find(db(), key)
    asked = whole(request.args.get("from")) or stored.revision
    newest = min(max(asked, 1), stored.revision)
    revisions = [
        (revision, describe(revision.action, revision.before, revision.after))
        for revision in history(db(), stored, newest, _REVISIONS_ON_A_PAGE)
    ]
    return render_template("match/history.html", stored=stored, revisions=revisions)


@pages.get("/next")
def follow_rematch(key: str) -> ResponseReturnValue:
    return to_match(matches.find_rematch(db(), key).key)
