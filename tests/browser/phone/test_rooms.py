"""Friends who play online, each in a browser of their own."""

import os
import re
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from calculator.settings import Settings
from calculator.storage.database.upgrade import open_database
from tests.browser.cards import DOUBLE_TAP, hand, set_speed, settled
from tests.browser.network import network_to
from tests.browser.table import IN_VIEW
from tests.browser.test_every_page import LONG_NAMES, check
from tests.real_server import Server
from tests.web.rooms.friends import let_pass

# While `window.plays` is true, the page makes each move as soon as it is asked for one.
PLAYS_BY_ITSELF = """window.plays = sessionStorage.plays === "true";
setInterval(() => {
    const choices = "#game:not([aria-busy]) :is(#hand .legal, #keys :enabled, .timed)";
    if (window.plays) document.querySelector(choices)?.click();
}, 20)"""
HALF_A_MINUTE_LATER = "now => { const real = Date.now; Date.now = () => real() + 31_000 }"


def let_play(table, plays=True):
    table.page.evaluate("plays => sessionStorage.plays = window.plays = plays", plays)


def open_a_room(table, name="Asha", rounds=None):
    """Returns the path of the link that invites."""
    page = table.page
    page.add_init_script(PLAYS_BY_ITSELF)
    page.goto("./")
    set_speed(table, "instant")
    table.link("Play with friends").click()
    page.get_by_label("Your name").fill(name)
    if rounds:
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        page.fill("#rounds", str(rounds))
        page.select_option("#tie", "share")
    table.button("Open a room").click()
    page.wait_for_url("**/seat/*")
    return f"/join/{seat_of(table)['invite_key']}"


def join(table, invitation, name):
    table.page.add_init_script(PLAYS_BY_ITSELF)
    table.page.goto(invitation)
    set_speed(table, "instant")
    table.page.get_by_label("name").fill(name)
    table.button("Join").click()
    table.page.wait_for_url("**/seat/*")


def seat_of(table):
    return table.server.call("GET", f"/api/v1/seats/{table.page.url.split('/')[4]}")[1]


def start(owner, guest, **options):
    join(guest, open_a_room(owner, **options), "Bikash")
    owner.expect_text("Bikash")
    owner.button("Start").click()
    settled(owner.page)
    guest.expect_text("Waiting for Asha…")


def totals(table):
    rows = table.page.locator(".scores tbody tr")
    expect(rows).to_have_count(4)
    return [row.locator("td").last.inner_text() for row in rows.all()]


@pytest.fixture
def own_server(request, tmp_path):
    """One that may be killed. It has two workers, and with `--postgresql` that database."""
    environment = dict(os.environ)
    with ExitStack() as stack:
        if request.config.getoption("postgresql"):
            database = request.getfixturevalue("cluster").empty_database()
            environment["CALLBREAK_DATABASE_URL"] = stack.enter_context(database)
        server = Server(tmp_path / "log", "--workers", "2", environment=environment)
        yield stack.enter_context(server)


@pytest.mark.long
def test_two_people_and_two_bots_finish_on_a_slow_link_whatever_happens(new_phone, own_server):
    settings = Settings.from_environment(own_server.environment)
    with network_to(own_server) as network, closing(open_database(settings)) as database:
        asha, bikash = phones = [new_phone(base_url=network.url) for _phone in range(2)]
        asha.server = bikash.server = own_server
        start(asha, bikash, rounds=3)

        def until_step(step):
            asha.wait_until(lambda: seat_of(asha)["step"] >= step)

        network.delay = 0.7
        for phone in phones:
            let_play(phone)
        until_step(8)
        bikash.page.reload()
        until_step(16)
        own_server.stop(kill=True)
        network.cut_streams()
        asha.expect_text("No connection.")
        own_server.start()
        until_step(24)
        network.delay = 0.05
        until_step(50)

        own_seat = bikash.page.url
        bikash.page.goto("/rules")
        asha.expect_text("Waiting for Bikash…")
        asha.wait_until(lambda: seat_of(asha)["turn"] == 1)
        let_pass(database, seconds=31)
        asha.page.evaluate(HALF_A_MINUTE_LATER)
        asha.button("Let a bot play for them").click()
        asha.expect_text("bot plays")
        asha.expect_text("Round 3 of 3")
        let_play(asha, False)
        bikash.page.goto(own_seat)
        bikash.button("Take my seat back").click()
        expect(asha.page.get_by_text("bot plays")).to_have_count(0)
        let_play(asha)

        until_step(3 * 56)
        for phone in phones:
            phone.button("Rematch").wait_for()
        seat = seat_of(asha)
        result = own_server.call("GET", f"/api/v1/matches/{seat['watch_key']}")[1]["result"]
        written = [f"{total:.1f}".replace("-", "−") for total in sorted(result["totals"])[::-1]]
        assert (seat["step"], totals(asha), totals(bikash)) == (3 * 56, written, written)


