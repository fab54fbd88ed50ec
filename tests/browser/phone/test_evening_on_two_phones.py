"""Two phones run one evening, and neither guesses what the other has done."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone.evenings import balances, begin, expect_all_sent, finish, play, state_of
from tests.helpers import NAMES
from tests.web.events.running import ROUND

AFTER_TWO_MATCHES = {"Asha": 120, "Bikash": -20, "Chandra": -40, "Deepa": -60}


@pytest.fixture
def pair(phone, new_phone, network):
    """Two phones, each on the page of one evening."""
    state_of(begin(phone, NAMES))
    second = new_phone(base_url=network.url).visit().join(phone)
    second.page.wait_for_selector(".proposal")
    return phone, second


@pytest.fixture
def owing(pair):
    """One match has been played, so Deepa owes Asha 30."""
    play(pair[0])
    for table in pair:
        expect(table.page.locator("#payments li")).to_have_count(3)
    expect_all_sent(pair[0])
    return pair


def paid(table):
    return [(each["from"], each["to"], each["amount"]) for each in state_of(table)["paid"]]


def type_a_payment(table):
    table.page.get_by_text("Record a payment").click()
    table.page.get_by_label("Who paid").select_option(label="Bikash")
    table.page.get_by_label("To whom").select_option(label="Asha")
    table.page.get_by_label("Amount").fill("5")
    table.button("Record the payment").click()


@pytest.mark.long
def test_start_makes_a_new_match_while_another_phone_plays_one_with_no_signal(pair):
    first, second = pair
    first.button("Start").click()
    first.page.wait_for_url("**/m/*")
    with first.offline():
        finish(first)
        second.expect_text("Match 1 has no numbers here yet.")
        expect(second.link("Open Match 1")).to_be_visible()
        play(second)
        second.expect_text("Who owes whom so far")
    first.link("Next match").click()
    assert len(state_of(first)["stages"]) == 2
    for table in pair:
        table.wait_until(lambda table=table: balances(table) == AFTER_TWO_MATCHES)


@pytest.mark.long
@pytest.mark.parametrize("way", ["end", "leave", "rules"])
def test_nothing_drops_another_phones_match_for_looking_empty(pair, way):
    first, second = pair
    first.button("Start").click()
    second.expect_text("Match 1 has no numbers here yet.")
    if way == "end":
        second.button("End the evening").click()
    elif way == "leave":
        second.link("People").click()
        second.button("Mark as left: Asha").click()
    else:
        second.link("The stake and the rules").click()
        second.page.get_by_label("Stake", exact=False).first.fill("20")
        second.button("Save").click()
    assert len(state_of(second)["stages"]) == 1


@pytest.mark.long
def test_a_match_that_was_played_offline_reaches_the_server_with_its_rounds(pair, network):
    first, _second = pair
    with first.offline():
        play(first)
        network.log.clear()
    (stage,) = state_of(first)["stages"]
    assert stage["tables"][0]["match"]["rounds"] == [ROUND[4]]
    posted = [path.rpartition("/")[2] for method, path, _size in network.log if method == "POST"]
    assert posted == ["changes"]


@pytest.mark.long
def test_the_payments_are_not_final_while_numbers_wait_for_a_decision(owing):
    first, second = owing
    for table in owing:
        table.page.locator(".editable a").first.click()
    with second.offline():
        first.correct(1, "Deepa", 4)
        second.correct(1, "Deepa", 5)
        first.expect_saved()
    second.expect_text("Keep theirs")
    second.link("Next match").click()
    second.expect_text("The payments are not final")
    second.link("Decide now").click()
    second.button("Keep theirs").click()
    second.link("Next match").click()
    expect(second.page.get_by_role("heading", name="Who owes whom", exact=True)).to_be_visible()


@pytest.mark.long
def test_taking_back_a_payment_leaves_the_record_that_this_phone_never_saw(owing):
    first, second = owing
    with first.offline():
        first.button("Mark as paid").first.click()
        first.button("Undo").click()
        second.button("Mark as paid").first.click()
        expect_all_sent(second)
    assert paid(first) == [("Deepa", "Asha", 30)]
    expect(first.page.locator(".doubt")).to_have_count(0)


@pytest.mark.long
@pytest.mark.parametrize(("answer", "count"), [("Yes, one payment", 1), ("No, two payments", 2)])
def test_the_page_asks_whether_the_same_payment_on_two_phones_is_one(owing, answer, count):
    first, second = owing
    with first.offline():
        for table in owing:
            type_a_payment(table)
        expect_all_sent(second)
    assert paid(first) == [("Bikash", "Asha", 5)]
    second.expect_text("Is it one payment?")
    second.button(answer).click()
    assert paid(second) == [("Bikash", "Asha", 5)] * count
    expect(first.page.locator(".doubt")).to_have_count(0)
    first.button("Undo").first.click()
    assert len(paid(first)) == count - 1


@pytest.mark.long
def test_two_like_payments_on_one_phone_are_two(owing):
    for _twice in range(2):
        type_a_payment(owing[0])
    assert paid(owing[0]) == [("Bikash", "Asha", 5)] * 2


def rename(table, old, new):
    table.link("People").click()
    table.page.get_by_label("Whose name").select_option(label=old)
    table.page.get_by_label("Name", exact=True).fill(new)


@pytest.mark.long
def test_a_refused_change_is_set_aside_and_explained_and_later_ones_are_saved(pair):
    first, second = pair
    with second.offline():
        rename(second, "Deepa", "Gita")
        second.button("Save the name").click()
        second.page.get_by_label("Someone arrives").fill("Hari")
        second.button("Add").click()
        rename(first, "Asha", "Gita")
        first.button("Save the name").click()
        expect_all_sent(first)
    assert state_of(second)["players"] == ["Gita", "Bikash", "Chandra", "Deepa", "Hari"]
    second.page.reload()
    notice = second.page.locator(".not-saved")
    expect(notice).to_contain_text("Not saved: Deepa is now called Gita.")
    expect(notice).to_contain_text("These names are there more than once: Gita.")
    rename(second, "Gita", "Asha")
    second.button("Save the name").click()
    second.button("Try again").click()
    assert state_of(second)["players"] == ["Asha", "Bikash", "Chandra", "Gita", "Hari"]
    expect(notice).to_have_count(0)


@pytest.mark.long
def test_a_misspelt_person_is_merged_with_the_right_one(phone):
    play(begin(phone, [*NAMES, "Dipa"]))
    rename(phone, "Deepa", "Asha")
    phone.button("Save the name").click()
    phone.expect_text("Deepa and Asha have played in one match, so they are two people.")
    phone.button("Mark as left: Deepa").click()
    phone.link("Matches").click()
    play(phone)
    rename(phone, "Dipa", "deepa")
    phone.button("Merge them").click()
    phone.link("Matches").click()
    state = state_of(phone)
    assert {own["name"]: own["balance"] for own in state["standings"]} == balances(phone)
    assert (state["players"], state["away"]) == (NAMES, [])
    assert [stage["tables"][0]["match"]["players"] for stage in state["stages"]] == [NAMES] * 2
    assert balances(phone) == AFTER_TWO_MATCHES


@pytest.mark.long
def test_a_match_of_two_people_who_were_merged_meanwhile_can_still_be_added(
    phone, new_phone, network
):
    state_of(begin(phone, [*NAMES, "Esha"]))
    second = new_phone(base_url=network.url).visit().join(phone)
    second.page.wait_for_selector(".proposal")
    with second.offline():
        play(second)
        rename(phone, "Deepa", "Chandra")
        phone.button("Merge them").click()
        expect_all_sent(phone)
    second.expect_text("Two of its players have been merged into one person.")
    expect(second.page.get_by_text("taken out")).to_have_count(0)
    second.link("Choose who played").click()
    second.page.get_by_label("Who is Deepa?").select_option(label="Someone new")
    second.button("Add it to the evening").click()
    assert len(state_of(second)["stages"]) == 1
    expect(second.page.locator(".not-saved")).to_have_count(0)
