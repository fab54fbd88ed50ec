import pytest

from calculator import preset
from calculator.files.match_file import match_from_data
from calculator.scoring.result import score
from calculator.wording.results import consequence
from tests.helpers import NAMES, TIE_BREAK, WORKED
from tests.phone import boxes
from tests.scorebook import Club


@pytest.fixture
def match(phone):
    return phone.start().play(WORKED["rounds"][:3])


def newest_history(page):
    return page.phone.get(f"{page.path}/history").all(".history li:first-child p")


def test_names_dealer_title_and_date(phone, match):
    players = ["Asha", "Binod", "Chandra", "Deepa"]
    editor = phone.editor(match.key)
    editor.save(players=players, first_dealer=0, title="Tihar", played_on="2026-11-09")
    page = match.reload()
    assert "Deepa deals, Asha calls first." in page.text
    lines = newest_history(page)
    assert lines[:2] == ["Name: Bikash → Binod", "Title: “” → “Tihar”"]
    assert lines[2].endswith("→ 9 November 2026")
    assert lines[3] == "First dealer: Deepa → Asha"


def test_renaming_the_winner_does_not_change_the_winner():
    before = match_from_data(WORKED)
    after = match_from_data(WORKED | {"players": ["Anu", *NAMES[1:]]})
    assert not consequence(score(before), score(after))


def test_a_bad_repair_is_refused(phone, match):
    editor = phone.editor(match.key)
    answer = editor.save(players=["Asha", "ASHA", "Chandra", "Deepa"])
    assert "Two players" in answer.json["error"]["message"]
    assert editor.save(seats=[0, 0, 2, 3]).status_code == 400


def test_reordered_seats_take_their_numbers_along(phone, match):
    phone.editor(match.key).reseat(["Deepa", "Bikash", "Asha", "Chandra"])
    page = match.reload()
    assert page.totals == ["3.0", "9.2", "2.0", "0.7"]
    assert newest_history(page) == ["Seats: Deepa, Bikash, Asha, Chandra"]
    assert page.press("Undo").totals == ["2.0", "9.2", "0.7", "3.0"]


def test_a_form_from_before_the_seats_moved_gives_each_number_to_its_player(phone, match):
    phone.editor(match.key).reseat(["Deepa", "Bikash", "Asha", "Chandra"])
    assert match.enter("calls", [3, 4, 5, 6]).all("[data-round='4'] b") == ["6", "4", "3", "5"]


def test_new_rules_rescore_the_match(phone, match):
    phone.editor(match.key).save_rules(**preset("call-bridge"))
    page = match.reload()
    assert page.totals == ["2.0", "1.0", "−4.0", "3.0"]
    assert "An overtrick scores: 0.1 → 0" in newest_history(page)


def test_rules_that_a_recorded_round_would_break_name_it(phone, match):
    answer = phone.editor(match.key).save_rules(min_call_sum=11)
    assert answer.status_code == 422
    assert "Round 3: The calls add up to 10" in answer.json["error"]["message"]


def test_one_more_round_also_after_tie_breaks(phone):
    assert phone.example().press("One more round").all("h1")[0].startswith("Round 6 of 6")
    page = phone.start().play(TIE_BREAK["rounds"]).press("One more round")
    assert page.all("h1") == ["Round 8 of 8"]


def test_a_match_that_reached_its_target_offers_no_more_rounds(phone):
    page = phone.start(target_score="7").play(WORKED["rounds"][:2])
    assert "Bikash wins with 7.2." in page.text
    assert "One more round" not in page.text


def test_stop_early_and_resume(phone, match):
    page = phone.submit(f"{match.path}/stop")
    assert "Bikash wins with 9.2. Stopped after 3 rounds." in page.text
    assert page.press("Resume").all("h1") == ["Round 4 of 5"]


def swap_the_first_two(phone, match):
    phone.editor(match.key).reseat(["Bikash", "Asha", "Chandra", "Deepa"])


