"""What the templates need to draw cards, and the rules page's examples as the engine has them."""

from dataclasses import replace
from typing import Any

from calculator.cards import deck
from calculator.cards.bots import steady
from calculator.cards.deck import BY_NAME, TRICKS, Card
from calculator.cards.tricks import PlayRules, Ruling, best_of, ruling
from calculator.cards.view import Table, View
from calculator.files.samples import worked_example
from calculator.game.result import Result, score
from calculator.game.rules import STANDARD, TRICKS_BY_PLAYERS
from calculator.game.scoring import score_call
from calculator.wording import cards


def _named(names: str) -> tuple[Card, ...]:
    return tuple(BY_NAME[name] for name in names.split())


def _ruling(hand: str, trick: str, **rules: Any) -> Ruling:
    return ruling(sum(_named(hand)), _named(trick), PlayRules(**rules))


def _steady_call(hand: str) -> int:
    return steady.call(View(0, sum(_named(hand)), Table(dealer=3)))


def _example(**rules: object) -> Result:
    return score(replace(worked_example(), rules=STANDARD.but(rules)))


FILTERS = {
    "card_code": deck.NAMES.__getitem__,
    "card_sign": cards.short,
    "card_name": cards.spoken,
    "one_by_one": lambda hand: list(deck.each(hand)),
    "named_cards": _named,
    "best_card": best_of,
}
FUNCTIONS = {
    "SUITS": deck.SUITS,
    "TRICKS": TRICKS,
    "TRICKS_BY_PLAYERS": TRICKS_BY_PLAYERS,
    "STANDARD": STANDARD,
    "LEVEL_WORDS": cards.LEVEL_WORDS,
    "PLAY_RULE_WORDS": cards.PLAY_RULE_WORDS,
    "holds": lambda hand, card: bool(hand & card),
    "why": cards.why,
    "who_takes": cards.who_takes,
    "several_cards": cards.several,
    "play_rules_in_force": cards.play_rules_in_force,
    "reminder": cards.reminder,
    "ruling_on": _ruling,
    "steady_call": _steady_call,
    "score_call": score_call,
    "example_result": _example,
}
