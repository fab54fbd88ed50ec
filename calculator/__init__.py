"""Score and play Callbreak from Python. Plain data goes in, and plain data comes out.

>>> score_call(4, 6)
4.2
>>> round = {"calls": [4, 3, 2, 3], "tricks": [4, 3, 3, 3]}
>>> score_match({"players": ["Asha", "Bikash", "Chandra", "Deepa"], "rounds": [round]})["totals"]
[4.0, 3.0, 2.1, 3.0]
>>> legal_cards(["3S", "9S", "2C"], ["KH", "AH", "5S"])
['9S']

Only the names in `__all__` are public.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from calculator.cards import bots, tricks
from calculator.cards.deck import SEATS, TRICKS, check_distinct
from calculator.files import cards
from calculator.files.cards import read_cards, read_play_rules, read_rules
from calculator.files.match_file import expect, match_from_data, read_round_parts
from calculator.files.result_data import result_data
from calculator.scoring import calls as call_scores
from calculator.scoring import result
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match, Round

__all__ = [
    "Refusal",
    "bot_move",
    "legal_cards",
    "preset",
    "review_deal",
    "score_call",
    "score_match",
    "trick_winner",
]
__version__ = "3.0.0"


def preset(name: str) -> dict[str, object]:
    """Every rule of a preset, as the `rules` of a match file."""
    return read_rules(name).plain()


def score_match(
    match: Mapping[str, Any], rules: str | Mapping[str, object] | None = None
) -> dict[str, Any]:
    """The result of a match file's content. `rules` takes the place of the match's own."""
    chosen = None if rules is None else read_rules(rules)
    return result_data(result.score(match_from_data(dict(match), chosen)))


def _call_sums(match: Match, call: int, calls: Sequence[int] | None) -> set[int]:
    """What the round's calls add up to, or all that they might if they are not given."""
    if calls is None:
        return call_scores.possible_call_sums(match.rules, call, len(match.players))
    listed = list(calls) if isinstance(calls, tuple) else calls
    round = Round(**read_round_parts(match.players, 1, {"calls": listed}))
    whole = match.checked(1, round).calls
    if call not in whole:
        problem = N_("The call %(value)s is not among the round's calls.")
        raise Refusal("not_among_calls", problem, field="calls", value=call)
    return {sum(whole)}


def score_call(
    call: int,
    tricks: int,
    rules: str | Mapping[str, object] = "standard",
    players: int = 4,
    *,
    calls: Sequence[int] | None = None,
) -> float:
    """What one player scores in a round, under a preset or some house rules.

    `calls` are the whole round's. They are needed where a house rule goes by their sum.
    """
    # A made-up match does the checking, with the player in seat 0.
    match = Match(("The player", *map(str, range(1, players))), 0, read_rules(rules))
    call = expect(int, "call", call)
    tricks = expect(int, "tricks", tricks)
    match.check_call(None, 0, call)
    match.check_won(None, 0, tricks)
    points = set()
    for total in _call_sums(match, call, calls):
        if match.is_low([total]):
            points.add(call_scores.award_call(call).points)
        else:
            exact = match.rules.is_exact([total])
            points.add(call_scores.score_call(match.rules, call, tricks, exact=exact).points)
    if not points:
        problem = N_("With a call of %(value)s, the calls are too low for the round to be played.")
        raise Refusal("low_round", problem, field="calls", value=call)
    if len(points) > 1:
        problem = N_("Under these rules the score depends on the other calls. Give them as calls.")
        raise Refusal("calls_needed", problem, field="calls")
    return points.pop() / 10


def legal_cards(
    hand: Sequence[str], trick: Sequence[str], play_rules: Mapping[str, object] | None = None
) -> list[str]:
    """The cards that may be played, in the hand's order. `trick` is in the order played."""
    held = read_cards("hand", hand, 1, TRICKS)
    played = read_cards("trick", trick, 0, SEATS - 1)
    check_distinct([*held, *played])
    legal = tricks.ruling(sum(held), played, read_play_rules(play_rules)).legal
    return [name for name, card in zip(hand, held, strict=True) if card & legal]


def trick_winner(trick: Sequence[str]) -> int:
    """The position in `trick` of the card that takes it, or that holds it so far."""
    played = read_cards("trick", trick, 1, SEATS)
    check_distinct(played)
    return tricks.taker(played)


def bot_move(
    view: Mapping[str, Any], level: str = "strong", seed: int | str | None = None
) -> int | str:
    """A bot's move from one seat's view: a call if the seat has not called, and else a card.

    The same view and seed give the same move.
    """
    seen = cards.read_view(view)
    move = bots.move(seen, cards.read_level(level), Random(cards.read_seed(seed)))
    return cards.move_data(move, seen)


def review_deal(
    deal: Mapping[str, Any], seat: int, seed: int | str | None = None
) -> list[dict[str, Any]]:
    """One seat's mistakes in a deal, the costliest first. The same input gives the same list."""
    return list(map(cards.mistake_data, cards.read_review(deal, seat, seed).mistakes()))
