"""The match page, and the pages that only look at a match."""

from dataclasses import replace
from urllib.parse import urlencode

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.files.match_file import compact
from calculator.game.match import Match
from calculator.storage import games, matches
from calculator.storage.games import StoredGame
from calculator.storage.history import history
from calculator.web.common import cookie
from calculator.web.common.announcing import is_own_change, to_match
from calculator.web.common.forms import whole
from calculator.web.common.services import db
from calculator.web.match.state import state
from calculator.wording.history import describe

pages = Blueprint("match", __name__, url_prefix="/m/<key>")

_REVISIONS_ON_A_PAGE = 100


def _play_rules(held: StoredGame | None) -> dict[str, object]:
    """For the referee. A real table's are not on its sheet."""
    return held.game.play_rules.plain() if held else {}


@pages.get("")
def show(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key, even_deleted=True)
    if stored.deleted:
        may_erase = any(book.id == stored.scorebook_id for book in cookie.writable_scorebooks())
        return render_template("match/deleted.html", stored=stored, may_erase=may_erase)
    cookie.note_visit(stored)
    # While the bots' game fills it, the sheet asks for no number. More still has every repair.
    held = games.if_sound(db(), stored)
    is_dealt = bool(held and stored.edit_key) and not stored.result.finished
    stored = replace(stored, edit_key=None) if is_dealt else stored
    start = {
        "id": stored.id,
        "address": request.path,
        "mayEdit": bool(stored.edit_key),
        "isExample": stored.is_example,
        "state": state(stored),
    }
    if is_own_change(stored):
        start["before"] = state(matches.find_revision(db(), stored, stored.revision - 1))
    about = {"key": key, "is_dealt": is_dealt, "play_rules": _play_rules(held)}
    return render_template("match/page.html", stored=stored, start=start, **about)


def _blank_sheet(match: Match) -> str:
    names = {f"players-{seat}": name for seat, name in enumerate(match.players)}
    query = names | {"seats": str(len(names)), "own": compact(match.rules.plain())}
    return f"{url_for('home.blank', now=False)}?{urlencode(query)}"


@pages.get("/more")
def more(key: str) -> ResponseReturnValue:
    """A match's link does not lead to its scorebook, unless this browser has that one's too."""
    stored = matches.find(db(), key)
    game = games.if_sound(db(), stored)
    held = cookie.known_scorebooks() if stored.edit_key else []
    return render_template(
        "match/more.html",
        stored=stored,
        has_cards=bool(game and stored.edit_key),
        play_rules=_play_rules(game),
        blank_sheet=_blank_sheet(stored.match),
        book=next((book for book in held if book.id == stored.scorebook_id), None),
        others=[book for book in held if book.edit_key and book.id != stored.scorebook_id],
    )


@pages.get("/share")
def share(key: str) -> ResponseReturnValue:
    return render_template("match/share.html", stored=matches.find(db(), key))


@pages.get("/figures")
def statistics(key: str) -> ResponseReturnValue:
    return render_template("match/statistics.html", stored=matches.find(db(), key))


@pages.get("/history")
def show_history(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key)
    newest = min(max(whole(request.args.get("from")) or stored.revision, 1), stored.revision)
    revisions = [
        (revision, describe(revision.action, revision.before, revision.after))
        for revision in history(db(), stored, newest, _REVISIONS_ON_A_PAGE)
    ]
    return render_template("match/history.html", stored=stored, revisions=revisions)


@pages.get("/next")
def follow_rematch(key: str) -> ResponseReturnValue:
    return to_match(matches.find_rematch(db(), key).key)
