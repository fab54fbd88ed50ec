"""A slow link gets the same pages as a quick one, and as none."""

import pytest
from playwright.sync_api import expect

from calculator.storage.club import links
from calculator.storage.events import evenings
from calculator.storage.matches import housekeeping
from tests.browser.phone.helpers import expect_on_the_server, numbers
from tests.helpers import WORKED

ROUNDS = WORKED["rounds"]
CONTROLS = """() => [...document.querySelectorAll("main :is(a, button, input, select, summary)")]
    .map(each => each.ariaLabel || each.textContent || each.name)"""


@pytest.mark.long
def test_the_pages_have_the_same_controls_with_any_link(phone, network):
    phone.start().play(ROUNDS[:2])
    expect_on_the_server(phone)
    here = phone.page.url
    pages = ["/", here, f"{here}/more", f"{here}/rounds/1", f"{here}/edit"]
    for page in pages:
        phone.page.goto(page, wait_until="networkidle")

    def controls():
        return [phone.page.goto(page) and phone.page.evaluate(CONTROLS) for page in pages]

    with_a_quick_one = controls()
    network.works.clear()
    assert controls() == with_a_quick_one
    network.is_down = True
    network.works.set()
    assert controls() == with_a_quick_one
    assert min(map(len, with_a_quick_one)) > 15


@pytest.mark.long
def test_a_deleted_match_is_brought_back_on_a_slow_link(phone, network, stored):
    phone.start().play(ROUNDS[:1])
    expect_on_the_server(phone)
    network.delay = 0.7
    phone.link("More").click()
    phone.button("Delete the match").click()
    phone.wait_until(lambda: not stored())
    phone.page.reload()
    phone.button("Bring it back").click()
    phone.play(ROUNDS[1:2], first=2)
    phone.expect_saved()
    assert list(map(numbers, stored())) == [ROUNDS[:2]]


@pytest.mark.long
def test_a_match_that_is_deleted_before_starts_answer_comes_leaves_no_copy(phone, network, stored):
    network.loses_answers_of = "/offline/matches"
    phone.start().play(ROUNDS[:1])
    phone.wait_until(stored)
    phone.link("More").click()
    phone.button("Delete the match").click()
    phone.link("Home").click()
    network.loses_answers_of = None
    phone.wait_until(lambda: not stored())
    phone.page.get_by_text("Deleted matches").click()
    expect(phone.page.locator(".matches li")).to_have_count(1)
    phone.link("Asha leads with 4.0").click()
    phone.button("Bring it back").click()
    phone.wait_until(stored)
    assert list(map(numbers, stored())) == [ROUNDS[:1]]


@pytest.mark.long
def test_the_phone_that_replaces_the_links_goes_on_with_the_new_one(phone, network, stored):
    old = phone.open(ROUNDS[:1]).page.url
    phone.link("Share").click()
    phone.page.get_by_text("Shared with the wrong person?").click()
    phone.button("Replace the links").click()
    phone.expect_text("The old links no longer work.")
    network.is_down = True
    phone.page.goto("/")
    phone.link("Round 2 of 5").click()
    phone.play(ROUNDS[1:2], first=2)
    network.is_down = False
    phone.expect_saved()
    assert (list(map(numbers, stored())), phone.page.url != old) == ([ROUNDS[:2]], True)


@pytest.mark.long
def test_it_does_so_even_if_that_answer_is_lost(phone, network, stored):
    old = phone.open(ROUNDS[:1]).page.url
    network.loses_answers_of = f"/m/{old[-32:]}/new-links"
    phone.link("Share").click()
    phone.page.get_by_text("Shared with the wrong person?").click()
    phone.button("Replace the links").click()
    phone.wait_until(lambda: any(match.key != old[-32:] for match in stored()))
    phone.link("Back to the match").click()
    phone.play(ROUNDS[1:2], first=2)
    phone.expect_saved()
    assert list(map(numbers, stored())) == [ROUNDS[:2]]


@pytest.mark.long
def test_another_phone_does_not_learn_the_new_link(phone, database, stored):
    phone.open(ROUNDS[:1])
    links.replace_of_match(database, stored()[0].key)
    phone.play(ROUNDS[1:2], first=2)
    phone.link("Choose where it goes").click()
    assert list(map(numbers, stored())) == [ROUNDS[:1]]
    assert stored()[0].key not in phone.page.evaluate("JSON.stringify(localStorage)")


def test_an_erased_match_offers_no_undo_and_no_rematch(phone, database, stored):
    phone.open(ROUNDS)
    expect(phone.button("Rematch")).to_be_visible()
    key = stored()[0].key
    evenings.set_deleted(database, key, True)
    housekeeping.erase(database, key)
    phone.expect_text("or its match erased")
    for name in ("Undo", "Rematch", "Bring it back", "One more round"):
        expect(phone.button(name)).to_have_count(0)


def replace_links(table):
    table.link("Share").click()
    table.page.get_by_text("Shared with the wrong person?").click()
    table.button("Replace the links").click()
    table.expect_text("The old links no longer work.")


@pytest.mark.long
def test_back_after_replacing_the_links_still_finds_the_match(phone, stored):
    replace_links(phone.open(ROUNDS[:1]))
    phone.page.go_back()
    phone.page.wait_for_url(f"**/m/{stored()[0].key}/share")
    phone.expect_text("The result as text")


@pytest.mark.long
def test_a_tab_that_watches_never_gets_the_new_link_to_keep_score(phone, stored):
    phone.open(ROUNDS[:1])
    watch = f"/m/{stored()[0].watch_key}"
    tv = phone.page.context.new_page()
    tv.goto(watch, wait_until="networkidle")
    held = []
    tv.route("**/live/poll", held.append, times=1)
    replace_links(phone)
    phone.wait_until(lambda: held)
    with tv.expect_response("**/record*") as asked:
        held[0].continue_()
    assert (asked.value.status, tv.url.endswith(watch)) == (404, True)


@pytest.mark.long
def test_home_leads_to_the_link_that_still_works(phone, other, stored):
    other.page.goto(f"/m/{phone.open(ROUNDS[:1]).page.url[-32:]}")
    replace_links(phone)
    watch = f"/m/{stored()[0].watch_key}"
    other.page.goto(watch)
    other.link("Home").click()
    expect(other.link("Round 2 of 5")).to_have_attribute("href", watch)


@pytest.mark.long
def test_an_answer_from_before_a_deletion_does_not_undo_it(phone, stored):
    held = []
    phone.open(ROUNDS[:1]).page.route(
        "**/record*", lambda route: held.append((route, route.fetch())), times=1
    )
    phone.link("More").click()
    phone.wait_until(lambda: held)
    with phone.page.expect_response("**/live/deleted"):
        phone.button("Delete the match").click()
    for route, answer in held:
        route.fulfill(response=answer)
    with phone.page.expect_response(lambda got: "/live/poll" in got.url or "/record" in got.url):
        phone.page.evaluate("dispatchEvent(new Event('offline'))")  # So that it asks again.
    phone.expect_text("This match is deleted")


@pytest.mark.long
def test_a_forgotten_scorebook_leaves_no_link_on_the_phone(phone):
    key = phone.make_scorebook("Ours")[-32:]
    expect_on_the_server(phone.start())
    phone.link("More").click()
    phone.wait_until(lambda: phone.page.locator(f"a[href$='{key}']").count())
    phone.page.goto("/scorebooks")
    phone.page.get_by_text("Remove a club from this browser").click()
    phone.button("Remove it").click()
    phone.page.goto("/")
    phone.page.wait_for_function("key => !JSON.stringify(localStorage).includes(key)", arg=key)
