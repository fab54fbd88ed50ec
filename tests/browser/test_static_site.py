"""The scorer as static files, under a sub-path of a host that then goes away."""

import json

import pytest
from playwright.sync_api import expect

from calculator.files.match_file import match_data, match_from_data
from calculator.files.scorebook_file import Heading
from calculator.importing.reading import read_matches
from tests.browser import cards
from tests.browser.network import static_host
from tests.browser.phone import evenings
from tests.helpers import NAMES, WORKED, pdf_text, read, run
from tests.web.events.running import SIX

ROUNDS = WORKED["rounds"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    assert run("site", "-o", folder / "club/scores").exit_code == 0
    return folder


@pytest.fixture
def alone(new_phone, site):
    """A phone that has visited the static site, whose host has gone since."""

    def after_one_visit(**options):
        with static_host(site) as host:
            return new_phone(base_url=f"{host.url}/club/scores/", **options).visit()

    return after_one_visit


@pytest.mark.long
def test_a_whole_match_from_static_files_after_their_host_has_gone(alone):
    table = alone().start(stake=10)
    table.play([ROUNDS[0], ROUNDS[1], ROUNDS[1]])
    table.link("More").click()
    table.link("Edit the whole sheet").click()
    table.button("Remove round 3").click()
    table.button("Save").click()
    table.play(ROUNDS[2:], first=3)
    table.page.reload()
    table.expect_totals("13.2", "8.2", "1.7", "8.0")
    table.link("Print the score sheet").click()
    table.expect_text("Chandra pays 30 to Asha (30 for 4th place).")
    assert "Asha wins with 13.2." in pdf_text(table.page.pdf())
    table.button("Back").click()
    table.link("Share the result").click()
    assert "1. Asha 13.2\n2. Bikash 8.2\n" in table.page.locator("textarea").input_value()
    table.link("Back to the match").click()
    table.link("More").click()
    with table.page.expect_download() as download:
        table.button("JSON").click()
    match, notices = read(download.value.path().read_bytes())
    assert (match["rounds"], match["rules"]["stake"], notices) == (ROUNDS, 10, [])
    table.link("Back to the match").click()
    table.one_more_round()
    table.expect_question("What does Bikash call?")
    table.link("More").click()
    table.button("Rematch").dblclick()
    table.expect_text("Round 1 of 5")
    table.link("More").click()
    table.button("Delete the match").click()
    table.link("Home").click()
    expect(table.page.locator("section .matches li")).to_have_count(1)
    table.page.get_by_text("Deleted matches").click()
    table.link("Round 1 of 5").click()
    table.button("Bring it back").click()
    table.expect_text("Round 1 of 5")


@pytest.mark.long
def test_the_editable_sheet_prints_and_is_kept_with_no_server(alone):
    table = alone()
    table.link("Type a sheet").click()
    table.button("Fill in the example").click()
    table.button("Print the score sheet").click()
    table.expect_text("Asha wins with 13.2.")
    table.button("Back").click()
    table.button("Save as a match").click()
    table.expect_totals("13.2", "8.2", "1.7", "8.0")


@pytest.mark.long
def test_a_wrong_name_is_pointed_out_and_a_reload_keeps_the_form(alone):
    table = alone()
    for number, name in enumerate(["Asha", "Bikash", " asha", "Deepa"], 1):
        table.page.get_by_label(f"Player {number}", exact=True).fill(name)
    table.page.click("#options > summary")
    table.page.get_by_role("radio", name="Call bridge").check()
    table.button("Start").click()
    table.expect_text("Two players are called asha.")
    table.page.reload()
    table.page.get_by_label("Player 3", exact=True).fill("Chandra")
    table.button("Start").click()
    table.expect_text("Two over loses the call.")


def test_the_static_site_opens_in_the_phones_language_and_remembers_another(new_phone, site):
    with static_host(site) as host:
        table = new_phone(base_url=f"{host.url}/club/scores/", locale="bn-IN")
        expect(table.visit().page.locator("html")).to_have_attribute("lang", "bn")
        table.page.click(".languages summary")
        table.button("हिन्दी").click()
        expect(table.page.locator("html")).to_have_attribute("lang", "hi")
    table.page.goto("./")
    expect(table.page.locator("html")).to_have_attribute("lang", "hi")


@pytest.mark.long
def test_going_back_does_not_play_on_in_a_deleted_match(alone):
    table = alone().start()
    table.link("More").click()
    table.button("Delete the match").click()
    table.expect_text("This match is deleted")
    table.page.go_back()
    table.expect_text("This match is deleted")
    expect(table.page.locator("#keys")).to_have_count(0)


def saved_file(table, button="Save all matches as a file"):
    with table.page.expect_download() as download:
        table.page.get_by_role("button", name=button).first.click()
    return download.value.path().read_bytes()


def open_file(table, data):
    file = {"name": "all.json", "mimeType": "application/json", "buffer": data}
    table.page.get_by_label("Open a saved file").set_input_files(file)


@pytest.mark.long
def test_all_matches_go_to_another_phone_in_one_file_and_never_twice(alone):
    old, new = alone().start(stake=10), alone()
    old.play(ROUNDS)
    old.link("Home").click()
    old.start(["Gita", "Hari", "Indra", "दीपा"]).play(ROUNDS[:1])
    old.link("Home").click()
    earlier = saved_file(old, "Keep your matches")
    expect(old.page.locator("#keep")).to_have_count(0)
    old.link("Round 2 of 5").click()
    old.play(ROUNDS[1:3], first=2)
    old.link("Home").click()
    later = saved_file(old)
    for data, said in ((earlier, "2. Already here: 0"), (later, "0"), (earlier, "0")):
        open_file(new, b"\xef\xbb\xbf" + data)
        new.expect_text(f"Matches added: {said}.")
        new.page.reload()
    new.expect_text("Round 4 of 5")
    assert json.loads(saved_file(new)) == json.loads(later)
    assert [len(each.match.rounds) for each in read_matches(later)] == [5, 3]


@pytest.mark.long
def test_a_file_that_is_not_whole_adds_nothing(alone):
    table, good = alone(), match_data(match_from_data(WORKED))
    wrong = [
        {"rounds": [{"calls": [4, 3, 2, 3], "tricks": [4, 3, 3, 4]}]},
        {"rounds": [{"calls": [4, 3, 2, 3]}, ROUNDS[1]]},
        {"rounds": [{"calls": ["4", 3, 2, 3]}]},
        {"rules": good["rules"] | {"miss": "never"}},
        {"rules": good["rules"] | {"bonus": 1}},
        {"players": ["Asha", "asha", "Chandra", "Deepa"]},
        {"played_on": "2026-02-31"},
        {"first_dealer": 4},
    ]
    book = {"format": "callbreak-scorebook", "version": 1}
    files = [json.dumps(book | {"matches": [good, good | each]}) for each in wrong]
    for text in (*files, files[0][:99], "null", "Round,Asha"):
        open_file(table, text.encode())
        table.expect_text("Nothing was added.")
        table.page.reload()
    expect(table.page.locator(".matches li")).to_have_count(0)
    open_file(table, json.dumps(good).encode())
    table.expect_text("Asha wins with 13.2.")


@pytest.mark.long
def test_an_evening_needs_no_server_and_moves_to_a_new_phone_in_the_saved_file(alone, tmp_path):
    table, other = alone(), alone()
    evenings.play(evenings.begin(table, SIX))
    evenings.play(table)
    table.button("Mark as paid").first.click()
    table.link("Callbreak").click()
    with table.page.expect_download() as saving:
        table.button("Save all matches as a file").click()
    saving.value.save_as(file := tmp_path / "all.json")
    for _twice in range(2):
        other.page.set_input_files("[type=file]", file)
        other.expect_text("Matches added")
    other.page.locator(".going-on a", has_text="An evening").click()
    expect(other.page.locator("#paid span")).to_have_text(["Deepa has paid 30 to Asha."])
    owed = {"Bikash": -20, "Chandra": -20, "Esha": -20, "Deepa": -30, "Farid": -30}
    assert evenings.balances(other) == {"Asha": 120} | owed
    ((event, _id),) = Heading(json.loads(file.read_bytes())).book.events
    assert (len(event.matches), [each.amount for each in event.paid]) == (2, [3000])


@pytest.mark.long
def test_a_game_is_played_here_and_goes_to_another_phone_with_its_cards(alone):
    old, new = alone(), alone()
    cards.play_a_round(cards.deal(old))
    cards.play_until(old.page, "#hand .legal")
    held = cards.hand(old.page)
    old.link("Home").click()
    data = saved_file(old)
    assert [len(each.game.deals) for each in read_matches(data)] == [2]
    open_file(new, data.replace(b'"AS"', b'"KS"'))
    new.expect_text("Nothing was added.")
    open_file(new, data)
    new.expect_text("Matches added: 1.")
    new.button("Play the bots").click()
    assert cards.hand(new.page) == held
    new.link("More").click()
    new.link("Was that card legal?").click()
    for card in ("KH", "2C", "5S", "AH", "3H"):
        new.page.click(f"#deck [value='{card}']")
    new.page.reload()
    new.expect_text("was legal.")


def carry(source, target):
    """Save all on one phone, and open the file on the other. Both are then on Home."""
    for table in (source, target):
        table.page.goto("./")
    open_file(target, saved_file(source))


def open_the_evening(table):
    table.page.goto("./")
    table.page.locator(".matches a", has_text="An evening").click()
    table.page.wait_for_selector("#board")
    return table


def use_the_files(table):
    table.page.wait_for_selector("#versions")
    for box in table.page.locator("#versions [type=checkbox]").all():
        box.check()
    table.button("Use the file’s").click()
    table.expect_text("Matches added: 0.")


@pytest.fixture
def carried(alone):
    """An evening of two matches and one payment, on two phones. The first is on its page."""
    first, second = alone(), alone()
    evenings.play(evenings.begin(first, NAMES))
    evenings.play(first)
    first.button("Mark as paid").first.click()
    carry(first, second)
    second.expect_text("Matches added: 2.")
    return open_the_evening(first), second


@pytest.mark.long
def test_a_corrected_match_is_shown_beside_this_phones_and_counts_once(carried):
    first, second = carried
    first.page.locator(".editable a").first.click()
    first.correct(1, "Asha", 7)
    for answer, balance in (("Keep this phone’s", 120), ("Use the file’s", 30)):
        carry(first, second)
        second.expect_text("call, 5 → 7")
        second.expect_text("Asha −7.0")
        second.button(answer).click()
        second.expect_text("Matches added: 0. Already here: 2.")
        # With −7.0 she comes last in that match, and pays 30.
        assert evenings.balances(open_the_evening(second))["Asha"] == balance


@pytest.mark.long
def test_a_new_name_a_deletion_and_a_payment_taken_back_are_carried_over(carried):
    first, second = carried
    first.button("Undo").click()
    first.link("People").click()
    first.page.get_by_label("Whose name").select_option(label="Asha")
    first.page.get_by_label("Name", exact=True).fill("Aasha")
    first.button("Save the name").click()
    first.link("Matches").click()
    first.link("Edit: Match 2").click()
    first.button("Delete the match").click()
    carry(first, second)
    second.expect_text("Asha is now called Aasha.")
    use_the_files(second)
    open_the_evening(second)
    assert evenings.balances(second) == {"Aasha": 60, "Bikash": -10, "Chandra": -20, "Deepa": -30}
    expect(second.page.locator("#paid li")).to_have_count(0)
    carry(second, first)
    first.expect_text("Matches added: 0. Already here: 1.")


@pytest.mark.long
def test_a_stop_and_a_resumption_are_carried_over(alone):
    first, second = alone().start(), alone()
    first.play(ROUNDS[:2])
    address = first.page.url
    carry(first, second)
    for button, shown in (("Stop early", "Bikash wins"), ("Resume", "Round 3 of 5")):
        first.page.goto(f"{address}/more")
        first.button(button).click()
        carry(first, second)
        use_the_files(second)
        expect(second.page.locator("section .matches li")).to_contain_text([shown])


@pytest.mark.long
@pytest.mark.parametrize("has_ids", [True, False])
def test_a_file_leaves_alone_a_match_that_was_just_started_with_the_same_names(alone, has_ids):
    first, second = alone().start(), alone().start()
    first.play(ROUNDS)
    for table in (first, second):
        table.link("Home").click()
    data = json.loads(saved_file(first))
    if not has_ids:
        del data["matches"][0]["id"]
    for added in (1, 0):
        open_file(second, json.dumps(data).encode())
        second.expect_text(f"Matches added: {added}.")
    expect(second.page.locator("section .matches li")).to_contain_text(["Round 1", "Asha wins"])


@pytest.mark.long
def test_home_reminds_of_whatever_was_finished_or_corrected_since_the_last_save(alone):
    table = alone().start()
    table.play(ROUNDS[:4])
    address, reminder = table.page.url, table.page.locator("#keep")
    for change in (lambda: table.play(ROUNDS[4:], first=5), lambda: table.correct(1, "Asha", 3)):
        table.page.goto("#/")
        saved_file(table)
        expect(reminder).to_have_count(0)
        table.page.goto(address)
        change()
        table.page.goto("#/")
        expect(reminder).to_be_visible()
        table.page.goto(address)


@pytest.mark.long
def test_start_leaves_alone_an_empty_match_that_came_in_a_file(alone):
    first, second = alone(), alone()
    evenings.begin(first, NAMES).page.get_by_role("button", name="Start").click()
    first.expect_question("What does Asha call?")
    carry(first, second)
    second.expect_text("Matches added: 1.")
    evenings.play(open_the_evening(second))
    second.expect_text("Match 1 · Round 1 of 1")
