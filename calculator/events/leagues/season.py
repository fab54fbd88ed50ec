"""The shape of a league's season: how many weeks it has, their dates, and postponed tables.

A week's `position` is its index, from 0. A week becomes a stage of the event when it is seated.
`results` has the result of each table's match, by the match's id.
"""

from dataclasses import replace
from datetime import date, timedelta

from calculator.events.competitions.competition import Stage
from calculator.events.event import Table
from calculator.events.leagues.league import League, check_weeks
from calculator.events.report import Results
from calculator.scoring.errors import N_, Refusal

_A_WEEK = timedelta(days=7)


def weekly(first_day: date, weeks: int) -> tuple[date, ...]:
    """The dates of so many weeks, each seven days after the one before."""
    try:
        return tuple(first_day + week * _A_WEEK for week in range(weeks))
    except OverflowError:
        raise _out_of_range() from None


def _out_of_range() -> Refusal:
    return Refusal("bad_date", N_("Write the year in four digits."), field="first_day")


def no_such_week(league: League) -> Refusal:
    problem = N_("The league has the weeks 1 to %(high)s.")
    return Refusal("bad_weeks", problem, field="week", high=len(league.fixtures))


def with_weeks(league: League, count: int | None) -> League:
    """The league with this many weeks. An added week has no tables until it is drawn."""
    count = check_weeks(count)
    if count < len(league.stages):
        problem = N_("Week %(number)s is seated already, so it cannot be removed.")
        raise Refusal("bad_weeks", problem, field="weeks", number=len(league.stages))
    added = max(count - len(league.fixtures), 0)
    dates = league.dates and (*league.dates[:-1], *weekly(league.dates[-1], added + 1))
    best = league.best_weeks
    return replace(
        league,
        fixtures=(*league.fixtures, *[()] * added)[:count],
        dates=dates[:count],
        best_weeks=best and min(best, count),
        absences=tuple(each for each in league.absences if each.position < count),
    )


def with_date(league: League, position: int, day: date, *, moves_later_weeks: bool) -> League:
    """The league with one week on another day. If it has no dates yet, all weeks get one."""
    weeks = range(len(league.fixtures))
    if position not in weeks:
        raise no_such_week(league)
    try:
        dates = list(league.dates or weekly(day - position * _A_WEEK, len(weeks)))
        shift = day - dates[position]
        for week in weeks[position:] if moves_later_weeks else [position]:
            dates[week] += shift
    except OverflowError:
        raise _out_of_range() from None
    return replace(league, dates=tuple(dates))


def postpone_unfinished(league: League, results: Results, position: int) -> League:
    """Mark a week's unfinished tables as postponed, so that it can close without them."""
    stage = league.stages[position]
    unfinished = (table for table in stage.tables if not results[table.match].result.finished)
    postponed = tuple(table.number for table in unfinished)
    return league.with_stage(position, replace(stage, postponed=postponed))


def _no_longer_postponed(league: League, position: int, number: int) -> tuple[Stage, Table]:
    """The week at `position` with this table as an ordinary one again, and the table itself."""
    if position not in range(len(league.stages)) or number not in league.stages[position].postponed:
        raise Refusal("not_postponed", N_("That table is not postponed."))
    stage = league.stages[position]
    (table,) = (table for table in stage.tables if table.number == number)
    others = tuple(each for each in stage.postponed if each != number)
    return replace(stage, postponed=others), table


def close_table(league: League, results: Results, position: int, number: int) -> League:
    """Lock a postponed table that has been played."""
    stage, table = _no_longer_postponed(league, position, number)
    if not results[table.match].result.finished:
        raise Refusal("unfinished", N_("The match is not finished. Play on, or stop it early."))
    return league.with_stage(position, stage)


def cancel_table(league: League, results: Results, position: int, number: int) -> League:
    """Take a postponed table out of its week. Its people then have no match in that week."""
    stage, table = _no_longer_postponed(league, position, number)
    if results[table.match].result.winners:
        raise Refusal("has_begun", N_("That table has been played. Close it instead."))
    others = tuple(other for other in stage.tables if other != table)
    if not others:
        problem = N_("A week must keep one table. Stop that match early, and then close it.")
        raise Refusal("too_few", problem)
    return league.with_stage(position, replace(stage, tables=others))