def test_a_stale_rounds_numbers_follow_their_players_to_new_seats(phone, other_phone):
    match = phone.start().play(WORKED["rounds"][:1])
    stale = match.follow("Edit round 1,")
    swap_the_first_two(other_phone, match)
    page = stale.press("Save the round", {"calls-0": "2", "adjustments-1": "1"})
    # Bikash made 3, less a penalty of 1. Asha called 2 and won 4.
    assert page.totals == ["2.0", "2.2", "2.1", "3.0"]


def test_a_stale_form_with_a_wrong_box_keeps_each_number_beside_its_player(phone, other_phone):
    match = phone.start().play(WORKED["rounds"][:1])
    stale = match.follow("Edit round 1,")
    swap_the_first_two(other_phone, match)
    page = stale.press("Save the round", {"calls-0": "14"})
    assert "Asha can call" in page.error_beside("calls-0")
    assert page.all("label[for=calls-0] bdi") == ["Asha"]
    assert page.press("Save the round", {"calls-0": "2"}).totals[:2] == ["3.0", "2.2"]


def test_two_forms_that_correct_different_calls_of_one_round_both_land(phone):
    match = phone.start().play(WORKED["rounds"][:1])
    one, other = match.follow("Edit round 1,"), match.follow("Edit round 1,")
    one.press("Save the round", {"calls-0": "2"})
    assert other.press("Save the round", {"calls-3": "2"}).totals == ["2.2", "3.0", "2.1", "2.1"]


def test_insisting_does_not_write_over_what_came_after_the_warning(phone):
    match = phone.start().play(WORKED["rounds"][:1])
    stale = match.follow("Edit round 1,")
    match.correct(1, calls=[3, 3, 2, 3])
    warned = stale.press("Save the round", {"calls-0": "2"})
    match.correct(1, calls=[5, 3, 2, 3])
    assert warned.press("Save the round").status == 409


def test_the_same_holds_for_stale_names_and_the_dealer(phone, other_phone):
    match = phone.start()
    stale = phone.editor(match.key)
    swap_the_first_two(other_phone, match)
    stale.save(players=["Aasha", *NAMES[1:]], first_dealer=0)
    page = match.reload()
    assert page.all(".sheet thead bdi") == ["Bikash", "Aasha", "Chandra", "Deepa"]
    assert "Aasha deals" in page.text


def test_insisting_after_a_clash_keeps_what_else_the_other_phone_changed(phone, other_phone):
    match = phone.start().play(WORKED["rounds"][:1])
    round = match.follow("Edit round 1,")
    details = phone.editor(match.key)
    theirs = {"calls-0": "3", "adjustments-3": "1", "note": "Revoke"}
    other_phone.get(round.path).press("Save the round", theirs)
    other_phone.editor(match.key).save(players=["Ash", *NAMES[1:]], title="Dashain")
    assert details.save(players=["Aasha", *NAMES[1:]]).status_code == 409
    page = round.press("Save the round", {"calls-0": "2"}).press("Save the round")
    assert page.totals == ["2.2", "3.0", "2.1", "2.0"]
    assert all(word in page.text for word in ("Revoke", "Dashain", "Ash "))


def test_a_rematch_is_as_long_as_the_match_was_planned(phone):
    page = phone.start().play(WORKED["rounds"])
    for _ in range(2):
        page = page.press("One more round").play(WORKED["rounds"][:1])
    assert "Round 1 of 5" in page.press("Rematch").text


def test_undoing_a_date_takes_the_match_out_of_that_year(phone):
    club = Club(phone)
    key = club.add()["edit_key"]
    phone.editor(key).save(played_on="2006-01-05")
    phone.get(f"/m/{key}").press("Undo")
    assert (club.board(until="2006-12-31"), len(club.board())) == ({}, 4)


def test_trying_again_keeps_a_rule_that_has_a_box_and_a_tick(phone):
    sent = boxes("players", NAMES) | {"big_call": "8", "big_call_reward": ["13", "match"]}
    match = phone.post("/", data=sent | {"csrf_token": "expired"}).press("Try again")
    state = phone.client.get(f"/api/v1/matches/{match.key}").json
    assert state["match"]["rules"]["big_call_reward"] == "match"
