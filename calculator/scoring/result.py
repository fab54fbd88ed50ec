"""A match's result: its scores, totals and ranks. `score` derives it from the recorded numbers.

A match is *due* to end once it has had its rounds, or someone has reached the target. If it is then
tied, and the rules play a tie on, tie-break rounds follow.

The *sheet* is the score sheet, with a row for each round. A round is *low* if its calls add up to
too little, and *exact* if a trick beyond a call makes it a miss. A *big call* is a high one for
which the house rules give a reward. Points are in tenths.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from calculator.scoring.calls import Outcome, Score, award_call, score_call
from calculator.scoring.match import Match, Round
from calculator.scoring.points import Tenths
from calculator.scoring.rules import MOST_SCHEDULED_ROUNDS, Rules
from calculator.scoring.settlement import Settlement, settle


class Status(StrEnum):
    PLAYING = "playing"
    TIE_BREAK = "tie_break"
    FINISHED = "finished"


class RoundKind(StrEnum):
    """Why a round was played. One that follows the end stays on the sheet, but is not counted."""

    REGULAR = "regular"
    TIE_BREAK = "tie_break"
    NOT_COUNTED = "not_counted"


class Ending(StrEnum):
    """How a match ended: by its rounds or its target, by a big call that wins it, or early."""

    PLAYED_OUT = "played_out"
    BIG_CALL = "big_call"
    STOPPED = "stopped"


@dataclass(frozen=True)
class ScoredRound:
    """A round with each seat's score, and the running totals after it.

    `scores` is None while the round waits for its tricks. `totals` is None then too, and also if
    the round is not counted.
    """

    number: int
    dealer: int
    kind: RoundKind
    recorded: Round
    scores: tuple[Score, ...] | None
    totals: tuple[Tenths, ...] | None

    @property
    def awarded(self) -> bool:
        """Whether the calls were so low that everyone scored theirs without play."""
        return self.scores is not None and self.scores[0].outcome is Outcome.AWARDED


@dataclass(frozen=True)
class Next:
    """What an unfinished match waits for."""

    round: int
    dealer: int
    step: Literal["calls", "tricks"]


@dataclass(frozen=True)
class Result:
    """All that follows from a match. `totals` and `ranks` go by seat, and the best rank is 1."""

    match: Match
    status: Status
    ending: Ending | None
    rounds: tuple[ScoredRound, ...]
    totals: tuple[Tenths, ...]
    ranks: tuple[int, ...]

    @property
    def finished(self) -> bool:
        return self.status is Status.FINISHED

    @property
    def counted(self) -> list[ScoredRound]:
        """The complete rounds that make up the totals."""
        return [round for round in self.rounds if round.totals]

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats in first place; nobody before a round is complete."""
        has_a_score = self.rounds[0].totals if self.rounds else self.match.final_totals
        if not has_a_score:
            return ()
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.finished else ()

    @property
    def standings(self) -> list[int]:
        """The seats from first place to last."""
        return sorted(self.match.seats, key=self.ranks.__getitem__)

    @property
    def next(self) -> Next | None:
        if self.finished:
            return None
        if self.rounds and self.rounds[-1].scores is None:
            last = self.rounds[-1]
            return Next(last.number, last.dealer, "tricks")
        number = len(self.rounds) + 1
        return Next(number, self.match.dealer(number), "calls")

    @property
    def to_come(self) -> range:
        """The numbers of the rounds that are expected and not begun: the sheet's empty rows."""
        upcoming = self.next
        if not upcoming:
            return range(0)
        scheduled = self.match.rules.rounds if self.status is Status.PLAYING else None
        return range(len(self.rounds) + 1, max(upcoming.round, scheduled or 0) + 1)

    @property
    def settlement(self) -> Settlement | None:
        """Who pays what, or None if the match has no winner or is not played for money."""
        return settle(self.match.rules, self.totals, self.ranks) if self.winners else None


