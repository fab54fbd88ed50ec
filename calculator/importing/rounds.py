"""Working out an imported match's calls and tricks, from whichever numbers its file has.

The draft is the match as the file states it, and an entry is one player's numbers in one round.
Points are in tenths. `number` is a round's number, from 1. `chosen` are the rules that the user
chose for the import, if any.

An entry has its `numbers` by `Role`, which is the meaning of their column. `COUNTS` are the roles
of calls and tricks, and `POINTS` those of scores and running totals. Where tricks were not counted,
they are `MADE` for a made call and None for a miss. The draft collects notices for the user: a slip
may be a mistake in the file, and a remark is routine.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from calculator.importing.draft import COUNTS, POINTS, Draft, Entry
from calculator.importing.headings import Role
from calculator.scoring.calls import MADE, Count
from calculator.scoring.errors import IN_ROUND, N_, Refusal
from calculator.scoring.match import Match, Round
from calculator.scoring.points import Tenths, show_points
from calculator.scoring.rules import PRESETS, STANDARD, Rules
from calculator.wording.language import _

_WHOLE_POINTS = replace(STANDARD, overtrick=0)
# The ways of scoring that a file may turn out to have, the likeliest first.
SCORINGS = (STANDARD, _WHOLE_POINTS, PRESETS["call-bridge"])
# After this many rounds with no tenth in any score, overtricks are taken to score nothing.
_ENOUGH_TO_TELL = 3

Points = list[list[Tenths | None]]  # By round, and then by seat.


@lru_cache(maxsize=16)
def _for_any_round(rules: Rules) -> Rules:
    """The rules with any call from 1 up, and no end. Making rules is slow, so they are kept."""
    return replace(rules, min_call=1, rounds=None)


def _check(draft: Draft, number: int, round: Round, rules: Rules = STANDARD) -> None:
    """Refuse a round that cannot have been played. Any call from 1 up is allowed."""
    try:
        # A `Match` checks its rounds when it is made. Its first dealer, 0, does not matter.
        Match(tuple(draft.players), 0, _for_any_round(rules), (round,))
    except Refusal as refusal:
        refusal.round = number
        raise


def _is_possible(draft: Draft, round: Round, rules: Rules = STANDARD) -> bool:
    try:
        _check(draft, 1, round, rules)
    except Refusal:
        return False
    return True


def _lacks(draft: Draft, number: int, seat: int, problem: str) -> Refusal:
    return Refusal("missing_entry", problem, round=number, seat=seat, name=draft.players[seat])


def _extras(draft: Draft, number: int, entries: Sequence[Entry], round: Round) -> Round:
    """The round with its adjustments, penalties and bonuses, and its note."""
    # `added` is the sum of an entry's penalties and bonuses.
    adjustments = tuple((e.numbers.get(Role.ADJUSTMENT) or 0) + e.added for e in entries)
    return replace(round, adjustments=adjustments, note=draft.notes.get(number, ""))


def stated_round(draft: Draft, number: int, entries: Sequence[Entry]) -> Round:
    """The round for entries that state their calls, and their tricks if it was played."""
    calls: list[int] = []
    tricks: list[Count] = []
    played = any(Role.TRICKS in entry.numbers for entry in entries)
    for seat, entry in enumerate(entries):
        if (call := entry.numbers.get(Role.CALL)) is None:
            raise _lacks(draft, number, seat, N_("%(name)s's call is missing."))
        missed = (entry.numbers.get(Role.SCORE) or 0) < 0
        if played and Role.TRICKS not in entry.numbers and not missed:
            raise _lacks(draft, number, seat, N_("%(name)s's tricks are missing."))
        calls.append(call)
        tricks.append(MADE if entry.made else entry.numbers.get(Role.TRICKS))
    return _extras(draft, number, entries, Round(tuple(calls), tuple(tricks) if played else None))


def _with_zeros_as_misses(draft: Draft, rounds: list[Round]) -> list[Round]:
    """The rounds, with 0 tricks read as a miss of unknown count where nothing else is possible.

    Some scorers write every miss so. If other misses have real counts, the user is asked to look.
    """
    pairs = [pair for r in rounds for pair in zip(r.calls, r.tricks or (), strict=False)]
    is_habit = not any(isinstance(won, int) and 0 < won < call for call, won in pairs)
    mended = list(rounds)
    for index, round in enumerate(rounds):
        if round.tricks and 0 in round.tricks and not _is_possible(draft, round):
            unknown = replace(round, tricks=tuple(won or None for won in round.tricks))
            if _is_possible(draft, unknown):
                mended[index] = unknown
                said = _("A miss written as 0 tricks is kept as count unknown.")
                if is_habit:
                    draft.remark(said)
                else:
                    draft.slips.append(_(IN_ROUND, round=index + 1, message=said))
    return mended


def _count(rules: Rules, entry: Entry, earned: Tenths) -> tuple[int, Count] | None:
    """The call and the tricks that give the score `earned`, or None if there are none.

    As on paper, 4.2 is a call of 4 with 6 won, and −4 is a missed 4. Where overtricks score
    nothing, 4 says only that a call of 4 was made.
    """
    # Under some rules, a made call of `big_call` or more scores a fixed reward.
    is_big = rules.big_call and earned == rules.big_call_reward
    call = entry.numbers.get(Role.CALL) or (rules.big_call if is_big else abs(earned) // 10)
    if call and earned == -10 * call:
        return call, entry.numbers.get(Role.TRICKS)
    if call and not rules.overtrick:
        return (call, MADE) if is_big or earned == 10 * call else None
    if call and earned >= 10 * call:
        overtricks = earned - 10 * call  # Each overtrick is taken to score one tenth.
        return call, call + overtricks
    return None


def _round_from_scores(
    draft: Draft, rules: Rules, number: int, scores: Sequence[Tenths | None]
) -> Round:
    """The round whose calls and tricks give these scores."""
    entries = [draft.rounds[number][seat] for seat in range(len(scores))]
    pairs = []
    for seat, (entry, points) in enumerate(zip(entries, scores, strict=True)):
        if points is None:
            raise _lacks(draft, number, seat, N_("There is nothing for %(name)s."))
        pair = _count(rules, entry, points - (entry.numbers.get(Role.ADJUSTMENT) or 0))
        if not pair:
            problem = N_("No call and tricks give %(name)s a score of %(points)s.")
            name = draft.players[seat]
            shown = show_points(points)
            raise Refusal("bad_score", problem, round=number, seat=seat, name=name, points=shown)
        pairs.append(pair)
    round = Round(tuple(call for call, _won in pairs), tuple(won for _call, won in pairs))
    try:
        _check(draft, number, round, rules)
    except Refusal:
        carried = [r for r in _ten_overtricks_carried(round) if _is_possible(draft, r)]
        if len(carried) != 1:
            raise
        round = carried[0]
    return _extras(draft, number, entries, round)


def _ten_overtricks_carried(round: Round) -> list[Round]:
    """The other rounds with the same scores, in which one player has ten more overtricks.

    For example, 2.0 can also be a call of 1 with 11 won. The call is one less and there are ten
    more overtricks, so nine more tricks are won.
    """
    calls = round.calls
    tricks = round.tricks or ()
    return [
        Round((*calls[:s], calls[s] - 1, *calls[s + 1 :]), (*tricks[:s], won + 9, *tricks[s + 1 :]))
        for s, won in enumerate(tricks)
        if isinstance(won, int) and won
    ]


def _steps(totals: Points) -> Points:
    """Each round's scores, given the running totals."""
    befores: Points = [[0] * len(totals[0]), *totals]
    return [
        [None if a is None or b is None else a - b for a, b in zip(now, before, strict=True)]
        for now, before in zip(totals, befores, strict=False)
    ]


