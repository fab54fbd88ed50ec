"""Evenings, tournaments and leagues in words.

An event is played in *stages*: an evening's matches, a tournament's stages or a league's weeks. A
stage's `position` counts from 0, and its number from 1. A stage is `closed` once the organiser has
ended it. A person is an index into `event.players`. A `Report` is an event with all that follows
from its results.

In a tournament the best of each stage *go through* to the next. People from different tables are
compared by their place at the table, and then by *merit*: their total, scaled for the size of the
table and the tricks played.

`isolate` keeps a right-to-left name from reordering the text after it.
"""

from collections.abc import Sequence
from dataclasses import replace

from calculator.events.competitions.competition import Competition
from calculator.events.evenings.evening import Paid
from calculator.events.evenings.payments import Transfer
from calculator.events.evenings.standings import EveningReport
from calculator.events.event import Event
from calculator.events.leagues.league import League
from calculator.events.leagues.standings import LeagueReport, Standing
from calculator.events.report import NotCounted, Report
from calculator.events.tournaments.ranking import Cut
from calculator.events.tournaments.running import mending
from calculator.events.tournaments.standings import TournamentReport
from calculator.scoring.errors import N_
from calculator.scoring.points import MINUS, show_amount, show_points, show_signed_amount
from calculator.wording.language import _, isolate, listed, long_date
from calculator.wording.match_titles import match_title, stage_name

KIND_WORDS = {
    "evening": N_("An evening"),
    "tournament": N_("A tournament"),
    "league": N_("A league"),
}
# What can part the last who goes through from the first who does not.
_GROUNDS = {
    "place": N_("%(one)s is ahead of %(other)s by place at the table."),
    "merit": N_("%(one)s is ahead of %(other)s on merit."),
    "calls": N_("%(one)s is ahead of %(other)s by the share of calls made."),
    "lot": N_("%(one)s is ahead of %(other)s by lot."),
}
_NOT_COUNTED = {
    "unfinished": N_(
        "%(match)s is not counted yet, as it is not finished. Play on, or stop it early."
    ),
    "tied": N_(
        "%(match)s is not counted, as it is tied for first place. Play on, or share the win."
    ),
    "tied_at_the_cut": N_(
        "%(match)s is not counted, as it is tied for the last place that goes through. "
        "Play on, or let the tie stand."
    ),
    "postponed": N_("%(match)s is postponed. It counts once it is played."),
    "damaged": N_(
        "%(match)s is not counted, as it is damaged in the database. "
        "The host can repair it from a backup."
    ),
}


def event_title(event: Event) -> str:
    return event.name or _(KIND_WORDS[event.kind])


def league_points(points: float) -> str:
    """Write league points with as few decimals as they need, and three at most."""
    return f"{points:.3f}".rstrip("0").rstrip(".")


def week_by_week(event: League, own: Standing) -> str:
    """A person's league points in each week, such as "3 + 1.5 + – + (0)".

    A dash stands for no match, and brackets for a week that is dropped.
    """
    shown = {week.number: league_points(week.points) for week in own.weeks}
    shown |= {week.number: f"({shown[week.number]})" for week in own.dropped}
    last = max([sum(stage.closed for stage in event.stages), *shown])
    return " + ".join(shown.get(number, "–") for number in range(1, last + 1))


def week_name(league: League, position: int) -> str:
    """Name a week, with its date if it has one: "Week 2 · 8 January 2027"."""
    day = league.date_of(position)
    name = stage_name(league, position)
    return f"{name} · {long_date(day)}" if day else name


def merit(value: float) -> str:
    """Write a merit, which compares the totals of players at different tables of a stage."""
    return f"{float(value):.2f}".replace("-", MINUS)


def pays(event: Event, transfer: Transfer) -> str:
    """Word a `Transfer`, a payment that is proposed to settle an evening."""
    name, other = event.names([transfer.payer, transfer.payee])
    amount = show_amount(transfer.amount, event.rules.currency)
    return _("%(name)s pays %(amount)s to %(other)s.", name=name, amount=amount, other=other)


def has_paid(event: Event, paid: Paid) -> str:
    """Word a `Paid`, a record of cash that has changed hands."""
    name, other = event.names([paid.payer, paid.payee])
    amount = show_amount(paid.amount, event.rules.currency)
    return _("%(name)s has paid %(amount)s to %(other)s.", name=name, amount=amount, other=other)


def day_total(report: EveningReport, positions: Sequence[int]) -> str:
    """What each person won over the matches with these indexes: money, or else points."""
    evening = report.event
    parts = []
    for own in report.standings_over(positions):
        money = show_signed_amount(own.balance, evening.rules.currency)
        figure = money if report.has_a_stake else show_points(own.points)
        parts.append(f"{isolate(evening.players[own.person])} {figure}")
    return f"{_('Day’s total:')} {' · '.join(parts)}" if parts else ""


def why_not_counted(report: Report, match: NotCounted) -> str:
    # `match.stage` is the stage's number. The event's name is blanked to keep it out of the title.
    name = match_title(replace(report.event, name=""), match.stage - 1, match.table)
    return _(_NOT_COUNTED[match.why], match=name)


def not_counted(report: Report) -> list[NotCounted]:
    """The uncounted matches that are worth a warning.

    The tables of a tournament's or a league's last stage are expected to be unfinished.
    """
    if not isinstance(report.event, Competition):
        return report.not_counted
    last = len(report.event.stages)
    always = {"damaged", "postponed"}
    return [match for match in report.not_counted if match.why in always or match.stage < last]


