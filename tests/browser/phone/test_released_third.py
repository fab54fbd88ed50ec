"""What phones stored in `tests/released/3` opens whole. `tests/third_release.py` lists it."""

import json
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from calculator.importing.reading import read_matches
from tests.browser import cards
from tests.browser.network import static_host
from tests.browser.phone import evenings
from tests.browser.test_static_site import open_file, saved_file
from tests.helpers import run
from tests.real_server import Server
from tests.third_release import (
    CLUB_MATCHES,
    CORRECTED_TOTALS,
    DASHAIN_PAID,
    KEYS,
    SITE_MATCHES,
    THIRD,
    TIHAR_BALANCES,
    money_of,
    totals_in,
)

# With no signal, the phone corrected Indra's call to 3, played round 2, and began round 3's calls.
PLAYED_ON = "Gita 5.1, Hari 7.2, Indra -1.0, दीपा 5.0"
BEGUN_WITH_NO_SIGNAL = [
    "Tara -0.8, Uma -1.0, Vijay 5.6, Yash 1.0",
    # This is the third match of "Dashain".
    "Asha -3.0, Bikash 2.0, Chandra 3.0, Esha 6.0",
    # This is the only match of "Picnic", an evening with a stake of 5.
    "Gita 2.1, Hari 4.0, Indra 5.0, Jaya -2.0",
]
DASHAIN_BALANCES = {"Asha": 10, "Bikash": 30, "Chandra": -30, "Deepa": -40, "Esha": 30}
# The first was proposed, and the second typed. Chandra's 17.50 to Esha was taken back.
PAID_WITH_NO_SIGNAL = [("Asha", "Bikash", 30), ("Bikash", "Esha", 5)]
PICNIC_BALANCES = {"Gita": -10, "Hari": -5, "Indra": 30, "Jaya": -15}
# The game's player has played the king of clubs and the jack of hearts.
HAND = {"10S", "5S", "7H", "3H", "QC", "10C", "6C", "JD", "9D", "7D", "3D"}


def give_storage(table, name):
    """Replace the phone's storage with a released one. No script of ours may be running."""
    stored = json.loads((THIRD / name).read_bytes())
    items = {key: json.dumps(value) for key, value in stored.items()}
    table.page.evaluate("localStorage.clear()")
    table.page.evaluate("items => Object.assign(localStorage, items)", items)


def open_evening(table, name):
    table.page.goto("./")
    table.page.get_by_text(name, exact=True).click()
    table.expect_text("Standings")


@pytest.fixture
def server(shared_server, tmp_path):
    """This server has the released database."""
    folder = tmp_path / "released"
    folder.mkdir()
    shutil.copy(THIRD / "sqlite.database", folder / "callbreak.sqlite3")
    own = {"CALLBREAK_DATA_DIR": str(folder), "CALLBREAK_SECRET_KEY": KEYS["secret"]}
    with Server(tmp_path / "server.log", environment=shared_server.environment | own) as running:
        yield running


@pytest.fixture
def old_phone(new_phone, network):
    """The phone has this release's scripts, the released storage and cookie, and no signal."""
    table = new_phone(base_url=network.url).visit()
    table.page.goto("/healthz")
    network.is_down = True
    give_storage(table, "phone.json")
    cookies = KEYS["cookies"].items()
    table.page.context.add_cookies(
        [{"name": name, "value": value, "url": network.url} for name, value in cookies]
    )
    return table


@pytest.mark.long
def test_all_that_waits_is_shown_with_no_signal(old_phone):
    phone = old_phone
    phone.page.goto(f"/m/{KEYS['corrected']}")
    phone.expect_totals("5.1", "7.2", "−1.0", "5.0")
    phone.expect_row(3, "?", "", "2", "2")
    phone.page.goto("/")
    phone.link("Vijay wins with 5.6.").click()
    phone.expect_totals("−0.8", "−1.0", "5.6", "1.0")
    open_evening(phone, "Dashain")
    assert evenings.balances(phone) == DASHAIN_BALANCES
    expect(phone.page.locator("#paid li")).to_have_count(4)
    open_evening(phone, "Picnic")
    assert evenings.balances(phone) == PICNIC_BALANCES
    phone.expect_text("Jaya has paid 15 to Indra.")
    phone.page.goto(f"/play/{KEYS['game']}")
    assert set(cards.hand(phone.page)) == HAND


@pytest.mark.long
def test_all_that_waits_reaches_the_server_once(old_phone, network, server):
    phone = old_phone
    network.is_down = False
    phone.page.goto(f"/m/{KEYS['corrected']}")
    phone.expect_question("What does Gita call?")
    phone.tap(4, 3)
    cards.sent(phone.page)
    evenings.expect_all_sent(phone)

    corrected = server.call("GET", f"/api/v1/matches/{KEYS['corrected']}")[1]
    assert corrected["match"]["rounds"][2] == {"calls": [4, 3, 2, 2]}
    exported = json.dumps(server.call("GET", f"/b/{KEYS['club']}/matches.json")[1]).encode()
    untouched = [match for match in CLUB_MATCHES if match != CORRECTED_TOTALS]
    assert totals_in(exported) == Counter([*untouched, PLAYED_ON, *BEGUN_WITH_NO_SIGNAL])
    (game,) = (reading.game for reading in read_matches(exported) if reading.game)
    assert len(game.deals[1].moves) == 4 + 11

    dashain = server.call("GET", f"/api/v1/events/{KEYS['evening']}")[1]
    assert money_of(dashain) == (DASHAIN_BALANCES, DASHAIN_PAID + PAID_WITH_NO_SIGNAL)
    open_evening(phone, "Picnic")
    assert money_of(evenings.state_of(phone)) == (PICNIC_BALANCES, [("Jaya", "Indra", 15)])


@pytest.fixture
def site_phone(new_phone, tmp_path):
    """A phone at the static site, with nothing stored."""
    assert run("site", "-o", tmp_path / "site").exit_code == 0
    (tmp_path / "site/blank.txt").write_text("This page runs no script.")
    with static_host(tmp_path / "site") as host:
        yield new_phone(base_url=f"{host.url}/")


def check_the_site(table):
    open_evening(table, "Tihar")
    assert evenings.balances(table) == TIHAR_BALANCES
    paid = ["Chandra has paid 2.50 to Asha.", "Deepa has paid 30 to Asha."]
    expect(table.page.locator("#paid span")).to_have_text(paid)
    table.page.goto("./")
    saved = saved_file(table)
    assert totals_in(saved) == Counter(SITE_MATCHES)
    assert len(json.loads(saved)["events"]) == 1


@pytest.mark.long
def test_a_static_site_keeps_its_matches_and_knows_them_in_its_saved_file(site_phone):
    site_phone.page.goto("blank.txt")
    give_storage(site_phone, "site-phone.json")
    check_the_site(site_phone)
    open_file(site_phone, (THIRD / "site-file.json").read_bytes())
    site_phone.expect_text("Matches added: 0. Already here: 4.")
    check_the_site(site_phone)


@pytest.mark.long
def test_a_static_sites_saved_file_opens_on_a_new_phone_once(site_phone):
    site_phone.page.goto("./")
    for said in ("Matches added: 4.", "Matches added: 0."):
        open_file(site_phone, (THIRD / "site-file.json").read_bytes())
        site_phone.expect_text(said)
        check_the_site(site_phone)
