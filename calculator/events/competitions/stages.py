"""Closing, reopening and taking back a stage of a tournament or a week of a league.

Both are a `Stage`: one set of tables that play at the same time. `position` is its index. `results`
has the result of each table's match, by the match's id. A match `is_untouched`, or has not begun,
if it has no calls yet and has not been stopped.
"""

from dataclasses import replace
from statistics import median_high

from calculator.events.competitions import seating
from calculator.events.competitions.competition import AnyCompetition, Competition, Stage
from calculator.events.report import Results
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.result import Result, Status


def is_overtaken(event: Competition, results: Results, position: int) -> bool:
    """Whether play has gone on in a later stage."""
    later = event.stages[position + 1 :]
    if any(stage.closed for stage in later):
        return True
    return any(not results[table.match].is_untouched for stage in later for table in stage.tables)


def close(event: AnyCompetition, results: Results, position: int) -> AnyCompetition:
    """Close a stage, which is refused while a table has not finished and is not postponed.

    Once a later stage has begun it is too late for a tie-break, so a tied table counts as finished.
    """
    stage = event.stages[position]
    may_be_tied = is_overtaken(event, results, position)

    def is_over(result: Result) -> bool:
        return result.finished or (may_be_tied and result.status is Status.TIE_BREAK)

    due = [table for table in stage.tables if table.number not in stage.postponed]
    playing = [table.number for table in due if not is_over(results[table.match].result)]
    if playing and len(stage.tables) == 1:
        raise Refusal("unfinished", N_("The match is not finished. Play on, or stop it early."))
    if playing:
        problem = N_("These tables have not finished: %(tables)s.")
        raise Refusal("unfinished", problem, tables=", ".join(map(str, playing)))
    # Those who were `waiting` for a table in this stage will not get one now.
    return event.with_stage(position, replace(stage, closed=True, waiting=()))


def reopen(event: AnyCompetition, position: int) -> AnyCompetition:
    """Open a stage again. If it is the newest, its tables are then no longer postponed."""
    stage = event.stages[position]
    postponed = () if position == len(event.stages) - 1 else stage.postponed
    return event.with_stage(position, replace(stage, closed=False, postponed=postponed))


def can_undraw(event: Competition, results: Results) -> bool:
    """Whether the newest stage can be taken back, which needs none of its tables to have begun."""
    free = seating.unbegun(event, results)
    return bool(event.stages) and len(free) == len(event.stages[-1].tables)


def undraw(event: AnyCompetition, results: Results) -> AnyCompetition:
    """Take back the newest seating, and reopen the stage before it."""
    if not can_undraw(event, results):
        raise seating.has_begun()
    event = replace(event, stages=event.stages[:-1])
    return reopen(event, len(event.stages) - 1) if event.stages else event


def behind(stage: Stage, results: Results) -> list[int]:
    """The numbers of the tables that are behind the stage's median table.

    Such a table has completed fewer rounds, or is still playing when the median one has finished.
    """
    each = (results[table.match].result for table in stage.tables)
    # All finished tables are equally far on, however many rounds they had.
    progress = [(result.finished, 0 if result.finished else len(result.counted)) for result in each]
    usual = median_high(progress)
    return [table.number for table, own in zip(stage.tables, progress, strict=True) if own < usual]
