"""The phone has its own rules of a trick and its own two bots. They must do as Python does."""

import itertools
import random

import pytest

from calculator import preset
from calculator.cards import bots
from calculator.cards.deck import NAMES, each
from calculator.files.cards import move_data, read_view
from calculator.scoring.rules import KINDS
from calculator.wording.cards import why
from tests.browser.test_scorer import load
from tests.cards.referee import PACK, Round, rank
from tests.random_matches import is_valid, rule_value

EVERY_PLAY_RULE = [
    {"must_beat": must_beat, "trumping": trumping, "redeal": False}
    for must_beat, trumping in itertools.product([False, True], ["winning", "always", "free"])
]
AT_EACH_MOVE = """cases => {
    const [{botMove}, {rulingIn, tableOf, viewOf}, {why}] = modules;
    return cases.map(({deal, terms}) => [tableOf(deal).won, deal.moves.map((_move, done) => {
        const view = viewOf(deal, tableOf(deal, done).turn, terms, done), ruling = rulingIn(view);
        const moves = ["easy", "steady"].map(level => botMove(view, level, done));
        return [...moves, ruling.legal, why(ruling)];
    })]);
}"""


class Lot(int):
    """Chance, as the phone's easy bot has it."""

    def choice(self, items):
        return items[self % len(items)]


def house_rules(chance):
    while True:
        rules = {k: rule_value(chance, kind) for k, kind in KINDS.items() if chance.random() < 0.4}
        if is_valid({"players": list("ABCD"), "rules": rules, "rounds": []}):
            return preset("standard") | rules


def played(seed):
    """By either bot or at random, so that the bots meet tables that they would not make."""
    chance, expected = random.Random(seed), []
    terms = {"rules": house_rules(chance), "play_rules": EVERY_PLAY_RULE[seed % 6]}

    def choose(round):
        view, lot = read_view(round.view), Lot(len(round.moves))
        moves = [move_data(bots.move(view, level, lot), view) for level in ("easy", "steady")]
        expected.append([*moves, [NAMES[c] for c in each(view.ruling.legal)], why(view.ruling)])
        return chance.choice(moves + ([] if view.must_call else [chance.choice(round.legal)]))

    round = Round.shuffled(seed, chance.randrange(4), **terms).play_on(choose=choose)
    return round, terms, expected


@pytest.fixture
def page(table):
    table.page.goto("/rules")
    return table.page


@pytest.mark.long
def test_every_move_legal_card_and_reason_is_the_same(page, is_long):
    load(page, "cards/bots", "cards/deal", "cards/words")
    deals = list(map(played, range(300 if is_long else 60)))
    cases = [{"deal": round.in_a_game, "terms": terms} for round, terms, _expected in deals]
    for (won, moves), (round, terms, expected) in zip(
        page.evaluate(AT_EACH_MOVE, cases), deals, strict=True
    ):
        is_low = sum(round.calls) < (terms["rules"]["min_call_sum"] or 0)
        made = 4 if is_low else 56
        assert (won, moves[:made]) == (round.won, expected[:made]), terms


@pytest.mark.parametrize("redeal", [False, True])
def test_a_poor_hand_is_dealt_again_only_where_the_table_plays_so(page, redeal):
    def is_poor(hand):
        return all(card[-1] != "S" for card in hand) or max(map(rank, hand)) < rank("JS")

    load(page, "cards/deal")
    deal = "redeal => [...Array(500)].map(() => modules[0].newDeal(3, {redeal}))"
    deals = page.evaluate(deal, redeal)
    assert all(sorted(itertools.chain(*each["hands"])) == sorted(PACK) for each in deals)
    assert any(is_poor(hand) for each in deals for hand in each["hands"]) != redeal
    assert any(each["thrown_in"] for each in deals) == redeal
