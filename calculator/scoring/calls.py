"""What one player scores in one round, from their call and the tricks that they won.

An overtrick is a trick beyond the call, and a nil is a call of 0. In an *exact* round an overtrick
is a miss. A *low* round is one whose calls add up to too little. By the house rules it is dealt
again, or it is *awarded*: everyone scores their call without play.

Points are in tenths, so a call is worth `10 * call`. A *big* call is one of at least
`rules.big_call`. If it is made, it earns a fixed reward or wins the whole match.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal, TypeAlias

from calculator.scoring.points import Tenths
from calculator.scoring.rules import TRICKS_BY_PLAYERS, Rules

# Tricks won. Where the count is unknown, it is MADE for a made call and None for a missed one.
Count: TypeAlias = int | Literal["made"] | None
MADE: Final = "made"


class Outcome(StrEnum):
    """How a call came out. `TOO_MANY` is a miss by winning too many tricks."""

    MADE = "made"
    BIG_CALL = "big_call"
    MISSED = "missed"
    TOO_MANY = "too_many"
    AWARDED = "awarded"


_MADE = Outcome.MADE, Outcome.BIG_CALL


@dataclass(frozen=True)
class Score:
    """One player's score in one round.

    `earned` is what the call gave, and `adjustment` is a penalty or a bonus on top. In an awarded
    round, `won` is None.
    """

    call: int
    won: Count
    outcome: Outcome
    earned: Tenths
    adjustment: Tenths = 0

    @property
    def points(self) -> Tenths:
        return self.earned + self.adjustment

    @property
    def made(self) -> bool:
        return self.outcome in _MADE

    @property
    def missed(self) -> bool:
        return self.outcome in {Outcome.MISSED, Outcome.TOO_MANY}

    @property
    def overtricks(self) -> int:
        return self.won - self.call if self.made and isinstance(self.won, int) else 0


def is_big(rules: Rules, call: int) -> bool:
    return rules.big_call is not None and call >= rules.big_call


def _too_many(rules: Rules, call: int, won: int) -> bool:
    """Whether a house rule makes so many overtricks a miss."""
    if rules.too_many == "two_over":
        return won >= call + 2
    return rules.too_many == "double_call" and won >= 2 * call


def _earned(rules: Rules, call: int, won: Count, exact: bool) -> tuple[Outcome, Tenths]:
    """How a call came out, and what it earns.

    A call that is only known to be made has no overtricks.
    """
    count = call if isinstance(won, str) else won
    if call == 0 and rules.nil is not None:
        return (Outcome.MADE, rules.nil) if count == 0 else (Outcome.MISSED, -rules.nil)
    if count is None or count < call:
        lost = call - count if count is not None and rules.miss == "shortfall" else call
        return Outcome.MISSED, -10 * lost
    if _too_many(rules, call, count) or (exact and count > call):
        return Outcome.TOO_MANY, -10 * call
    if is_big(rules, call) and rules.big_call_reward != "match":
        return Outcome.BIG_CALL, rules.big_call_reward
    outcome = Outcome.BIG_CALL if is_big(rules, call) else Outcome.MADE
    return outcome, 10 * call + rules.overtrick * (count - call)


def score_call(
    rules: Rules, call: int, won: Count, adjustment: Tenths = 0, *, exact: bool = False
) -> Score:
    """Score a call. Normally a made call earns itself and its overtricks, and a miss loses it."""
    outcome, earned = _earned(rules, call, won, exact)
    return Score(call, won, outcome, earned, adjustment)


def possible_counts(rules: Rules, call: int, won: Count, tricks: int, *, exact: bool) -> list[int]:
    """The counts that `won` can stand for, in a round of so many tricks."""
    if isinstance(won, int):
        return [won]
    was_made = won == MADE
    counts = []
    for count in range(tricks + 1):
        outcome, _points = _earned(rules, call, count, exact)
        if (outcome in _MADE) == was_made:
            counts.append(count)
    return counts


def possible_call_sums(rules: Rules, call: int, players: int) -> set[int]:
    """What the calls of a round can add up to, if this is one of them.

    Sums at which the cards would be dealt again are left out.
    """
    sums = {call}
    for _other in range(players - 1):
        others = rules.playable_calls(TRICKS_BY_PLAYERS[players])
        sums = {total + other for total in sums for other in others}
    # `is_low` only adds up the calls, so a list of just their sum will do.
    return {total for total in sums if rules.low_round == "award" or not rules.is_low([total])}


def award_call(call: int, adjustment: Tenths = 0) -> Score:
    """Score a call in a low round that is awarded: it earns itself, without play."""
    return Score(call, None, Outcome.AWARDED, 10 * call, adjustment)
