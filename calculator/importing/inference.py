"""Making a match of another scorer's file: its details, and the nearest rules that fit its numbers.

The draft is the match as the file states it. Notices for the user are added to it on the way: a
slip may be a mistake in the file, and a remark is routine. `chosen` are the rules that the user
chose for the import, or None if they are to be worked out.

A `Role` is the meaning of a column or a label. `draft.details` has, by role, what the file states
of the whole match, each as a row of one cell. A *scoring* is a set of rules that the file may have
used. `SCORINGS` has the standard one first, and then those in which overtricks score nothing.
`discrepancies` lists where the file's own points differ from ours.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from calculator.importing.cells import is_over, number
from calculator.importing.discrepancies import discrepancies
from calculator.importing.draft import Draft, Reading
from calculator.importing.headings import Role
from calculator.importing.rounds import SCORINGS, recorded_rounds
from calculator.importing.rows import IN_ROW
from calculator.scoring.calls import MADE
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.match import Match, Round
from calculator.scoring.points import Tenths, exactly
from calculator.scoring.result import Result, RoundKind, Status, score
from calculator.scoring.rules import KINDS, MOST_SCHEDULED_ROUNDS, STANDARD, Rules
from calculator.scoring.text import name_key
from calculator.wording.house_rules import differences_from_standard
from calculator.wording.language import _
from calculator.wording.results import headline

_NIL_SCORES = range(10, 260, 10)  # What a call of 0 may score, in tenths: 1 to 25 points.
_WITH_PLAYERS = N_("%(message)s The players are taken to be: %(place)s.")


def _stated(draft: Draft, role: Role) -> str:
    """The text that the file gives for a detail of the whole match, or ""."""
    return draft.details[role][0] if role in draft.details else ""


def _first_dealer(draft: Draft) -> int:
    """The seat that dealt first, counted back from any dealer that is named.

    If the file names none of the players as a dealer, it is the last seat.
    """
    dealers = {1: _stated(draft, Role.DEALER)} if Role.DEALER in draft.details else draft.dealers
    for round, name in sorted(dealers.items()):
        seat = draft.find(name)
        if seat is not None:
            return (seat - round + 1) % len(draft.players)
    if dealers:
        draft.remark(_("The dealer is not one of the players, and is not used."))
    return len(draft.players) - 1


def _rule(draft: Draft, role: Role, key: str) -> int | None:
    """The number that the file states for a rule, if the rule can have it."""
    kind = KINDS[key]  # The values that this rule may take.
    text = _stated(draft, role)
    value = exactly(number(text), 10 if kind.in_tenths else 1)
    # None is ruled out first, as a range would search all its numbers for it.
    if value is not None and value in kind.numbers:
        return value
    if text:
        draft.slips.append(_("“%(value)s” is left out.", value=quote(text)))
    return None


def _under(match: Match, rules: Rules) -> Match:
    """The match under these rules. It is not made anew if they are its own.

    A new match has all its rounds checked again, which takes most of the time of an import.
    """
    return match if rules == match.rules else replace(match, rules=rules)


def _with_an_end(match: Match, draft: Draft) -> Match:
    """The match with rules for its length and end, changed as little as lets every round count.

    If the file says that the match is not over, the rules do not end it.
    """
    played = len(match.rounds)
    status = is_over(_stated(draft, Role.STATUS))  # None if the file does not say.
    planned = _rule(draft, Role.ROUND_COUNT, "rounds")
    target = _rule(draft, Role.TARGET, "target_score")

    def under(**changes: Any) -> Match:
        return _under(match, replace(match.rules, **changes))

    if target or status is False:
        # "Number of rounds" is then often only how many have been played so far.
        is_end = planned and (planned > played or (status and planned == played))
        # `rounds=None` is a match with no set number of rounds.
        unstated = None if target or planned else STANDARD.rounds
        stated = under(rounds=planned if is_end else unstated, target_score=target)
        return under(rounds=None) if status is False and score(stated).finished else stated
    result = score(under(rounds=planned or STANDARD.rounds))
    # A tie stands if the file ends level, with no tie-break round under way.
    tie_stands = result.status is Status.TIE_BREAK and result.rounds[-1].scores is not None
    uncounted = any(round.kind is RoundKind.NOT_COUNTED for round in result.rounds)
    if not played or not (uncounted or tie_stands or (status and not result.finished)):
        return result.match
    if played > MOST_SCHEDULED_ROUNDS:
        return replace(under(rounds=None), stopped=True)
    is_tied = score(under(rounds=played)).status is Status.TIE_BREAK
    return under(rounds=played, tie="share" if is_tied else "play_on")


def _nearest(match: Match, draft: Draft, scorings: tuple[Rules, ...]) -> Match:
    """The match under whichever of these ways of scoring fits the file's own points.

    The first is the usual one. Another is taken only if the usual one leaves several differences,
    and it leaves none.
    """
    lowest = match.rules.min_call
    nil = match.rules.nil

    def scored_by(rules: Rules) -> Match:
        return _with_an_end(_under(match, replace(rules, min_call=lowest, nil=nil)), draft)

    usual = scored_by(scorings[0])
    if len(scorings) == 1 or len(discrepancies(draft, score(usual))) < 2:
        return usual
    # Under "shortfall", a miss loses only the tricks that it lacks, and not the whole call.
    for rules in (*scorings[1:], *(replace(each, miss="shortfall") for each in scorings)):
        with suppress(Refusal):  # Refused if a miss's tricks are unknown.
            other = scored_by(rules)
            if not discrepancies(draft, score(other)):
                return other
    return usual


def _nil(draft: Draft, rounds: Sequence[Round], rules: Rules) -> Tenths | None:
    """What a call of 0, a nil, scores, if just one value fits the file's own points.

    Otherwise it is None, under which the rules refuse that call as a mistake.
    """

    def fits(nil: Tenths) -> bool:
        try:
            # The first dealer, 0, has no bearing on the points.
            match = Match(tuple(draft.players), 0, replace(rules, nil=nil), tuple(rounds))
        except Refusal:
            return False
        return not discrepancies(draft, score(match))

    fitting = list(filter(fits, _NIL_SCORES))
    return fitting[0] if len(fitting) == 1 else None


def refuse_totals(draft: Draft) -> Refusal:
    problem = N_("This row seems to be a whole match's totals. There are no rounds to score.")
    return Refusal("only_totals", problem).within(IN_ROW, draft.last_row)


def _as_stated(draft: Draft, chosen: Rules | None) -> tuple[Match, tuple[Rules, ...]]:
    """The match with the file's players and rounds, and the ways of scoring that it may have."""
    # One unnumbered row of bare points may be a match's totals, and not its only round.
    is_one_row = len(draft.rounds) == 1 and not draft.says_which_points and not draft.is_numbered
    if is_one_row and (exactly(number(_stated(draft, Role.ROUND_COUNT))) or 1) > 1:
        raise refuse_totals(draft)
    try:
        scoring, rounds = recorded_rounds(draft, chosen)
        has_made = any(MADE in (round.tricks or ()) for round in rounds)
        # A call that is only marked as made has no overtricks, which the first scoring needs.
        possible = SCORINGS[1:] if has_made else SCORINGS
        scorings = (scoring,) if scoring else possible
        calls = {call for round in rounds for call in round.calls}
        rules = replace(scorings[0], min_call=1 if 1 in calls else STANDARD.min_call)
        if 0 in calls and not chosen:
            rules = replace(rules, nil=_nil(draft, rounds, replace(rules, rounds=None)))
        match = Match(
            players=tuple(draft.players),
            first_dealer=_first_dealer(draft),
            rules=chosen or rules,
            rounds=tuple(rounds),
            title=_stated(draft, Role.MATCH),
        )
    except Refusal as refusal:
        if is_one_row and refusal.round and draft.details.keys() & {Role.MATCH, Role.DATE}:
            raise refuse_totals(draft) from None
        # `places` say where in the file a refusal arose. `placed` adds the row of its round.
        if not refusal.places:
            draft.placed(refusal)
        # With other than the usual four players, a column may have been misread, so name them.
        if refusal.round and len(draft.players) != 4:
            refusal.within(_WITH_PLAYERS, ", ".join(draft.players))
        raise
    return match, scorings