@pytest.mark.long
def test_the_owner_sees_who_comes_and_a_double_tap_frees_one_seat(new_phone):
    owner, *guests = (new_phone() for _phone in range(3))
    invitation = open_a_room(owner)
    assert owner.page.locator("#room-link").input_value().endswith(invitation)
    assert owner.page.evaluate(IN_VIEW.partition(" && doc")[0], [".qr", "#starting .primary"])
    join(guests[0], invitation, "Bikash")
    guests[1].page.goto(invitation)
    guests[1].page.get_by_label("name").fill("bikash")
    guests[1].button("Join").click()
    guests[1].expect_text("Two players are called bikash.")
    guests[1].page.get_by_label("name").fill("Chandra")
    guests[1].button("Join").dblclick()
    expect(owner.page.locator("#seats bdi")).to_have_text(["Asha", "Bikash", "Chandra"])
    guests[0].page.goto("/rules")
    owner.button("Remove Bikash").dblclick(delay=100)
    guests[0].page.goto(invitation)
    guests[0].button("Join").click()  # His name is remembered, and his old seat forgotten.
    expect(owner.page.locator("#seats bdi")).to_have_text(["Asha", "Chandra", "Bikash"])
    guests[0].expect_text("Waiting for Asha to start…")
    owner.button("Remove Bikash").click()
    guests[0].expect_text("The seat may have been freed")
    owner.button("Start").click()
    guests[1].expect_text("Waiting for Asha…")
    guests[1].page.goto(invitation)
    guests[1].link("Back to your seat").click()
    assert len(hand(guests[1].page)) == 13
    guests[0].page.goto(invitation)
    guests[0].expect_text("This room's match has started.")


@pytest.mark.long
def test_a_move_shows_at_once_and_outlasts_a_lost_signal_and_a_reload(phone, other, network):
    start(phone, other)
    network.holds = f"/api/v1/seats/{seat_of(phone)['seat_key']}/moves"
    phone.page.click("#keys [value='4']")
    expect(phone.page.locator(".player.at-0")).to_contain_text("call 4")
    phone.page.reload()
    expect(phone.page.locator(".player.at-0")).to_contain_text("call 4")
    assert seat_of(phone)["step"] == 0
    network.holds = None
    expect(other.page.locator(".player.at-3")).to_contain_text("call 4")
    assert seat_of(phone)["step"] == 1


@pytest.mark.long
def test_a_seat_moves_to_another_phone_and_a_late_move_from_the_first_is_dropped(new_phone):
    asha, bikash, second = (new_phone() for _phone in range(3))
    start(asha, bikash)
    asha.link("More").click()
    asha.page.get_by_text("Move to another phone").click()
    second.page.goto(asha.page.locator("#room-link").input_value())
    asha.link("Back to the game").click()
    assert hand(second.page) == hand(asha.page) != hand(bikash.page)
    settled(asha.page)
    with asha.offline():
        asha.page.click("#keys [value='9']")
        asha.expect_text("Your move is kept")
        settled(second.page)
        second.page.click("#keys [value='3']")
        expect(bikash.page.locator(".player.at-3")).to_contain_text("call 3")
    expect(asha.page.locator(".player.at-0")).to_contain_text("call 3")


@pytest.mark.long
def test_a_page_in_the_background_says_when_its_turn_comes(table, other):
    start(table, other)
    other.page.evaluate("""() => {
        window.buzzes = 0;
        navigator.vibrate = () => buzzes++;
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
    }""")
    assert "Your turn" not in other.page.title()
    table.page.click("#keys [value='3']")
    expect(other.page).to_have_title(re.compile("^● Your turn"))
    assert other.page.evaluate("buzzes") == 1


@pytest.mark.long
def test_the_end_leads_to_the_sheet_the_coach_and_one_rematch(table, other):
    start(table, other, rounds=1)
    held = [card.get_attribute("aria-label") for card in other.page.locator("#hand button").all()]
    for phone in (table, other):
        let_play(phone)
    other.button("Rematch").wait_for()
    for phone in (table, other):
        let_play(phone, False)
    other.page.wait_for_timeout(DOUBLE_TAP)
    other.link("See the cards").click()
    own = other.page.locator("h2:has(bdi:text-is('You')) + .fan .card")
    expect(own).to_have_count(13)
    assert [card.get_attribute("aria-label") for card in own.all()] == held
    other.link("Ask the coach").click()
    other.expect_text(re.compile("You called 2|your call of 2", re.IGNORECASE))
    other.link("Back to the game").first.click()

    table.link("Home").click()
    table.page.locator(".matches a").first.click()  # The owner has the link to keep score.
    table.link("More").click()
    table.expect_text("Nobody can change its rounds")
    table.link("Back to the match").click()
    table.link("Back to the game").click()
    table.button("Rematch").click()
    other.button("Join the rematch").click()
    other.expect_text("How many tricks will you take?")
    table.expect_text("Waiting for Bikash…")


@pytest.mark.long
def test_these_pages_are_accessible_and_fit_320_pixels(new_phone):
    owner, guest = (new_phone(viewport={"width": 320, "height": 568}) for _phone in range(2))
    owner.page.goto("/friends")
    check(owner)
    invitation = open_a_room(owner, LONG_NAMES[0], rounds=1)
    guest.page.goto(invitation)
    guest.button("Join").wait_for()
    check(guest)
    join(guest, invitation, LONG_NAMES[1])
    owner.expect_text(LONG_NAMES[1])
    check(owner)
    owner.button("Start").click()
    for phone in (owner, guest):
        let_play(phone)
    guest.button("Rematch").wait_for()
    check(guest)
    guest.page.goto(f"{guest.page.url}/more")
    guest.page.wait_for_selector("#room-link", state="attached")
    check(guest)


@pytest.mark.long
def test_a_phone_that_only_keeps_score_fetches_nothing_of_rooms(phone, network, server):
    phone.start()
    fetched = [path for _method, path, _size in network.log if "/static/" in path]
    scripts = [server.call("GET", path)[1] for path in fetched if path.endswith(".js")]
    assert any(b"undertrump" in script for script in scripts)  # The bots work with no signal.
    assert not any(b"/stand-in" in script for script in scripts)
    assert [path for path in fetched if "/rooms" in path] == []
