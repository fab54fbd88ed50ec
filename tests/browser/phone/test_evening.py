"""An evening on a phone, with and without a signal."""

from collections import Counter
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.phone.evenings import balances, begin, finish, play, proposed, state_of
from tests.browser.test_every_page import check
from tests.browser.test_front_door import SHARE_SHEET, shared
from tests.helpers import NAMES, pdf_text
from tests.web.events.running import ROUND, SIX

SEVEN = [*SIX, "Gita"]
FIRST_DAY = datetime(2026, 10, 20, 19).astimezone()


def won(names):
    return dict(zip(names, [60, -10, -20, -30], strict=True))


def play_on(table):
    table.link("More").click()
    table.link("Start an evening with this match").click()


@pytest.fixture
def second(new_phone, network):
    return new_phone(base_url=network.url).visit()


@pytest.mark.long
def test_seven_people_play_five_days_with_the_server_away_for_two(phone, network, server, pango):
    page, by_hand, matches = phone.page, Counter(dict.fromkeys(SEVEN, 0)), []
    page.add_init_script(SHARE_SHEET)
    for day in range(5):
        # The last match is begun at half past one at night.
        page.clock.set_system_time(FIRST_DAY + timedelta(day, hours=6.5 * (day == 4)))
        network.is_down = day in {1, 2}
        page.goto("/")
        if day:
            page.locator(".going-on a", has_text="An evening").click()
        else:
            begin(phone, SEVEN)
        matches.append(play(phone))
        if day == 1:
            page.get_by_text("Record a payment").click()
            page.get_by_label("Who paid").select_option(label="Deepa")
            page.get_by_label("To whom").select_option(label="Gita")
            page.get_by_label("Amount").fill("१२.५")
            phone.button("Record the payment").click()
        if day == 2:
            phone.start(["Gita", "Dipa", "Asha", "Esha"], rounds=1)
            finish(phone)
            play_on(phone)
            phone.link("Add this match to: An evening").click()
            page.get_by_label("Who is Dipa?").select_option(label="Deepa")
            phone.button("Add it to the evening").click()
            matches.append(["Gita", "Deepa", "Asha", "Esha"])
            phone.link("Edit: Match 1").click()
            phone.button("Remove from the evening").click()
            del matches[0]
        phone.expect_text("Standings")
        if not network.is_down:
            state_of(phone)
    for names in matches:
        by_hand.update(won(names))
    phone.button("End the evening").click()
    state, due = state_of(phone), Counter(by_hand)
    assert balances(phone) == by_hand == {own["name"]: own["balance"] for own in state["standings"]}
    due.update({"Deepa": 12.5, "Gita": -12.5})
    lines, debts = [], []
    for each in state["payments"]:
        due.update({each["from"]: each["amount"], each["to"]: -each["amount"]})
        amount = f"{each['amount']:.2f}".replace(".00", "")
        lines.append(f"{each['from']} pays {amount} to {each['to']}.")
        debts.append(f"{each['from']} owes {each['to']} {amount}")
    assert (set(due.values()), state["finished"]) == ({0}, True)
    days = [stage["tables"][0]["match"]["played_on"][-2:] for stage in state["stages"]]
    assert days == ["21", "22", "22", "23", "24"]
    expect(page.locator("#payments li > span")).to_have_text(debts)
    expect(page.locator("#payments li").first).to_be_in_viewport()
    phone.link("Share the result").click()
    text, _files = shared(phone)
    printed = pdf_text(server.call("GET", f"/e/{state['edit_key']}/sheet.pdf")[1])
    assert all(line in each for line in lines for each in (text, printed, page.evaluate("drawn")))
    phone.button("Reopen the evening").click()
    assert not state_of(phone)["finished"]


@pytest.mark.long
def test_an_evening_is_begun_mended_and_printed_with_no_signal(phone, network):
    network.is_down, page = True, phone.page
    play(begin(phone, SIX, stake=""))
    phone.link("The stake and the rules").click()
    page.get_by_label("Stake", exact=True).fill("10")
    page.get_by_label("Use this stake for the earlier matches too").check()
    check(phone)
    phone.button("Save").click()
    phone.link("Edit: Match 1").click()
    page.get_by_label("Seat 4").select_option(label="Esha")
    check(phone)
    phone.link("People").click()
    phone.button("Mark as left: Esha").click()
    expect(page.locator(".squaring li > span")).to_have_text(["Esha owes Asha 30"])
    check(phone)
    phone.button("Mark as paid").dblclick()
    phone.expect_text("Esha is settled up.")
    phone.link("Share").click()
    check(phone)
    phone.link("Print the results").click()
    phone.expect_text("Esha has paid 30 to Asha.")
    phone.button("Back").click()
    phone.expect_text("Next match")
    page.reload()
    check(phone)
    network.is_down = False
    state = state_of(phone)
    assert state["stages"][0]["tables"][0]["match"]["players"] == [*NAMES[:3], "Esha"]
    assert [(each["from"], each["amount"]) for each in state["payments"]] == [
        ("Chandra", 20),
        ("Bikash", 10),
    ]


@pytest.mark.long
def test_a_second_phones_proposal_follows_the_play(phone, second):
    state_of(begin(phone, SIX))
    second.page.goto(phone.page.url)
    expect(proposed(second)).to_have_text(NAMES)
    play(phone)
    expect(proposed(second)).to_have_text(["Asha", "Bikash", "Esha", "Farid"])
    second.button("Let last place sit out").click()
    expect(proposed(second)).to_have_text([*NAMES[:3], "Esha"])
    phone.button("Mark as paid").first.dblclick()
    second.expect_text("Deepa has paid 30 to Asha.")
    assert len(state_of(second)["paid"]) == 1


