"""Working out a draft's calls and tricks, from whichever numbers it has."""

from collections.abc import Sequence
from dataclasses import replace

from calculator.game.errors import N_, Refusal
from calculator.game.match import Match, Round
from calculator.game.points import Tenths, show_points
from calculator.game.rules import Rules
from calculator.game.scoring import MADE, Count
from calculator.importing.draft import Draft, Entry
from calculator.importing.headings import Role
from calculator.wording.language import _

_ANYTHING_GOES = Rules(min_call=1, rounds=None)
Points = list[list[Tenths | None]]


def _check(draft: Draft, number: int, round: Round) -> None:
    try:
        Match(tuple(draft.players), 0, _ANYTHING_GOES, (round,))
    except Refusal as refusal:
        refusal.round = number
        raise


def _is_possible(draft: Draft, round: Round) -> bool:
    try:
        _check(draft, 1, round)
    except Refusal:
        return False
    return True


def _lacks(draft: Draft, number: int, seat: int, problem: str) -> Refusal:
    return Refusal("missing_entry", problem, round=number, seat=seat, name=draft.players[seat])


def _extras(draft: Draft, number: int, entries: Sequence[Entry], round: Round) -> Round:
    adjustments = tuple((e.numbers.get(Role.ADJUSTMENT) or 0) + e.added for e in entries)
    return replace(round, adjustments=adjustments, note=draft.notes.get(number, ""))


def stated_round(draft: Draft, number: int, entries: Sequence[Entry]) -> Round:
    """A round that has its calls, and its tricks if it was played."""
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


def _with_zeros_as_misses(draft: Draft, rounds: list[Round], notices: list[str]) -> list[Round]:
    """Some scorers write every miss as 0 tricks. One real count of a miss rules that out."""
    pairs = [pair for r in rounds for pair in zip(r.calls, r.tricks or (), strict=False)]
    if any(isinstance(won, int) and 0 < won < call for call, won in pairs):
        return rounds
    mended, changed = list(rounds), []
    for index, round in enumerate(rounds):
        if round.tricks and not _is_possible(draft, round):
            unknown = replace(round, tricks=tuple(won or None for won in round.tricks))
            if _is_possible(draft, unknown):
                mended[index] = unknown
                changed.append(str(index + 1))
    if changed:
        notices.append(
            _(
                "Misses written as 0 tricks are kept as count unknown (rounds: %(rounds)s).",
                rounds=", ".join(changed),
            )
        )
    return mended


def _round_from_scores(
    draft: Draft, number: int, entries: Sequence[Entry], scores: Sequence[Tenths | None]
) -> Round:
    """The paper habit: 4.2 is call 4 and 6 won, and −4 is a missed call of 4."""
    calls: list[int] = []
    tricks: list[int | None] = []
    for seat, (entry, points) in enumerate(zip(entries, scores, strict=True)):
        if points is None:
            raise _lacks(draft, number, seat, N_("There is nothing for %(name)s."))
        earned = points - (entry.numbers.get(Role.ADJUSTMENT) or 0)
        call = entry.numbers.get(Role.CALL) or abs(earned) // 10
        if not call or (earned != -10 * call and earned < 10 * call):
            problem = N_("No call and tricks give %(name)s a score of %(points)s.")
            name, shown = draft.players[seat], show_points(points)
            raise Refusal("bad_score", problem, round=number, seat=seat, name=name, points=shown)
        calls.append(call)
        tricks.append(call + earned - 10 * call if earned > 0 else entry.numbers.get(Role.TRICKS))
    round = Round(tuple(calls), tuple(tricks))
    if not _is_possible(draft, round):
        carried = [r for r in _ten_overtricks_carried(round) if _is_possible(draft, r)]
        round = carried[0] if len(carried) == 1 else round
    _check(draft, number, round)
    return _extras(draft, number, entries, round)


def _ten_overtricks_carried(round: Round) -> list[Round]:
    """2.0 can also be call 1 and 11 won."""
    calls, tricks = round.calls, round.tricks or ()
    return [
        Round((*calls[:s], calls[s] - 1, *calls[s + 1 :]), (*tricks[:s], won + 9, *tricks[s + 1 :]))
        for s, won in enumerate(tricks)
        if isinstance(won, int) and won
    ]


def _steps(totals: Points) -> Points:
    befores: Points = [[0] * len(totals[0]), *totals]
    return [
        [None if a is None or b is None else a - b for a, b in zip(now, before, strict=True)]
        for now, before in zip(totals, befores, strict=False)
    ]


def _agrees_with_totals(draft: Draft, scores: Points) -> bool:
    return bool(draft.totals) and all(
        total == sum(row[seat] or 0 for row in scores[:after])
        for after, seat, total in draft.totals
    )


def _from_points(draft: Draft, by_round: list[list[Entry]], notices: list[str]) -> list[Round]:
    """The points may be each round's scores or running totals: whichever the game allows."""
    role = Role.SCORE if any(Role.SCORE in entry.numbers for entry in by_round[0]) else Role.TOTAL
    points = [[entry.numbers.get(role) for entry in entries] for entries in by_round]
    ways = {Role.SCORE: points, Role.TOTAL: _steps(points)}
    readings, refusals = {}, []
    for way in sorted(ways, key=lambda way: way is not role):
        try:
            rows = enumerate(zip(by_round, ways[way], strict=True), 1)
            readings[way] = [_round_from_scores(draft, n, *row) for n, row in rows]
        except Refusal as refusal:
            refusals.append(refusal)
    if not readings:
        raise max(refusals, key=lambda refusal: refusal.round or 0)
    possible = list(readings)
    if len(possible) > 1 and len(by_round) > 1 and not draft.says_which_points:
        possible = [way for way in possible if _agrees_with_totals(draft, ways[way])]
        if len(possible) != 1:
            problem = N_(
                "These can be scores or running totals. Add a row of totals, "
                "or head the columns like “%(name)s score” or “%(name)s total”."
            )
            raise Refusal("ambiguous_points", problem, round=2, name=draft.players[0])
    if possible[0] is Role.TOTAL:
        notices.append(_("The numbers are running totals; each round's score is the difference."))
    notices.append(_("The tricks are worked out from the scores; those of a miss stay unknown."))
    return readings[possible[0]]


def recorded_rounds(draft: Draft, notices: list[str]) -> list[Round]:
    by_round = draft.in_order()
    if any(entry.added for entries in by_round for entry in entries):
        notices.append(_("Penalties and bonuses are added to the rounds' scores."))
    given = {role for entries in by_round for entry in entries for role in entry.numbers}
    if {Role.CALL, Role.TRICKS} <= given or not given & {Role.SCORE, Role.TOTAL}:
        rounds = [
            stated_round(draft, number, entries) for number, entries in enumerate(by_round, 1)
        ]
        return _with_zeros_as_misses(draft, rounds, notices)
    if len(by_round) > 1 and all(set(entry.numbers) == {Role.CALL} for entry in by_round[-1]):
        return [
            *_from_points(draft, by_round[:-1], notices),
            stated_round(draft, len(by_round), by_round[-1]),
        ]
    return _from_points(draft, by_round, notices)
