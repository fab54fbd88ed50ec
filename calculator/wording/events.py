"""Evenings and tournaments in words."""

from dataclasses import replace

from calculator.events.event import Event
from calculator.events.ranking import Cut
from calculator.events.report import NotCounted, Report
from calculator.game.errors import N_
from calculator.game.points import MINUS, Hundredths, show_amount, show_points
from calculator.game.text import LONGEST_TITLE
from calculator.wording.language import _, isolate, listed, long_date
from calculator.wording.results import headline

KIND_WORDS = {"evening": N_("An evening"), "tournament": N_("A tournament")}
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
    "damaged": N_(
        "%(match)s is not counted, as it is damaged in the database. "
        "The host can mend it from a backup."
    ),
}


def event_title(event: Event) -> str:
    return event.name or _(KIND_WORDS[event.kind])


def stage_name(number: int, tables: int) -> str:
    return _("The final") if tables == 1 else _("Stage %(number)s", number=number)


def match_title(event: Event, position: int, table: int) -> str:
    """The table comes first, as a TV cuts a title short."""
    tables = len(event.stages[position].tables)
    if event.kind == "evening":
        parts = [_("Match %(number)s", number=position + 1)]
    else:
        parts = [_("Table %(number)s", number=table)] * (tables > 1)
        parts.append(stage_name(position + 1, tables))
    return " · ".join(filter(None, [*parts, event.name]))[:LONGEST_TITLE]


def balance(amount: Hundredths) -> str:
    return (MINUS if amount < 0 else "+" if amount else "") + show_amount(amount)


def merit(value: float) -> str:
    return f"{float(value):.2f}".replace("-", MINUS)


def closing_payments(report: Report) -> list[str]:
    names, said = report.event.players, N_("%(name)s pays %(amount)s to %(other)s.")
    return [
        _(said, name=names[payer], amount=show_amount(amount), other=names[payee])
        for payer, payee, amount in report.payments
    ]


def why_not_counted(report: Report, match: NotCounted) -> str:
    name = match_title(replace(report.event, name=""), match.stage - 1, match.table)
    return _(_NOT_COUNTED[match.why], match=name)


def not_counted(report: Report) -> list[NotCounted]:
    """Those worth a warning. A tournament's tables are expected to be unfinished while it plays."""
    return [
        match
        for match in report.not_counted
        if report.is_evening or match.why == "damaged" or match.stage < len(report.event.stages)
    ]


def warnings(report: Report) -> list[str]:
    return [why_not_counted(report, match) for match in not_counted(report)]


def left_out_of(event: Event, count: int) -> str:
    """After an import or a restore."""
    return _(
        "%(event)s, %(day)s: matches that could not join it: %(count)s. They were skipped, are "
        "deleted or in another event, or the event has gone on differently here.",
        event=event_title(event),
        day=long_date(event.day),
        count=count,
    )


def the_line(event: Event, line: Cut) -> str:
    """Why it runs where it does."""
    if not line.ground:
        return ""
    one, other = (event.players[each.person] for each in (line.through[-1], line.out[0]))
    return _(_GROUNDS[line.ground], one=one, other=other)


def corrections(report: Report) -> list[str]:
    names, lines = report.event.players, []
    said = N_(
        "After a correction in stage %(number)s, %(one)s should have gone through, not %(other)s."
    )
    for number, (missing, extra) in enumerate(report.mismatches, 1):
        if missing and extra:
            one, other = (listed(names[person] for person in each) for each in (missing, extra))
            lines.append(_(said, number=number, one=one, other=other))
    return lines


def event_as_text(report: Report) -> str:
    """To paste into a chat."""
    event, names = report.event, [isolate(name) for name in report.event.players]
    blocks = [[f"{isolate(event_title(event))} · {long_date(event.day)}"]]
    if not report.is_evening:
        blocks.append([f"{own.rank}. {names[own.person]}" for own in report.standings])
        blocks.append(warnings(report))
    else:
        blocks.append([])
        for own in report.tally:
            figures = [balance(own.balance)] * report.has_a_stake
            figures += [_("Wins") + f" {own.wins}", _("Points") + f" {show_points(own.points)}"]
            blocks[-1].append(f"{own.rank}. {names[own.person]} {' · '.join(figures)}")
        played = enumerate((report.results[table.match] for table in event.tables), 1)
        matches = [
            _("Match %(number)s", number=number) + f": {headline(each.result)}"
            for number, each in played
            if not each.is_damaged
        ]
        blocks += [[*warnings(report), *closing_payments(report)], matches]
    return "\n\n".join("\n".join(block) for block in blocks if block)
