"""A tournament as its organiser and its tables meet it when things go wrong."""

import pytest

from tests.web.events.running import Running, entrants

TIED = {"calls": [5, 3, 3, 2], "tricks": [5, 3, 3, 2]}  # For second place.


@pytest.fixture
def cup(phone):
    return Running(phone, "tournament", entrants(8)).next()


def names(table):
    return table["match"]["players"]


def test_an_old_link_leads_each_player_to_their_new_table(cup, other_phone):
    old = cup.tables[0]
    cup.ask("people", name=names(old)[0], present=False)
    assert cup.put_at(old["edit_key"], 1, calls=[2] * 4).json["error"]["code"] == "reseated"
    for kind in ("edit_key", "watch_key"):
        page = other_phone.get(f"/m/{old[kind]}")
        assert "This table was seated again" in page.text
        for name in names(old)[1:]:
            (new,) = (table for table in cup.tables if name in names(table))
            assert page.follow(name).key == new[kind]
        assert page.follow(names(old)[0]).key == cup.state["watch_key"]
    assert cup.ask("people", name=names(old)[0], present=True).status_code == 200
    assert cup.tables[0]["edit_key"] == old["edit_key"]
    assert cup.put(old, calls=[2] * 4).status_code == 200


def test_replacing_the_links_ends_those_of_old_tables_too(cup, other_phone):
    old = cup.tables[0]
    cup.ask("people", name=names(old)[0], present=False)
    cup.page("/share").press("Replace the links")
    assert other_phone.get(f"/m/{old['edit_key']}").status == 404


def test_drawing_again_says_which_slips_still_work(cup):
    before = cup.tables
    page = cup.page().press("Undo the seating").press("Draw the tables")
    assert ("only that earlier slip works: 1, 2." in page.text, cup.tables) == (True, before)
    page.press("Undo the seating")
    cup.ask("people", name="Late")
    assert "need new slips: 1, 2, 3." in cup.page().press("Draw the tables").text


def test_the_podium_has_the_order_and_the_shared_places_of_the_card(cup):
    (final,) = cup.play().next().tables
    cup.put(final, **TIED)
    places = [
        f"{place} {name}" for place, name in zip(["1st", "2nd", "2nd"], names(final), strict=False)
    ]
    assert cup.next().page().all(".podium li") == places


def test_a_tie_from_a_late_correction_stands_and_blocks_nothing(phone):
    cup = Running(phone, "tournament", entrants(16)).next().play()
    table = cup.tables[3]
    cup.next().play().page("/results").press("Reopen stage 1")
    cup.put(table, **TIED)
    page = cup.page()
    assert "Table 4 · Stage 1 is not counted, as it is tied" in page.text
    assert len(page.all(".tables li")) == 2  # The newest stage's tables stay in view.
    page.press("Close stage 1").press("Close stage 2")
    assert (cup.play().next().state["finished"], cup.state["not_counted"]) == (True, [])


def test_after_a_correction_the_page_says_how_the_seats_are_mended_or_why_not(cup):
    first = cup.tables[0]
    results = cup.play().next().page("/results")
    assert results.text.index("Reopen stage 1") < results.text.index("The final")
    results.press("Reopen stage 1")
    cup.put(first, calls=[5, 5, 2, 3])
    assert "Close stage 1 again, to correct the seats." in cup.page().text
    cup.put(cup.tables[0], calls=[2] * 4)
    assert "That table has begun, so the seats stay" in cup.page().press("Close stage 1").text


def test_the_line_is_drawn_once_cards_are_dealt_and_has_as_many_above_it_as_it_says(phone):
    cup = Running(phone, "tournament", entrants(16)).next()
    assert ("go through" in (text := cup.page("/results").text), "by lot" in text) == (False, False)
    cup.play().ask("people", name=(gone := names(cup.tables[0])[0]), present=False)
    for page in (cup.page(), cup.page("/results")):
        rows = page.soup.select_one(".ranking tbody").select("tr")
        assert "The 8 above the line" in page.text
        assert [row.td.text for row in rows[:8]] == list("12345678")
        assert "last-in" in rows[7]["class"]
    assert cup.page(f"?name={gone}").all("#found li")[0] == f"{gone} (has left)"


def test_a_closed_stages_match_offers_no_correction(cup, phone):
    here = f"/m/{cup.tables[0]['edit_key']}"
    assert "Tap a score" in (cup.play() and phone.get(here).text)
    cup.next()
    assert "Tap a score" not in phone.get(here).text
    assert "This stage is closed." in phone.get(here).text
