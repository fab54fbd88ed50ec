"""Cards, a player's view and a deal as plain data, for the HTTP API and the Python API.

A *view* is what one seat knows of a round. Each `read_…` function takes JSON data from outside, and
raises a `Refusal` that names the `key` at fault.

A card is one bit of a number, so a hand is the sum of its cards. `Rules` are the house rules of
scoring, and `PlayRules` say which cards may be played.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from calculator.cards.bots import LEVELS, Level
from calculator.cards.coach import Mistake, best_choice, review
from calculator.cards.deck import NAMES, SEATS, TRICKS, Card, card_named, check_distinct, each
from calculator.cards.game import Deal
from calculator.cards.tricks import PlayRules
from calculator.cards.view import CardTable, View
from calculator.files.match_file import check_keys, expect, required
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import MOST_ROUNDS, Match
from calculator.scoring.points import Tenths, exactly
from calculator.scoring.rules import PRESETS, STANDARD, Rules
from calculator.wording.advice import explained, why_better

_VIEW_KEYS = ("seat", "dealer", "hand", "calls", "played", "rules", "play_rules", "totals", "round")
_DEAL_KEYS = ("dealer", "calls", "played", "rules", "play_rules")
EACH_SEAT = range(SEATS, SEATS + 1)  # For `read_items`: a list of exactly four.


def as_dict(value: object) -> object:
    """Turn any mapping into a dict, as a caller in Python may pass one. Leave all else alone."""
    return dict(value) if isinstance(value, Mapping) else value


def read_items(key: str, value: object, sizes: range) -> list[Any]:
    """Read a list whose length is among `sizes`."""
    items = expect(list, key, list(value) if isinstance(value, tuple) else value)
    if len(items) not in sizes:
        problem = N_("The number of entries in %(key)s must be %(allowed)s, not %(count)s.")
        allowed = f"{sizes[0]}–{sizes[-1]}" if len(sizes) > 1 else sizes[0]
        raise Refusal(
            "wrong_length", problem, field=key, key=key, allowed=allowed, count=len(items)
        )
    return items


def read_cards(key: str, value: object, least: int, most: int) -> list[Card]:
    return [card_named(name, key) for name in read_items(key, value, range(least, most + 1))]


def read_play_rules(value: object) -> PlayRules:
    return PlayRules.of({} if value is None else expect(dict, "play_rules", as_dict(value)))


def read_level(value: object) -> Level:
    """Read the name of a level of bot, such as "easy"."""
    if value not in LEVELS:
        problem = N_("There is no level “%(name)s”. The levels are: %(known)s.")
        known = ", ".join(LEVELS)
        raise Refusal("unknown_level", problem, field="level", name=quote(value), known=known)
    return value


def read_within(key: str, value: object, allowed: range) -> int:
    """Read a whole number that is in a range."""
    number = expect(int, key, value)
    if number not in allowed:
        problem = N_("%(key)s must be from %(low)s to %(high)s, not %(value)s.")
        raise Refusal(
            "out_of_range",
            problem,
            field=key,
            key=key,
            low=allowed[0],
            high=allowed[-1],
            value=quote(number),
        )
    return number


def _total(value: object) -> Tenths:
    """Read a total. A float is rounded, as a sum such as 4.1 + 3.2 is a little off its tenth."""
    rounded = round(value, 1) if isinstance(value, float) else value
    # `exactly` counts it in tenths, and gives None if it is no number.
    tenths = exactly(rounded, 10)
    if tenths is None:
        problem = N_("A total must be a number, not “%(value)s”.")
        raise Refusal("not_a_number", problem, field="totals", value=quote(value))
    return tenths


def read_rules(rules: object) -> Rules:
    """Read a preset's name, or the house rules that differ from the standard ones."""
    if not isinstance(rules, str):
        return STANDARD.but(expect(dict, "rules", as_dict(rules)))
    if rules not in PRESETS:
        problem = N_("There is no preset “%(name)s”. The presets are: %(known)s.")
        raise Refusal("unknown_preset", problem, name=quote(rules), known=", ".join(PRESETS))
    return PRESETS[rules]


def read_seed(seed: object) -> int | str | None:
    """Read a seed for `Random`. A text is escaped, as `Random` cannot take a lone surrogate."""
    if isinstance(seed, str):
        return ascii(seed)
    return None if seed is None else expect(int, "seed", seed)


def _given(key: str, value: object, keys: tuple[str, ...]) -> dict[str, Any]:
    """Read an object that has only these `keys`. An entry that is null is dropped."""
    entries = expect(dict, key, as_dict(value))
    data = {name: entry for name, entry in entries.items() if entry is not None}
    check_keys(data, keys)
    return data


def _calls(data: dict[str, Any], rules: Rules) -> tuple[int | None, ...]:
    """Read the calls by seat, with None for any still to come."""
    # Only a `Match` can check a call, so one is made up. Its first dealer, 0, does not matter.
    match = Match(tuple(f"Seat {n}" for n in range(SEATS)), 0, rules)
    stated = read_items("calls", required(data, "calls"), EACH_SEAT)
    calls = tuple(None if call is None else expect(int, "calls", call) for call in stated)
    for caller, call in enumerate(calls):
        if call is not None:
            match.check_call(None, caller, call)  # None: a refusal names no round.
    return calls


