"""Telling that two matches are probably one, which somebody has corrected or played on.

Such matches are *twins*. An import looks for them, so that it does not store one match twice. Names
are compared by their keys, which are what their spellings have in common.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from calculator.scoring.match import Match, Round
from calculator.scoring.result import score
from calculator.scoring.text import name_key

T = TypeVar("T")
# A match's scored rounds. Each has an entry for each player, in the order of their names' keys:
# their call, whether they missed it, and the tricks that they won beyond it.
Numbers = list[tuple[tuple[int, bool, object], ...]]

_MOST_THAT_DIFFER = 0.25  # The share of their numbers in which twins may differ.
# How many of the matches under one mark (see `_marks`) are compared, from the last added. If more
# share a mark, they are no twins, but the same players repeating their calls.
_MOST_CANDIDATES = 20


def players_of(match: Match) -> tuple[str, ...]:
    """The keys of a match's names, sorted, so that the seats do not matter."""
    return tuple(sorted(map(name_key, match.players)))


def as_meant(match: Match, merged: Mapping[str, str]) -> Match:
    """The match with each misspelt name replaced by the one that it stands for.

    `merged` maps a misspelt name's key to the right name. If two of the match's players would then
    be one, it stays as it is.
    """
    meant = tuple(merged.get(name_key(name), name) for name in match.players)
    is_other = meant != match.players and len(set(map(name_key, meant))) == len(meant)
    return replace(match, players=meant) if is_other else match


def all_but_one(keys: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Each way to leave out one key. When one name is corrected, one of these stays the same."""
    return ((*keys[:n], *keys[n + 1 :]) for n in range(len(keys)))


def places_among(names: Sequence[str], twins: Sequence[str]) -> list[int]:
    """The index of each name in `twins`, the names of a twin.

    A name that is not there has been corrected, and gets an index that no other name has taken.
    """
    own_keys = [name_key(name) for name in names]
    twin_keys = [name_key(name) for name in twins]
    left = (place for place, key in enumerate(twin_keys) if key not in own_keys)
    return [twin_keys.index(key) if key in twin_keys else next(left) for key in own_keys]


def _numbers(match: Match) -> Numbers:
    seats = sorted(match.seats, key=lambda seat: name_key(match.players[seat]))
    # Final totals are compared as if they were the calls of a single round.
    if match.final_totals:
        return [tuple((match.final_totals[seat], False, "total") for seat in seats)]
    played = (round.scores for round in score(match).rounds if round.scores)
    return [
        tuple((scores[seat].call, scores[seat].missed, scores[seat].overtricks) for seat in seats)
        for scores in played
    ]


def _difference(one: Numbers, other: Numbers) -> float:
    """The share of two matches' scores that differ, over the rounds that both have.

    A single round in common says too little, unless it is all that either match has.
    """
    if min(len(one), len(other)) < 2 and len(one) != len(other):
        return 1
    pairs: list[tuple[object, object]] = []
    for our_round, their_round in zip(one, other, strict=False):
        pairs += zip(our_round, their_round, strict=True)
    if not pairs:
        return 1
    return sum(ours != theirs for ours, theirs in pairs) / len(pairs)


def _marks(match: Match, numbers: Numbers) -> Iterator[object]:
    """The values under which a match is indexed. Twins have at least one of them in common.

    Twins share the calls and misses of some round, or in a match of one round those of all but
    one player. If a name differs, they share the others' calls of the first two rounds.
    """
    players = players_of(match)
    if len(numbers) > 1:
        for left_out, others in enumerate(all_but_one(players)):
            their_calls = [
                call
                for round in numbers[:2]
                for place, (call, _missed, _overtricks) in enumerate(round)
                if place != left_out
            ]
            yield others, *their_calls
    for position, round in enumerate(numbers):
        calls = tuple((call, missed) for call, missed, _overtricks in round)
        yield players, position, calls
        if len(numbers) == 1:
            for left_out in range(len(calls)):
                yield players, calls[:left_out], calls[left_out + 1 :]


@dataclass(frozen=True)
class _Candidate(Generic[T]):
    players: tuple[str, ...]
    numbers: Numbers
    found: T


class Twins(Generic[T]):
    """An index of matches in which to look for twins. Each match is found only once."""

    def __init__(self) -> None:
        # A match is known here by a serial number.
        self._count = 0
        self._by_mark: dict[object, list[int]] = defaultdict(list)
        self._left: dict[int, _Candidate[T]] = {}

    def add(self, match: Match, found: T) -> None:
        """Index a match. `found` is what `take` returns for it."""
        self._count += 1
        numbers = _numbers(match)
        self._left[self._count] = _Candidate(players_of(match), numbers, found)
        for mark in _marks(match, numbers):
            self._by_mark[mark].append(self._count)

    def take(self, match: Match, is_allowed: Callable[[T], bool]) -> T | None:
        """Find a match's nearest twin, take it out of the index, and return its `found`.

        A twin has nearly the same numbers, and the same names but for one at most. Only matches
        whose `found` passes `is_allowed` are considered.
        """
        players = players_of(match)
        numbers = _numbers(match)
        marked: set[int] = set()
        for mark in _marks(match, numbers):
            marked.update(self._by_mark.get(mark, [])[-_MOST_CANDIDATES:])
        serials = [
            serial
            for serial in marked
            if serial in self._left and is_allowed(self._left[serial].found)
        ]
        if not serials:
            return None

        def distance(serial: int) -> tuple[float, bool, int]:
            candidate = self._left[serial]
            order = places_among(players, candidate.players)
            aligned = [tuple(round[place] for place in order) for round in candidate.numbers]
            return _difference(numbers, aligned), candidate.players != players, serial

        difference, _is_renamed, nearest = min(map(distance, serials))
        if difference > _MOST_THAT_DIFFER:
            return None
        return self._left.pop(nearest).found


def continues(later: Match, earlier: Match) -> bool:
    """Whether `later` is the very same match, with more numbers entered and none changed."""
    rounds = list(later.rounds[: len(earlier.rounds)])
    if earlier.rounds and rounds and earlier.rounds[-1].tricks is None:
        rounds[-1] = replace(rounds[-1], tricks=None)
    # `stopped` means ended early, which the later version may have been since.
    cut_back = vars(later) | {"rounds": tuple(rounds), "stopped": False}
    if not earlier.has_numbers:
        cut_back["final_totals"] = ()
    return cut_back == vars(earlier)


def _results(round: Round) -> list[tuple[int, str]]:
    """Each call of a round with its tricks, in an order that does not depend on the seats."""
    tricks = round.tricks or [""] * len(round.calls)
    return sorted(zip(round.calls, map(str, tricks), strict=True))


def is_another_match(one: Match, other: Match) -> bool:
    """Whether two matches with one id have nothing in common, and so cannot be two versions.

    A match's file carries its id. So that happens when someone copies a file as a template, and
    types other rounds into it.
    """
    if len(one.players) != len(other.players):
        return True
    if one.final_totals and other.final_totals:
        return set(one.final_totals).isdisjoint(other.final_totals)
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