def _name_unapplied(draft: Draft, chosen: Rules | None) -> None:
    """Add a notice for each rule or status that the file states and that was not applied."""
    status = _stated(draft, Role.STATUS)
    roles = [Role.TARGET, Role.ROUND_COUNT] if chosen else []
    if is_over(status) is None or (chosen and not is_over(status)):
        roles.append(Role.STATUS)
    for role in filter(draft.details.__contains__, roles):
        draft.remark(_("“%(value)s” is left out.", value=quote(_stated(draft, role))))
    scoring = _stated(draft, Role.SCORING)
    if scoring and "standard" not in scoring.casefold():
        problem = _("The file's way of scoring, “%(value)s”, is not applied.", value=quote(scoring))
        draft.slips.append(problem)


def _check_winner(draft: Draft, result: Result) -> None:
    """Add a slip if the file names a winner who does not lead by our scoring."""
    said = _stated(draft, Role.WINNER)
    # `draft.winners` has each text in a column of winners, with that column's heading.
    for name, heading in draft.winners.items():
        if len(draft.winners) == 1 and not said:
            said = name
        elif name != said:  # The column names each round's winner.
            draft.remark(_("The column “%(name)s” is not used.", name=quote(heading)))
    leaders = "|".join(re.escape(name_key(draft.players[seat])) for seat in result.leaders)
    if said and not re.search(rf"(?<![a-z])({leaders})(?![a-z])", name_key(said)):
        problem = _("The file gives the result as “%(value)s”.", value=quote(said))
        draft.slips.append(f"{problem} {headline(result)}")


