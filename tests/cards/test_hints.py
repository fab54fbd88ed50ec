import random

import pytest

from calculator.cards.deck import BY_NAME, NAMES
from calculator.cards.hints import Reason, hint, reason_for
from calculator.cards.view import CardTable, View
from calculator.files.cards import read_view
from calculator.scoring.rules import STANDARD
from tests.cards import referee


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


@pytest.mark.long
def test_the_reason_given_for_any_card_is_true(hasty):
    seen = set()
    for seed in range(40):
        round = referee.Round.shuffled(seed, rules={"too_many": "two_over"})
        for done in range(4, 56):
            view = read_view(round.play_on(done).view)
            for card in round.legal:
                seen.add(reason := reason_for(BY_NAME[card], view))
                assert is_true(reason, card, round), (reason, card, round.view)
            if done == 20:
                assert NAMES[hint(view, random.Random(1)).card] in round.legal
    assert seen == set(Reason)


@pytest.mark.parametrize(
    ("low_round", "call", "is_for_an_award"), [("redeal", 2, False), ("award", 5, True)]
)
def test_a_hint_for_a_poor_hand_knows_what_low_calls_lead_to(low_round, call, is_for_an_award):
    """The others have called 7, and the table needs 13."""
    poor = "2S 3H 4H 5H 7H 2C 4C 6C 8C 3D 5D 6D 9D"
    rules = STANDARD.but({"min_call_sum": 13, "low_round": low_round})
    view = View(3, sum(map(BY_NAME.get, poor.split())), CardTable(3, (2, 3, 2, None)), rules)
    found = hint(view, random.Random(1))
    assert (found.call, found.is_for_an_award) == (call, is_for_an_award)
