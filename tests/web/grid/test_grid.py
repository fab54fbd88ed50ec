"""The editable sheet with no script."""

import pytest

from tests.helpers import NAMES, TIE_BREAK, TIED, WORKED, pdf_text
from tests.phone import boxes
from tests.scorebook import Club

TOTALS = ["13.2", "8.2", "1.7", "8.0"]


def typed(rounds):
    fields = {}
    for number, round in enumerate(rounds, 1):
        fields |= boxes(f"call-{number}", round["calls"]) | boxes(f"won-{number}", round["tricks"])
    return fields


def totals(page):
    return page.all("#totals b")[:4]


def stored(phone, key):
    return phone.client.get(f"/api/v1/matches/{key}").json["match"]["rounds"]


def do(page, action, fields=()):
    return page.press("Add it up", dict(fields) | {"do": action})


def test_a_sheet_is_added_up_with_no_names(phone):
    page = phone.get("/calculator").press("Add it up", typed(WORKED["rounds"]))
    assert totals(page) == TOTALS
    assert "Player 1 wins with 13.2." in page.text


def test_the_example_is_filled_in_printed_kept_and_cleared(phone):
    page = phone.get("/calculator").press("Fill in the example")
    assert "Asha wins with 13.2." in pdf_text(page.press("Print the score sheet").data)
    assert page.press("As a picture").soup.select_one("img")["src"].startswith("data:image/png")
    assert page.press("Keep it as a match").totals == TOTALS
    cleared = page.press("Clear")
    assert (cleared.value("players-0"), cleared.value("call-1-0")) == ("", "")


def test_keeping_twice_makes_one_match(phone):
    page = phone.get("/calculator").press("Fill in the example")
    assert page.press("Keep it as a match").key == page.press("Keep it as a match").key


def test_scores_only_keeps_the_counts_that_it_hides(phone):
    page = phone.get("/calculator").press("Fill in the example")
    page = page.press("Add it up", {"scores_only": "y"})
    assert [page.value(f"call-2-{seat}") for seat in range(4)] == ["2", "4.2", "-4", "2"]
    assert stored(phone, page.press("Keep it as a match").key) == WORKED["rounds"]


def test_scores_only_on_and_off_changes_nothing(phone):
    rounds = [*WORKED["rounds"][:2], {"calls": [4, 3, 3, 3]}]
    key = phone.start().play(rounds).key
    page = phone.get(f"/m/{key}/edit").press("Add it up", {"scores_only": "y"})
    assert totals(page) == ["6.0", "7.2", "−1.9", "5.0"]
    page = page.press("Add it up", {"scores_only": ""})
    assert [page.value(f"call-2-{seat}") for seat in range(4)] == ["2", "4", "4", "2"]
    page.press("Save")
    assert stored(phone, key) == rounds


def test_a_score_typed_over_a_hidden_count_replaces_it(phone):
    page = phone.get("/calculator").press("Fill in the example")
    page = page.press("Add it up", {"scores_only": "y"})
    page = page.press("Add it up", {"call-2-1": "4.1", "call-2-0": "2.1"})
    assert totals(page) == ["13.3", "8.1", "1.7", "8.0"]


def test_a_tie_adds_a_row(phone):
    assert len(phone.get("/calculator").press("Add it up", typed(TIED["rounds"])).all("h2")) == 6


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"won-2-0": "1"}, "1 missing"),
        ({"won-2-0": ""}, "Enter Asha's tricks"),
        ({"call-2-0": "two"}, "“two” cannot be read as a number for Asha."),
        ({"call-2-0": "2.3"}, "cannot give “2.3”"),
        ({"call-2-0": "14"}, "2 to 13"),
        ({"penalty-2-0": "1.000"}, "“1.000” cannot be read"),
    ],
)
def test_a_wrong_row_is_named_and_kept_as_typed_while_the_rest_scores(phone, fields, message):
    page = phone.get("/calculator").press("Fill in the example")
    page = page.press("Keep it as a match", fields)
    assert page.status == 422
    assert message in page.all(".said")[1]
    assert {name: page.value(name) for name in fields} == fields
    assert totals(page) == ["11.2", "4.0", "5.7", "6.0"]


@pytest.mark.parametrize(
    ("penalty", "total"), [("2", "11.2"), ("-2", "11.2"), ("+1,5", "14.7"), ("1,000", "−986.8")]
)
def test_a_penalty_goes_in_any_round(phone, penalty, total):
    key = phone.example().key
    assert phone.get(f"/m/{key}/edit").press("Save", {"penalty-2-0": penalty}).totals[0] == total


