"""What changed between two versions of a match. It is worded when read, in any language."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import zip_longest

from calculator.club.twins import places_among
from calculator.scoring.cells import Snapshot
from calculator.scoring.errors import IN_ROUND, N_
from calculator.scoring.match import Match, Round
from calculator.scoring.points import show_points
from calculator.wording.house_rules import rule_changes
from calculator.wording.language import _, isolate, long_date
from calculator.wording.scores import show_count

_CHANGED = {
    "calls": N_("%(name)s's call, %(old)s → %(new)s"),
    "tricks": N_("%(name)s's tricks, %(old)s → %(new)s"),
    "adjustments": N_("%(name)s's adjustment, %(old)s → %(new)s"),
}
_ENTERED = {"calls": N_("calls %(numbers)s"), "tricks": N_("tricks %(numbers)s")}
_REMOVED = {
    "calls": N_("calls removed (%(numbers)s)"),
    "tricks": N_("tricks removed (%(numbers)s)"),
}


def _shown(match: Match, round: Round | None, key: str) -> list[str]:
    if key == "adjustments":
        points = [round.adjustment(seat) if round else 0 for seat in match.seats]
        return [show_points(each, signed=True) for each in points]
    return [show_count(n) for n in getattr(round, key, None) or ()]


def _by_name(match: Match, numbers: Sequence[str]) -> str:
    return ", ".join(f"{isolate(name)} {n}" for name, n in zip(match.players, numbers, strict=True))


def _round(match: Match, before: Round | None, after: Round | None) -> Iterator[str]:
    for key, changed in _CHANGED.items():
        olds, news = _shown(match, before, key), _shown(match, after, key)
        if olds and news:
            for name, old, new in zip(match.players, olds, news, strict=True):
                if old != new:
                    yield _(changed, name=name, old=old, new=new)
        elif olds or news:
            yield _((_ENTERED if news else _REMOVED)[key], numbers=_by_name(match, olds or news))
    old, new = (round.note if round else "" for round in (before, after))
    if old != new:
        yield _("note, “%(old)s” → “%(new)s”", old=old, new=new)


def _details(before: Match, after: Match) -> Iterator[str]:
    for old, new in zip(before.players, after.players, strict=True):
        if old != new:
            yield _("Name: %(old)s → %(new)s", old=old, new=new)
    if before.title != after.title:
        yield _("Title: “%(old)s” → “%(new)s”", old=before.title, new=after.title)
    if before.played_on != after.played_on:
        old, new = (long_date(m.played_on) if m.played_on else _("none") for m in (before, after))
        yield _("Date: %(old)s → %(new)s", old=old, new=new)
    if before.first_dealer != after.first_dealer:
        old, new = (after.players[m.first_dealer] for m in (before, after))
        yield _("First dealer: %(old)s → %(new)s", old=old, new=new)
    yield from rule_changes(before.rules, after.rules)
    if before.stopped != after.stopped:
        yield _("Stopped early") if after.stopped else _("Resumed")


def _pairs(
    before: Sequence[Round], after: Sequence[Round], *, renumbered: bool
) -> Iterator[tuple[int, Round | None, Round | None]]:
    """The rounds that differ. Those that only moved up or down are left out."""
    whole = [("replace", 0, len(before), 0, len(after))]
    runs = (
        SequenceMatcher(None, before, after, autojunk=False).get_opcodes() if renumbered else whole
    )
    for _kind, old_start, old_end, start, end in runs:
        for step, (old, new) in enumerate(zip_longest(before[old_start:old_end], after[start:end])):
            if old != new:
                yield (start if new else old_start) + step + 1, old, new


def describe(label: str, before: Snapshot | None, after: Snapshot) -> list[str]:
    """Lines such as "Round 2: Bikash's call, 4 → 3"."""
    if before is None:
        return [_("Imported") if label == "import" else _("Match started")]
    lines, match, earlier = [], after.match, before.seated_as(after.seating)
    if before.seating != after.seating:
        lines.append(_("Seats: %(names)s", names=", ".join(map(isolate, match.players))))
    lines += _details(earlier, match)
    renumbered = before.numbering != after.numbering
    for number, old, new in _pairs(earlier.rounds, match.rounds, renumbered=renumbered):
        lines += [_(IN_ROUND, round=number, message=m) for m in _round(match, old, new)]
    return {"undo": [_("Undo.")], "redo": [_("Redo.")]}.get(label, []) + lines


def differences(stored: Snapshot, other: Match) -> list[str]:
    """What would change if another version of a match took the place of the stored one."""
    seats = places_among(other.players, stored.match.players)
    seating = tuple(stored.seating[seat] for seat in seats)
    is_renumbered = len(other.rounds) != len(stored.match.rounds)
    after = replace(
        stored, match=other, seating=seating, numbering=stored.numbering + is_renumbered
    )
    return describe("import", stored, after)
