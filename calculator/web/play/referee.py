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

_A_MATCH = re.compile(r"/(m|play)/[0-9a-f]{32}")


@dataclass(frozen=True)
class Case:
    """The hand is the next player's, unless the trick is whole or it `has_played`: then it is what
    the last one has left."""

    rules: PlayRules
    trick: tuple[Card, ...] = ()
    hand: Cards = 0
    has_played: bool = False

    def __post_init__(self) -> None:
        if (self.hand | self.disputed).bit_count() > TRICKS:
            raise Refusal("hand_size", N_("A hand has 13 cards at most. Tap one to take it out."))

    @property
    def disputed(self) -> Card:
        is_played = len(self.trick) == SEATS or (self.has_played and len(self.trick) > 1)
        return self.trick[-1] if is_played else 0

    @property
    def ruling(self) -> Ruling | None:
        before = self.trick[:-1] if self.disputed else self.trick
        return ruling(self.hand | self.disputed, before, self.rules) if self.hand else None

    def toggled(self, card: Card, *, to_hand: bool) -> Self:
        if card in self.trick or card & self.hand:
            trick = tuple(other for other in self.trick if other != card)
            return replace(self, trick=trick, hand=self.hand & ~card)
        if to_hand or len(self.trick) == SEATS:
            return replace(self, hand=self.hand | card)
        return replace(self, trick=(*self.trick, card))

    @property
    def query(self) -> dict[str, str]:
        cards = {"trick": self.trick, "hand": tuple(each(self.hand))}
        texts = {key: ",".join(NAMES[card] for card in cards[key]) for key in cards}
        rules = {key: text for key, text in play_rule_texts(self.rules).items() if key != "redeal"}
        return texts | rules | ({"of": "last"} if self.has_played else {})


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
        chosen = session.get("play_rules", {}) | request.args.to_dict()
        case = Case(replace(play_rules_from(chosen), redeal=False))
        trick, hand = _cards("trick", SEATS), _cards("hand", TRICKS)
        check_distinct([*trick, *hand])
        case = Case(case.rules, tuple(trick), sum(hand), request.args.get("of") == "last")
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
    elif tap == "whose":
        case, to = replace(case, has_played=not case.has_played), "hand"
    elif tap:
        case = case.toggled(card_named(tap, "tap"), to_hand=to == "hand")
    else:
        session["play_rules"], session.permanent = play_rule_texts(case.rules), True
    query: dict[str, Any] = case.query | {"to": "hand" if len(case.trick) == SEATS else to}
    return redirect(url_for("referee.show", **query), 303)
