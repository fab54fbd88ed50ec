"""A scorebook's leaderboard, and each player's page."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.files.exports import MEDIA_TYPES
from calculator.files.leaderboard import leaderboard_csv
from calculator.game.errors import Refusal
from calculator.game.text import LONGEST_NAME, tidy
from calculator.printing.leaderboard import PrintedLeaderboard
from calculator.storage import leaderboards, names
from calculator.storage.listing import Search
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
    if (search := form.search()) is None:
        return render_template("club/leaderboard.html", book=book, form=form), form.status
    board, period = leaderboards.of(db(), book, search.period), search.period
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
    book, form = opened(key, to_edit=request.method == "POST"), MergeForm()
    board = leaderboards.of(db(), book)
    found = board.player(request.args.get("name", ""))
    if form.is_submitted():
        try:
            name = names.merge(db(), book, found, board.player(form.into.data or ""))
            flash(_("%(one)s now counts as %(other)s.", one=found.name, other=name))
            return redirect(url_for(".player", key=key, name=name), 303)
        except Refusal as refusal:
            form.refuse(refusal)
    page = render_template(
        "club/player.html",
        book=book,
        form=form,
        board=board,
        player=found,
        merged=names.merged_into(db(), book, found),
        listed=parts.listed(asked_page(book, Search(player=found.key)), {"name": found.name}),
    )
    return page, form.status


@pages.post("/separate")
def separate(key: str) -> ResponseReturnValue:
    book = opened(key, to_edit=True)
    name = tidy(NameForm().name.data or "", LONGEST_NAME, field="name")
    names.separate(db(), book, name)
    flash(_("%(name)s counts separately again.", name=name))
    return redirect(url_for(".leaderboard", key=key), 303)
