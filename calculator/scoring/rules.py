"""The house rules. Each is declared once, here; files, forms and the API read `KINDS`.

Points are held in tenths. A *plain* value is one as the match file (our JSON format) writes it,
with points and not tenths.

A call is *made* if the player wins that many tricks, and is otherwise a *miss*. An *overtrick* is a
trick beyond the call, and a *nil* is a call of 0.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, Self

from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.points import Tenths, exactly
from calculator.scoring.text import tidy

TRICKS_BY_PLAYERS = {3: 17, 4: 13, 5: 10}  # The tricks in one round.
MOST_SCHEDULED_ROUNDS = 100


@dataclass(frozen=True)
class Kind:
    """The values that a rule may take: a range of numbers, some words, both, or a short text."""

    numbers: range = range(0)
    in_tenths: bool = False
    words: tuple[str | bool, ...] = ()
    optional: bool = False
    longest_text: int = 0  # If this is set, the rule takes any text of up to so many characters.

    def allows(self, value: object) -> bool:
        if value is None:
            return self.optional
        if self.longest_text:
            return isinstance(value, str) and 0 < len(value) <= self.longest_text
        return value in self.numbers if type(value) is int else value in self.words

    def plain(self, value: object) -> object:
        """A value as the match file writes it: points, not tenths."""
        if self.in_tenths and type(value) is int:
            return value / 10 if value % 10 else value // 10
        return value

    def read(self, key: str, plain: object) -> object:
        """Turn a plain value into the one that `Rules` holds. A number out of range is refused."""
        if self.longest_text and isinstance(plain, str):
            return tidy(plain, self.longest_text, field=key) or None
        if plain is None or isinstance(plain, str | bool):
            return plain
        # This counts the value in tenths or in wholes, and is None if that count is not whole.
        number = exactly(plain, 10 if self.in_tenths else 1)
        if number is None or not self.allows(number):
            raise self.refusal(key, plain)
        return number

    def refusal(self, key: str, plain: object) -> Refusal:
        """The refusal of a plain value, which says what the rule takes."""
        if self.longest_text:
            problem = N_("The rule %(rule)s takes a sign such as Rs or ₹, not “%(value)s”.")
        elif not self.numbers:
            problem = N_("The rule %(rule)s takes one of %(words)s, not “%(value)s”.")
        elif not self.in_tenths:
            problem = N_(
                "The rule %(rule)s takes a whole number from %(low)s to %(high)s, not “%(value)s”."
            )
        else:
            problem = N_(
                "The rule %(rule)s takes points from %(low)s to %(high)s, "
                "with one decimal at most, not “%(value)s”."
            )
        return Refusal(
            "bad_rule",
            problem,
            field=key,
            rule=key,
            value=quote(plain),
            words=", ".join(map(quote, self.words)),
            low=self.plain(self.numbers.start),
            high=self.plain(self.numbers.stop - 1),
        )


def _rule(standard: object, kind: Kind) -> Any:
    """Declare a field of `Rules`, with its standard value and the values that it may take."""
    return field(default=standard, metadata={"kind": kind})


_SOME_CALL = Kind(range(1, 101), optional=True)
_SOME_TOTAL = Kind(range(1, 100_001), in_tenths=True, optional=True)


@dataclass(frozen=True)
class Rules:
    """One table's rules, standard by default. Points are in tenths, and None turns a rule off."""

    min_call: int = _rule(2, Kind(range(1, 18)))
    max_call: int | None = _rule(None, _SOME_CALL)
    # The match ends after so many rounds, or once a total reaches the target.
    rounds: int | None = _rule(5, Kind(range(1, MOST_SCHEDULED_ROUNDS + 1), optional=True))
    target_score: Tenths | None = _rule(None, _SOME_TOTAL)
    # A tie at the end is played on in further rounds, or the win is shared.
    tie: Literal["play_on", "share"] = _rule("play_on", Kind(words=("play_on", "share")))
    # What each trick beyond a made call scores.
    overtrick: Tenths = _rule(1, Kind(range(11), in_tenths=True))
    # A miss loses the whole call, or only the tricks that it fell short by.
    miss: Literal["call", "shortfall"] = _rule("call", Kind(words=("call", "shortfall")))
    # Winning too many tricks may be a miss: from two over the call, or from twice the call.
    too_many: Literal["never", "two_over", "double_call"] = _rule(
        "never", Kind(words=("never", "two_over", "double_call"))
    )
    # A round whose calls add up to less is *low*. It is dealt again, or all score their calls.
    min_call_sum: int | None = _rule(None, _SOME_CALL)
    low_round: Literal["redeal", "award"] = _rule("redeal", Kind(words=("redeal", "award")))
    # A made call of at least this earns the reward instead, which may be the whole match.
    big_call: int | None = _rule(None, _SOME_CALL)
    big_call_reward: Tenths | Literal["match"] = _rule(
        130, Kind(range(10_001), in_tenths=True, words=("match",))
    )
    # Second place pays one stake, third two, and so on. A total below zero may pay double, and all
    # pay double if the winner's total reaches `double_at`.
    stake: int | None = _rule(None, Kind(range(1, 1_000_000_001), optional=True))
    double_if_negative: bool = _rule(False, Kind(words=(False, True)))
    double_at: Tenths | None = _rule(None, _SOME_TOTAL)
    # What a call of 0 wins or loses. With None, nobody may call 0.
    nil: Tenths | None = _rule(None, Kind(range(10_001), in_tenths=True, optional=True))
    # If the calls add up to less than this, an overtrick is a miss.
    exact_under: int | None = _rule(None, _SOME_CALL)
    # How many of this table's players go through to a tournament's next stage. Only a tie for the
    # last of those places is then played on.
    qualify: int | None = _rule(None, Kind(range(1, max(TRICKS_BY_PLAYERS)), optional=True))
    # The sign that is shown with amounts of money, such as Rs. It changes no amount.
    currency: str | None = _rule(None, Kind(optional=True, longest_text=4))

    def __post_init__(self) -> None:
        for key, kind in KINDS.items():
            value = getattr(self, key)
            if not kind.allows(value):
                raise kind.refusal(key, kind.plain(value))

    def but(self, plain: Mapping[str, object]) -> Self:
        """Copy the rules with some changed. The changes are given as the match file writes them."""
        values: dict[str, Any] = {}
        for key, value in plain.items():
            if key not in KINDS:
                problem = N_("There is no rule called “%(rule)s”.")
                raise Refusal("unknown_rule", problem, field="rules", rule=quote(key))
            values[key] = KINDS[key].read(key, value)
        return replace(self, **values)

    def plain(self) -> dict[str, object]:
        """Every rule, as the match file writes it."""
        return {key: kind.plain(getattr(self, key)) for key, kind in KINDS.items()}

    def calls(self, tricks: int) -> range:
        """What may be called in a round of so many tricks, apart from a nil."""
        return range(self.min_call, min(self.max_call or tricks, tricks) + 1)

    def playable_calls(self, tricks: int) -> list[int]:
        """Every call that may be made, from the lowest. That is 0 where a nil is allowed."""
        calls = list(self.calls(tricks))
        return [0, *calls] if self.is_nil(0) else calls

    def is_low(self, calls: Sequence[int]) -> bool:
        return sum(calls) < (self.min_call_sum or 0)

    def is_nil(self, call: int) -> bool:
        return call == 0 and self.nil is not None

    def is_exact(self, calls: Sequence[int]) -> bool:
        """Whether an overtrick is a miss in a round with these calls."""
        return sum(calls) < (self.exact_under or 0)

    def check_playable(self, players: int) -> None:
        """Refuse rules that contradict each other, or that this many players cannot play."""
        tricks = TRICKS_BY_PLAYERS[players]
        highest = self.calls(tricks).stop - 1
        if self.min_call > highest:
            problem = N_("The lowest call, %(value)s, is above the highest, %(limit)s.")
            raise self._unplayable("min_call", problem, limit=highest)
        if self.min_call_sum and self.min_call_sum > highest * players:
            problem = N_("No calls can add up to %(value)s: they reach %(limit)s at most.")
            raise self._unplayable("min_call_sum", problem, limit=highest * players)
        if self.big_call and self.big_call_reward == "match" and 2 * self.big_call <= tricks:
            problem = N_(
                "Two players could each make a call of %(value)s. "
                "To win the match it must be %(limit)s or more."
            )
            raise self._unplayable("big_call", problem, limit=tricks // 2 + 1)
        if self.qualify and self.qualify >= players:
            problem = N_(
                "%(value)s cannot go through: it must be fewer than the %(limit)s players."
            )
            raise self._unplayable("qualify", problem, limit=players)

    def _unplayable(self, key: str, problem: str, limit: int) -> Refusal:
        value = getattr(self, key)
        refusal = Refusal("unplayable_rules", problem, field=key, value=value, limit=limit)
        # This puts the rule's key before the message.
        return refusal.within("%(place)s: %(message)s", key)


KINDS: Mapping[str, Kind] = {rule.name: rule.metadata["kind"] for rule in fields(Rules)}

STANDARD = Rules()
PRESETS: Mapping[str, Rules] = {
    "standard": STANDARD,
    "fixed-five": Rules(min_call=1, tie="share"),
    "call-bridge": Rules(max_call=12, overtrick=0, too_many="two_over", big_call=8),
}
