"""The pages of a scorebook: its matches, its name and its links, and the list of scorebooks.

A scorebook is a club's collection of matches and events. `key` is the secret in one of its two
links. The edit key allows changes. Through the watch key, which only reads, `book.edit_key` is
None. A form's `submission_id` identifies one sending of it, so that a repeat changes nothing.
"""

from functools import partial
from typing import Literal

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events.competitions.competition import Competition
from calculator.scoring.errors import Refusal
from calculator.storage import scorebooks
from calculator.storage.backups import damage
from calculator.storage.club import links, listing
from calculator.storage.database import once
from calculator.storage.events import events
from calculator.storage.scorebooks import Scorebook
from calculator.web.club import parts
from calculator.web.club.forms import LinkForm, NameForm, SearchForm
from calculator.web.common import cookie
from calculator.web.common.forms import Form, whole
from calculator.web.common.links import public_base
from calculator.web.common.services import db, limit_rate, services
from calculator.web.common.tables import following
from calculator.wording.club import book_title
from calculator.wording.language import _
from calculator.work.backups import DailyBackups

pages = Blueprint("club", __name__)

_EVENTS_LISTED = 100
_MOST_EVENTS_SKIPPED = 10**9  # A far larger number would overflow in the database.


def opened(key: str, *, to_edit: bool = False) -> Scorebook:
    """Find the scorebook that `key` opens, and remember it in this browser's cookie."""
    book = scorebooks.find(db(), key, to_edit=to_edit)
    cookie.remember_scorebook(book)
    return book


def asked_page(book: Scorebook, search: listing.Search) -> listing.Page:
    """Return the page of a search's matches that `?newer=` or `?older=` names, or the first."""
    newer = request.args.get("newer", "")
    older = request.args.get("older", "")
    return listing.page(db(), book, search, newer=newer, older=older)


def _to(page: str, book: Scorebook) -> ResponseReturnValue:
    """Remember a scorebook in the cookie, and redirect to one of its pages."""
    cookie.remember_scorebook(book)
    return redirect(url_for(page, key=book.key), 303)


@pages.route("/scorebooks", methods=["GET", "POST"])
def create() -> ResponseReturnValue:
    """List this browser's scorebooks, and make a new one when the form is sent."""
    form = NameForm()
    if form.is_submitted():
        limit_rate("creating")
        # The cookie holds only so many scorebooks. A repeat makes no new one, so it needs no room.
        if not once.earlier(db(), form.submission_id):
            cookie.check_room()
        try:
            return _to(".show", scorebooks.create(db(), form.name.data or "", form.submission_id))
        except Refusal as refusal:
            form.refuse(refusal)
    page = render_template(
        "club/all.html",
        form=form,
        books=cookie.known_scorebooks(),
        book=cookie.current_scorebook(),
        is_full=cookie.is_full(),
    )
    return page, form.status


@pages.post("/scorebooks/forget")
def forget() -> ResponseReturnValue:
    """Take a scorebook out of this browser's cookie. Nothing stored is changed."""
    book = scorebooks.find(db(), request.form.get("key", ""))
    cookie.forget_scorebook(book)
    name = book_title(book.name)
    link = public_base() + url_for(".show", key=book.key)
    flash(
        _(
            "%(name)s is removed from this browser. This link opens it again: %(link)s",
            name=name,
            link=link,
        )
    )
    return redirect(url_for(".create"), 303)


def _backups_for(book: Scorebook) -> DailyBackups | None:
    """The server's daily backups, if this is the host's link. A failure's cause names paths."""
    backups = services().backups
    may_see = backups.is_on and book.edit_key and scorebooks.is_the_hosts(db(), book)
    return backups if may_see else None


