"""A whole sheet that was edited at once, joined with what others have saved meanwhile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from calculator.game.cells import CHANGED_MEANWHILE
from calculator.game.changes import Change
from calculator.game.errors import Refusal
from calculator.game.match import Match, Round

RENUMBER = "renumber"


@dataclass(frozen=True)
class Edit:
    """`origins` has, for each round of `match`, the number that it had; None if it is new."""

    match: Match
    origins: Sequence[int | None]
    insists: bool = False

    def _clash(self, number: int | None) -> None:
        if not self.insists:
            raise Refusal("conflict", CHANGED_MEANWHILE, round=number)

    def _either(self, seen: Any, mine: Any, theirs: Any, number: int | None) -> Any:
        if mine == seen or theirs in (seen, mine):
            return theirs if mine == seen else mine
        if all(isinstance(each, tuple) and len(each) == len(mine) for each in (mine, seen, theirs)):
            return tuple(
                self._either(a, b, c, number) for a, b, c in zip(seen, mine, theirs, strict=True)
            )
        self._clash(number)
        return mine

    def _fields(self, seen: object, mine: object, theirs: object, number: int | None) -> Any:
        keys = vars(mine).keys() - {"rounds", "practice"}
        old, new, other = vars(seen), vars(mine), vars(theirs)
        return {key: self._either(old[key], new[key], other[key], number) for key in keys}

    def _round(self, old: Round, mine: Round, theirs: Round, number: int) -> Round:
        zeros = (0,) * len(mine.calls)
        old, mine, theirs = (
            replace(each, adjustments=each.adjustments or zeros) for each in (old, mine, theirs)
        )
        return Round(**self._fields(old, mine, theirs, number))

    def _rounds(self, seen: Match, newest: Match) -> list[Round]:
        rounds, appended = [], list(newest.rounds[len(seen.rounds) :])
        pairs = list(enumerate(zip(self.match.rounds, self.origins, strict=True), 1))
        edited = [number for number, (mine, origin) in pairs if mine != seen.round(origin or 0)]
        for number, (mine, origin) in pairs:
            old, theirs = (match.round(origin or 0) for match in (seen, newest))
            if not old and appended and not any(self.origins[number:]):  # Both have played on.
                old, theirs = Round(()), appended.pop(0)
            if old and theirs:
                rounds.append(self._round(old, mine, theirs, number))
            elif number <= max(edited, default=0):  # Without it, a later round would move up.
                if old:
                    self._clash(number)
                rounds.append(mine)
        for number, removed in enumerate(seen.rounds, 1):
            if number not in self.origins:
                self._either(removed, None, newest.round(number), number)
        return rounds + appended

    def change(self, seen: Match, newest: Match) -> Change:
        """Cells that this edit left alone take the others' numbers. No seat may have moved."""
        fields = self._fields(seen, self.match, newest, None)
        joined = replace(newest, rounds=tuple(self._rounds(seen, newest)), **fields)
        kept = list(self.origins[: len(seen.rounds)])
        renumbers = kept != list(range(1, len(seen.rounds) + 1))
        return (
            Change(RENUMBER, reshape=lambda _: joined)
            if renumbers
            else Change("edit", whole=joined)
        )
