import pytest

from tests.helpers import WORKED


@pytest.mark.long
def test_undo_and_redo_go_many_steps_deep_also_after_the_end(phone):
    page = phone.start().play(WORKED["rounds"])
    for _ in range(4):
        page = page.press("Undo")
    assert page.totals == ["2.0", "9.2", "0.7", "3.0"]
    assert "Undo. Round 4: calls removed (Asha 3, Bikash 3, Chandra 3, Deepa 3)" in page.text
    for _ in range(4):
        page = page.press("Redo")
    assert "Asha wins with 13.2." in page.text
    assert not page.soup.find(id="redo")
    assert page.press("Undo").totals == ["5.2", "6.2", "3.7", "6.0"]


def test_a_new_entry_after_an_undo_ends_the_redo(phone):
    page = phone.start().enter("calls", [2, 2, 2, 2]).press("Undo").enter("calls", [3, 3, 3, 3])
    assert not page.soup.find(id="redo")
    assert page.press("Undo").soup.find(id="undo").has_attr("disabled")


@pytest.mark.long
def test_undo_sent_twice_takes_back_one_step(phone):
    page = phone.start().play(WORKED["rounds"][:2])
    page.press("Undo")
    assert page.press("Undo").all("[data-round='2'] b") == ["2", "4", "4", "2"]


def test_undo_does_not_take_back_what_this_phone_has_not_seen(phone, other_phone):
    stale = phone.start().enter("calls", [4, 3, 2, 3])
    other_phone.get(stale.path).enter("tricks", [4, 3, 3, 3])
    page = stale.press("Undo")
    assert "Nothing was changed." in page.text
    assert page.totals == ["4.0", "3.0", "2.1", "3.0"]


@pytest.mark.long
def test_a_correction_of_a_round_that_was_removed_meanwhile_is_a_clash(phone, other_phone):
    match = phone.example()
    first, last = match.follow("Edit round 1,"), match.follow("Edit round 5,")
    other_phone.get(last.path).press("Remove this round")
    assert first.press("Save the round", {"calls-0": "2"}).status == 200
    assert last.press("Save the round", {"calls-0": "2"}).status == 409


@pytest.mark.long
def test_the_last_round_is_not_removed_once_another_has_followed_it(phone):
    match = phone.start().play(WORKED["rounds"][:2])
    second = match.follow("Edit round 2,")
    match.play(WORKED["rounds"][2:3])
    page = second.press("Remove this round")
    assert ("Nothing was changed." in page.text, page.totals[1]) == (True, "9.2")


def test_the_history_says_what_changed(phone):
    page = phone.example().correct(2, calls=[2, 3, 4, 2]).press("Undo")
    assert phone.get(f"{page.path}/history").all(".history p") == [
        "Undo.",
        "Round 2: Bikash's call, 3 → 4",
        "Round 2: Bikash's call, 4 → 3",
        "Match started",
    ]


@pytest.mark.long
def test_a_deleted_match_can_be_brought_back(phone):
    phone.submit(f"{phone.example().path}/delete")
    home = phone.get("/")
    assert home.all("section .matches li") == []
    page = home.follow("The worked example").press("Bring it back")
    assert page.totals == ["13.2", "8.2", "1.7", "8.0"]
