"""Finding all that is wrong with an imported file, so that one upload is enough to correct it.

A `Layout` says what the rows and columns of a sheet are. Sheets are counted from 0.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from calculator.files.limits import check_match_count
from calculator.importing.draft import Draft
from calculator.importing.headings import Role
from calculator.importing.layout import Layout
from calculator.importing.rounds import SCORINGS, recorded_rounds
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import Match
from calculator.scoring.rules import Rules
from calculator.wording.language import worded

MOST_FAULTS = 20  # No more are named at once.
IN_SHEET = N_("Sheet “%(place)s”: %(message)s")
_OR_HIDE_IT = N_("%(message)s To import the rest, hide the sheet “%(place)s”.")
_AND_ALSO = N_("%(message)s Also: %(place)s")


class Fault(NamedTuple):
    """A match that cannot be scored, or else a whole layout that cannot be read."""

    refusals: Sequence[Refusal]
    sheet: int | None = None  # None if it is about the whole file.
    layout: Layout | None = None
    start: tuple[int, ...] = ()  # That of the match's outline in the layout, if it has one.

    @property
    def has_no_table(self) -> bool:
        return self.refusals[0].code == "no_table"


@dataclass
class Findings:
    """What reading a spreadsheet finds beside its matches."""

    is_for_a_preview: bool = True
    faults: list[Fault] = field(default_factory=list)
    layouts: list[Layout] = field(default_factory=list)  # Only a preview needs them.
    sheets: list[str] = field(default_factory=list)  # Their names, if the file is a workbook.
    # The sheets after the first good match. If one has a fault, the refusal suggests hiding it.
    may_be_hidden: set[int] = field(default_factory=set)

    def keep(self, layout: Layout) -> None:
        if self.is_for_a_preview:
            self.layouts.append(layout)

    def add(self, fault: Fault) -> None:
        """Add a fault. If the file will be refused anyway, a great many end the reading at once."""
        self.faults.append(fault)
        check_match_count(len(self.faults))
        if self.is_for_a_preview or fault.has_no_table:
            return
        of_matches = [each for each in self.faults if not each.has_no_table]
        if len(of_matches) >= MOST_FAULTS:
            raise _together([refusal for each in of_matches for refusal in each.refusals])

    def has_a_table_in(self, sheet: int) -> bool:
        """Whether a sheet has a table of scores that cannot be read."""
        return any(fault.sheet == sheet and not fault.has_no_table for fault in self.faults)

    def pass_over(self, sheets: Collection[int]) -> None:
        """Forget that these sheets have no table of scores. They hold something else."""
        self.faults = [f for f in self.faults if not (f.has_no_table and f.sheet in sheets)]

    def refusal(self) -> Refusal:
        """The refusal of the whole file, which names its faults sheet by sheet."""
        faults = [fault for fault in self.faults if not fault.has_no_table] or self.faults[:1]
        by_sheet = []
        for sheet, own in groupby(faults, key=lambda fault: fault.sheet):
            refusal = _together([refusal for fault in own for refusal in fault.refusals])
            if self.sheets and sheet is not None:
                refusal.within(IN_SHEET, quote(self.sheets[sheet]))
                if sheet in self.may_be_hidden:
                    refusal.within(_OR_HIDE_IT, quote(self.sheets[sheet]))
            by_sheet.append(refusal)
        return _together(by_sheet)


def in_later_rounds(draft: Draft, first: Refusal, chosen: Rules | None) -> list[Refusal]:
    """The faults in a match's rounds after the one that was refused `first`.

    `draft` is the match as its file states it, and `chosen` are the user's rules, if any. Each
    round is tried as a match of its own. Running totals cannot be tried so, and would all fail. So
    if the file has no tricks and most rounds fail, none is reported.
    """
    faults = []
    # `SCORINGS[0]` is the standard scoring. Calls of 1 are allowed, unless the user chose rules.
    rules = replace(chosen or replace(SCORINGS[0], min_call=1), rounds=None)
    later = [
        number for number in sorted(draft.rounds) if number > (first.round or len(draft.rounds))
    ]
    for number in later:
        alone = replace(draft, rounds={1: draft.rounds[number]}, totals=[], slips=[], remarks=[])
        try:
            scoring, rounds = recorded_rounds(alone, chosen)
            # With no `scoring`, the file states its calls and tricks, and they are still unchecked.
            # Making a `Match` checks them. Its first dealer, 0, does not matter.
            if not scoring:
                Match(tuple(draft.players), 0, rules, tuple(rounds))
        except Refusal as refusal:
            if refusal.round:
                # The refusal is of round 1 of the trial. Give it the real round and its row.
                refusal.round = number
                refusal.places = []
                faults.append(draft.placed(refusal))
    entries = (entry for round in draft.rounds.values() for entry in round.values())
    has_tricks = any(Role.TRICKS in entry.numbers for entry in entries)
    return faults if has_tricks or 2 * len(faults) <= len(later) else []


def _together(faults: Sequence[Refusal]) -> Refusal:
    """One refusal whose message has those of the first `MOST_FAULTS` of these faults.

    `within` wraps a refusal's message in a template, and puts its second argument for `place`.
    """
    first, *others = faults[:MOST_FAULTS]
    return first.within(_AND_ALSO, " ".join(map(worded, others))) if others else first
