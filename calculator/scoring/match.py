"""A match: the names, the rules and the recorded numbers.

A `Match` checks itself when it is made, and raises a `Refusal`, our error for bad input. So one
that exists is valid. Seats count from 0, and a round's `number` from 1. Points are in tenths.

A *low* round is one whose calls add up to too little. By the house rules it is dealt again, or
everyone scores their call without play, and then it needs no tricks. A *nil* is a call of 0. An
*overtrick* is a trick beyond the call, and in an *exact* round it makes the call a miss.

A `Count` is the tricks that a player won. If nobody counted them, it is a *mark*: `MADE` for a made
call, or None for a missed one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from calculator.scoring.calls import MADE, Count, possible_counts
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.points import Tenths
from calculator.scoring.rules import STANDARD, TRICKS_BY_PLAYERS, Rules
from calculator.scoring.text import (
    LONGEST_NAME,
    LONGEST_NOTE,
    LONGEST_TITLE,
    name_key,
    tidy,
    told_apart,
)

MOST_ROUNDS = 200
LARGEST_ADJUSTMENT: Tenths = 10_000
LARGEST_TOTAL: Tenths = 100_000

_LOW_ROUND = N_(
    "The calls add up to %(sum)s, and this table needs %(least)s. %(name)s deals again."
)
_CALL_OUT_OF_RANGE = N_("%(name)s can call from %(low)s to %(high)s, not %(value)s.")


@dataclass(frozen=True)
class Round:
    """What is recorded of one round, in seat order.

    `tricks` is None until they are entered. `adjustments` are penalties and bonuses, or empty if
    there are none.
    """

    calls: tuple[int, ...]
    tricks: tuple[Count, ...] | None = None
    adjustments: tuple[Tenths, ...] = ()
    note: str = ""

    def adjustment(self, seat: int) -> Tenths:
        return self.adjustments[seat] if self.adjustments else 0


@dataclass(frozen=True)
class Match:
    """Everything that is recorded about a match. Scores are derived, by `result.score`."""

    players: tuple[str, ...]
    first_dealer: int
    rules: Rules = STANDARD
    rounds: tuple[Round, ...] = ()
    title: str = ""
    played_on: date | None = None
    stopped: bool = False  # Whether the players ended it early.
    practice: bool = False  # Played against bots. It never counts on a leaderboard.
    # Each seat's total, if nothing else is known of the match. It then has no rounds.
    final_totals: tuple[Tenths, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "players", tidy_names(self.players))
        object.__setattr__(self, "title", tidy(self.title, LONGEST_TITLE, field="title"))
        if self.first_dealer not in self.seats:
            raise Refusal(
                "bad_dealer",
                N_("The first dealer must be a seat from 0 to %(last)s, not %(value)s."),
                field="first_dealer",
                last=self.seats[-1],
                value=quote(self.first_dealer),
            )
        self.rules.check_playable(len(self.players))
        check_round_count(len(self.rounds))
        if self.final_totals:
            self._check_final_totals()
        rounds = tuple(self.checked(n, round) for n, round in enumerate(self.rounds, 1))
        object.__setattr__(self, "rounds", rounds)

    def _check_final_totals(self) -> None:
        if self.rounds:
            problem = N_("A match has either its rounds or its final totals, not both.")
            raise Refusal("totals_and_rounds", problem, field="final_totals")
        check_one_each(self.players, None, "final_totals", self.final_totals)
        for seat, total in enumerate(self.final_totals):
            if abs(total) > LARGEST_TOTAL:
                raise Refusal(
                    "total_too_large",
                    N_("%(name)s's total can be %(most)s points at most."),
                    seat=seat,
                    field="final_totals",
                    name=self.players[seat],
                    most=LARGEST_TOTAL // 10,
                )

    @property
    def has_numbers(self) -> bool:
        """Whether any calls or totals have been entered."""
        return bool(self.rounds or self.final_totals)

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def tricks_per_round(self) -> int:
        return TRICKS_BY_PLAYERS[len(self.players)]

    @property
    def allowed_calls(self) -> range:
        return self.rules.calls(self.tricks_per_round)

    def round(self, number: int) -> Round | None:
        return self.rounds[number - 1] if 1 <= number <= len(self.rounds) else None

    def dealer(self, number: int) -> int:
        return (self.first_dealer + number - 1) % len(self.players)

    def calling_order(self, number: int) -> list[int]:
        return calling_order(self.dealer(number), len(self.players))

    def is_low(self, calls: Sequence[int]) -> bool:
        return self.rules.is_low(calls)

    def check_call(self, number: int | None, seat: int, call: int) -> None:
        """Refuse a call that the rules do not allow."""
        if self.rules.is_nil(call):
            return
        self._check_range(number, seat, call, "calls", self.allowed_calls, _CALL_OUT_OF_RANGE)

    def check_won(self, number: int | None, seat: int, won: int) -> None:
        """Refuse a count of tricks that no round can give."""
        problem = N_("%(name)s can win from %(low)s to %(high)s tricks, not %(value)s.")
        self._check_range(number, seat, won, "tricks", range(self.tricks_per_round + 1), problem)

    def _check_range(
        self, number: int | None, seat: int, value: int, field: str, allowed: range, problem: str
    ) -> None:
        if value not in allowed:
            raise Refusal(
                f"{field}_out_of_range",
                problem,
                round=number,
                seat=seat,
                field=field,
                name=self.players[seat],
                low=allowed[0],
                high=allowed[-1],
                value=quote(value),
            )

    def checked(self, number: int, round: Round) -> Round:
        """The round, tidied, if it could be this match's round of that number."""
        check_one_each(self.players, number, "calls", round.calls)
        for seat, call in enumerate(round.calls):
            self.check_call(number, seat, call)
        low = self.is_low(round.calls)
        if low and self.rules.low_round == "redeal":
            raise Refusal(
                "low_round",
                _LOW_ROUND,
                round=number,
                field="calls",
                sum=sum(round.calls),
                least=self.rules.min_call_sum,
                name=self.players[self.dealer(number)],
            )
        if round.tricks is not None:
            check_one_each(self.players, number, "tricks", round.tricks)
            for seat, won in enumerate(round.tricks):
                if isinstance(won, int):
                    self.check_won(number, seat, won)
            if not low:
                self._check_count(number, round.calls, round.tricks)
        elif not low and number < len(self.rounds):
            problem = N_("The tricks are missing. Only the last round may wait for them.")
            raise Refusal("no_tricks", problem, round=number, field="tricks")
        return self._with_tidy_extras(number, round)

    def _check_may_be_unknown(self, number: int, seat: int, call: int, won: Count) -> None:
        """Refuse a mark in place of a count, if the score depends on the count."""
        if won == MADE and self.rules.overtrick:
            problem = N_("Overtricks score here, so %(name)s's tricks must be known.")
        elif won is None and self.rules.miss == "shortfall":
            problem = N_("A miss costs the shortfall here, so %(name)s's tricks must be known.")
        elif won is None and call == 0:
            problem = N_("A lost nil needs its count, so %(name)s's tricks must be known.")
        else:
            return
        name = self.players[seat]
        raise Refusal("count_needed", problem, round=number, seat=seat, field="tricks", name=name)

    def _check_count(self, number: int, calls: Sequence[int], tricks: Sequence[Count]) -> None:
        """Refuse tricks that do not add up to those of a round.

        Where a count is only marked as made or missed, it may be any that fits the mark.
        """
        whole = self.tricks_per_round
        exact = self.rules.is_exact(calls)
        sums = {0}  # All that the tricks of the seats so far can add up to.
        for seat, (call, won) in enumerate(zip(calls, tricks, strict=True)):
            self._check_may_be_unknown(number, seat, call, won)
            counts = possible_counts(self.rules, call, won, whole, exact=exact)
            sums = {total + count for total in sums for count in counts}
        if whole in sums:
            return
        nearest = min(sums, key=lambda total: (abs(total - whole), total))
        if min(sums) > whole and MADE in tricks:
            problem = N_("With those calls made the tricks are %(sum)s at least, not %(tricks)s.")
        elif min(sums) > whole:
            problem = N_("The tricks add up to %(sum)s, not %(tricks)s: %(count)s too many.")
        elif max(sums) > whole or MADE in tricks:
            problem = N_(
                "No counts that fit these marks add up to %(tricks)s. The nearest is %(sum)s."
            )
        elif None in tricks:
            problem = N_("With those misses the tricks reach %(sum)s at most, not %(tricks)s.")
        else:
            problem = N_("The tricks add up to %(sum)s, not %(tricks)s: %(count)s missing.")
        count = abs(whole - nearest)
        raise Refusal(
            "tricks_sum",
            problem,
            round=number,
            field="tricks",
            sum=nearest,
            tricks=whole,
            count=count,
        )

    def _with_tidy_extras(self, number: int, round: Round) -> Round:
        """The round with its adjustments and its note checked and tidied."""
        if not round.adjustments and not round.note:
            return round
        if round.adjustments:
            check_one_each(self.players, number, "adjustments", round.adjustments)
        for seat, points in enumerate(round.adjustments):
            if abs(points) > LARGEST_ADJUSTMENT:
                raise Refusal(
                    "adjustment_too_large",
                    N_("%(name)s's adjustment can be %(most)s points at most."),
                    round=number,
                    seat=seat,
                    field="adjustments",
                    name=self.players[seat],
                    most=LARGEST_ADJUSTMENT // 10,
                )
        return replace(
            round,
            adjustments=round.adjustments if any(round.adjustments) else (),
            note=tidy(round.note, LONGEST_NOTE, field="note", round=number),
        )