@pytest.mark.long
def test_a_tap_too_many_on_start_leaves_no_empty_match(phone):
    page = begin(phone, SIX).page
    for swapped in ("", "", "Asha"):
        if swapped:
            phone.button(swapped).click()
        phone.button("Start").press("Enter")
        page.wait_for_selector("body.match")
        page.go_back()
        assert len(state_of(phone)["stages"]) == 1
    phone.link("People").click()
    phone.button("Mark as left: Esha").click()
    assert state_of(phone)["stages"] == []


@pytest.mark.long
def test_numbers_for_a_match_that_was_said_not_to_be_played_bring_it_back(phone, second):
    state_of(begin(phone, SIX))
    second.page.goto(phone.page.url)
    phone.button("Start").click()
    phone.page.wait_for_url("**/m/*")
    second.expect_text("No round is complete yet.")
    with phone.offline():
        finish(phone)
        second.button("It was not played").click()
        assert state_of(second)["stages"] == []
    second.expect_text("Deepa owes Asha 30")


@pytest.mark.long
def test_of_two_changes_to_one_name_the_later_stands_and_both_phones_are_told(phone, second):
    def rename(table, name):
        table.page.get_by_label("Whose name").select_option(label="Asha")
        table.page.get_by_label("Name", exact=True).fill(name)
        table.button("Save the name").click()

    state_of(begin(phone, SIX))
    phone.link("People").click()
    phone.expect_text("Correct a name")
    second.page.goto(phone.page.url)
    second.expect_text("Correct a name")
    with second.offline():
        rename(second, "Usha")
        rename(phone, "Aasha")
        assert state_of(phone)["players"][0] == "Aasha"
    second.expect_text("Your change came later, and stands.")
    phone.expect_text("Aasha is now called Usha.")


@pytest.mark.long
def test_stopping_early_can_leave_a_match_out_of_the_money(phone):
    begin(phone, NAMES).button("Start").click()
    finish(phone)
    phone.one_more_round()
    phone.link("More").click()
    phone.button("Stop early, with no money paid").click()
    phone.link("Next match").click()
    assert {own["balance"] for own in state_of(phone)["standings"]} == {0}
    phone.link("Edit: Match 1").click()
    phone.page.get_by_label("counts for the money").check()
    assert state_of(phone)["standings"][0]["balance"] == 60


@pytest.mark.long
def test_two_phones_that_play_on_from_one_match_get_one_evening(phone, second):
    phone.open([ROUND[4]], rules={"rounds": 1, "stake": 10})
    for table in (second.join(phone), phone):
        play_on(table)
    for table, name in ((phone, "Esha"), (second, "Farid")):
        table.page.get_by_label("Who else?").fill(name)
        table.button("Start").click()
        state = state_of(table)
    assert (state["players"], len(state["stages"]), second.page.url) == (SIX, 1, phone.page.url)


@pytest.mark.long
def test_the_link_to_watch_changes_nothing_and_a_replaced_link_is_followed(phone, second):
    play(begin(phone, NAMES))
    second.page.goto(f"/e/{(old := state_of(phone))['watch_key']}")
    second.expect_text("Deepa owes Asha 30")
    expect(second.page.locator("main button")).to_have_count(0)
    phone.link("Share").click()
    phone.page.get_by_text("More options").click()
    phone.button("Replace the links").click()
    phone.expect_text("The old links no longer work.")
    assert state_of(phone)["edit_key"] != old["edit_key"]
    second.expect_text("No event has this link.")


@pytest.mark.long
def test_a_pasted_list_is_shown_first_and_recent_names_are_offered(phone):
    phone.start().link("Home").click()
    phone.link("An evening").click()
    phone.page.get_by_label("Names, one a line").fill("1. Esha 9841234567\n2. Farid")
    phone.button("Start").click()
    phone.expect_text("Names found: 2.")
    phone.button("Asha").click()
    check(phone)
    phone.button("Start").click()
    expect(proposed(phone)).to_have_text(["Esha", "Farid", "Asha"])


@pytest.mark.long
def test_two_phones_with_no_signal_keep_their_own_matches_payments_and_people(
    phone, second, network
):
    """They begin from one match that was started by a stray tap, and a list of 11."""
    state_of(begin(phone, [*SEVEN, "Hari", "Indu", "Jaya", "Kiran"]))
    phone.button("Start").click()
    phone.page.wait_for_url("**/m/*")
    phone.page.go_back()
    state_of(phone)
    second.page.goto(phone.page.url)
    expect(proposed(second)).to_have_text(NAMES)
    network.is_down = True
    for table, name in ((phone, "Lila"), (second, "Mina")):
        table.page.reload()
        table.expect_text("No connection")
        play(table)
        table.button("Mark as paid").first.click()
        table.link("People").click()
        table.page.get_by_label("Someone arrives").fill(name)
        table.button("Add").click()
    network.is_down = False
    state_of(second)
    state = state_of(phone)
    assert (len(state["stages"]), len(state["players"])) == (2, 13)
    phone.link("Matches").click()
    phone.button("No, two payments").click()
    paid = state_of(phone)["paid"]
    assert [(each["from"], each["amount"]) for each in paid] == [("Deepa", 30)] * 2
