import json

import pytest

from tests.helpers import NAMES, WORKED
from tests.phone import boxes
from tests.scorebook import Club


def test_a_new_match_says_who_deals_and_asks_in_calling_order(phone):
    page = phone.start(first_dealer="1", title="Friday")
    assert "Bikash deals, Chandra calls first." in page.text
    assert page.all(".number label") == ["Chandra", "Deepa", "Asha", "Bikash"]
    assert page.all("h1") == ["Round 1 of 5 Friday"]


@pytest.mark.parametrize(
    ("names", "box", "words"),
    [
        (["Asha", "Bikash", " asha", "Deepa"], "players-2", "Two players are called asha"),
        (["Asha", "Bikash", "Chandra", "D" * 41], "players-3", "40 characters"),
    ],
)
def test_a_bad_name_gets_a_message_and_everything_typed_stays(phone, names, box, words):
    page = phone.start(names, title="Friday")
    assert page.status == 422
    assert words in page.error_beside(box)
    assert [page.value(name) for name in boxes("players", names)] == names
    assert page.value("title") == "Friday"
    assert phone.get("/").all(".matches li") == []


def test_the_start_form_sent_twice_makes_one_match(phone):
    home = phone.get("/")
    first, second = (home.press("Start", boxes("players", NAMES)) for _ in range(2))
    assert first.key == second.key
    assert home.press("Start", boxes("players", NAMES[::-1])).key != first.key


def test_the_worked_example_is_explained_and_is_ones_own_to_edit(phone, other_phone):
    mine, theirs = phone.example(), other_phone.example()
    assert mine.totals == ["13.2", "8.2", "1.7", "8.0"]
    assert "called 4, won 6: 4 + 2 × 0.1" in mine.text
    assert mine.correct(1, calls=[3, 3, 2, 3]).totals[0] == "12.3"
    assert theirs.reload().totals[0] == "13.2"


def test_the_home_page_lists_this_browsers_matches_unfinished_first(phone, other_phone):
    phone.start(title="Open")
    phone.start(title="Done").play(WORKED["rounds"])
    assert phone.get("/").all(".matches b") == ["Open", "Done"]
    assert other_phone.get("/").all(".matches b") == []


def test_a_match_opened_by_its_link_is_found_again(phone, other_phone):
    other_phone.get(phone.start(title="Theirs").path)
    assert other_phone.get("/").all(".matches b") == ["Theirs"]


def test_the_rules_page_covers_the_game(phone):
    headings = " ".join(phone.get("/rules").all("h2"))
    for topic in ("deal", "Calling", "Tricks", "Forced trumping", "Scoring", "ties", "Spades"):
        assert topic in headings


def test_a_fifth_name_is_not_dropped_when_four_players_are_chosen(phone):
    page = phone.start([*NAMES, "Esha"])
    assert "4 players are chosen." in page.error_beside("players-4")
    assert page.press("Start", {"seats": "5"}).all(".sheet thead bdi") == [*NAMES, "Esha"]


def test_changing_the_language_keeps_what_is_typed(phone):
    page = phone.get("/").press("नेपाली", boxes("players", NAMES[:2]) | {"stake": "5"})
    assert (page.status, page.soup.html["lang"]) == (200, "ne")
    assert [page.value(box) for box in ("players-0", "players-1", "stake")] == [*NAMES[:2], "5"]
    assert page.all(".error") == page.all(".matches li") == []
    assert phone.get("/rules").soup.html["lang"] == "ne"


def test_changing_the_language_keeps_a_preview(phone):
    upload = {"file": ("match.json", json.dumps(WORKED).encode())}
    page = phone.get("/import").press("Preview", upload).press("हिन्दी")
    assert (page.soup.html["lang"], "13.2" in page.text) == ("hi", True)
    assert phone.get("/").all(".matches li") == []


def test_changing_the_language_keeps_a_range_of_dates(phone):
    club = Club(phone)
    club.add()
    page = club.page("/leaderboard", since="2020-01-02").follow("বাংলা")
    assert (page.soup.html["lang"], page.value("since")) == ("bn", "2020-01-02")
