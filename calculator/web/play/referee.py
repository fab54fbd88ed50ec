"""Was that card legal? The whole case is in the address, so that it can be shared."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self
from urllib.parse import urlsplit

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from calculator.cards.deck import (
    NAMES,
    SEATS,
    TRICKS,
    Card,
    Cards,
    card_named,
    check_distinct,
    each,
)
from calculator.cards.tricks import PlayRules, Ruling, ruling
from calculator.files.cards import read_cards
from calculator.game.errors import N_, Refusal
from calculator.web.common.errors import status_of
from calculator.web.play.forms import play_rule_texts, play_rules_from
from calculator.wording.language import worded

pages = Blueprint("referee", __name__)

_A_MATCH = re.compile(r"/m/[0-9a-f]{32}")


@dataclass(frozen=True)
class Case:
    """The hand is the next player's. If the trick is whole, it is what the last one has left."""

    rules: PlayRules
    trick: tuple[Card, ...] = ()
    hand: Cards = 0

    @property
    def disputed(self) -> Card:
        return self.trick[-1] if len(self.trick) == SEATS else 0

    @property
    def ruling(self) -> Ruling | None:
        return (
            ruling(self.hand | self.disputed, self.trick[: SEATS - 1], self.rules)
            if self.hand
            else None
        )

    @property
    def would_take(self) -> Cards:
        return self.ruling.winning if self.ruling and self.trick and not self.disputed else 0

    def toggled(self, card: Card, *, to_hand: bool) -> Self:
        if card in self.trick or card & self.hand:
            return replace(
                self, trick=tuple(c for c in self.trick if c != card), hand=self.hand & ~card
            )
        if not to_hand and not self.disputed:
            return replace(self, trick=(*self.trick, card))
        if self.hand.bit_count() == TRICKS:
            raise Refusal("hand_size", N_("A hand has 13 cards at most. Tap one to take it out."))
        return replace(self, hand=self.hand | card)

    @property
    def query(self) -> dict[str, str]:
        cards = {"trick": self.trick, "hand": tuple(each(self.hand))}
        rules = {key: text for key, text in play_rule_texts(self.rules).items() if key != "redeal"}
        return {key: ",".join(NAMES[card] for card in cards[key]) for key in cards} | rules


def _cards(key: str, most: int) -> list[Card]:
    return read_cards(key, request.args.get(key, "").replace(",", " ").split(), 0, most)


def _match_before() -> str | None:
    """Not in the address, as that is shared and a match's link is a secret."""
    found = _A_MATCH.match(urlsplit(request.referrer or "").path)
    return found[0] if found else None


@pages.get("/legal")
def show() -> ResponseReturnValue:
    case, problem, status = Case(PlayRules()), "", 200
    to, tap = "hand" if request.args.get("to") == "hand" else "trick", request.args.get("tap")
    try:
        case = Case(play_rules_from(session.get("play_rules", {}) | request.args.to_dict()))
        trick, hand = _cards("trick", SEATS), _cards("hand", TRICKS)
        check_distinct([*trick, *hand])
        case = Case(case.rules, tuple(trick), sum(hand))
        if tap is not None:
            return _after(tap, case, to)
    except Refusal as refusal:
        problem, status = worded(refusal), status_of(refusal)
    values = {"case": case, "to": to, "problem": problem, "back": _match_before()}
    return render_template("play/legal.html", **values), status


def _after(tap: str, case: Case, to: str) -> ResponseReturnValue:
    """With no card, the tap was on a rule."""
    if tap == "clear":
        case, to = Case(case.rules), "trick"
    elif tap:
        case = case.toggled(card_named(tap, "tap"), to_hand=to == "hand")
    else:
        session["play_rules"], session.permanent = play_rule_texts(case.rules), True
    query: dict[str, Any] = case.query | {"to": "hand" if case.disputed else to}
    return redirect(url_for("referee.show", **query), 303)
