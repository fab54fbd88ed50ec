"""Changes to a match. Each names the parts it sets, so that two of them can be seen to clash."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple, Self

from calculator.game.errors import N_, Refusal
from calculator.game.match import Match, Round
from calculator.game.result import score
from calculator.game.rules import MOST_SCHEDULED_ROUNDS, Rules

# The fields that are changed together. Whoever sets one of a group has changed that part.
ROUND_PARTS = {"calls": ("calls",), "tricks": ("tricks",), "extras": ("adjustments", "note")}
MATCH_PARTS = {
    "players": ("players",),
    "heading": ("title", "played_on"),
    "first_dealer": ("first_dealer",),
    "rules": ("rules",),
    "stopped": ("stopped",),
}
_PART_OF = {key: part for part, keys in (ROUND_PARTS | MATCH_PARTS).items() for key in keys}
_UNPLAYED = Round(calls=())


class Part(NamedTuple):
    name: str
    round: int | None = None

    def of(self, match: Match) -> dict[str, Any]:
        """The fields of this part, as they stand in a match."""
        if self.round is None:
            return {key: getattr(match, key) for key in MATCH_PARTS[self.name]}
        round = match.round(self.round) or _UNPLAYED
        return {key: getattr(round, key) for key in ROUND_PARTS[self.name]}


@dataclass(frozen=True)
class Change:
    """New values for parts or for the `whole`; or a `reshape`, which moves seats or rounds."""

    action: str
    values: Mapping[Part, Mapping[str, Any]] = field(default_factory=dict)
    reshape: Callable[[Match], Match] | None = None
    whole: Match | None = None

    def __or__(self, other: "Change") -> Self:
        return replace(self, values={**self.values, **other.values})

    def differs(self, part: Part, match: Match) -> bool:
        """Whether the match holds something else in that part than this change would put."""
        present = part.of(match)
        return any(present[key] != value for key, value in self.values[part].items())

    def without_unchanged(self, match: Match) -> Self:
        """Without the parts that already stand so: those that a form sent back untouched."""
        return replace(
            self, values={p: v for p, v in self.values.items() if self.differs(p, match)}
        )

    def clashes(self, seen: Match, newest: Match) -> list[Part]:
        """The parts that someone else has since set to something different."""
        return [
            part
            for part in self.values
            if part.of(seen) != part.of(newest) and self.differs(part, newest)
        ]

    def fields_after_reseating(
        self, order: Sequence[int], match: Match, number: int | None
    ) -> dict[str, Any]:
        """A round's fields, or the match's, had this been made after a reordering to `order`."""
        names = MATCH_PARTS if number is None else ROUND_PARTS
        fields: dict[str, Any] = {}
        for part in (Part(name, number) for name in names):
            fields |= part.of(match)
            fields |= {k: _reseated(k, v, order) for k, v in self.values.get(part, {}).items()}
        return fields

    def apply(self, match: Match) -> Match:
        if self.whole:
            return self.whole
        if self.reshape:
            return self.reshape(match)
        by_round: dict[int | None, dict[str, Any]] = {}
        for part, values in self.values.items():
            by_round.setdefault(part.round, {}).update(values)
        rounds = list(match.rounds)
        for number, values in by_round.items():
            if number is not None:
                round = match.round(number) or _new_round(match, number, values)
                rounds[number - 1 : number] = [replace(round, **values)]
        return replace(match, rounds=tuple(rounds), **by_round.get(None, {}))


def _reseated(key: str, value: Any, order: Sequence[int]) -> Any:
    if key == "first_dealer":
        return order.index(value) if value in order else value
    return tuple(value[seat] for seat in order) if value and isinstance(value, tuple) else value


def seats_before(seen: Match, newest: Match) -> list[int]:
    """Where each player sat before. Those renamed meanwhile take the seats that are left."""
    left = (seat for seat, name in enumerate(seen.players) if name not in newest.players)
    return [seen.players.index(n) if n in seen.players else next(left) for n in newest.players]


def _new_round(match: Match, number: int, values: Mapping[str, Any]) -> Round:
    upcoming = score(match).next
    if upcoming is None:
        problem = N_("The match is finished, so no round can be added.")
        raise Refusal("finished", problem, round=number)
    if upcoming.round != number:
        problem = N_("Round %(first)s must be played first.")
        raise Refusal("out_of_turn", problem, round=number, first=upcoming.round)
    if "calls" not in values:
        raise Refusal("no_calls", N_("The calls must be entered first."), round=number)
    return _UNPLAYED


def _setting(action: str, number: int | None, values: Mapping[str, Any]) -> Change:
    parts: dict[Part, dict[str, Any]] = {}
    for key, value in values.items():
        parts.setdefault(Part(_PART_OF[key], number), {})[key] = value
    return Change(action, parts)


def set_round(number: int, **values: Any) -> Change:
    """Enter or correct any of a round's `calls`, `tricks`, `adjustments` and `note`."""
    if "adjustments" in values and not any(values["adjustments"]):
        values["adjustments"] = ()
    return _setting("round", number, values)


