"""The API's routes that ask a bot for a move, and the coach for a review of a deal.

A deal is one round's cards and their play, and the coach finds the mistakes in it. A `view` is what
one seat can see: its own hand, the calls and the played cards.

These routes need no secret key, and store nothing. `asker()` describes the request to the `runner`,
which has slow work done in a worker process.
"""

from random import Random

from flask import Blueprint
from flask.typing import ResponseReturnValue

from calculator.cards import bots
from calculator.cards.hints import CallHint
from calculator.files import cards
from calculator.files.match_file import expect, required
from calculator.web.common.bodies import small_body
from calculator.web.common.services import asker, limit_rate, services
from calculator.wording.advice import advice
from calculator.work import thinking

pages = Blueprint("api_bots", __name__, url_prefix="/api/v1")


@pages.post("/bot-move")
def move() -> ResponseReturnValue:
    """Answer with a bot's call or card, given what one seat can see.

    A hint and the strong bot take long, so a worker process does them.
    """
    limit_rate("playing")
    body = small_body("view", "level", "seed", "hint")
    runner = services().runner
    view = cards.read_view(required(body, "view"))
    chance = Random(cards.read_seed(body.get("seed")))
    level = cards.read_level(body.get("level", "strong"))
    # A hint is the strong bot's move, with the reason for it.
    if expect(bool, "hint", body.get("hint", False)):
        hint = runner.run(thinking.for_a_hint(view, chance), asker())
        hinted = hint.call if isinstance(hint, CallHint) else hint.card
        return {"move": cards.move_data(hinted, view), "reason": advice(hint, view)}
    if level == "strong":
        chosen = runner.run(thinking.for_a_move(view, chance), asker())
    else:
        chosen = bots.move(view, level, chance)
    return {"move": cards.move_data(chosen, view)}


@pages.post("/review")
def review() -> ResponseReturnValue:
    """Answer with the mistakes that one seat made in a deal, and with one good choice."""
    limit_rate("reviewing")
    body = small_body("deal", "seat", "seed")
    asked = cards.read_review(required(body, "deal"), required(body, "seat"), body.get("seed"))
    mistakes, avoided = services().runner.run(thinking.for_a_review(asked), asker())
    return {
        "mistakes": list(map(cards.mistake_data, mistakes)),
        "good": avoided and cards.good_choice_data(avoided),
    }