def open_questions(report: Report) -> list[str]:
    """Why an evening's payments may still change, apart from the matches that are not counted."""
    if not isinstance(report, EveningReport):
        return []
    empty = N_("%(match)s has no numbers here yet. It may be being played on another phone.")
    # `without_numbers` has the numbers of the matches that were started and are still empty here.
    lines = [_(empty, match=stage_name(report.event, n - 1)) for n in report.without_numbers]
    twice = N_("Two phones have recorded this. It counts once, until someone says that it is two.")
    # A `doubtful` record of a payment may repeat one that another phone has made.
    return lines + [f"{has_paid(report.event, each)} {_(twice)}" for each in report.event.doubtful]


def warnings(report: Report) -> list[str]:
    """All the reasons why the standings or the payments may still change."""
    uncounted = [why_not_counted(report, match) for match in not_counted(report)]
    return uncounted + open_questions(report)


def left_out_of(event: Event, count: int) -> str:
    """Say how many matches an import or a restore could not add to an event."""
    return _(
        "%(event)s, %(day)s: matches that could not join it: %(count)s. They were skipped, are "
        "deleted or in another event, or the event has gone on differently here.",
        event=event_title(event),
        day=long_date(event.day),
        count=count,
    )


def the_line(event: Event, line: Cut) -> str:
    """Say what parts the last who goes through from the first who does not, if anything yet.

    A `Cut` ranks a stage's people, best first, as those who go `through` and those who are `out`.
    Its `ground` is a key of `_GROUNDS`, or None if a side is empty. It `is_drawn` once all who go
    through have played a round.
    """
    if not line.ground or not line.is_drawn:
        return ""
    last_in = event.players[line.through[-1].person]
    first_out = event.players[line.out[0].person]
    return _(_GROUNDS[line.ground], one=last_in, other=first_out)


def _how_to_mend(report: TournamentReport, position: int) -> str:
    """Say how to seat the right people in the stage after a corrected one, if that can be done."""
    event = report.event
    number = position + 1
    # `mending` finds the seats that can still be handed over, at tables that have not begun.
    if not mending(event, report.results, position):
        return _("That table has begun, so the seats stay as they are.")
    if event.stages[position].closed:
        return _("Reopen stage %(number)s and close it again, to correct the seats.", number=number)
    return _("Close stage %(number)s again, to correct the seats.", number=number)


def corrections(report: Report) -> list[str]:
    """A line for each stage in which a corrected score means that the wrong people went through."""
    if not isinstance(report, TournamentReport):
        return []
    lines = []
    said = N_(
        "After a correction in stage %(number)s, %(one)s should have gone through, not %(other)s."
    )
    # The `missing` people belong in the next stage and are not in it. The `extra` are the reverse.
    for position, (missing, extra) in enumerate(report.mismatches):
        if missing and extra:
            one = listed(report.event.names(missing))
            other = listed(report.event.names(extra))
            what = _(said, number=position + 1, one=one, other=other)
            lines.append(f"{what} {_how_to_mend(report, position)}")
    return lines


def without_a_seat(event: Competition) -> list[str]:
    """Say who waits, who is absent this week, and who came back too late."""
    last = event.stages[-1] if event.stages and not event.finished else None
    # Those who `gave_up` withdrew, and came back too late to go through.
    gave_up = [person for stage in event.stages for person in stage.gave_up]
    too_late = [person for person in gave_up if person not in last.people] if last else []
    groups: Sequence[tuple[str, Sequence[int]]] = (
        (
            N_("Waiting for a seat: %(names)s. A table needs three, and the others have begun."),
            last.waiting if last else (),
        ),
        (N_("Absent this week: %(names)s."), event.absent if isinstance(event, League) else ()),
        (N_("Back too late for a seat, as play has gone on: %(names)s."), too_late),
    )
    return [_(said, names=listed(event.names(people))) for said, people in groups if people]


def heading(event: Event) -> str:
    return f"{isolate(event_title(event))} · {long_date(event.day)}"


def progress(report: Report) -> str:
    """How far a tournament or a league has come: "Not finished · Week 2", or "Final standings"."""
    event = report.event
    if report.finished:
        return _("Final standings")
    present = stage_name(event, max(len(event.tables_by_stage) - 1, 0))
    return f"{_('Not finished')} · {present}"


def still_playing(report: Report) -> list[str]:
    """A line that counts the finished tables, while some of the present stage are not."""
    results = report.results_at(-1) if report.event.tables_by_stage else []
    finished = sum(result.finished for result in results)
    if report.event.finished or finished == len(results):
        return []
    return [_("Tables finished: %(count)s of %(all)s", count=finished, all=len(results))]


def _places(report: TournamentReport | LeagueReport) -> list[str]:
    """The standings of a tournament or a league, a line for each person."""
    names = [isolate(name) for name in report.event.players]
    if isinstance(report, TournamentReport):
        return [f"{own.rank}. {names[own.person]}" for own in report.standings]
    table = report.standings
    return [f"{own.rank}. {names[own.person]} {league_points(own.points)}" for own in table]


def event_as_text(report: TournamentReport | LeagueReport) -> str:
    """A tournament's or a league's results as plain text, to paste into a chat."""
    blocks = [[progress(report), *still_playing(report)], _places(report), warnings(report)]
    return "\n\n".join("\n".join(block) for block in [[heading(report.event)], *blocks] if block)
