"""The addresses of the game and of "Was that card legal?", and the routes that store a game.

The phone's app draws those pages. A game is the cards of a match against the bots. Saving one takes
no CSRF token, as it may wait on a phone for longer than a cookie lives. Another site cannot send
JSON here without a CORS preflight.

`key` is the secret in the match's link. A game has revisions of its own, apart from its match's.
"""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from calculator.files.game_file import game_data, game_from_data
from calculator.files.match_file import required
from calculator.storage.matches import games, matches
from calculator.web.common.app_page import app_page
from calculator.web.common.bodies import only_json, save_body
from calculator.web.common.services import db, services
from calculator.wording.language import _
from calculator.work import thinking

pages = Blueprint("play", __name__)
pages.before_request(only_json)


@pages.get("/legal")
def referee() -> ResponseReturnValue:
    return app_page("play", _("Was that card legal?"))


@pages.get("/play")
def start() -> ResponseReturnValue:
    return app_page("play", _("Play against three bots"))


@pages.get("/play/<key>")
@pages.get("/play/<key>/<any(more, rules, hint):page>")
@pages.get("/play/<key>/deals/<int:number>")
@pages.get("/play/<key>/deals/<int:number>/<any(coach, again):page>")
def show(key: str, **_page: object) -> ResponseReturnValue:
    """Check the key of a game's page. The app reads from the address which page it is."""
    matches.find(db(), key, to_edit=True, even_deleted=True)
    return start()


@pages.get("/m/<key>/live/game")
def read(key: str) -> ResponseReturnValue:
    """Answer with the game and its revision. If that is `?known=` already, the game is left out."""
    game, revision, _request_id = games.find(db(), key)
    is_known = request.args.get("known") == str(revision)
    return {"revision": revision, "game": None if is_known else game_data(game)}


@pages.post("/m/<key>/live/game")
def save(key: str) -> ResponseReturnValue:
    """Save a game. The answer has the stored game only if it differs from the one that was sent."""
    matches.find(db(), key, to_edit=True)  # A wrong key is refused before the slow reading.
    body = save_body()
    sent = game_from_data(required(body.rest, "game"))
    # `body.base` is the revision that the phone went on from. If another has been stored since, the
    # two games are joined.
    game, revision, _request_id = games.save(db(), key, sent, body.base, body.request_id)
    if revision == 1:  # The game is new, so a bot may soon be asked for a move.
        thinking.wake_the_bots(services().runner)
    return {"revision": revision, "game": None if game == sent else game_data(game)}
