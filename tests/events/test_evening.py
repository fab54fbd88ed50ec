from datetime import date, datetime
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.events import changes
from calculator.events.evenings import merging, money, turns
from calculator.events.evenings.evening import Paid, Who
from calculator.events.evenings.payments import fewest_payments, proposals
from calculator.events.event import playing_day
from calculator.events.versions import goes_further
from calculator.scoring.errors import Refusal
from calculator.scoring.match import Round
from tests.events.playing import Hall


def cleared(balances, payments):
    left = dict(balances)
    for payer, payee, amount in payments:
        assert amount > 0
        left[payer] += amount
        left[payee] -= amount
    return not any(left.values())


def fewest_possible(amounts):
    """By trying every group that the first could settle with."""
    if not (amounts := [amount for amount in amounts if amount]):
        return 0
    first, rest = amounts[0], amounts[1:]
    return min(
        size + fewest_possible([amount for n, amount in enumerate(rest) if n not in group])
        for size in range(1, len(amounts))
        for group in combinations(range(len(rest)), size)
        if first + sum(rest[n] for n in group) == 0
    )


def test_the_example_of_the_rules_takes_two_payments():
    assert fewest_payments((30, 10, -10, -30)) == ((3, 0, 30), (2, 1, 10))


@given(st.lists(st.integers(-6, 6), min_size=2, max_size=9))
def test_the_payments_clear_any_balances_and_no_fewer_could(amounts):
    balances = dict(enumerate([*amounts, -sum(amounts)]))
    payments = fewest_payments(tuple(balances.values()))
    assert (cleared(balances, payments), len(payments)) == (
        True,
        fewest_possible(balances.values()),
    )


@given(st.integers(3, 12), st.integers(0, 999), st.integers(1, 8))
def test_any_evening_takes_turns_and_its_balances_add_up_to_zero(people, seed, matches):
    hall = Hall("evening", people, seed, stake=5, rounds=1, tie="share", double_if_negative=True)
    for _match in range(matches):
        hall.do(changes.Advance()).play()
    report = hall.report
    balances, played = (
        {o.person: o.balance for o in report.standings},
        [o.matches for o in report.standings],
    )
    assert (sum(balances.values()), cleared(balances, report.payments)) == (0, True)
    assert (sum(played), max(played) - min(played) <= 1) == (matches * min(people, 4), True)
    assert [own.exact for own in report.standings] == sorted(o.exact for o in report.standings)[
        ::-1
    ]


@pytest.fixture
def hall():
    """Of six. In the first match, P0 to P3 have 2.0, 5.0, −4.0 and 4.0."""
    hall = Hall("evening", 6, rounds=1).do(changes.Advance())
    hall.enter(hall.tables[0], Round((2, 5, 4, 4), (2, 5, 2, 4)))
    return hall


def test_those_who_have_played_fewest_and_sat_out_longest_are_next(hall):
    assert hall.do(changes.Advance()).tables[0].people == (0, 1, 4, 5)
    hall.play().do(changes.AddPeople(["Late"])).set_away(4, True)
    assert turns.queue(hall.event, hall.results) == [6, 2, 3, 5, 0, 1]


def test_with_no_stake_the_standings_go_by_wins_and_then_points(hall):
    ranks = [(own.person, own.rank) for own in hall.report.standings]
    assert ranks == [(1, 1), (3, 2), (0, 3), (4, 4), (5, 4), (2, 6)]
    assert (hall.report.has_a_stake, hall.report.payments) == (False, ())


def start(people):
    return changes.StartMatch([Who(f"P{person}") for person in people])


def test_start_makes_a_new_match_whatever_is_being_played(hall):
    hall.do(start([1, 2, 3])).do(start([1, 2, 3]))
    hall.enter(hall.tables[0], Round((2, 2, 2)))
    hall.do(start([0, 1, 2])).set_away(0, True)
    seated = [table.people for table in hall.event.tables]
    assert seated == [(0, 1, 2, 3), (1, 2, 3), (1, 2, 3), (0, 1, 2)]
    with pytest.raises(Refusal, match="not finished"):
        hall.do(changes.Advance())


def test_more_than_twelve_people_need_at_most_one_payment_fewer_than_they_are():
    dues = (*range(1, 24), -sum(range(1, 24)))
    left = list(dues)
    for payer, payee, amount in (payments := fewest_payments(dues)):
        left[payer] += amount
        left[payee] -= amount
    assert (left, len(payments)) == ([0] * 24, 23)


def test_two_phones_that_each_record_a_payment_twice_have_two_payments(hall):
    event = hall.event
    for id, seen in (("a1", []), ("a2", ["a1"]), ("b1", []), ("b2", ["b1"])):
        event = money.pay(event, Paid(id, 0, 1, 500), seen)
    assert [each.id for each in event.cash] == ["a1", "a2"]
    assert [(each.id, each.same_as) for each in event.doubtful] == [("b1", "a1"), ("b2", "a2")]
    event = money.take_back(event, "a1")
    assert [each.id for each in event.cash] == ["a2", "b1"]
    assert [each.id for each in event.doubtful] == ["b2"]


