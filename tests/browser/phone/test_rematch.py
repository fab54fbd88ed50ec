"""A rematch that is begun on the phone."""

import pytest

from tests.browser.phone.helpers import expect_on_the_server
from tests.helpers import WORKED

ROUNDS = WORKED["rounds"]


@pytest.mark.long
@pytest.mark.parametrize("is_down", [False, True])
def test_one_more_round_is_not_handed_on(phone, network, stored, is_down):
    phone.start().play(ROUNDS)
    network.is_down = is_down
    phone.page.wait_for_selector(".shield", state="detached")
    phone.one_more_round()
    phone.play(ROUNDS[:1], first=6)
    phone.button("Rematch").click()
    phone.expect_text("Round 1 of 5")
    phone.page.go_back()
    phone.link("More").click()
    phone.page.goto("/")
    phone.expect_text("4 players · Standard · No stake")
    network.is_down = False
    phone.wait_until(lambda: len(stored()) == 2)
    assert stored()[1].match.rules.rounds == 5


@pytest.fixture
def late(phone, network, other, stored):
    """`phone` has tapped Rematch with no signal, after `other` began one and made its calls."""
    phone.open(ROUNDS)
    other.page.goto(f"/m/{stored()[0].key}")
    network.is_down = True
    other.button("Rematch").click()
    other.tap(3, 3, 3, 3)
    expect_on_the_server(other)
    phone.button("Rematch").click()
    phone.expect_question("What does Bikash call?")
    return phone


@pytest.mark.long
def test_a_late_phone_joins_the_rematch_that_is_under_way(late, network, stored):
    network.is_down = False
    late.expect_question("How many did Bikash win?")
    played, rematch = stored()
    assert (played.rematch_id, late.page.url[-32:]) == (rematch.id, rematch.key)


@pytest.mark.long
def test_a_late_phone_with_numbers_of_its_own_is_told_and_keeps_them(late, network, stored):
    late.tap(2, 2, 2, 2)
    network.is_down = False
    late.expect_text("Another phone began the rematch first.")
    late.expect_saved()
    played, first, second = stored()
    assert (played.rematch_id, second.match.rounds[0].calls) == (first.id, (2, 2, 2, 2))
    late.link("Go to the rematch").click()
    late.expect_row(1, "3", "?", "3", "3")
