"""Evenings and tournaments in words."""

from calculator.events.event import Event
from calculator.events.ranking import Cut
from calculator.events.report import Report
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
    else:
        blocks.append([])
        for own in report.tally:
            figures = [balance(own.balance)] * report.has_a_stake
            figures += [_("Wins") + f" {own.wins}", _("Points") + f" {show_points(own.points)}"]
            blocks[-1].append(f"{own.rank}. {names[own.person]} {' · '.join(figures)}")
        each = (report.results[table.match].result for table in event.tables)
        matches = [
            _("Match %(number)s", number=n) + f": {headline(r)}" for n, r in enumerate(each, 1)
        ]
        blocks += [closing_payments(report), matches]
    return "\n\n".join("\n".join(block) for block in blocks if block)
