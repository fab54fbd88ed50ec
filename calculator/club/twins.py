"""Telling that two matches are probably one, which somebody has corrected or played on."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from calculator.scoring.match import Match, Round
from calculator.scoring.result import score
from calculator.scoring.text import name_key

T = TypeVar("T")
# For each round and each player, in the order of their names: the call, a miss, the overtricks.
Numbers = list[tuple[tuple[int, bool, object], ...]]

_MOST_THAT_DIFFER = 0.25
_MOST_CANDIDATES = 20  # For one round. More are no twins, but a table that repeats itself.


def players_of(match: Match) -> tuple[str, ...]:
    return tuple(sorted(map(name_key, match.players)))


def as_meant(match: Match, merged: Mapping[str, str]) -> Match:
    """With the names that its own were merged into, unless two would then be one."""
    meant = tuple(merged.get(name_key(name), name) for name in match.players)
    is_other = meant != match.players and len(set(map(name_key, meant))) == len(meant)
    return replace(match, players=meant) if is_other else match


def all_but_one(keys: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """What a table keeps of its sorted names when one of them is corrected."""
    return ((*keys[:n], *keys[n + 1 :]) for n in range(len(keys)))


def places_among(names: Sequence[str], twins: Sequence[str]) -> list[int]:
    """Where each name is among a twin's. One that was corrected has the place that is left."""
    own, keys = list(map(name_key, names)), list(map(name_key, twins))
    left = (place for place, key in enumerate(keys) if key not in own)
    return [keys.index(key) if key in keys else next(left) for key in own]


def _numbers(match: Match) -> Numbers:
    seats = sorted(match.seats, key=lambda seat: name_key(match.players[seat]))
    played = (round.scores for round in score(match).rounds if round.scores)
    return [tuple((s[n].call, s[n].missed, s[n].overtricks) for n in seats) for s in played]


def _difference(one: Numbers, other: Numbers) -> float:
    """The share of their numbers that differ, over the rounds that both have."""
    pairs = [pair for both in zip(one, other, strict=False) for pair in zip(*both, strict=True)]
    is_too_short = min(len(one), len(other)) < 2 and len(one) != len(other)
    return 1 if is_too_short or not pairs else sum(a != b for a, b in pairs) / len(pairs)


def _marks(match: Match, numbers: Numbers) -> Iterator[object]:
    """Twins have the calls of a round in common, or in a match of one round all but one call.

    If a name differs, they have the others' calls of the first two rounds.
    """
    for odd, others in enumerate(all_but_one(players_of(match)) if len(numbers) > 1 else ()):
        yield others, *(each[0] for r in numbers[:2] for n, each in enumerate(r) if n != odd)
    for place, round in enumerate(numbers):
        calls = tuple(each[:2] for each in round)
        yield players_of(match), place, calls
        if len(numbers) == 1:
            yield from ((players_of(match), calls[:n], calls[n + 1 :]) for n in range(len(calls)))


class Twins(Generic[T]):
    """Matches among which to look. Each is found once."""

    def __init__(self) -> None:
        self._by_mark: dict[object, list[int]] = defaultdict(list)
        self._left: dict[int, tuple[tuple[str, ...], Numbers, T]] = {}
        self._count = 0

    def add(self, match: Match, found: T) -> None:
        self._count += 1
        self._left[self._count] = players_of(match), (numbers := _numbers(match)), found
        for mark in _marks(match, numbers):
            self._by_mark[mark].append(self._count)

    def take(self, match: Match, is_allowed: Callable[[T], bool]) -> T | None:
        """The nearest with nearly the same numbers, and the same names but for one at most."""
        numbers = _numbers(match)
        lists = (self._by_mark.get(mark, [])[-_MOST_CANDIDATES:] for mark in _marks(match, numbers))
        candidates = {place for each in lists for place in each if place in self._left}
        candidates = {place for place in candidates if is_allowed(self._left[place][2])}

        def likeness(place: int) -> tuple[float, bool, int]:
            players, theirs, _found = self._left[place]
            order = places_among(players_of(match), players)
            aligned = [tuple(round[n] for n in order) for round in theirs]
            return _difference(numbers, aligned), players != players_of(match), place

        difference, _is_renamed, place = min(map(likeness, candidates), default=(1, False, 0))
        return self._left.pop(place)[2] if difference <= _MOST_THAT_DIFFER else None


def continues(later: Match, earlier: Match) -> bool:
    """Whether `later` is the very same match, with more numbers entered and none changed."""
    rounds = list(later.rounds[: len(earlier.rounds)])
    if earlier.rounds and rounds and earlier.rounds[-1].tricks is None:
        rounds[-1] = replace(rounds[-1], tricks=None)
    cut_back = vars(later) | {"rounds": tuple(rounds), "stopped": False}
    return cut_back == vars(earlier)


def _results(round: Round) -> list[tuple[int, str]]:
    """Each call of a round with its tricks, in an order that does not depend on the seats."""
    tricks = round.tricks or [""] * len(round.calls)
    return sorted(zip(round.calls, map(str, tricks), strict=True))


def is_another_match(one: Match, other: Match) -> bool:
    """Whether two matches with one id have nothing in common, and so cannot be two versions.

    That happens when someone copies a file as a template, and types other rounds into it.
    """
    if len(one.players) != len(other.players):
        return True
    if not one.rounds or not other.rounds:
        return False
    for ours, theirs in zip(one.rounds, other.rounds, strict=False):
        if _results(ours) == _results(theirs):
            return False
        # A match of one round has no other round to be known by, once that one is corrected.
        is_the_only_round = 1 in {len(one.rounds), len(other.rounds)}
        if is_the_only_round and (ours.calls == theirs.calls or ours.tricks == theirs.tricks):
            return False
    # A round may have been removed or inserted, which moves the later ones.
    played = {(round.calls, round.tricks) for round in one.rounds}
    return not any((round.calls, round.tricks) in played for round in other.rounds)
