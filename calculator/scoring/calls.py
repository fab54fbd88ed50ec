"""What one player scores in one round."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal, TypeAlias

from calculator.scoring.points import Tenths
from calculator.scoring.rules import TRICKS_BY_PLAYERS, Rules

# Tricks won. Where the count is unknown, it is MADE for a made call and None for a missed one.
Count: TypeAlias = int | Literal["made"] | None
MADE: Final = "made"


class Outcome(StrEnum):
    MADE = "made"
    BIG_CALL = "big_call"
    MISSED = "missed"
    TOO_MANY = "too_many"
    AWARDED = "awarded"


_MADE = Outcome.MADE, Outcome.BIG_CALL


@dataclass(frozen=True)
class Score:
    """One cell of the sheet. In an awarded round, `won` is None."""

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
    if rules.too_many == "two_over":
        return won >= call + 2
    return rules.too_many == "double_call" and won >= 2 * call


def _earned(rules: Rules, call: int, won: Count, exact: bool) -> tuple[Outcome, Tenths]:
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
    """A made call earns the call and its overtricks; a missed call loses the call."""
    return Score(call, won, *_earned(rules, call, won, exact), adjustment)


def possible_counts(rules: Rules, call: int, won: Count, tricks: int, *, exact: bool) -> list[int]:
    """The counts that `won` can stand for, in a round of so many tricks."""
    if isinstance(won, int):
        return [won]
    outcomes = (_earned(rules, call, count, exact)[0] for count in range(tricks + 1))
    return [count for count, outcome in enumerate(outcomes) if (outcome in _MADE) == (won == MADE)]


def possible_call_sums(rules: Rules, call: int, players: int) -> set[int]:
    """What the calls of a round can add up to, if this is one of them."""
    sums = {call}
    for _other in range(players - 1):
        others = rules.playable_calls(TRICKS_BY_PLAYERS[players])
        sums = {total + other for total in sums for other in others}
    return {total for total in sums if rules.low_round == "award" or not rules.is_low([total])}


def award_call(call: int, adjustment: Tenths = 0) -> Score:
    """A low round that is awarded is not played: everyone scores their call."""
    return Score(call, None, Outcome.AWARDED, 10 * call, adjustment)
