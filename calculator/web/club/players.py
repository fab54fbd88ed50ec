"""A scorebook's leaderboard, and each player's page.

A scorebook is a club's collection of matches, and `key` is the secret in its link. A player's `key`
is no secret: it is the `name_key` of their name, which ignores case. A misspelt name can be
*merged* into another player's, for whom its matches then count.
"""

from dataclasses import replace
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.club.leaderboard import Leaderboard
from calculator.club.period import ALL_TIME, Period
from calculator.files.exports import MEDIA_TYPES
from calculator.files.leaderboard import leaderboard_csv
from calculator.printing.leaderboard import PrintedLeaderboard
from calculator.scoring.errors import Refusal
from calculator.scoring.text import LONGEST_NAME, name_key, tidy
from calculator.storage.club import leaderboards, names
from calculator.storage.club.listing import Search
from calculator.storage.scorebooks import Scorebook
from calculator.web.club import parts
from calculator.web.club.forms import MergeForm, NameForm, SearchForm
from calculator.web.club.views import asked_page, opened
from calculator.web.common.printing import printed_or_printable
from calculator.web.common.responses import download, file_stem
from calculator.web.common.services import db
from calculator.wording.language import _
from calculator.wording.posters import leaderboard_poster

pages = Blueprint("players", __name__, url_prefix="/b/<key>")


def _filtered(book: Scorebook, form: SearchForm) -> tuple[Leaderboard, Period] | None:
    """The leaderboard as the form asks for it, and the dates that it covers.

    If a filter is wrong, the result is None and the form has the message.
    """
    search = form.search()
    if not search:
        return None
    board = form.arranged(leaderboards.of(db(), book, search.period))
    return (board, search.period) if board else None


@pages.get("/leaderboard", defaults={"kind": ""})
@pages.get("/leaderboard.<any(pdf, csv):kind>")
def leaderboard(key: str, kind: str) -> ResponseReturnValue:
    """Show the leaderboard as a page, or send it as a file of this `kind`."""
    book = opened(key)
    form = SearchForm()
    filtered = _filtered(book, form)
    if not filtered:
        return render_template("club/leaderboard.html", book=book, form=form), form.status
    board, period = filtered
    # A stem is a file's name without its extension.
    stem = file_stem("leaderboard", period.since, period.until, book.name)
    if kind == "pdf":
        return printed_or_printable(PrintedLeaderboard(book.name, board, period), stem)
    if kind == "csv":
        return download(leaderboard_csv(board), f"{stem}.csv", MEDIA_TYPES["csv"])
    return render_template(
        "club/leaderboard.html", book=book, form=form, board=board, period=period
    )


@pages.get("/leaderboard/share")
def picture(key: str) -> ResponseReturnValue:
    """Show the leaderboard as a picture for a chat. It is always in the order of the ratings."""
    book = opened(key)
    form = SearchForm()
    filtered = _filtered(book, form)
    if not filtered:
        return render_template("club/leaderboard.html", book=book, form=form), form.status
    board, period = filtered
    poster = leaderboard_poster(book.name, replace(board, sort="rating"), period)
    return render_template("club/picture.html", book=book, form=form, start={"poster": poster})


@pages.route("/player", methods=["GET", "POST"])
def player(key: str) -> ResponseReturnValue:
    """Show a player's record. Sending the page's form merges this name into another player's.

    The name is in the query and not in the path, as it may be any text.
    """
    book = opened(key, to_edit=request.method == "POST")
    form = MergeForm()
    filters = SearchForm()
    dates: dict[str, Any] = filters.dates
    name = request.args.get("name", "")
    all_time = leaderboards.of(db(), book)

    if name_key(name) not in all_time.players:
        meant = names.meant(db(), book, name)
        if meant != name:  # The name has been merged into another.
            flash(_("%(one)s now counts as %(other)s.", one=name, other=meant))
            return redirect(url_for(".player", key=key, name=meant, **dates), 303)
    known = all_time.player(name)

    if form.is_submitted():
        try:
            into = all_time.player(form.into.data or "")
            # `submission_id` identifies this sending of the form, so that a repeat changes nothing.
            names.merge(db(), book, known, into, form.submission_id)
            meant = names.meant(db(), book, known.name)
            if meant != known.name:
                flash(_("%(one)s now counts as %(other)s.", one=known.name, other=meant))
            return redirect(url_for(".player", key=key, name=meant, **dates), 303)
        except Refusal as refusal:
            form.refuse(refusal)

    search = filters.search()
    period = search.period if search else ALL_TIME
    board = leaderboards.of(db(), book, period)
    other_spellings = names.merged_into(db(), book, known)
    played = asked_page(book, Search(player=known.key, period=period))
    page = render_template(
        "club/player.html",
        book=book,
        form=form,
        asked=filters,
        period=period,
        name=known.name,
        board=board,
        player=board.players.get(known.key),
        # Strangers never sat at a table with this player, and so might be the same person.
        strangers=all_time.strangers(known) if book.edit_key else [],
        merged=other_spellings,
        listed=parts.listed(played, {"name": known.name, **dates}, [known.name, *other_spellings]),
    )
    return page, max(form.status, filters.status)


@pages.post("/separate")
def separate(key: str) -> ResponseReturnValue:
    """Undo the merging of a name, so that it counts as a player of its own again."""
    book = opened(key, to_edit=True)
    form = NameForm()
    name = tidy(form.name.data or "", LONGEST_NAME, field="name")
    names.separate(db(), book, name, form.submission_id)
    flash(_("%(name)s counts separately again.", name=name))
    return redirect(url_for(".leaderboard", key=key), 303)
