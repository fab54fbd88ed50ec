import csv
import io

import pytest

from calculator.club.leaderboard import leaderboard
from tests.club.test_ratings import result
from tests.helpers import NAMES, TIED, WORKED, pdf_text
from tests.scorebook import Club, one_round

# Scores 2.1, −5.0, 3.1, 3.1: the last two share the win.
SHARED = {"calls": (2, 5, 3, 3), "tricks": (3, 2, 4, 4)}


@pytest.fixture
def club(phone):
    return Club(phone)


@pytest.fixture
def two_evenings(club):
    club.add(one_round(**SHARED, played_on="2026-02-01"))
    club.add(WORKED | {"played_on": "2026-01-01"})
    return club


def test_the_figures_of_two_evenings(two_evenings):
    """The worked example ends 13.2, 8.2, 1.7, 8.0, with 4, 4, 3 and 4 of five calls made."""
    assert two_evenings.board() == {
        "Asha": "2 1 2.00 2.55 83%",
        "Bikash": "2 0 3.00 0.53 67%",
        "Chandra": "2 1 2.50 0.80 67%",
        "Deepa": "2 1 2.00 1.85 83%",
    }


def test_the_page_shows_the_ratings_of_the_matches_in_the_order_of_their_dates(two_evenings):
    board = leaderboard([result(NAMES, [1, 2, 4, 3]), result(NAMES, [3, 4, 1, 1])], {})
    page = two_evenings.page("/leaderboard")
    assert page.all("tbody th") == [player.name for _, player in board.places]
    assert page.all("tbody b") == [str(1000 + player.rating) for _, player in board.places]


def test_a_shared_place_is_shown_for_both(club):
    club.add(one_round())
    page = club.page("/leaderboard")
    assert page.all("tbody .place") == ["1", "2", "2", "4"]
    assert page.all("tbody th") == ["Asha", "Bikash", "Deepa", "Chandra"]


def test_a_range_of_dates(two_evenings):
    assert two_evenings.board(since="2026-02-01")["Bikash"] == "1 0 4.00 −5.00 0%"
    assert two_evenings.board(until="2026-01-01")["Bikash"] == "1 0 2.00 1.64 80%"
    page = two_evenings.page("/leaderboard").press("Show", {"since": "2026-02-02"})
    assert "Since 2 February 2026 · 0 matches" in page.text


def test_examples_deleted_and_unfinished_matches_do_not_count(club, phone):
    phone.example()
    club.add(TIED)
    club.add({"players": NAMES, "stopped": True})
    deleted = phone.submit(f"/m/{club.add()['edit_key']}/delete")
    assert len(club.page().all(".tables li, .matches li")) == 3
    assert club.board() == {}
    deleted.press("Bring it back")
    assert club.board()["Asha"] == "1 1 1.00 2.64 80%"
    assert len(club.player("Asha").all(".matches li")) == 1


def test_correcting_an_old_match_corrects_the_board(club, phone):
    old = club.add(one_round(played_on="2020-01-01"))
    club.add(one_round())
    assert club.board()["Asha"] == "2 2 1.00 4.00 100%"
    phone.get(f"/m/{old['edit_key']}").correct(1, calls=[5, 3, 2, 3])
    assert club.board()["Asha"] == "2 1 2.50 −0.50 50%"


def test_awarded_calls_are_neither_made_nor_missed(club):
    rules = {"rounds": 1, "min_call_sum": 10, "low_round": "award"}
    club.add({"players": NAMES, "rules": rules, "rounds": [{"calls": [3, 2, 2, 2]}]})
    assert club.board()["Asha"] == "1 1 1.00 3.00 –"
    assert club.player("Asha").all("#calls tbody tr") == []


