"""Recording an evening's payments, and taking them back.

`evening.paid` has the phones' records of payments. Two phones may record the same payment, and the
two records then share a `payment_id`. `evening.cash` has only the first record of each payment.

The phone makes the same changes by itself, in `frontend/src/events/changes.ts`.
"""

from collections.abc import Collection
from dataclasses import replace

from calculator.events.evenings.evening import Evening, Paid, Who
from calculator.events.evenings.people import known
from calculator.scoring.errors import N_, Refusal
from calculator.scoring.points import Hundredths

MOST_PAYMENTS = 1000


def _unseen_twin(evening: Evening, record: Paid, seen: Collection[str]) -> Paid | None:
    """A payment of the same amount between the same people, of which the phone had no record."""
    seen_payments = {each.payment_id for each in evening.paid if each.id in seen}
    for each in evening.cash:
        has_same_people = each.payer == record.payer and each.payee == record.payee
        is_alike = has_same_people and each.amount == record.amount
        if is_alike and each.payment_id not in seen_payments:
            return each
    return None


def pay(evening: Evening, record: Paid, seen: Collection[str] | None = None) -> Evening:
    """Add a record of a payment. `seen` has the ids of those that its phone knew, by default all.

    If it is just like a payment that the phone did not know, it is taken for a second record of
    that one. It is then doubtful, until someone answers with `decide`.
    """
    if any(each.id == record.id for each in evening.paid):
        return evening
    if len(evening.paid) >= MOST_PAYMENTS:
        problem = N_("An evening has %(most)s payments at most. Start another.")
        raise Refusal("too_many_payments", problem, most=MOST_PAYMENTS)
    twin = None if seen is None else _unseen_twin(evening, record, seen)
    if twin:
        record = replace(record, same_as=twin.payment_id)
    taken_back = evening.taken_back - {record.id}
    return replace(evening, paid=(*evening.paid, record), taken_back=taken_back)


def record_payment(
    evening: Evening,
    id: str,
    payer_and_payee: tuple[Who, Who],
    amount: Hundredths,
    seen: Collection[str] | None,
) -> Evening:
    """Do what `pay` does, for two people who are given by name."""
    evening, (payer, payee) = known(evening, *payer_and_payee)
    return pay(evening, Paid(id, payer, payee, amount), seen)


def decide(evening: Evening, id: str, *, is_same: bool) -> Evening:
    """Answer whether a doubtful record is the same payment as the one in its `same_as`."""

    def decided(record: Paid) -> Paid:
        if record.id != id or not record.same_as:
            return record
        return replace(record, same_as=record.same_as if is_same else "", is_confirmed=is_same)

    return replace(evening, paid=tuple(map(decided, evening.paid)))


def take_back(evening: Evening, id: str) -> Evening:
    """Take back one record. If another phone has recorded the same payment, its record stays."""
    left = tuple(each for each in evening.paid if each.id != id)
    if len(left) == len(evening.paid):
        return evening
    return replace(evening, paid=left, taken_back=evening.taken_back | {id})


def take_back_payment(evening: Evening, id: str) -> Evening:
    """Take back the record with this id, and every other record of the same payment."""
    wanted = {each.payment_id for each in evening.paid if each.id == id}
    if not wanted and id not in evening.taken_back:
        raise Refusal("not_found", N_("This evening has no such payment."))
    for record in [each for each in evening.paid if each.payment_id in wanted]:
        evening = take_back(evening, record.id)
    return evening
