"""What the templates need to draw cards, and to work out the examples on the page of rules.

The examples come from the real rules of play and scoring, so the page cannot contradict them. Each
card is one bit of a number, so a hand is the sum of its cards.
"""

import json
from dataclasses import replace
from typing import Any

from calculator.cards import deck
from calculator.cards.bots import steady
from calculator.cards.deck import BY_NAME, Card
from calculator.cards.tricks import PlayRules, Ruling, best_of, ruling
from calculator.cards.view import CardTable, View
from calculator.files.samples import worked_example
from calculator.resources import TEMPLATES
from calculator.scoring.calls import score_call
from calculator.scoring.result import Result, score
from calculator.scoring.rules import STANDARD, TRICKS_BY_PLAYERS
from calculator.wording import cards


def _named(names: str) -> tuple[Card, ...]:
    """Read cards from their short names, such as "AS 10H"."""
    return tuple(BY_NAME[name] for name in names.split())


def _ruling(hand: str, trick: str, **rules: Any) -> Ruling:
    """Work out which cards of a hand may be played to a trick, and why."""
    return ruling(sum(_named(hand)), _named(trick), PlayRules(**rules))


def _steady_call(hand: str) -> int:
    """Return what the middle bot, "steady", calls with this hand when it is the first to call."""
    # The bot has seat 0, which calls first when the dealer has seat 3.
    return steady.call(View(0, sum(_named(hand)), CardTable(dealer=3)))


def _example(**rules: object) -> Result:
    """Score the worked example, a sample match, under the standard rules with these changed."""
    return score(replace(worked_example(), rules=STANDARD.but(rules)))


FILTERS = {
    "card_code": deck.NAMES.__getitem__,
    "card_name": cards.spoken,
    "one_by_one": lambda hand: list(deck.each(hand)),
    "named_cards": _named,
    "best_card": best_of,
}
FUNCTIONS = {
    "SUITS": deck.SUITS,
    "SUIT_SHAPES": json.loads((TEMPLATES / "common/suits.json").read_bytes()),
    "TRICKS_BY_PLAYERS": TRICKS_BY_PLAYERS,
    "STANDARD": STANDARD,
    "holds": lambda hand, card: bool(hand & card),
    "why": cards.why,
    "who_takes": cards.who_takes,
    "ruling_on": _ruling,
    "steady_call": _steady_call,
    "score_call": score_call,
    "example_result": _example,
}
