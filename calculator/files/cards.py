"""Cards, a player's view and a practice game as plain data, and back."""

from dataclasses import asdict, replace
from typing import Any

from calculator.cards.bots import LEVELS, Level
from calculator.cards.deck import NAMES, SEATS, TRICKS, Card, card_named, check_distinct
from calculator.cards.game import Deal, Game
from calculator.cards.tricks import PlayRules
from calculator.cards.view import Table, View
from calculator.files.match_file import check_keys, expect, required
from calculator.game.errors import N_, Refusal, quote
from calculator.game.match import MOST_ROUNDS, Match
from calculator.game.points import Tenths, exactly
from calculator.game.rules import Rules

_VIEW_KEYS = ("seat", "dealer", "hand", "calls", "played", "rules", "play_rules", "totals", "round")


def _items(key: str, value: object, sizes: range) -> list[Any]:
    items = expect(list, key, list(value) if isinstance(value, tuple) else value)
    if len(items) not in sizes:
        problem = N_("The number of entries in %(key)s must be %(allowed)s, not %(count)s.")
        allowed = f"{sizes[0]}–{sizes[-1]}" if len(sizes) > 1 else sizes[0]
        raise Refusal(
            "wrong_length", problem, field=key, key=key, allowed=allowed, count=len(items)
        )
    return items


def read_cards(key: str, value: object, least: int, most: int) -> list[Card]:
    return [card_named(name, key) for name in _items(key, value, range(least, most + 1))]


def read_play_rules(value: object) -> PlayRules:
    return PlayRules.of({} if value is None else expect(dict, "play_rules", value))


def read_level(value: object) -> Level:
    if value not in LEVELS:
        problem = N_("There is no level “%(name)s”. The levels are: %(known)s.")
        known = ", ".join(LEVELS)
        raise Refusal("unknown_level", problem, field="level", name=quote(value), known=known)
    return value


def _within(key: str, value: object, allowed: range) -> int:
    if (number := expect(int, key, value)) not in allowed:
        problem = N_("%(key)s must be from %(low)s to %(high)s, not %(value)s.")
        low, high = allowed[0], allowed[-1]
        raise Refusal(
            "out_of_range", problem, field=key, key=key, low=low, high=high, value=quote(number)
        )
    return number


def _total(value: object) -> Tenths:
    """A sum of floats, such as 4.1 + 3.2, is a little off its tenth."""
    if (tenths := exactly(round(value, 1) if isinstance(value, float) else value, 10)) is None:
        problem = N_("A total must be a number, not “%(value)s”.")
        raise Refusal("not_a_number", problem, field="totals", value=quote(value))
    return tenths


def view_from_data(data: dict[str, Any], rules: Rules) -> View:
    """`rules` are the view's own, which the caller has read."""
    check_keys(data, _VIEW_KEYS)
    seat, dealer = (_within(key, required(data, key), range(SEATS)) for key in ("seat", "dealer"))
    match = Match(tuple(f"Seat {n}" for n in range(SEATS)), dealer, rules)
    each_seat = range(SEATS, SEATS + 1)
    stated = _items("calls", required(data, "calls"), each_seat)
    calls = tuple(None if call is None else expect(int, "calls", call) for call in stated)
    for caller, call in enumerate(calls):
        if call is not None:
            match.check_call(None, caller, call)
    hand = read_cards("hand", required(data, "hand"), 1, TRICKS)
    played = read_cards("played", data.get("played", []), 0, SEATS * TRICKS - 1)
    check_distinct([*hand, *played])
    totals, number = data.get("totals"), data.get("round")
    view = View(
        seat,
        sum(hand),
        Table(dealer, calls, tuple(played)),
        rules,
        read_play_rules(data.get("play_rules")),
        None if totals is None else tuple(map(_total, _items("totals", totals, each_seat))),
        None if number is None else _within("round", number, range(1, MOST_ROUNDS + 1)),
    )
    view.check()
    return view


def _deal_data(deal: Deal) -> dict[str, object]:
    return asdict(deal) | {"moves": [*deal.moves[:SEATS], *map(NAMES.get, deal.moves[SEATS:])]}


def _deal(data: dict[str, Any]) -> Deal:
    calls, cards = data["moves"][:SEATS], data["moves"][SEATS:]
    moves = (
        *(expect(int, "moves", call) for call in calls),
        *(card_named(c, "moves") for c in cards),
    )
    return replace(Deal(**data), moves=moves)


def game_data(game: Game) -> dict[str, object]:
    """For the database alone: it has the seed."""
    about = {"seed": game.seed, "level": game.level, "play_rules": game.play_rules.plain()}
    return about | {"deals": list(map(_deal_data, game.deals))}


def game_from_data(data: dict[str, Any]) -> Game:
    level, rules = read_level(data["level"]), read_play_rules(data["play_rules"])
    return Game(data["seed"], level, rules, tuple(map(_deal, data["deals"])))
