"""The addresses of the pages that only the phone's app draws."""

import pytest

from calculator.web.phone.assets import scripts_of
from tests.helpers import NAMES, WORKED
from tests.web.events.running import SIX, Running

UNKNOWN_KEY = "0" * 32


def check(page, entry, way_back):
    assert page.status == 200
    assert "This page needs scripts" in page.all("#blank")[0]
    assert page.soup.select_one("#blank a")["href"] == way_back
    preloaded = [link["href"].split("/", 3)[3] for link in page.soup.select("[rel=modulepreload]")]
    assert preloaded == scripts_of(entry)


def test_a_matchs_pages_carry_the_match_and_check_the_key(phone):
    state = phone.client.post("/api/v1/matches", json=WORKED).json
    for name, entry, status_for_a_watcher in [
        ("more", "menu/pages", 200),
        ("share", "menu/pages", 200),
        ("figures", "menu/pages", 200),
        ("details", "menu/pages", 403),
        ("seats", "menu/pages", 403),
        ("rules", "menu/pages", 403),
        ("edit", "grid/pages", 403),
        ("evening", "evening/pages", 403),
    ]:
        page = phone.get(f"/m/{state['edit_key']}/{name}")
        check(page, entry, f"/m/{state['edit_key']}")
        assert page.start_data["match"]["state"]["match"]["players"] == NAMES
        assert phone.get(f"/m/{state['watch_key']}/{name}").status == status_for_a_watcher
        assert phone.get(f"/m/{UNKNOWN_KEY}/{name}").status == 404


def test_an_evenings_pages_carry_the_evening_and_check_the_key(phone):
    evening = Running(phone, "evening", SIX)
    for path in ("", "/people", "/share", "/rules", "/add", "/sheet", "/matches/abc"):
        page = evening.page(path)
        check(page, "evening/pages", "/")
        assert page.start_data["evening"]["event"]["players"] == SIX
        assert phone.get(f"/e/{UNKNOWN_KEY}{path}").status == 404
    assert evening.page("/matches/a-b").status == 404
    assert phone.get(f"/e/{evening.state['watch_key']}/people").status == 403


@pytest.mark.parametrize(
    ("path", "entry"), [("/calculator", "grid/pages"), ("/events/evening", "evening/pages")]
)
def test_the_pages_that_have_no_key(phone, path, entry):
    check(phone.get(path), entry, "/")


def test_only_a_real_match_outside_any_event_starts_an_evening(phone):
    assert phone.get(f"{phone.example().path}/evening").status == 404
    evening = Running(phone, "evening", SIX).next()
    assert phone.get(f"/m/{evening.tables[0]['edit_key']}/evening").key == evening.key