def test_the_csv_has_the_pages_figures_and_no_formula(club):
    club.add(one_round(["=1+1", *NAMES[1:]], **SHARED, played_on="2026-02-01"))
    club.add(one_round(played_on="2025-01-01"))
    data = club.page("/leaderboard", since="2026-01-01").follow("CSV").data
    rows = {row["Player"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}
    assert list(rows) == ["Chandra", "Deepa", "'=1+1", "Bikash"]
    assert list(rows["Bikash"].values())[3:] == ["1", "0", "4.0", "-5.0", "0"]


def test_the_pdf(two_evenings, pango):
    page = two_evenings.page("/leaderboard", until="2026-01-31")
    text = pdf_text(page.follow("Print the leaderboard").data)
    assert "Friday Club Leaderboard · Until 31 January 2026 · 1 match" in text
    assert "1 1 1.00 2.64 80%" in text


def test_a_players_page(club):
    club.add(one_round(title="First"))
    club.add(one_round(["Asha", "Ram", "Bikash", "Deepa"], **SHARED, title="Second"))
    club.add(
        one_round(["Bikash", "Asha", "Ram", "Deepa"], (3, 3, 2, 3), (2, 4, 3, 4), title="Third")
    )
    club.add(one_round(["Bikash Rai", "Asha", "Ram", "Hari"], title="Bikash"))
    page = club.page("/leaderboard").follow("Deepa").follow("Asha")
    assert page.all(".matches b") == ["Bikash", "Third", "Second", "First"]
    page = club.player("BIKASH")
    assert page.all(".matches b") == ["Third", "Second", "First"]
    assert page.all("#calls tbody tr") == ["3 2 1 67%"]
    assert page.all("#opponents tbody tr") == [
        "Asha 3 1 2 0",
        "Deepa 3 0 1 2",
        "Ram 2 1 1 0",
        "Chandra 1 1 0 0",
    ]
    assert len(page.soup.select_one(".chart polyline")["points"].split()) == 1 + 3


@pytest.mark.parametrize("name", ["a/b?c#d&e=%", "..", "<i>", "محمد"])
def test_any_name_has_a_page(club, name):
    club.add(one_round([name, *NAMES[1:]]))
    assert club.page("/leaderboard").follow(name).all("h2") == [name]
    assert club.player("Nobody").status == 404


def test_names_match_whatever_their_case_and_the_commonest_spelling_is_shown(club):
    for name in ("asha  rai", "Asha Rai", "Asha Rai", "ASHA RAI"):
        club.add(one_round([name, *NAMES[1:]]))
    assert club.board()["Asha Rai"] == "4 4 1.00 4.00 100%"


def merge(club, name, into):
    return club.player(name).press("Merge", {"into": into})


@pytest.mark.long
def test_a_misspelt_name_is_merged_and_separated_again(club):
    for name in ("Asha", "Asah", "Asah", "Ahsa"):
        club.add(one_round([name, *NAMES[1:]], title="Evening"))
    merge(club, "Ahsa", "Asah")
    page = merge(club, "Asah", "Asha")
    assert "Asah now counts as Asha." in page.text
    assert len(page.all(".matches li")) == len(club.page(q="asha").all(".matches li")) == 4
    assert (set(club.board()), club.board()["Asha"]) == (set(NAMES), "4 4 1.00 4.00 100%")
    page.press("Separate")
    assert [club.board()[name][0] for name in ("Asha", "Ahsa")] == ["3", "1"]


def test_two_names_at_one_table_are_two_people(club):
    club.add(one_round())
    club.add(one_round(["Usha", *NAMES[1:]]))
    assert "played in one match" in merge(club, "Asha", "Bikash").text
    merge(club, "Usha", "Asha")
    club.add(one_round(["Usha", "Asha", *NAMES[2:]]))
    assert [club.board()[name][:3] for name in ("Asha", "Usha")] == ["3 2", "1 1"]


def test_a_merge_stays_in_its_own_scorebook(phone, club):
    other = Club(phone, "Family")
    for book in (club, other):
        for name in ("Asha", "Usha"):
            book.add(one_round([name, *NAMES[1:]]))
    merge(club, "Usha", "Asha")
    assert ("Usha" in club.board(), "Usha" in other.board()) == (False, True)
