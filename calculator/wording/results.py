"""Where a match stands, in words.

A `Result` is a scored match. Its `leaders` are the seats in first place, and become its `winners`
when it is finished. `counted` is the complete rounds that make up the totals: one played after the
match was decided stays on the score sheet, but is not counted. `next` is the round that the match
waits for, or None if it is finished.
"""

from collections.abc import Iterable

from calculator.scoring.errors import N_
from calculator.scoring.match import Match
from calculator.scoring.points import show_points
from calculator.scoring.result import Ending, Result, RoundKind, Status, level_at_the_cut
from calculator.wording.language import _, listed, long_date, ngettext

_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))


def place(rank: int) -> str:
    return _(_PLACES[rank - 1])


def names(match: Match, seats: Iterable[int]) -> str:
    return listed(match.players[seat] for seat in seats)


def title(match: Match) -> str:
    return match.title or names(match, match.seats)


def day_of(match: Match) -> str:
    return long_date(match.played_on) if match.played_on else _("no date")


def stage(result: Result) -> str:
    """Say how far a match has come, such as "Round 4 of 5" or "Finished"."""
    if not result.next:
        return _("Stopped") if result.ending is Ending.STOPPED else _("Finished")
    number = result.next.round
    rounds = result.match.rules.rounds
    if result.status is Status.TIE_BREAK:
        return _("Round %(round)s: tie-break", round=number)
    if rounds is None:
        return _("Round %(round)s", round=number)
    return _("Round %(round)s of %(rounds)s", round=number, rounds=rounds)


def headline(result: Result) -> str:
    """The winner, or the state of play."""
    if not result.leaders:
        if result.finished:
            return _("Stopped before a round was complete: no winner.")
        return _("No round is complete yet.")
    who = names(result.match, result.leaders)
    total = show_points(result.totals[result.leaders[0]])
    alone = len(result.leaders) == 1
    if result.ending is Ending.BIG_CALL:
        return _("%(name)s wins with a big call.", name=who)
    if result.finished and alone:
        return _("%(name)s wins with %(total)s.", name=who, total=total)
    if result.finished:
        return _("%(names)s share the win with %(total)s.", names=who, total=total)
    if result.status is Status.TIE_BREAK:
        # These seats are tied for the win, or for the last place that goes through in a tournament.
        level = level_at_the_cut(result.match.rules, result.totals)
        who = names(result.match, level)
        total = show_points(result.totals[level[0]])
        return _("%(names)s are tied on %(total)s: play a tie-break.", names=who, total=total)
    if alone:
        return _("%(name)s leads with %(total)s.", name=who, total=total)
    return _("%(names)s lead with %(total)s.", names=who, total=total)


def length(result: Result) -> str:
    """How many rounds the headline rests on, where that is worth saying."""
    if result.match.final_totals:
        return _("Only the final totals were kept.")
    played = len(result.counted)
    if played and result.ending is Ending.STOPPED:
        return ngettext("Stopped after %(num)s round.", "Stopped after %(num)s rounds.", played)
    if extra := sum(round.kind is RoundKind.TIE_BREAK for round in result.counted):
        return ngettext("After %(num)s tie-break round.", "After %(num)s tie-break rounds.", extra)
    if played and not result.finished:
        return ngettext("After %(num)s round.", "After %(num)s rounds.", played)
    return ""


def _winners_names(result: Result) -> set[str]:
    return {result.match.players[seat] for seat in result.winners}


def _is_tied(result: Result) -> bool:
    return result.status is Status.TIE_BREAK or len(result.winners) > 1


def consequence(before: Result, after: Result) -> str:
    """What a correction did to the outcome; nothing if it left that alone or was ordinary play."""
    played_on = len(after.counted) > len(before.counted) and not before.finished
    same_winners = _winners_names(before) == _winners_names(after)
    renamed = set(before.match.players) != set(after.match.players)
    uncounted = {round.number for round in after.rounds if round.kind is RoundKind.NOT_COUNTED}
    tie_breaks = {round.number for round in before.counted if round.kind is RoundKind.TIE_BREAK}
    if tie_breaks & uncounted:
        stays = _("The tie-break stays on the sheet, but does not count.")
        return " ".join([_("That removes the tie."), headline(after), stays])
    if played_on or (before.status is after.status and (renamed or same_winners)):
        return ""
    was_tied = _is_tied(before)
    tied = _is_tied(after)
    if tied and not was_tied:
        # If several go through in a tournament (`qualify`), the tie may be for a lower place.
        at_the_top = (after.match.rules.qualify or 1) == 1 or after.finished
        what = _("That creates a tie at the top.") if at_the_top else _("That creates a tie.")
    elif after.status is Status.PLAYING or (before.finished and not after.finished):
        what = _("The match is open again.")
    elif was_tied and not tied:
        what = _("That removes the tie.")
    elif before.finished:
        what = _("That changes the winner.")
    else:
        what = _("That ends the match.")
    return f"{what} {headline(after)}"
