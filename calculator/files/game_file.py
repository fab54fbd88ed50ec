"""A practice game as plain data: in the database, on a phone, and in a scorebook file.

A game is one person's cards against three bots, with a *deal* for each round. Its scores are kept
apart, as an ordinary match. Its `players` are the ids, from 0 to 3, that the match has for the
player in each seat.
"""

from typing import Any

from calculator.cards.deck import NAMES, SEATS, TRICKS, card_named, check_distinct, each
from calculator.cards.game import MOST_DEALS, Deal, Game
from calculator.files.cards import (
    EACH_SEAT,
    read_cards,
    read_items,
    read_level,
    read_play_rules,
    read_within,
)
from calculator.files.match_file import check_keys, expect, required
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match


def deal_data(deal: Deal) -> dict[str, object]:
    """A deal as plain data. `each` yields the cards of a hand.

    `thrown_in` says that an earlier shuffle gave a hand too poor to play. `is_low` says that the
    calls added up to too little, so that the deal was not played.
    """
    return {
        "dealer": deal.dealer,
        "hands": [[NAMES[card] for card in each(hand)] for hand in deal.hands],
        "moves": [*deal.moves[:SEATS], *(NAMES[card] for card in deal.moves[SEATS:])],
        "thrown_in": deal.thrown_in,
        "is_low": deal.is_low,
    }


def game_data(game: Game) -> dict[str, object]:
    return {
        "level": game.level,
        "play_rules": game.play_rules.plain(),
        "players": list(game.players),
        "deals": list(map(deal_data, game.deals)),
    }


def read_deal(value: object) -> Deal:
    """Read a deal. Its moves are the four calls, and then the cards in the order played."""
    data = expect(dict, "deals", value)
    check_keys(data, ("dealer", "hands", "moves", "thrown_in", "is_low"))
    listed = read_items("hands", required(data, "hands"), EACH_SEAT)
    hands = [read_cards("hands", hand, TRICKS, TRICKS) for hand in listed]
    check_distinct(card for hand in hands for card in hand)
    moves = read_items("moves", data.get("moves", []), range(SEATS + SEATS * TRICKS + 1))
    calls = (read_within("moves", call, range(TRICKS + 1)) for call in moves[:SEATS])
    return Deal(
        dealer=read_within("dealer", required(data, "dealer"), range(SEATS)),
        hands=tuple(map(sum, hands)),  # A card is one bit, so a hand is the sum of its cards.
        moves=(*calls, *(card_named(card, "moves") for card in moves[SEATS:])),
        thrown_in=expect(bool, "thrown_in", data.get("thrown_in", False)),
        is_low=expect(bool, "is_low", data.get("is_low", False)),
    )


def game_from_data(value: object) -> Game:
    """Read a game, and refuse one in which any card was played against its rules."""
    data: dict[str, Any] = expect(dict, "game", value)
    check_keys(data, ("level", "play_rules", "players", "deals"))
    listed = read_items("players", required(data, "players"), EACH_SEAT)
    players = tuple(read_within("players", id, range(SEATS)) for id in listed)
    if len(set(players)) < SEATS:
        raise _not_for_bots()
    deals = tuple(
        map(read_deal, read_items("deals", required(data, "deals"), range(MOST_DEALS + 1)))
    )
    play_rules = read_play_rules(data.get("play_rules"))
    for deal in deals:
        deal.check(play_rules)
    return Game(read_level(required(data, "level")), play_rules, players, deals)


def _not_for_bots() -> Refusal:
    return Refusal("not_practice", N_("Only a practice match of four players can have cards."))


def check_can_have_cards(match: Match) -> None:
    if not match.practice or len(match.players) != SEATS:
        raise _not_for_bots()
