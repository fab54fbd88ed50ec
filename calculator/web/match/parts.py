"""What the match page shows, and all that its script is told.

The script holds no scoring rule: it gets the keys to show and a table to preview scores from.
"""

from dataclasses import dataclass
from typing import Any

from flask import get_template_attribute
from markupsafe import Markup

from calculator.game import match as matches
from calculator.game.result import Result
from calculator.game.rules import Rules
from calculator.game.scoring import award_call, is_big, score_call
from calculator.storage.matches import StoredMatch
from calculator.wording.scores import big_call_stakes
from calculator.wording.summaries import spoken

# The elements of the page that change with the match, each a macro of match/parts.html.
_PARTS = ("heading", "sheet", "aside", "outcome")


@dataclass(frozen=True)
class PageParts:
    html: dict[str, Markup]
    step: Markup | None
    state: dict[str, Any]

    def update(self) -> dict[str, Any]:
        return self.state | {"html": self.html}


def _previews(rules: Rules, tricks: int) -> dict[int, dict[str, Any]]:
    return {
        call: {
            "won": [score_call(rules, call, won).points for won in range(tricks + 1)],
            "unknown": score_call(rules, call, None).points,
            "awarded": award_call(call).points,
            "big": is_big(rules, call),
        }
        for call in rules.calls(tricks)
    }


def keypad_facts(result: Result) -> dict[str, Any]:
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
        "lastRound": max(upcoming, rules.rounds or matches.MOST_ROUNDS),
        "tricks": match.tricks_per_round,
        "previews": _previews(rules, match.tricks_per_round),
        "mayBeUnknown": rules.miss != "shortfall",
        "lowUnder": rules.min_call_sum or 0,
        "lowIsAwarded": rules.low_round == "award",
        "bigCall": big_call_stakes(rules) if rules.big_call else "",
    }


def _drawn(part: str, stored: StoredMatch) -> Markup:
    return Markup(get_template_attribute("match/parts.html", part)(stored))


def page_parts(stored: StoredMatch) -> PageParts:
    state = {
        "revision": stored.revision,
        "rematch": stored.rematch_id is not None,
        "spoken": spoken(stored.result),
    }
    if stored.edit_key:
        state |= keypad_facts(stored.result)
        state |= {
            "layout": stored.layout,
            "canUndo": bool(stored.undo_to),
            "canRedo": bool(stored.redo_to),
        }
    step = _drawn("step", stored) if stored.edit_key and stored.result.next else None
    return PageParts({part: _drawn(part, stored) for part in _PARTS}, step, state)
