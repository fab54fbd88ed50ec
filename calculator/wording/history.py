"""What changed between two versions of a match. It is worded when read, in any language.

A `Snapshot` is one version. Its *seating* has a lasting id for the player in each seat, and its
*numbering* changes whenever a round is removed or inserted.

An *adjustment* is a penalty or a bonus. `isolate` keeps a right-to-left name from reordering the
numbers after it.
"""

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
    """A round's calls, tricks or adjustments as text, by seat. Calls and tricks may be absent."""
    if key == "adjustments":
        points = [round.adjustment(seat) if round else 0 for seat in match.seats]
        return [show_points(each, signed=True) for each in points]
    return [show_count(n) for n in getattr(round, key, None) or ()]


def _by_name(match: Match, numbers: Sequence[str]) -> str:
    return ", ".join(f"{isolate(name)} {n}" for name, n in zip(match.players, numbers, strict=True))


def _round(match: Match, before: Round | None, after: Round | None) -> Iterator[str]:
    """Say what changed in one round. A round that was added or removed is None on one side."""
    for key, changed in _CHANGED.items():
        olds = _shown(match, before, key)
        news = _shown(match, after, key)
        if olds and news:
            for name, old, new in zip(match.players, olds, news, strict=True):
                if old != new:
                    yield _(changed, name=name, old=old, new=new)
        elif news:
            yield _(_ENTERED[key], numbers=_by_name(match, news))
        elif olds:
            yield _(_REMOVED[key], numbers=_by_name(match, olds))
    old = before.note if before else ""
    new = after.note if after else ""
    if old != new:
        yield _("note, “%(old)s” → “%(new)s”", old=old, new=new)


def _totals(match: Match) -> str:
    return ", ".join(map(show_points, match.final_totals)) or "–"


def _details(before: Match, after: Match) -> Iterator[str]:
    """Say what changed apart from the rounds. The two matches are seated alike."""
    for old, new in zip(before.players, after.players, strict=True):
        if old != new:
            yield _("Name: %(old)s → %(new)s", old=old, new=new)
    if before.title != after.title:
        yield _("Title: “%(old)s” → “%(new)s”", old=before.title, new=after.title)
    if before.played_on != after.played_on:
        old = long_date(before.played_on) if before.played_on else _("none")
        new = long_date(after.played_on) if after.played_on else _("none")
        yield _("Date: %(old)s → %(new)s", old=old, new=new)
    if before.first_dealer != after.first_dealer:
        old = after.players[before.first_dealer]
        new = after.players[after.first_dealer]
        yield _("First dealer: %(old)s → %(new)s", old=old, new=new)
    if before.final_totals != after.final_totals:
        yield _("Totals: %(old)s → %(new)s", old=_totals(before), new=_totals(after))
    yield from rule_changes(before.rules, after.rules)
    if before.stopped != after.stopped:
        yield _("Stopped early") if after.stopped else _("Resumed")


def _pairs(
    before: Sequence[Round], after: Sequence[Round], *, renumbered: bool
) -> Iterator[tuple[int, Round | None, Round | None]]:
    """The rounds that differ, each as its number, the old round and the new one.

    If the rounds were `renumbered`, those that only moved up or down are left out. A removed round
    has its old number.
    """
    if renumbered:
        runs = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    else:
        runs = [("replace", 0, len(before), 0, len(after))]
    for _kind, old_start, old_end, new_start, new_end in runs:
        pairs = zip_longest(before[old_start:old_end], after[new_start:new_end])
        for offset, (old, new) in enumerate(pairs, 1):
            if old != new:
                start = new_start if new else old_start
                yield start + offset, old, new


def describe(label: str, before: Snapshot | None, after: Snapshot) -> list[str]:
    """Say what a save changed, in lines such as "Round 2: Bikash's call, 4 → 3".

    `label` is the kind of save, such as "undo" or "import". `before` is None for a match's first
    version.
    """
    if before is None:
        return [_("Imported") if label == "import" else _("Match started")]
    match = after.match
    # The older match is put in the newer one's seats, so that a seat means one player in both.
    earlier = before.seated_as(after.seating)
    lines = []
    if label == "undo":
        lines.append(_("Undo."))
    elif label == "redo":
        lines.append(_("Redo."))
    if before.seating != after.seating:
        lines.append(_("Seats: %(names)s", names=", ".join(map(isolate, match.players))))
    lines += _details(earlier, match)
    renumbered = before.numbering != after.numbering
    for number, old, new in _pairs(earlier.rounds, match.rounds, renumbered=renumbered):
        lines += [_(IN_ROUND, round=number, message=said) for said in _round(match, old, new)]
    return lines


def differences(stored: Snapshot, other: Match) -> list[str]:
    """What would change if another version of a match took the place of the stored one."""
    # This finds each player's stored seat by name. A changed name gets a seat that is left over.
    seats = places_among(other.players, stored.match.players)
    seating = tuple(stored.seating[seat] for seat in seats)
    is_renumbered = len(other.rounds) != len(stored.match.rounds)
    # Any other numbering will do, as `describe` only asks whether the two differ.
    numbering = stored.numbering + 1 if is_renumbered else stored.numbering
    after = replace(stored, match=other, seating=seating, numbering=numbering)
    return describe("import", stored, after)
