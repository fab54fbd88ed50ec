"""What one player scores in one round."""

from dataclasses import dataclass
from enum import StrEnum

from calculator.game.match import Match, Round
from calculator.game.points import Tenths
from calculator.game.rules import Rules


class Outcome(StrEnum):
    MADE = "made"
    BIG_CALL = "big_call"
    MISSED = "missed"
    TOO_MANY = "too_many"
    AWARDED = "awarded"


@dataclass(frozen=True)
class Score:
    """One cell of the sheet. `won` is None if the count is unknown or the round was awarded."""

    call: int
    won: int | None
    outcome: Outcome
    earned: Tenths
    adjustment: Tenths = 0

    @property
    def points(self) -> Tenths:
        return self.earned + self.adjustment

    @property
    def made(self) -> bool:
        return self.outcome in {Outcome.MADE, Outcome.BIG_CALL}

    @property
    def missed(self) -> bool:
        return self.outcome in {Outcome.MISSED, Outcome.TOO_MANY}

    @property
    def overtricks(self) -> int:
        return self.won - self.call if self.made and self.won is not None else 0


def is_big(rules: Rules, call: int) -> bool:
    return rules.big_call is not None and call >= rules.big_call


def _too_many(rules: Rules, call: int, won: int) -> bool:
    if rules.too_many == "two_over":
        return won >= call + 2
    return rules.too_many == "double_call" and won >= 2 * call


def score_call(rules: Rules, call: int, won: int | None, adjustment: Tenths = 0) -> Score:
    """A made call earns the call and its overtricks; a missed call loses the call."""
    if won is None or won < call:
        lost = call - won if won is not None and rules.miss == "shortfall" else call
        outcome, earned = Outcome.MISSED, -10 * lost
    elif _too_many(rules, call, won):
        outcome, earned = Outcome.TOO_MANY, -10 * call
    elif is_big(rules, call) and rules.big_call_reward != "match":
        outcome, earned = Outcome.BIG_CALL, rules.big_call_reward
    else:
        outcome = Outcome.BIG_CALL if is_big(rules, call) else Outcome.MADE
        earned = 10 * call + rules.overtrick * (won - call)
    return Score(call, won, outcome, earned, adjustment)


def award_call(call: int, adjustment: Tenths = 0) -> Score:
    """A low round that is awarded is not played: everyone scores their call."""
    return Score(call, None, Outcome.AWARDED, 10 * call, adjustment)


def score_round(match: Match, round: Round) -> tuple[Score, ...] | None:
    """Everyone's score, or None while the round waits for its tricks."""
    if match.is_low(round.calls):
        return tuple(award_call(round.calls[seat], round.adjustment(seat)) for seat in match.seats)
    if round.tricks is None:
        return None
    return tuple(
        score_call(match.rules, round.calls[seat], round.tricks[seat], round.adjustment(seat))
        for seat in match.seats
    )
