"""Making a match of a draft that is not ours: its details, and the nearest rules that fit."""

from dataclasses import replace
from datetime import date

from calculator.files.dates import possible_dates, read_date
from calculator.game.errors import N_, Refusal, quote
from calculator.game.match import Match
from calculator.game.points import exactly
from calculator.game.result import RoundKind, Status, score
from calculator.game.rules import MOST_SCHEDULED_ROUNDS, STANDARD, Rules
from calculator.game.text import LONGEST_TITLE
from calculator.importing.cells import number
from calculator.importing.discrepancies import discrepancies
from calculator.importing.draft import Draft, Reading
from calculator.importing.headings import Role, role_of
from calculator.importing.rounds import recorded_rounds
from calculator.importing.rows import IN_ROW, Row
from calculator.wording.house_rules import differences_from_standard
from calculator.wording.language import _, worded

_OVER = {"completed", "complete", "finished", "ended", "done", "over"}
_WITH_PLAYERS = N_("%(message)s The players are taken to be: %(place)s.")
_BIKRAM_SAMBAT = 2060  # A later year is one of the Nepali calendar, which runs 57 ahead.


def _details(draft: Draft) -> dict[Role, Row]:
    """Each as a row of one cell. A line with no label is the date if it can be, else the title."""
    labelled: dict[Role, Row] = {}
    bare: dict[Role, Row] = {}
    for row in draft.details:
        texts = [cell for cell in row.cells if cell]
        label, _colon, rest = texts[0].partition(":")
        if (role := role_of(label)) and (value := rest.strip() or next(iter(texts[1:]), "")):
            same = {Role.ROUND: Role.ROUND_COUNT, Role.PLAYER: Role.OTHER}.get(role, role)
            labelled[same] = Row(row.number, [value])
            continue
        others = []
        for text in dict.fromkeys(texts):
            label, _colon, rest = text.partition(":")
            if possible_dates(day := rest if role_of(label) is Role.DATE else text):
                bare.setdefault(Role.DATE, Row(row.number, [day.strip()]))
            elif role_of(label) is not Role.DATE:
                others.append(text)
        if len(others) == 1 and len(others[0]) <= LONGEST_TITLE:
            bare.setdefault(Role.MATCH, Row(row.number, others))
    return bare | labelled


def stated_date(row: Row | None, notices: list[str], *, latest_year: int = 9999) -> date | None:
    """A date that cannot be read for sure is left out, with a notice: no score depends on it."""
    if not row or not row[0]:
        return None
    try:
        if (day := read_date(row[0])).year > latest_year:
            problem = N_("“%(value)s” is not a date of the Gregorian calendar.")
            raise Refusal("bad_date", problem, value=quote(row[0]))
    except Refusal as refusal:
        why = worded(refusal.within(IN_ROW, row.number) if row.number else refusal)
        notices.append(" ".join((why, _("The date is left out."))))
        return None
    return day


def _first_dealer(draft: Draft, details: dict[Role, Row]) -> int:
    dealers = {1: details[Role.DEALER][0]} if Role.DEALER in details else draft.dealers
    for round, name in sorted(dealers.items()):
        if (seat := draft.find(name)) is not None:
            return (seat - round + 1) % len(draft.players)
    return len(draft.players) - 1


def _nearest(match: Match, details: dict[Role, Row]) -> Match:
    """The fewest changes to the standard rules with which every round counts."""
    played = len(match.rounds)
    lowest = min(
        (call for round in match.rounds for call in round.calls), default=STANDARD.min_call
    )
    rules = replace(STANDARD, min_call=min(lowest, STANDARD.min_call))
    planned = exactly(number(details[Role.ROUND_COUNT][0])) if Role.ROUND_COUNT in details else None
    if planned and 1 <= planned <= MOST_SCHEDULED_ROUNDS:
        rules = replace(rules, rounds=planned)
    result = score(replace(match, rules=rules))
    is_over = Role.STATUS in details and details[Role.STATUS][0].casefold() in _OVER
    tie_stands = result.status is Status.TIE_BREAK and result.rounds[-1].scores is not None
    uncounted = any(round.kind is RoundKind.NOT_COUNTED for round in result.rounds)
    if not played or not (uncounted or tie_stands or (is_over and not result.finished)):
        return result.match
    if played > MOST_SCHEDULED_ROUNDS:
        return replace(match, rules=replace(rules, rounds=None), stopped=True)
    longer = replace(match, rules=replace(rules, rounds=played))
    if score(longer).status is Status.TIE_BREAK:
        return replace(longer, rules=replace(longer.rules, tie="share"))
    return longer


def infer_match(draft: Draft, rules: Rules | None) -> Reading:
    notices: list[str] = []
    details = _details(draft)
    try:
        rounds = tuple(recorded_rounds(draft, notices))
        match = Match(
            players=tuple(draft.players),
            first_dealer=_first_dealer(draft, details),
            rules=rules or replace(STANDARD, min_call=1),
            rounds=rounds,
            title=details[Role.MATCH][0] if Role.MATCH in details else "",
            played_on=stated_date(details.get(Role.DATE), notices, latest_year=_BIKRAM_SAMBAT),
        )
    except Refusal as refusal:
        if not refusal.places:
            draft.placed(refusal)
        if refusal.round and len(draft.players) != 4:  # A column may be taken for what it is not.
            refusal.within(_WITH_PLAYERS, ", ".join(draft.players))
        raise
    if rules is None:
        match = _nearest(match, details)
        if match.rules != STANDARD:
            notices.append(
                _(
                    "Rules fitted to the file: %(rules)s.",
                    rules=differences_from_standard(match.rules),
                )
            )
    result = score(match)
    if any(round.kind is RoundKind.NOT_COUNTED for round in result.rounds):
        last = len(result.counted)
        notices.append(
            _("Under these rules, the rounds after round %(round)s do not count.", round=last)
        )
    elif not result.finished:
        notices.append(_("The match is not finished. Play on, or stop it early."))
    return Reading(match, notices=(*notices, *discrepancies(draft, result)))
