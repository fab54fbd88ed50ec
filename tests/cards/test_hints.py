import random
from dataclasses import dataclass, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator.cards import bots
from calculator.cards.deck import BY_NAME, DECK, NAMES, dealt, each
from calculator.cards.game import Game, SheetState
from calculator.cards.hints import Reason, hint, reason_for
from calculator.cards.tricks import PlayRules
from calculator.cards.view import Table, View
from calculator.files.cards import game_data, game_from_data
from calculator.game.rules import STANDARD
from tests.cards import referee
from tests.strategies import house_rules

SHEET = SheetState(STANDARD, round=1, dealer=3, totals=(0, 0, 0, 0))


def names(cards):
    return [NAMES[card] for card in each(cards)]


def at_random(game, sheet, chance, moves):
    """The player's moves, each with the bots' answers."""
    game = game.dealt_again(sheet).answered(sheet)
    for _ in range(moves):
        if game.deal.is_over:
            break
        view = game.view(0, sheet)
        if view.must_call:
            game = game.called(chance.choice(sheet.rules.playable_calls(13)[:4]), sheet)
        else:
            game = game.played(chance.choice(list(each(view.ruling.legal))), sheet)
        game = game.answered(sheet)
    return game


def test_a_seed_deals_these_cards_in_every_release():
    """Worked out with sha256sum and sort: every fourth card, in the order of the digests."""
    assert sorted(names(dealt("seed 0")[0])) == sorted(
        ["10H", "3D", "4S", "8S", "10D", "7S", "9S", "7D", "5D", "7H", "2S", "9C", "JH"]
    )


@settings(max_examples=30)
@given(st.sampled_from(bots.LEVELS), house_rules(4), referee.play_rules, st.integers(0, 99))
def test_a_deal_ends_with_13_tricks_or_with_low_calls(hasty, level, rules, play, seed):
    sheet = replace(SHEET, rules=STANDARD.but(rules), dealer=seed % 4)
    game = at_random(Game(str(seed), level, PlayRules(**play)), sheet, random.Random(seed), 14)
    deal, hands = game.deal, [names(hand) for hand in game.hands(game.deal)]
    round = referee.Round(hands, deal.dealer, play_rules=play)
    for move in game_data(game)["deals"][0]["moves"]:
        round.make(move)
    if sum(round.calls) < (rules["min_call_sum"] or 0):
        assert (deal.is_over, round.played) == (True, [])
        assert bool(deal.as_a_round(sheet.rules)) == (rules["low_round"] == "award")
    else:
        landed = deal.as_a_round(sheet.rules)
        assert (list(landed.calls), list(landed.tricks), sum(round.won)) == (
            round.calls,
            round.won,
            13,
        )
    assert game_from_data(game_data(game)) == game


@dataclass(frozen=True)
class Stacked(Game):
    cards: tuple = ()

    def hands(self, deal):
        return self.cards


@pytest.mark.parametrize("level", bots.LEVELS)
@settings(max_examples=20)
@given(house_rules(4), referee.play_rules, st.integers(0, 999), st.integers(0, 50))
def test_no_move_changes_when_cards_that_the_bot_cannot_see_are_exchanged(
    hasty, level, rules, play, seed, moves
):
    sheet, chance = (
        replace(SHEET, rules=STANDARD.but(rules | {"min_call_sum": None})),
        random.Random(seed),
    )
    whole = at_random(Game(str(seed), level, PlayRules(**play)), sheet, chance, 14)
    moves += moves in whole.deal.own_moves
    moves += moves in whole.deal.own_moves  # The player may take a trick, and lead.
    deal, hands = whole.deal.up_to(moves), list(whole.hands(whole.deal))
    bot, spent = deal.table.turn, deal.table.spent
    hidden = list(each(DECK & ~hands[bot] & ~sum(spent)))
    chance.shuffle(hidden)
    for seat in {0, 1, 2, 3} - {bot}:
        hands[seat] = spent[seat] + sum(hidden.pop() for _ in range(13 - spent[seat].bit_count()))
    other = Stacked(whole.seed, level, whole.play_rules, (deal,), tuple(hands))
    assert other.with_a_bots_move(sheet).deal.moves[-1] == whole.deal.moves[moves]