def read_view(value: object) -> View:
    """Read a view, and refuse one that no round can lead to."""
    data = _given("view", value, _VIEW_KEYS)
    seat = read_within("seat", required(data, "seat"), range(SEATS))
    dealer = read_within("dealer", required(data, "dealer"), range(SEATS))
    rules = read_rules(data.get("rules", {}))
    calls = _calls(data, rules)
    hand = read_cards("hand", required(data, "hand"), 1, TRICKS)
    played = read_cards("played", data.get("played", []), 0, SEATS * TRICKS - 1)
    check_distinct([*hand, *played])
    play_rules = read_play_rules(data.get("play_rules"))
    totals = None
    if "totals" in data:
        totals = tuple(map(_total, read_items("totals", data["totals"], EACH_SEAT)))
    number = None
    if "round" in data:
        number = read_within("round", data["round"], range(1, MOST_ROUNDS + 1))
    table = CardTable(dealer, calls, tuple(played))
    view = View(seat, sum(hand), table, rules, play_rules, totals, number)
    view.check()
    return view


def view_data(view: View) -> dict[str, object]:
    """A view as plain data, in the form that `read_view` takes."""
    return {
        "seat": view.seat,
        "dealer": view.table.dealer,
        "hand": [NAMES[card] for card in each(view.hand)],
        "calls": list(view.table.calls),
        "played": [NAMES[card] for card in view.table.played],
        "rules": view.rules.plain(),
        "play_rules": view.play_rules.plain(),
        "totals": view.totals and [total / 10 for total in view.totals],
        "round": view.round,
    }


def move_data(move: int, view: View) -> int | str:
    """A move as plain data: a call is its number, and a card its name."""
    return move if view.must_call else NAMES[move]


@dataclass(frozen=True)
class ToReview:
    """A request for the coach, which has been checked and can be sent to another process.

    The coach finds the mistakes that `seat` made in the deal. `seed` fixes its random guesses at
    the other hands.
    """

    deal: Deal
    seat: int
    rules: Rules
    play_rules: PlayRules
    seed: str

    def mistakes(self) -> list[Mistake]:
        return review(self.deal, self.seat, self.rules, self.play_rules, self.seed)

    def findings(self) -> tuple[list[Mistake], Mistake | None]:
        """The mistakes, and one that the seat avoided by a good choice, if any stands out."""
        mistakes = self.mistakes()
        avoided = best_choice(self.deal, self.seat, self.rules, self.play_rules, self.seed)
        # Both are found by chance, and no card may be both praised and blamed.
        is_blamed = avoided and any(mistake.turn == avoided.turn for mistake in mistakes)
        return mistakes, None if is_blamed else avoided


def read_review(deal: object, seat: object, seed: object) -> ToReview:
    """Read a deal that has been played out. The hands follow from who played which card."""
    data = _given("deal", deal, _DEAL_KEYS)
    dealer = read_within("dealer", required(data, "dealer"), range(SEATS))
    rules = read_rules(data.get("rules", {}))
    calls = _calls(data, rules)
    played = read_cards("played", required(data, "played"), SEATS * TRICKS, SEATS * TRICKS)
    check_distinct(played)
    table = CardTable(dealer, calls, tuple(played))
    if table.is_calling:
        raise Refusal("no_calls", N_("No card is played until all four have called."))
    # `table.heard` has the calls by seat, and `table.spent` the cards that each seat has played.
    if rules.is_low(table.heard):
        problem = N_("Under these rules the calls are too low for the round to be played.")
        raise Refusal("low_round", problem, field="calls")
    calls_in_order = [table.heard[caller] for caller in table.calling_order]
    whole = Deal(dealer, hands=table.spent, moves=(*calls_in_order, *played))
    play_rules = read_play_rules(data.get("play_rules"))
    whole.check(play_rules)
    own = read_within("seat", seat, range(SEATS))
    return ToReview(whole, own, rules, play_rules, str(read_seed(seed)))


def mistake_data(mistake: Mistake) -> dict[str, Any]:
    """One of the coach's findings as plain data.

    `turn` is the card's position among those played, or None for a call. `made` is the move that
    the player made, and `cost` is the points that it is expected to lose against the better one.
    """
    return {
        "turn": mistake.turn,
        "made": move_data(mistake.chosen.move, mistake.view),
        "better": move_data(mistake.better.move, mistake.view),
        "cost": round(mistake.cost, 2),
        "reason": explained(mistake),
    }


def good_choice_data(avoided: Mistake) -> dict[str, Any]:
    """A good choice as plain data. `gain` is the points that it wins over the next best card."""
    return {
        "turn": avoided.turn,
        "made": NAMES[avoided.better.move],
        "next_best": NAMES[avoided.chosen.move],
        "gain": round(avoided.cost, 2),
        "reason": why_better(avoided),
    }
