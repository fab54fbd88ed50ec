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
from fractions import Fraction

from calculator.events.evenings.payments import Transfer
from calculator.events.event import Event, Paid
from calculator.events.leagues import running as league
from calculator.events.report import NotCounted, Report
from calculator.events.tournaments import running as tournament
from calculator.events.tournaments.ranking import Cut
from calculator.scoring.errors import N_
from calculator.scoring.points import MINUS, Hundredths, show_amount
from calculator.scoring.text import LONGEST_TITLE
from calculator.wording.language import _, isolate, listed, long_date

KIND_WORDS = {
    "evening": N_("An evening"),
    "tournament": N_("A tournament"),
    "league": N_("A league"),
}
_STAGE_WORDS = {
    "evening": N_("Match %(number)s"),
    "tournament": N_("Stage %(number)s"),
    "league": N_("Week %(number)s"),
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
    "damaged": N_(
        "%(match)s is not counted, as it is damaged in the database. "
        "The host can mend it from a backup."
    ),
}


def event_title(event: Event) -> str:
    return event.name or _(KIND_WORDS[event.kind])


def stage_name(event: Event, position: int, *, is_final: bool = False) -> str:
    """Name a stage, such as "Week 2" or "The final".

    A stage that is only planned is not in the event yet, so the caller says whether it `is_final`.
    """
    if is_final or (0 <= position < len(event.stages) and event.is_final(event.stages[position])):
        return _("The final")
    return _(_STAGE_WORDS[event.kind], number=position + 1)


def match_title(event: Event, position: int, table: int = 1) -> str:
    """The title of a table's match, such as "Table 3 · Stage 1 · Dashain Cup".

    The table comes first, as a TV cuts a title short. It is left out if a stage has only one.
    """
    parts = []
    if event.kind != "evening" and not event.is_final(event.stages[position]):
        parts.append(_("Table %(number)s", number=table))
    parts.append(stage_name(event, position))
    if event.name:
        parts.append(event.name)
    return " · ".join(parts)[:LONGEST_TITLE]


def league_points(points: Fraction) -> str:
    """Write league points with as few decimals as they need, and three at most."""
    return f"{float(points):.3f}".rstrip("0").rstrip(".")


def week_by_week(event: Event, own: league.Standing) -> str:
    """A person's league points in each week, such as "3 + 1.5 + – + (0)".

    A dash stands for no match, and brackets for a week that is dropped.
    """
    shown = {week.number: league_points(week.points) for week in own.weeks}
    shown |= {number: f"({shown[number]})" for number in own.dropped}
    last = max([sum(stage.closed for stage in event.stages), *shown])
    return " + ".join(shown.get(number, "–") for number in range(1, last + 1))


def balance(amount: Hundredths) -> str:
    """Write money that is won or lost, with its sign."""
    if amount < 0:
        return MINUS + show_amount(amount)
    if amount > 0:
        return "+" + show_amount(amount)
    return show_amount(amount)


def merit(value: float) -> str:
    """Write a merit, which compares the totals of players at different tables of a stage."""
    return f"{float(value):.2f}".replace("-", MINUS)


def pays(event: Event, transfer: Transfer) -> str:
    """Word a `Transfer`, a payment that is proposed to settle an evening."""
    name, other = event.names([transfer.payer, transfer.payee])
    amount = show_amount(transfer.amount)
    return _("%(name)s pays %(amount)s to %(other)s.", name=name, amount=amount, other=other)


def has_paid(event: Event, paid: Paid) -> str:
    """Word a `Paid`, a record of cash that has changed hands."""
    name, other = event.names([paid.payer, paid.payee])
    amount = show_amount(paid.amount)
    return _("%(name)s has paid %(amount)s to %(other)s.", name=name, amount=amount, other=other)


def why_not_counted(report: Report, match: NotCounted) -> str:
    # `match.stage` is the stage's number. The event's name is blanked to keep it out of the title.
    name = match_title(replace(report.event, name=""), match.stage - 1, match.table)
    return _(_NOT_COUNTED[match.why], match=name)


def not_counted(report: Report) -> list[NotCounted]:
    """The uncounted matches that are worth a warning.

    The tables of a tournament's or a league's last stage are expected to be unfinished.
    """
    return [
        match
        for match in report.not_counted
        if report.is_evening or match.why == "damaged" or match.stage < len(report.event.stages)
    ]


def open_questions(report: Report) -> list[str]:
    """Why an evening's payments may still change, apart from the matches that are not counted."""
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


def _how_to_mend(report: Report, position: int) -> str:
    """Say how to seat the right people in the stage after a corrected one, if that can be done."""
    event = report.event
    number = position + 1
    # `mending` finds the seats that can still be handed over, at tables that have not begun.
    if not tournament.mending(event, report.results, position):
        return _("That table has begun, so the seats stay as they are.")
    if event.stages[position].closed:
        return _("Reopen stage %(number)s and close it again, to mend the seats.", number=number)
    return _("Close stage %(number)s again, to mend the seats.", number=number)


def corrections(report: Report) -> list[str]:
    """A line for each stage in which a corrected score means that the wrong people went through."""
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


def without_a_seat(event: Event) -> list[str]:
    """Say who waits, who is absent this week, and who came back too late."""
    last = event.stages[-1] if event.stages and not event.finished else None
    # Those who `gave_up` withdrew, and came back too late to go through.
    gave_up = [person for stage in event.stages for person in stage.gave_up]
    too_late = [person for person in gave_up if person not in last.people] if last else []
    # Only a league has `fixtures`, its plan of who sits where in each week.
    groups: Sequence[tuple[str, Sequence[int]]] = (
        (
            N_("Waiting for a seat: %(names)s. A table needs three, and the others have begun."),
            last.waiting if last else (),
        ),
        (N_("Absent this week: %(names)s."), league.absent(event) if event.fixtures else ()),
        (N_("Back too late for a seat, as play has gone on: %(names)s."), too_late),
    )
    return [_(said, names=listed(event.names(people))) for said, people in groups if people]


def heading(event: Event) -> str:
    return f"{isolate(event_title(event))} · {long_date(event.day)}"


def progress(report: Report) -> str:
    """How far a tournament or a league has come: "Not finished · Week 2", or "Final standings"."""
    event = report.event
    if event.finished:
        return _("Final standings")
    present = stage_name(event, max(len(event.stages) - 1, 0))
    return f"{_('Not finished')} · {present}"


def still_playing(report: Report) -> list[str]:
    """A line that counts the finished tables, while some of the present stage are not."""
    results = [result for stage in report.event.stages[-1:] for result in report.results_of(stage)]
    finished = sum(result.finished for result in results)
    if report.event.finished or finished == len(results):
        return []
    return [_("Tables finished: %(count)s of %(all)s", count=finished, all=len(results))]


def _places(report: Report) -> list[str]:
    """The standings of a tournament or a league, a line for each person."""
    names = [isolate(name) for name in report.event.players]
    if not report.is_league:
        return [f"{own.rank}. {names[own.person]}" for own in report.standings]
    table = report.league_table
    return [f"{own.rank}. {names[own.person]} {league_points(own.points)}" for own in table]


def event_as_text(report: Report) -> str:
    """A tournament's or a league's results as plain text, to paste into a chat."""
    blocks = [[progress(report), *still_playing(report)], _places(report), warnings(report)]
    return "\n\n".join("\n".join(block) for block in [[heading(report.event)], *blocks] if block)
