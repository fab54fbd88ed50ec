from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.events import changes, evening
from calculator.events.payments import fewest_payments
from calculator.game.errors import Refusal
from calculator.game.match import Round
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
    assert fewest_payments(dict(enumerate([30, 10, -10, -30]))) == [(3, 0, 30), (2, 1, 10)]


@given(st.lists(st.integers(-6, 6), min_size=2, max_size=9))
def test_the_payments_clear_any_balances_and_no_fewer_could(amounts):
    balances = dict(enumerate([*amounts, -sum(amounts)]))
    payments = fewest_payments(balances)
    assert (cleared(balances, payments), len(payments)) == (
        True,
        fewest_possible(balances.values()),
    )


@given(st.integers(3, 12), st.integers(0, 999), st.integers(1, 8))
def test_any_evening_takes_turns_and_its_balances_add_up_to_zero(people, seed, matches):
    hall = Hall("evening", people, seed, stake=5, rounds=1, tie="share", double_if_negative=True)
    for _match in range(matches):
        hall.do(changes.advance).play()
    report = hall.report
    balances, played = (
        {o.person: o.balance for o in report.tally},
        [o.matches for o in report.tally],
    )
    assert (sum(balances.values()), cleared(balances, report.payments)) == (0, True)
    assert (sum(played), max(played) - min(played) <= 1) == (matches * min(people, 4), True)
    assert list(balances.values()) == sorted(balances.values(), reverse=True)


@pytest.fixture
def hall():
    """Of six. In the first match, P0 to P3 have 2.0, 5.0, −4.0 and 4.0."""
    hall = Hall("evening", 6, rounds=1).do(changes.advance)
    hall.enter(hall.tables[0], Round((2, 5, 4, 4), (2, 5, 2, 4)))
    return hall


def test_those_who_have_played_fewest_and_sat_out_longest_are_next(hall):
    assert hall.do(changes.advance).tables[0].people == (0, 1, 4, 5)
    hall.play().do(changes.add, ["Late"]).do(changes.set_away, 4, True)
    assert evening.queue(hall.event, hall.results) == [6, 2, 3, 5, 0, 1]


def test_last_place_makes_way(hall):
    assert evening.queue(hall.event, hall.results, last_makes_way=True) == [1, 3, 0, 4, 5, 2]


def test_with_no_stake_the_standings_go_by_wins_and_then_points(hall):
    ranks = [(own.person, own.rank) for own in hall.report.tally]
    assert ranks == [(1, 1), (3, 2), (0, 3), (4, 4), (5, 4), (2, 6)]
    assert (hall.report.has_a_stake, hall.report.payments) == (False, [])


def test_only_a_match_that_has_not_begun_is_seated_again(hall):
    hall.do(changes.advance).do(evening.seat, [1, 2, 3])
    assert [table.people for table in hall.event.tables] == [(0, 1, 2, 3), (1, 2, 3)]
    hall.enter(hall.tables[0], Round((2, 2, 2)))
    with pytest.raises(Refusal, match="not finished"):
        hall.do(evening.seat, [0, 1, 2])