def _agrees_with_totals(draft: Draft, scores: Points) -> bool:
    """Whether the file has rows of totals, and these scores add up to all of them."""
    return bool(draft.totals) and all(
        total == sum(row[seat] or 0 for row in scores[:after])
        for after, seat, total in draft.totals
    )


def _one_way(draft: Draft, rules: Rules, ways: dict[Role, Points]) -> tuple[Role, list[Round]]:
    """Decide whether the file's points are scores or running totals, and work out the rounds.

    `ways` has the scores that each of the two would mean, the likelier first. If the game's rules
    allow both and the headings do not say, the file's rows of totals must decide.
    """
    readings = {}
    refusals = []
    for way, points in ways.items():
        try:
            rows = enumerate(points, 1)
            readings[way] = [_round_from_scores(draft, rules, n, scores) for n, scores in rows]
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        if draft.says_which_points or len(points) == 1:
            break
    if not readings:
        raise max(refusals, key=lambda refusal: refusal.round or 0)
    possible = [
        way for way in readings if len(readings) == 1 or _agrees_with_totals(draft, ways[way])
    ]
    if len(possible) != 1:
        problem = N_(
            "These can be scores or running totals. Add a row of totals, "
            "or head the columns like “%(name)s score” or “%(name)s total”."
        )
        # Round 1 is the same either way, so the refusal names round 2.
        raise Refusal("ambiguous_points", problem, round=2, name=draft.players[0])
    return possible[0], readings[possible[0]]