def _score_round(match: Match, round: Round) -> tuple[Score, ...] | None:
    """Everyone's score, or None while the round waits for its tricks."""
    # `Match` refuses a low round that must be dealt again, so any that is here is awarded.
    if match.is_low(round.calls):
        return tuple(award_call(round.calls[seat], round.adjustment(seat)) for seat in match.seats)
    if round.tricks is None:
        return None
    exact = match.rules.is_exact(round.calls)
    return tuple(
        score_call(match.rules, call, won, round.adjustment(seat), exact=exact)
        for seat, (call, won) in enumerate(zip(round.calls, round.tricks, strict=True))
    )


def level_at_the_cut(rules: Rules, totals: Sequence[Tenths]) -> list[int]:
    """The seats that are tied for the win, or for the last place that goes through.

    In a tournament, the best `rules.qualify` players of a table go through to its next stage.
    """
    places = rules.qualify or 1
    best_first = sorted(totals, reverse=True)
    last_in = best_first[places - 1]
    first_out = best_first[places]
    return [seat for seat, total in enumerate(totals) if total == last_in == first_out]


def score(match: Match) -> Result:
    """Score every round, and find where the match stands."""
    if match.final_totals:
        ranks = _ranks(match.final_totals, outright=None)
        return Result(match, Status.FINISHED, Ending.PLAYED_OUT, (), match.final_totals, ranks)
    rules = match.rules
    totals = (0,) * len(match.players)
    rounds = []
    due = False
    ending = None
    outright = None  # The seat that has won by a big call.
    for number, round in enumerate(match.rounds, 1):
        kind = RoundKind.TIE_BREAK if due else RoundKind.REGULAR
        scores = _score_round(match, round)
        running = None
        if ending:
            kind = RoundKind.NOT_COUNTED
        elif scores:
            totals = tuple(total + own.points for total, own in zip(totals, scores, strict=True))
            running = totals
            due = due or is_due(rules, number, totals)
            outright = _outright_winner(rules, scores)
            if outright is not None:
                ending = Ending.BIG_CALL
            elif due and (rules.tie == "share" or not level_at_the_cut(rules, totals)):
                ending = Ending.PLAYED_OUT
        rounds.append(ScoredRound(number, match.dealer(number), kind, round, scores, running))
    if match.stopped and not ending:
        ending = Ending.STOPPED
    if ending:
        status = Status.FINISHED
    elif due:
        status = Status.TIE_BREAK
    else:
        status = Status.PLAYING
    return Result(match, status, ending, tuple(rounds), totals, _ranks(totals, outright))


def with_one_more_round(match: Match) -> Rules:
    """The match's rules, with one round more than it has completed."""
    played = sum(round.scores is not None for round in score(match).rounds)
    return replace(match.rules, rounds=min(played + 1, MOST_SCHEDULED_ROUNDS))


def can_go_on(match: Match) -> bool:
    """Whether the match ended on its round count, so that raising the count reopens it."""
    if not score(match).finished:
        return False
    return not score(replace(match, rules=with_one_more_round(match))).finished


def is_due(rules: Rules, number: int, totals: Sequence[Tenths]) -> bool:
    """Whether the match should end after the round of this number, unless it is tied."""
    if rules.target_score is not None and max(totals) >= rules.target_score:
        return True
    return rules.rounds is not None and number >= rules.rounds


def _outright_winner(rules: Rules, scores: Sequence[Score]) -> int | None:
    """The seat whose big call in this round wins the whole match, if there is one."""
    if rules.big_call_reward != "match":
        return None
    return next((seat for seat, s in enumerate(scores) if s.outcome is Outcome.BIG_CALL), None)


def _ranks(totals: Sequence[Tenths], outright: int | None) -> tuple[int, ...]:
    """Rank the seats. Equal totals share a rank, and an `outright` winner is first on any total."""
    merits = [(seat == outright, total) for seat, total in enumerate(totals)]
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)