def test_two_copies_of_an_evening_keep_what_each_took_back_and_decided(hall):
    both = money.pay(hall.event, Paid("early", 2, 3, 100))
    ours = money.pay(both, Paid("a", 0, 1, 500))
    theirs = money.pay(money.take_back(both, "early"), Paid("b", 0, 1, 500))
    merged = merging.with_payments_of(ours, theirs)
    assert ([each.id for each in merged.cash], len(merged.doubtful)) == (["a"], 1)
    for is_same, count in ((True, 1), (False, 2)):
        again = merging.with_payments_of(merged, money.decide(merged, "b", is_same=is_same))
        assert (len(again.cash), again.doubtful) == (count, [])


@given(st.lists(st.integers(-4, 4), min_size=3, max_size=9), st.randoms())
def test_recording_a_proposed_payment_leaves_the_others_as_they_were(amounts, chance):
    dues, paid = [*amounts, -sum(amounts)], []
    left = list(proposals(tuple(dues), paid))
    while left:
        payer, payee, amount = left.pop(chance.randrange(len(left)))
        dues[payer] += amount
        dues[payee] -= amount
        paid.append(Paid(str(len(paid)), payer, payee, amount))
        assert list(proposals(tuple(dues), paid)) == left
        assert len(left) == fewest_possible(dues)


@pytest.mark.parametrize(
    ("pots", "balances"),
    [(3, [7000, 7000, 7000]), (2, [4667, 4667, 4666]), (1, [2334, 2333, 2333])],
)
def test_shares_of_a_pot_are_rounded_once_and_change_no_rank(pots, balances):
    """Three of five share each win, and the other two pay 30 and 40."""
    hall = Hall("evening", 5, stake=10, rounds=1, tie="share")
    for _pot in range(pots):
        hall.do(start(range(5)))
        hall.enter(hall.tables[0], Round((3, 3, 3, 2, 3), (3, 3, 3, 1, 0)))
    winners = [(own.person, own.rank, own.balance) for own in hall.report.standings[:3]]
    assert winners == [(person, 1, amount) for person, amount in enumerate(balances)]


@pytest.mark.parametrize(("void", "balance"), [(False, 6000), (True, 0)])
def test_a_match_that_is_stopped_early_counts_for_the_money_if_they_say_so(void, balance):
    hall, first = Hall("evening", 4, stake=10, rounds=2), Round((5, 4, 2, 3), (6, 4, 2, 1))
    (table,) = hall.do(changes.Advance()).tables
    hall.enter(table, first, stopped=True)
    hall.do(changes.SetVoid(table.match, void))
    assert (hall.report.standings[0].balance, hall.report.standings[0].wins) == (balance, 1)
    hall.enter(table, first, first, stopped=False)
    assert hall.report.standings[0].balance == 6000


def test_someone_who_leaves_is_unseated_from_a_match_that_has_not_begun(hall):
    assert hall.do(changes.Advance()).set_away(4, True).tables[0].people == (0, 1, 2, 5)


@pytest.mark.parametrize(("time", "day"), [("05:59", 17), ("06:00", 18), ("23:59", 18)])
def test_a_match_begun_before_six_in_the_morning_has_the_day_before(time, day):
    assert playing_day(datetime.fromisoformat(f"2026-01-18 {time}")) == date(2026, 1, day)


def test_two_people_who_never_sat_together_are_merged_with_one_balance():
    hall = Hall("evening", 5, stake=10, rounds=1)
    for people in ([0, 1, 2, 3], [0, 1, 2, 4]):
        hall.do(start(people))
        hall.enter(hall.tables[0], Round((5, 4, 2, 3), (6, 4, 2, 1)))
    hall.do(changes.RecordPayment("to_the_winner", Who("P3"), Who("P0"), 3000))
    hall.do(changes.RecordPayment("to_themselves", Who("P4"), Who("P3"), 500))
    with pytest.raises(Refusal, match="P3 and P0 have played in one match"):
        hall.do(changes.MergePeople(Who("P3"), Who("P0")))
    known_as = Who("P3", hall.event.ids[3][0])
    hall.do(changes.MergePeople(known_as, Who("P4")))
    assert hall.event.players == ("P0", "P1", "P2", "P4")
    assert [table.people for table in hall.event.tables] == [(0, 1, 2, 3)] * 2
    assert hall.event.cash == [Paid("to_the_winner", 3, 0, 3000)]
    # A phone that has not heard of the merge still reaches the right person.
    assert hall.do(changes.Leave(known_as)).event.away == {3}


def test_a_copy_from_before_a_merge_does_not_pass_for_a_later_one(hall):
    before = hall.event
    merged = hall.do(changes.MergePeople(Who("P5"), Who("P0"))).event
    assert not goes_further(before, merged)
