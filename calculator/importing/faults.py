"""Finding all that is wrong with an imported file, so that one upload is enough to mend it."""

from collections.abc import Sequence
from dataclasses import replace

from calculator.importing.draft import Draft
from calculator.importing.headings import Role
from calculator.importing.rounds import SCORINGS, recorded_rounds
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.match import Match
from calculator.scoring.rules import Rules
from calculator.wording.language import worded

MOST_FAULTS = 20
_AND_ALSO = N_("%(message)s Also: %(place)s")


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


def together(faults: Sequence[Refusal]) -> Refusal:
    """One refusal whose message has those of the first `MOST_FAULTS` of these faults.

    `within` wraps a refusal's message in a template, and puts its second argument for `place`.
    """
    first, *others = faults[:MOST_FAULTS]
    return first.within(_AND_ALSO, " ".join(map(worded, others))) if others else first