def test_a_round_is_removed_or_inserted_as_one_change(phone):
    first, second, third, fourth, _fifth = WORKED["rounds"]
    key = phone.start().play([first, third, third, fourth]).key
    page = do(do(phone.get(f"/m/{key}/edit"), "remove-3"), "insert-2")
    assert "This round is empty" in page.press("Save").text
    saved = page.press("Save", typed([first, second]))
    assert stored(phone, key) == [first, second, third, fourth]
    saved.press("Undo")
    assert stored(phone, key) == [first, third, third, fourth]


def test_what_another_phone_entered_meanwhile_is_kept(phone):
    match = phone.start().play(WORKED["rounds"][:3])
    editing = phone.get(f"/m/{match.key}/edit")
    match.play(WORKED["rounds"][3:4]).correct(1, calls=[4, 2, 2, 3])
    editing.press("Save", {"call-1-0": "3"})
    corrected = WORKED["rounds"][0] | {"calls": [3, 2, 2, 3]}
    assert stored(phone, match.key) == [corrected, *WORKED["rounds"][1:4]]


def test_a_clash_is_shown_before_it_is_saved_over(phone):
    match = phone.example()
    editing = phone.get(f"/m/{match.key}/edit")
    match.correct(1, calls=[2, 2, 2, 3])
    warned = editing.press("Save", {"call-1-0": "3"})
    assert (warned.status, warned.value("call-1-0")) == (409, "3")
    assert "Stored for round 1: Asha 2/4, Bikash 2/3, Chandra 2/3, Deepa 3/3" in warned.text
    assert stored(phone, match.key)[0]["calls"] == [2, 2, 2, 3]
    warned.press("Save")
    assert stored(phone, match.key)[0]["calls"] == [3, 2, 2, 3]


def test_the_longest_match_is_saved_whole(phone):
    rounds = [WORKED["rounds"][1] | {"note": "क" * 100}] * 200
    match = {"players": NAMES, "rules": {"rounds": None}, "rounds": rounds}
    key = phone.client.post("/api/v1/matches", json=match).json["edit_key"]
    phone.get(f"/m/{key}/edit").press("Save", {"call-200-0": "3"})
    assert stored(phone, key) == [*rounds[1:], rounds[0] | {"calls": [3, 4, 4, 2]}]


def test_a_watcher_cannot_edit(phone):
    state = phone.client.post("/api/v1/matches", json=WORKED).json
    assert phone.get(f"/m/{state['watch_key']}/edit").status == 403


def test_a_new_round_never_moves_into_the_place_of_one_that_was_undone(phone):
    first, second, third, *_rest = WORKED["rounds"]
    match = phone.start().play([first, second])
    editing = phone.get(f"/m/{match.key}/edit")
    match.press("Undo").press("Undo")
    warned = editing.press("Save", typed([first, second, third]))
    assert (warned.status, stored(phone, match.key)) == (409, [first])
    warned.press("Save")
    assert stored(phone, match.key) == [first, second, third]


def test_two_phones_penalise_different_players_in_one_round(phone):
    key = phone.example().key
    one, other = phone.get(f"/m/{key}/edit"), phone.get(f"/m/{key}/edit")
    one.press("Save", {"penalty-2-0": "1"})
    other.press("Save", {"penalty-2-3": "2"})
    assert stored(phone, key)[1]["adjustments"] == [-1, 0, 0, -2]


def test_edits_follow_their_players_to_seats_that_were_changed_meanwhile(phone):
    key = phone.example().key
    editing = phone.get(f"/m/{key}/edit")
    phone.get(f"/m/{key}/seats").press("Save", boxes("order", NAMES[::-1]))
    assert editing.press("Save", {"penalty-2-0": "1"}).totals == ["8.0", "1.7", "8.2", "12.2"]


def test_no_edit_lands_in_another_round_after_one_was_removed_meanwhile(phone):
    key = phone.example().key
    editing = phone.get(f"/m/{key}/edit")
    do(phone.get(f"/m/{key}/edit"), "remove-1").press("Save")
    for _again in range(2):
        editing = editing.press("Save", {"penalty-2-0": "1"})
        assert (editing.status, editing.value("penalty-2-0")) == (409, "1")
    assert stored(phone, key) == WORKED["rounds"][1:]


def test_one_more_round_after_a_tie_break_adds_a_row(phone):
    page = phone.get(phone.start().play(TIE_BREAK["rounds"]).path + "/edit")
    assert [len(each.all(".round")) for each in (page, page.press("One more round"))] == [7, 8]


@pytest.mark.parametrize(("names", "on_the_board"), [({}, 0), ({"players-0": "Gita"}, 4)])
def test_a_sheet_is_kept_once_and_the_example_counts_for_nobody(phone, names, on_the_board):
    club = Club(phone)
    pages = [phone.get("/calculator").press("Fill in the example") for _time in range(2)]
    assert len({page.press("Keep it as a match", names).key for page in pages}) == 1
    assert len(club.board()) == on_the_board