def calling_order(dealer: int, players: int) -> list[int]:
    """The seats in the order in which they call: from the one after the dealer to the dealer."""
    return [(dealer + 1 + step) % players for step in range(players)]


def check_player_count(count: int) -> None:
    if count not in TRICKS_BY_PLAYERS:
        problem = N_("A match needs three, four or five players, not %(count)s.")
        raise Refusal("player_count", problem, field="players", count=count)


def same_name(name: str, *, field: str, seat: int | None = None) -> Refusal:
    problem = N_("Two players are called %(name)s. Add an initial to one.")
    return Refusal("same_name", problem, seat=seat, field=field, name=name)


def tidy_names(names: Sequence[str]) -> tuple[str, ...]:
    """Tidy the players' names. Refuse a wrong number of them, a blank one, and one given twice."""
    check_player_count(len(names))
    seen: dict[str, str] = {}
    for seat, typed in enumerate(told_apart(names)):
        name = tidy(typed, LONGEST_NAME, field="players", seat=seat)
        if not name:
            problem = N_("Player %(number)s needs a name.")
            raise Refusal("no_name", problem, seat=seat, field="players", number=seat + 1)
        key = name_key(name)
        if key in seen:
            raise same_name(name, field="players", seat=seat)
        seen[key] = name
    return tuple(seen.values())


def check_round_count(count: int) -> None:
    if count > MOST_ROUNDS:
        problem = N_("A match can have %(most)s rounds at most.")
        raise Refusal("too_many_rounds", problem, field="rounds", most=MOST_ROUNDS)


def check_one_each(
    players: Sequence[str], number: int | None, field: str, values: Sequence[object]
) -> None:
    """Refuse a list that does not have one value for each player. `number` is its round's."""
    if len(values) != len(players):
        raise Refusal(
            "wrong_length",
            N_("There are %(count)s %(key)s for %(players)s players."),
            round=number,
            field=field,
            key=field,
            count=len(values),
            players=len(players),
        )