@pages.get("/b/<key>")
def show(key: str) -> ResponseReturnValue:
    book = opened(key)
    form = SearchForm()
    # The marker changes whenever this page would. It is read first, so that no change is missed.
    marker = listing.change_marker(db(), book)
    search = form.search(may_see_deleted=bool(book.edit_key))
    # `?events=` is how many of the newest events to skip, for a page of older ones.
    skipped = whole(request.args.get("events")) or 0
    skipped = min(max(skipped, 0), _MOST_EVENTS_SKIPPED)
    older = skipped + _EVENTS_LISTED
    # A stray is another scorebook with no name, which the browser got with its first match.
    has_a_stray = any(not held.name and held.id != book.id for held in cookie.writable_scorebooks())
    is_first_page = "newer" not in request.args and "older" not in request.args
    its_events = events.newest(db(), book, _EVENTS_LISTED, skipped)
    page = render_template(
        "club/page.html",
        book=book,
        backups=_backups_for(book),
        has_a_stray=book.edit_key and has_a_stray,
        form=form,
        search=search,
        # The tables are the matches that are being played now.
        tables=parts.tables(book),
        listed=parts.listed(asked_page(book, search), form.asked) if search else "",
        is_newest=search == listing.Search() and is_first_page,
        is_empty=not its_events and not listing.count(db(), book, 1),
        has_members=parts.has_members(book),
        leaders=parts.leaders(book),
        going_on=[each for each in its_events if each.is_going_on],
        events=[each for each in its_events if not each.is_going_on],
        events_skipped=skipped,
        older_events=older if older < events.count(db(), book) else None,
        # `start` is the data for the script that keeps the page up to date.
        start=following(key, marker, "of_a_scorebook"),
    )
    return page, form.status


@pages.get("/b/<key>/live/poll")
def poll(key: str) -> ResponseReturnValue:
    """Answer with a marker that changes whenever the scorebook's page would."""
    return {"pulse": listing.change_marker(db(), scorebooks.find(db(), key))}


@pages.get("/b/<key>/live/state")
def state(key: str) -> ResponseReturnValue:
    """Answer with the parts of the scorebook's page that follow the play, by their HTML ids."""
    book = scorebooks.find(db(), key)
    marker = listing.change_marker(db(), book)
    newest = parts.listed(listing.page(db(), book, listing.Search()), {})
    return {"pulse": marker, "html": {"tables": parts.tables(book), "newest": newest}}


@pages.get("/b/<key>/new")
def start_a_match(key: str) -> ResponseReturnValue:
    """Make this the scorebook that new matches go into, and go to Home's form."""
    opened(key, to_edit=True)
    return redirect(url_for("home.index"))


@pages.get("/b/<key>/share")
def share(key: str) -> ResponseReturnValue:
    return render_template("club/share.html", book=opened(key))


def _ask_for_new_slips(book: Scorebook) -> None:
    """Say so if a tournament or a league is under way: its tables' printed links have just died."""
    recent = [each.event for each in events.newest(db(), book, _EVENTS_LISTED)]
    competitions = [event for event in recent if isinstance(event, Competition)]
    if any(event.stages and not event.finished for event in competitions):
        flash(_("A tournament or a league is under way. Print its tables’ slips again."))


@pages.post("/b/<key>/new-link/<any(edit, watch):link>")
def replace_link(key: str, link: Literal["edit", "watch"]) -> ResponseReturnValue:
    """Give the scorebook a new edit link or watch link, so that the old one stops working."""
    form = LinkForm()
    replace = partial(
        links.replace_of_scorebook,
        db(),
        link=link,
        spare_matches=bool(form.spare_matches.data),
        spare_watchers=bool(form.spare_watchers.data),
    )
    key = cookie.replace_link(key, replace, form.submission_id)
    flash(_("The old link no longer works. Share the new one."))
    book = scorebooks.find(db(), key)
    if link == "edit" and not form.spare_matches.data:
        _ask_for_new_slips(book)
    return _to(".share", book)


@pages.route("/b/<key>/more", methods=["GET", "POST"])
def more(key: str) -> ResponseReturnValue:
    book = opened(key, to_edit=request.method == "POST")
    form = NameForm(name=book.name)
    if form.is_submitted():
        try:
            scorebooks.rename(db(), book, form.name.data or "", form.submission_id)
            return _to(".show", book)
        except Refusal as refusal:
            form.refuse(refusal)
    page = render_template("club/more.html", book=book, form=form, backups=_backups_for(book))
    return page, form.status


@pages.route("/b/<key>/damaged", methods=["GET", "POST"])
def damaged(key: str) -> ResponseReturnValue:
    """List whatever in the scorebook cannot be read from the database, or remove one such item."""
    book = opened(key, to_edit=True)
    found = damage.find(db(), book)
    if request.method == "GET":
        return render_template("club/damaged.html", book=book, found=found)
    for each in found:
        if each.kind == request.args.get("kind") and each.id == request.args.get("id"):
            damage.remove(db(), each, Form().submission_id)
    flash(_("What was damaged is removed."))
    return _to(".damaged", book)