def _by_its_rounds(draft: Draft, chosen: Rules | None) -> Match:
    match, scorings = _as_stated(draft, chosen)
    if chosen is None:
        match = _nearest(match, draft, scorings)
        if match.rules != STANDARD:
            fitted = differences_from_standard(match.rules)
            draft.remark(_("Rules fitted to the file: %(rules)s.", rules=fitted))
    return match


def _by_its_totals(draft: Draft, chosen: Rules | None) -> Match:
    """The match of a draft whose one row has the final totals."""
    draft.remark(_("Each row is read as the final totals of one match."))
    rounds = _rule(draft, Role.ROUND_COUNT, "rounds") or STANDARD.rounds
    try:
        entries, *more = draft.in_order()
        if more or any(Role.SCORE not in entry.numbers for entry in entries):
            raise Refusal("not_totals", N_("Each player needs one final total for this match."))
        return Match(
            players=tuple(draft.players),
            first_dealer=_first_dealer(draft),
            rules=chosen or replace(STANDARD, rounds=rounds),
            title=_stated(draft, Role.MATCH),
            final_totals=tuple(entry.numbers[Role.SCORE] or 0 for entry in entries),
        )
    except Refusal as refusal:
        raise refusal.within(IN_ROW, draft.last_row) from None


def infer_match(draft: Draft, chosen: Rules | None) -> Reading:
    """The match in a draft, with its notices. Its date is left as text, for `importing.dates`."""
    match = (_by_its_totals if draft.has_totals_only else _by_its_rounds)(draft, chosen)
    _name_unapplied(draft, chosen)
    result = score(match)
    if any(round.kind is RoundKind.NOT_COUNTED for round in result.rounds):
        last = len(result.counted)
        said = _("Under these rules, the rounds after round %(round)s do not count.", round=last)
        draft.slips.append(said)
    elif not result.finished:
        draft.remark(_("The match is not finished. Play on, or stop it early."))
    _check_winner(draft, result)
    # A program that saves in another encoding puts these marks for the letters that it lacks.
    lost = next((name for name in match.players if "??" in name or "\ufffd" in name), None)
    if lost:
        said = _("The name “%(name)s” was lost in saving. Save the file as UTF-8.", name=lost)
        draft.slips.append(said)
    slips = tuple(dict.fromkeys((*draft.slips, *discrepancies(draft, result))))
    day = draft.details.get(Role.DATE)
    return Reading(match, slips=slips, remarks=tuple(draft.remarks), written_date=day)