def _from_points(
    draft: Draft, by_round: list[list[Entry]], chosen: Rules | None
) -> tuple[Rules, list[Round]]:
    """The way of scoring and the rounds, for a file that has points but not both calls and tricks.

    If no way fits, the refusal is that of the way which got furthest.
    """
    role = Role.SCORE if any(Role.SCORE in entry.numbers for entry in by_round[0]) else Role.TOTAL
    points = [[entry.numbers.get(role) for entry in entries] for entries in by_round]
    both = {Role.SCORE: points, Role.TOTAL: _steps(points)}
    ways = {role: both[role]} | both  # The way that the headings suggest comes first.
    if draft.chosen_points:
        ways = {draft.chosen_points: both[draft.chosen_points]}
    refusals = []
    is_whole = not any((each or 0) % 10 for row in points for each in row)
    scorings = SCORINGS if is_whole and not chosen else SCORINGS[:1]
    for rules in [chosen] if chosen and not chosen.overtrick else scorings:
        try:
            way, rounds = _one_way(draft, rules, ways)
            break
        except Refusal as refusal:
            if refusal.code == "ambiguous_points":
                raise
            refusals.append(refusal)
    else:
        raise max(refusals, key=lambda refusal: refusal.round or 0)
    # Several rounds of whole numbers, with no decimal mark, show that overtricks score nothing.
    is_bare = len(scorings) > 1 and not draft.has_decimals and len(points) >= _ENOUGH_TO_TELL
    if rules.overtrick and is_bare:
        rules = _WHOLE_POINTS
        way, rounds = _one_way(draft, rules, {way: ways[way]})
    if way is Role.TOTAL:
        draft.remark(_("The numbers are running totals; each round's score is the difference."))
    if rules.overtrick:
        draft.remark(_("The tricks are worked out from the scores; those of a miss stay unknown."))
    else:
        draft.remark(_("The scores are whole points, so the counts of tricks are not known."))
    return rules, rounds


def _is_in_tens(draft: Draft, by_round: list[list[Entry]]) -> bool:
    """Whether the file writes 4.2 as 42.

    That shows if everybody's first round is ten points (100 tenths) or more from zero, as no real
    round is.
    """
    first = [e.numbers.get(Role.SCORE) or e.numbers.get(Role.TOTAL) or 0 for e in by_round[0]]
    return not draft.has_decimals and all(abs(points) >= 100 for points in first)


def recorded_rounds(draft: Draft, chosen: Rules | None) -> tuple[Rules | None, list[Round]]:
    """The way of scoring and the rounds of a draft.

    The way of scoring is None if the file states the calls and tricks, so that none was needed.
    """
    by_round = draft.in_order()
    if len(by_round) > 1 and _is_in_tens(draft, by_round):
        draft.divide_by_ten()
        draft.remark(_("The scores are divided by 10: 42 is read as 4.2."))
    if any(entry.added for entries in by_round for entry in entries):
        draft.remark(_("Penalties and bonuses are added to the rounds' scores."))
    given = {role for entries in by_round for entry in entries for role in entry.numbers}
    if given >= COUNTS or not given & POINTS:
        rounds = [stated_round(draft, n, entries) for n, entries in enumerate(by_round, 1)]
        return None, _with_zeros_as_misses(draft, rounds)
    # The last round may have only its calls so far.
    if len(by_round) > 1 and all(set(entry.numbers) == {Role.CALL} for entry in by_round[-1]):
        rules, rounds = _from_points(draft, by_round[:-1], chosen)
        return rules, [*rounds, stated_round(draft, len(by_round), by_round[-1])]
    return _from_points(draft, by_round, chosen)