def set_details(**values: Any) -> Change:
    """Repair any of `players`, `title`, `played_on` and `first_dealer`."""
    return _setting("details", None, values)


def set_rules(rules: Rules) -> Change:
    return _setting("rules", None, {"rules": rules})


def set_stopped(stopped: bool) -> Change:
    return _setting("stop" if stopped else "resume", None, {"stopped": stopped})


def allow_calls_of_one(match: Match) -> Change:
    return set_rules(replace(match.rules, min_call=1))


def _with_one_more_round(match: Match) -> Rules:
    played = sum(round.scores is not None for round in score(match).rounds)
    return replace(match.rules, rounds=min(played + 1, MOST_SCHEDULED_ROUNDS))


def can_go_on(match: Match) -> bool:
    """Whether the match ended on its round count, so that raising the count reopens it."""
    if not score(match).finished:
        return False
    return not score(replace(match, rules=_with_one_more_round(match))).finished


def one_more_round(match: Match) -> Change:
    if not can_go_on(match):
        raise Refusal("cannot_go_on", N_("This match did not end on its number of rounds."))
    return replace(set_rules(_with_one_more_round(match)), action="one_more")


def remove_round(number: int) -> Change:
    def without_it(match: Match) -> Match:
        if not match.rounds or number != len(match.rounds):
            raise Refusal("not_last", N_("Only the last round can be removed."), round=number)
        return replace(match, rounds=match.rounds[:-1])

    return Change("remove_round", reshape=without_it)


def reorder_seats(order: Sequence[int]) -> Change:
    """Seat the players anew; `order` lists their present seats. Numbers and the deal go along."""

    def moved(values: Mapping[str, Any]) -> dict[str, Any]:
        return {key: _reseated(key, value, order) for key, value in values.items()}

    def reordered(match: Match) -> Match:
        if sorted(order) != list(match.seats):
            raise Refusal("bad_order", N_("Give each player one seat."), field="order")
        rounds = tuple(Round(**moved(vars(round))) for round in match.rounds)
        seating = moved({"players": match.players, "first_dealer": match.first_dealer})
        return replace(match, rounds=rounds, **seating)

    return Change("seats", reshape=reordered)


def rematch(match: Match, today: date) -> Match:
    """The same names and rules, dealt first by the player whose turn it would be."""
    dealer = match.dealer(max(len(score(match).counted), 1) + 1)
    return Match(match.players, dealer, match.rules, played_on=today, practice=match.practice)


def differ_in_numbers_alone(one: Match, other: Match) -> bool:
    """In calls and tricks, that is."""

    def the_rest(match: Match) -> object:
        extras = {n: (r.adjustments, r.note) for n, r in enumerate(match.rounds)}
        return vars(match) | {"rounds": {n: both for n, both in extras.items() if any(both)}}

    return the_rest(one) == the_rest(other)
