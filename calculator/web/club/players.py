"""A scorebook's leaderboard, and each player's page."""

from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.club.period import ALL_TIME
from calculator.files.exports import MEDIA_TYPES
from calculator.files.leaderboard import leaderboard_csv
from calculator.printing.leaderboard import PrintedLeaderboard
from calculator.scoring.errors import Refusal
from calculator.scoring.text import LONGEST_NAME, name_key, tidy
from calculator.storage.club import leaderboards, names
from calculator.storage.club.listing import Search
from calculator.web.club import parts
from calculator.web.club.forms import MergeForm, NameForm, SearchForm
from calculator.web.club.views import asked_page, opened
from calculator.web.common.printing import printed_or_printable
from calculator.web.common.responses import download, file_stem
from calculator.web.common.services import db
from calculator.wording.language import _

pages = Blueprint("players", __name__, url_prefix="/b/<key>")


@pages.get("/leaderboard", defaults={"kind": ""})
@pages.get("/leaderboard.<any(pdf, csv):kind>")
def leaderboard(key: str, kind: str) -> ResponseReturnValue:
    book, form = opened(key), SearchForm()
    search = form.search()
    if not search or not (board := form.arranged(leaderboards.of(db(), book, search.period))):
        return render_template("club/leaderboard.html", book=book, form=form), form.status
    period = search.period
    stem = file_stem("leaderboard", period.since, period.until, book.name)
    if kind == "pdf":
        return printed_or_printable(PrintedLeaderboard(book.name, board, period), stem)
    if kind == "csv":
        return download(leaderboard_csv(board), f"{stem}.csv", MEDIA_TYPES["csv"])
    return render_template(
        "club/leaderboard.html", book=book, form=form, board=board, period=period
    )


@pages.route("/player", methods=["GET", "POST"])
def player(key: str) -> ResponseReturnValue:
    """The name is in the query, as it may be any text. Sending the form merges it into another."""
    book, form, asked = opened(key, to_edit=request.method == "POST"), MergeForm(), SearchForm()
    name, ever = request.args.get("name", ""), leaderboards.of(db(), book)
    dates: dict[str, Any] = asked.dates
    if name_key(name) not in ever.players and (meant := names.meant(db(), book, name)) != name:
        flash(_("%(one)s now counts as %(other)s.", one=name, other=meant))
        return redirect(url_for(".player", key=key, name=meant, **dates), 303)
    known = ever.player(name)
    if form.is_submitted():
        try:
            names.merge(db(), book, known, ever.player(form.into.data or ""), form.submission_id)
            meant = names.meant(db(), book, known.name)
            if meant != known.name:
                flash(_("%(one)s now counts as %(other)s.", one=known.name, other=meant))
            return redirect(url_for(".player", key=key, name=meant, **dates), 303)
        except Refusal as refusal:
            form.refuse(refusal)
    period = search.period if (search := asked.search()) else ALL_TIME
    board, others = leaderboards.of(db(), book, period), names.merged_into(db(), book, known)
    played = asked_page(book, Search(player=known.key, period=period))
    page = render_template(
        "club/player.html",
        book=book,
        form=form,
        asked=asked,
        period=period,
        name=known.name,
        board=board,
        player=board.players.get(known.key),
        strangers=ever.strangers(known) if book.edit_key else [],
        merged=others,
        listed=parts.listed(played, {"name": known.name, **dates}, [known.name, *others]),
    )
    return page, max(form.status, asked.status)


@pages.post("/separate")
def separate(key: str) -> ResponseReturnValue:
    book = opened(key, to_edit=True)
    form = NameForm()
    name = tidy(form.name.data or "", LONGEST_NAME, field="name")
    names.separate(db(), book, name, form.submission_id)
    flash(_("%(name)s counts separately again.", name=name))
    return redirect(url_for(".leaderboard", key=key), 303)
