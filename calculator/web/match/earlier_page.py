"""What the match page of release 1.0 talks to, so that one left open across an upgrade goes on.

Its script scored nothing: it was sent the drawn sheet, and a table to preview scores from.
"""

from typing import Any

from flask import Blueprint, get_template_attribute
from flask.typing import ResponseReturnValue

from calculator.game import changes
from calculator.game.match import MOST_ROUNDS
from calculator.game.result import Result
from calculator.game.rules import Rules
from calculator.game.scoring import award_call, is_big, score_call
from calculator.storage import matches, saves
from calculator.storage.matches import StoredMatch
from calculator.storage.saves import Direction, Saved
from calculator.web.common.announcing import what_happened
from calculator.web.common.bodies import only_json, save_body
from calculator.web.common.services import db
from calculator.wording.scores import big_call_stakes
from calculator.wording.summaries import spoken

pages = Blueprint("earlier_page", __name__, url_prefix="/m/<key>/live")
pages.before_request(only_json)

# The elements of the page that change with the match, each a macro of match/parts.html.
_PARTS = ("heading", "sheet", "aside", "outcome")


def _previews(rules: Rules, tricks: int) -> dict[int, dict[str, Any]]:
    return {
        call: {
            "won": [score_call(rules, call, won).points for won in range(tricks + 1)],
            "unknown": score_call(rules, call, None).points,
            "awarded": award_call(call).points,
            "big": is_big(rules, call),
        }
        for call in (*([0] if rules.is_nil(0) else []), *rules.calls(tricks))
    }


def _keypad_facts(result: Result) -> dict[str, Any]:
    match, rules = result.match, result.match.rules
    upcoming = result.next.round if result.next else 0
    return {
        "players": match.players,
        "firstDealer": match.first_dealer,
        "rounds": [
            {
                "calls": round.recorded.calls,
                "tricks": round.recorded.tricks,
                "adjustments": [round.recorded.adjustment(seat) for seat in match.seats],
                "counts": round.kind != "not_counted",
            }
            for round in result.rounds
        ],
        "finished": result.finished,
        # Beyond this round, only the server can say whether there is another.
        "lastRound": max(upcoming, rules.rounds or MOST_ROUNDS),
        "tricks": match.tricks_per_round,
        "previews": _previews(rules, match.tricks_per_round),
        "mayBeUnknown": rules.miss != "shortfall",
        "lowUnder": rules.min_call_sum or 0,
        "lowIsAwarded": rules.low_round == "award",
        "bigCall": big_call_stakes(rules) if rules.big_call else "",
    }


def _state(stored: StoredMatch) -> dict[str, Any]:
    state = {
        "revision": stored.revision,
        "rematch": stored.rematch_id is not None,
        "spoken": spoken(stored.result),
        "html": {part: get_template_attribute("match/parts.html", part)(stored) for part in _PARTS},
    }
    if not stored.edit_key:
        return state
    may = {"canUndo": bool(stored.undo_to), "canRedo": bool(stored.redo_to)}
    return state | _keypad_facts(stored.result) | may | {"layout": stored.layout}


@pages.get("/state")
def state(key: str) -> ResponseReturnValue:
    return _state(matches.find(db(), key))


def _answer(saved: Saved, direction: str = "") -> ResponseReturnValue:
    return {
        "revision": saved.revision,
        "notice": what_happened(saved, direction),
        "state": _state(saved.after),
    }


@pages.post("/rounds/<int:number>")
def save_round(key: str, number: int) -> ResponseReturnValue:
    body = save_body()
    return _answer(saves.save(db(), key, body.round_change(number), body.base, body.request_id))


@pages.post("/<any(undo, redo):direction>")
def undo_or_redo(key: str, direction: Direction) -> ResponseReturnValue:
    body = save_body()
    return _answer(saves.undo_or_redo(db(), key, direction, body.base, body.request_id), direction)


@pages.post("/allow-one")
def allow_one(key: str) -> ResponseReturnValue:
    body = save_body()
    return _answer(saves.save(db(), key, changes.allow_calls_of_one, body.base, body.request_id))