def test_a_poor_hand_is_dealt_again_only_where_the_table_plays_so():
    def is_poor(hand):
        return all(c[-1] != "S" for c in hand) or all(c[0] not in "AKQJ" for c in hand)

    seeds = [str(n) for n in range(100) if any(is_poor(names(hand)) for hand in dealt(f"{n} 0"))]
    assert seeds
    for seed in seeds:
        kept, again = (
            Game(seed, "easy", PlayRules(redeal=on)).dealt_again(SHEET) for on in (False, True)
        )
        assert (kept.deal.thrown_in, again.deal.thrown_in > 0, again.deal.dealer) == (0, True, 3)
        assert not any(is_poor(names(hand)) for hand in again.hands(again.deal))


def is_true(reason, card, round):
    """Checked with all four hands in sight."""
    own, trick, suit = round.hands[round.seat], round.trick, card[-1]
    theirs = [c for hand in round.hands if hand is not own for c in hand]
    higher = [c for c in theirs if c[-1] == suit and referee.rank(c) > referee.rank(card)]
    beaten_by = [c for c in theirs if referee.takes(c, [*trick, card])]
    mine, holds = (
        sorted((c for c in own if c[-1] == suit), key=referee.rank),
        referee.takes(card, trick),
    )
    next_best = sorted(
        (c for c in own + theirs if c[-1] == suit and c not in [card, *higher]), key=referee.rank
    )
    has_enough = round.won[round.seat] == round.calls[round.seat] + 1
    return {
        Reason.ONLY_CARD: round.legal == [card],
        Reason.DUCKS: not holds and has_enough,
        Reason.STAYS_LOW: mine[0] == card and has_enough,
        Reason.TAKES_IT: len(trick) == 3 and holds,
        Reason.UNBEATABLE: holds and not beaten_by,
        Reason.TRUMPS: holds and suit == "S" and trick and trick[0][-1] != "S",
        Reason.MASTER: holds and not higher,
        Reason.RUNS_OUT: mine == [card] and any(c[-1] == "S" for c in own if c != card),
        Reason.PROMOTES: len(higher) == 1 and next_best and next_best[-1] in own,
        Reason.DRAWS_SPADES: not trick and suit == "S",
        Reason.COSTS_THEM: holds and trick,
        Reason.CANNOT_WIN: not any(referee.takes(c, trick) for c in round.legal)
        and mine[0] == card,
        Reason.KEEPS_BETTER: not has_enough
        and any(referee.rank(c) < referee.rank(mine[-1]) for c in higher),
        Reason.TRIED: True,
    }[reason]


def test_the_reason_given_for_any_card_is_true(hasty):
    sheet, seen = replace(SHEET, rules=STANDARD.but({"too_many": "two_over"})), set()
    for seed in range(40):
        game = at_random(Game(str(seed), "steady", PlayRules()), sheet, random.Random(seed), 14)
        round = referee.Round([names(hand) for hand in game.hands(game.deal)])
        for done, move in enumerate(game_data(game)["deals"][0]["moves"]):
            view = replace(game, deals=(game.deal.up_to(done),)).view(round.seat, sheet)
            for card in round.legal if done >= 4 else []:
                seen.add(reason := reason_for(BY_NAME[card], view))
                assert is_true(reason, card, round), (reason, card, round.view)
            if done == 20:
                assert NAMES[hint(view, random.Random(1)).card] in round.legal
            round.make(move)
    assert seen == set(Reason)


@pytest.mark.parametrize(
    ("low_round", "call", "is_for_an_award"), [("redeal", 2, False), ("award", 5, True)]
)
def test_a_hint_for_a_poor_hand_knows_what_low_calls_lead_to(low_round, call, is_for_an_award):
    """The others have called 7, and the table needs 13."""
    poor = "2S 3H 4H 5H 7H 2C 4C 6C 8C 3D 5D 6D 9D"
    rules = STANDARD.but({"min_call_sum": 13, "low_round": low_round})
    view = View(3, sum(map(BY_NAME.get, poor.split())), Table(3, (2, 3, 2, None)), rules)
    found = hint(view, random.Random(1))
    assert (found.call, found.is_for_an_award) == (call, is_for_an_award)
