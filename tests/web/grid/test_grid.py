"""What the editable sheet asks of the server: to print a typed match, and to save its edits.

`tests/browser/test_grid.py` tests the page, and `frontend/tests/tally.test.ts` how it reads a row.
"""

import json

import pytest

from tests.helpers import NAMES, WORKED, pdf_text

FIRST, SECOND, THIRD, FOURTH, _FIFTH = WORKED["rounds"]
ASHAS_PENALTY = [-1, 0, 0, 0]


def stored(phone, key):
    return phone.client.get(f"/api/v1/matches/{key}").json["match"]["rounds"]


@pytest.mark.long
def test_a_typed_sheet_is_printed_and_pictured_and_not_stored(phone, pango):
    match = json.dumps(WORKED)
    assert "Asha wins with 13.2." in pdf_text(phone.submit("/calculator/pdf", match=match).data)
    picture = phone.submit("/calculator/picture", match=match)
    assert picture.soup.select_one("img")["src"].startswith("data:image/png")
    assert phone.get("/").all(".matches li") == []


def test_a_round_is_removed_and_another_inserted_as_one_change(phone):
    match = phone.start().play([FIRST, THIRD, THIRD, FOURTH])
    phone.editor(match.key).save(rounds=[FIRST, SECOND, THIRD, FOURTH], origins=[1, None, 2, 4])
    assert stored(phone, match.key) == [FIRST, SECOND, THIRD, FOURTH]
    match.reload().press("Undo")
    assert stored(phone, match.key) == [FIRST, THIRD, THIRD, FOURTH]


@pytest.mark.long
def test_what_another_phone_entered_meanwhile_is_kept(phone):
    match = phone.start().play([FIRST, SECOND, THIRD])
    editor = phone.editor(match.key)
    match.play([FOURTH]).correct(1, calls=[4, 2, 2, 3])
    editor.save_round(1, calls=[3, 3, 2, 3])
    assert stored(phone, match.key) == [FIRST | {"calls": [3, 2, 2, 3]}, SECOND, THIRD, FOURTH]


def test_a_clash_is_saved_over_only_by_a_phone_that_has_seen_it(phone):
    match = phone.example()
    editor = phone.editor(match.key)
    match.correct(1, calls=[2, 2, 2, 3])
    assert editor.save_round(1, calls=[3, 3, 2, 3]).status_code == 409
    assert stored(phone, match.key)[0]["calls"] == [2, 2, 2, 3]
    phone.editor(match.key).save_round(1, calls=[3, 2, 2, 3])
    assert stored(phone, match.key)[0]["calls"] == [3, 2, 2, 3]


def test_the_longest_match_is_saved_whole(phone):
    rounds = [SECOND | {"note": "क" * 100}] * 200
    match = {"players": NAMES, "rules": {"rounds": None}, "rounds": rounds}
    key = phone.client.post("/api/v1/matches", json=match).json["edit_key"]
    phone.editor(key).save_round(200, calls=[3, 4, 4, 2])
    assert stored(phone, key) == [*rounds[1:], rounds[0] | {"calls": [3, 4, 4, 2]}]


def test_a_new_round_never_moves_into_the_place_of_one_that_was_undone(phone):
    match = phone.start().play([FIRST, SECOND])
    editor = phone.editor(match.key)
    match.press("Undo").press("Undo")
    answer = editor.save(rounds=[FIRST, SECOND, THIRD], origins=[1, 2, None])
    assert (answer.status_code, stored(phone, match.key)) == (409, [FIRST])


def test_two_phones_penalise_different_players_in_one_round(phone):
    key = phone.example().key
    one, other = phone.editor(key), phone.editor(key)
    one.save_round(2, adjustments=ASHAS_PENALTY)
    other.save_round(2, adjustments=[0, 0, 0, -2])
    assert stored(phone, key)[1]["adjustments"] == [-1, 0, 0, -2]


def test_edits_follow_their_players_to_seats_that_were_changed_meanwhile(phone):
    match = phone.example()
    editor = phone.editor(match.key)
    phone.editor(match.key).reseat(NAMES[::-1])
    editor.save_round(2, adjustments=ASHAS_PENALTY)
    assert match.reload().totals == ["8.0", "1.7", "8.2", "12.2"]


def test_no_edit_lands_in_another_round_after_one_was_removed_meanwhile(phone):
    key = phone.example().key
    editor = phone.editor(key)
    phone.editor(key).save(rounds=WORKED["rounds"][1:], origins=[2, 3, 4, 5])
    for _again in range(2):
        assert editor.save_round(2, adjustments=ASHAS_PENALTY).status_code == 409
    assert stored(phone, key) == WORKED["rounds"][1:]


def test_an_edit_that_is_sent_again_after_it_was_undone_changes_nothing(phone):
    match = phone.example()
    editor = phone.editor(match.key)
    for _twice in range(2):
        assert editor.save(title="Roof", request_id="once").json["revision"] == 2
    match.reload().press("Undo")
    state = editor.save(title="Roof", request_id="once").json
    assert (state["revision"], state["match"]) == (3, editor.match)
