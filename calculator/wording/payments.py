"""Who pays whom after a match for a stake, and why.

An *evening* is a series of matches whose money is settled together. A match's money `is_carried` if
it is part of one.

`result.settlement` is None if the match has no stake or no winner. Its `amounts` are each seat's
gain, which is negative for a payer. `show_amount` leaves the sign out.
"""

from calculator.scoring.points import show_amount, show_signed_amount
from calculator.scoring.result import Result
from calculator.scoring.settlement import Payment
from calculator.wording.language import _
from calculator.wording.results import names, place


def _reasons(result: Result, payment: Payment) -> str:
    """Say how a payment comes about, such as "20 for 3rd place, doubled for a total below zero"."""
    rank = place(result.ranks[payment.seat])
    amount = show_amount(payment.for_place, result.match.rules.currency)
    if payment.tied:
        reasons = [_("%(amount)s for a shared %(place)s place", amount=amount, place=rank)]
    else:
        reasons = [_("%(amount)s for %(place)s place", amount=amount, place=rank)]
    if payment.below_zero:
        reasons.append(_("doubled for a total below zero"))
    if payment.high_winner:
        reasons.append(_("doubled for the winner's high total"))
    return ", ".join(reasons)


def payments(result: Result, is_carried: bool = False) -> list[str]:
    """A line for each payer and each winner, unless the money `is_carried` to an evening."""
    settlement = result.settlement
    if not settlement:
        return []
    if is_carried:
        return [_("The money is carried to the evening. Settle up there, not here.")]
    if not settlement.payments:
        return [_("Everyone shares the win, so nobody pays.")]
    players = result.match.players
    currency = result.match.rules.currency
    lines = [
        _(
            "%(name)s pays %(amount)s to %(winners)s (%(why)s).",
            name=players[payment.seat],
            amount=show_amount(payment.amount, currency),
            winners=names(result.match, result.winners),
            why=_reasons(result, payment),
        )
        for payment in settlement.payments
    ]
    for seat in result.winners:
        amount = show_amount(settlement.amounts[seat], currency)
        lines.append(_("%(name)s receives %(amount)s.", name=players[seat], amount=amount))
    return lines


def winnings_of(result: Result, seat: int) -> str:
    """What a seat has won or lost, such as "−Rs 20". It is "" if no money was played for."""
    if not result.settlement:
        return ""
    return show_signed_amount(result.settlement.amounts[seat], result.match.rules.currency)
