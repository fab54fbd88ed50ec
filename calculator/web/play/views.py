"""A game against three bots. Its pages are plain forms; a script only asks for them in frames."""

from collections.abc import Iterable
from dataclasses import replace

from flask import Blueprint, flash, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.cards.game import SheetState
from calculator.cards.hints import CallHint
from calculator.game.errors import N_, Refusal
from calculator.game.result import score
from calculator.storage import games
from calculator.storage.games import StoredGame
from calculator.web.common import cookie
from calculator.web.common.errors import status_of
from calculator.web.common.printing import print_ahead
from calculator.web.common.services import asker, db, limit_rate, services
from calculator.web.play import scenes
from calculator.web.play.forms import MoveForm, StartForm
from calculator.web.play.scenes import Scene
from calculator.wording.cards import advice
from calculator.wording.language import _, worded
from calculator.wording.rules import idle_rules
from calculator.work import thinking

pages = Blueprint("play", __name__, url_prefix="/play")

_LISTED = 6


def _to_game(key: str) -> ResponseReturnValue:
    return redirect(url_for("play.show", key=key), 303)


@pages.route("", methods=["GET", "POST"])
def start() -> ResponseReturnValue:
    played = games.among(db(), cookie.visited())[:_LISTED]
    like = [stored for stored in played if stored.id == request.form.get("like")] + played
    form = StartForm(games.if_sound(db(), like[0]) if like else None)
    if not (form.is_to_be_acted_on() and (both := form.game())):
        page = render_template("play/start.html", form=form, played=played)
        return page, form.status
    limit_rate("creating")
    match, game = both
    game = game.dealt_again(SheetState.of(score(match)))
    made = games.start(db(), match, game, cookie.named_or_current(None), form.submission_id)
    if not cookie.has_lost_its_scorebook():  # Home has yet to say so.
        cookie.remember_scorebook_of(made)
    for remark in idle_rules(match):
        flash(remark)
    return _to_game(made.key)


def _wants_frames() -> bool:
    return request.accept_mimetypes.best == "application/json"


def _answer(held: StoredGame, passing: Iterable[Scene] = (), **said: object) -> ResponseReturnValue:
    values = {
        "held": held,
        "scene": scenes.resting(held),
        "sheet": replace(held.stored, edit_key=None),
        **said,
    }
    if not _wants_frames():
        return render_template("play/page.html", **values)
    frames = [
        {
            "html": render_template("play/table.html", scene=scene),
            "news": scene.news,
            "endsTrick": scene.shows_a_whole_trick,
        }
        for scene in passing
    ]
    return {"frames": frames, "page": render_template("play/game.html", **values)}


@pages.get("/<key>")
def show(key: str) -> ResponseReturnValue:
    held = games.find(db(), key)
    cookie.note_visit(held.stored)
    thinking.wake_the_bots(services().runner)
    return _answer(held)


def _moved(held: StoredGame, form: MoveForm) -> tuple[StoredGame, list[Scene]]:
    if form.submission_id and form.submission_id == held.request_id:
        return held, []
    if form.base != held.revision:
        raise games.moved_on()
    limit_rate("playing")
    own = form.applied(held)
    answered = thinking.answered(services().runner, own, held.sheet, asker())
    after = games.save(db(), held, answered, form.submission_id)
    print_ahead(after.stored)
    if form.do.data == "undo":
        return after, []
    return after, list(scenes.passing(held, len(own.deal.moves), after.game))


@pages.post("/<key>")
def move(key: str) -> ResponseReturnValue:
    try:
        held, passing = _moved(games.find(db(), key), MoveForm())
    except Refusal as refusal:
        if status_of(refusal) not in {409, 422, 429, 503}:
            raise
        return _refused(key, refusal)
    return _answer(held, passing) if _wants_frames() else _to_game(key)


def _refused(key: str, refusal: Refusal) -> ResponseReturnValue:
    answer = make_response(_answer(games.find(db(), key), problem=worded(refusal)))
    answer.status_code = status_of(refusal)
    return answer


@pages.get("/<key>/hint")
def hint(key: str) -> ResponseReturnValue:
    held = games.find(db(), key)
    if not (scene := scenes.resting(held)):
        return _answer(held)
    try:
        limit_rate("playing")
        found = thinking.hint_for(services().runner, held.game, held.sheet, asker())
    except Refusal as refusal:
        return _refused(key, refusal)
    hinted = found.call if isinstance(found, CallHint) else found.card
    return _answer(held, hinted=hinted, advice=advice(found, scene.view))


@pages.get("/<key>/more")
def more(key: str) -> ResponseReturnValue:
    return render_template("play/more.html", held=games.find(db(), key), key=key)


@pages.get("/<key>/deals/<int:number>")
def review(key: str, number: int) -> ResponseReturnValue:
    held = games.find(db(), key)
    over = held.game.shown
    if not 1 <= number <= len(over):
        raise Refusal("not_found", N_("The cards of a round are shown once it is over."))
    deal = over[number - 1]
    names = [_("You"), *held.result.match.players[1:]]
    values = {"deal": deal, "hands": held.game.hands(deal), "names": names, "over": over}
    return render_template("play/review.html", key=key, **values)
