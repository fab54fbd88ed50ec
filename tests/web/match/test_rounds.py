import pytest

from tests.helpers import CASES, TIE_BREAK, TIED, WORKED, pdf_text
from tests.phone import boxes

RECORDED = next(case["match"] for name, case in CASES.items() if "a recorded match" in name)


def test_the_recorded_match_entered_through_the_pages(phone):
    page = phone.start(RECORDED["players"], first_dealer="2", preset="fixed-five")
    page = page.play(RECORDED["rounds"])
    assert page.totals == ["13.1", "15.6", "7.4", "5.4"]
    assert "West wins with 15.6." in page.text
    assert page.all(".sheet .missed") == ["−1.0", "−1.0", "−3.0", "−2.0"]


@pytest.mark.long
def test_a_match_can_be_printed_whether_it_is_finished_or_not(phone, pango):
    unfinished = phone.start().play(WORKED["rounds"][:1])
    for page, words in ((unfinished, "Asha leads with 4.0."), (phone.example(), "Asha wins")):
        assert words in pdf_text(page.follow("Print the score sheet").data)


def test_the_open_calls_are_shown_while_the_round_is_played(phone):
    page = phone.start().enter("calls", [4, 3, 2, 3]).reload()
    assert page.all("[data-round='1'] b") == ["4", "3", "2", "3"]
    assert page.all(".number label")[0] == "Asha call 4"


@pytest.mark.long
def test_a_tie_at_the_top_is_played_on_until_one_player_leads(phone):
    page = phone.start().play(TIED["rounds"])
    assert "Asha and Bikash are tied on 17.3" in page.text
    assert "Deepa wins with 22.3." in page.play(TIE_BREAK["rounds"][5:]).text


def test_fixed_five_shares_the_win(phone):
    page = phone.start(preset="fixed-five").play(TIED["rounds"])
    assert "Asha and Bikash share the win with 17.3." in page.text


@pytest.mark.long
def test_a_correction_that_removes_the_tie_keeps_the_rounds_and_one_that_restores_it_says_so(phone):
    page = phone.start().play(TIE_BREAK["rounds"][:6]).correct(2, tricks=[4, 5, 1, 3])
    assert "That removes the tie. Bikash wins with 17.4." in page.text
    assert "Played, not counted" in page.text
    page = page.correct(2, tricks=[5, 4, 1, 3])
    assert "That creates a tie at the top." in page.text
    assert page.totals == ["20.3", "20.3", "−0.9", "17.2"]


def test_a_correction_that_changes_the_winner_says_so(phone):
    page = phone.example().correct(5, tricks=[7, 3, 1, 2])
    assert "That changes the winner. Bikash wins with 8.3." in page.text


def test_a_correction_that_leaves_the_winner_makes_no_fuss(phone):
    assert phone.example().correct(1, calls=[4, 3, 3, 3]).all("#notice") == [""]


def test_only_the_last_round_can_be_removed_and_only_once(phone):
    page = phone.example()
    assert "Remove this round" not in page.follow("Edit round 4,").text
    last = page.follow("Edit round 5,")
    assert "The match is open again." in last.press("Remove this round").text
    assert last.press("Remove this round").totals == ["5.2", "6.2", "3.7", "6.0"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "Enter Bikash's call."),
        ("14", "Bikash can call from 2 to 13, not 14."),
        ("-3", "from 2 to 13"),
        ("four", "whole number"),
        ("2.5", "whole number"),
        ("½", "whole number"),
        ("1_0", "whole number"),
        ("9" * 400, "far too large"),
    ],
)
def test_a_bad_call_gets_a_message_beside_it_and_nothing_is_stored(phone, typed, words):
    match = phone.start()
    page = match.enter("calls", [4, typed, 2, 3])
    assert page.status == 422
    assert words in page.error_beside("calls-1")
    assert [page.value(f"calls-{seat}") for seat in range(4)] == ["4", typed, "2", "3"]
    assert "Save the calls" in match.reload().text


@pytest.mark.parametrize(
    ("tricks", "words"),
    [([3, 3, 3, 3], "add up to 12, not 13: 1 missing"), ([5, 4, 3, 3], "15, not 13: 2 too many")],
)
def test_tricks_that_do_not_add_up_say_by_how_much(phone, tricks, words):
    page = phone.start().enter("calls", [4, 3, 2, 3]).enter("tricks", tricks)
    assert words in page.text
    assert page.enter("tricks", [13, 0, 0, 0]).totals == ["4.9", "−3.0", "−2.0", "−3.0"]


def test_devanagari_and_bengali_digits_are_read(phone):
    page = phone.start().enter("calls", ["४", "৪", " 2 ", "३"]).enter("tricks", ["१०", "০", 3, 0])
    assert page.totals == ["4.6", "−4.0", "2.1", "−3.0"]


def test_a_refused_call_of_one_can_be_allowed_in_one_click(phone):
    page = phone.start().enter("calls", [1, 3, 2, 3]).press("Allow calls of 1")
    assert page.all("[data-round='1'] b") == ["1", "3", "2", "3"]
    assert "Calls 1 to 13." in page.text


def test_a_form_sent_twice_saves_once_even_after_a_correction(phone):
    form = phone.start()
    form.play(WORKED["rounds"][:1]).correct(1, calls=[2, 2, 2, 2])
    again = form.enter("calls", WORKED["rounds"][0]["calls"])
    assert (again.status, again.totals) == (200, ["2.2", "2.1", "2.1", "2.1"])


def test_a_stale_form_shows_both_versions_before_it_overwrites(phone, other_phone):
    stale = phone.start()
    other_phone.get(stale.path).enter("calls", [5, 5, 5, 5])
    page = stale.enter("calls", [4, 3, 2, 3])
    assert (page.status, page.value("calls-0")) == (409, "4")
    assert "Asha: call 5" in page.text
    assert stale.reload().all("[data-round='1'] b") == ["5"] * 4
    assert page.press("Save the calls").all("[data-round='1'] b") == ["4", "3", "2", "3"]


def test_a_stale_form_leaves_alone_the_boxes_that_were_not_touched(phone, other_phone):
    match = phone.example()
    stale = match.follow("Edit round 1,")
    other_phone.get(match.path).correct(1, calls=[3, 3, 2, 3])
    page = stale.press("Save the round", boxes("tricks", [5, 3, 2, 3]))
    assert page.all("[data-round='1'] b") == ["3.2", "3.0", "2.0", "3.0"]


@pytest.mark.long
def test_no_round_can_be_added_to_a_match_that_has_finished_meanwhile(phone, other_phone):
    stale = phone.start().play(TIED["rounds"])
    other_phone.get(stale.path).correct(2, tricks=[4, 5, 1, 3])
    page = stale.enter("calls", [3, 3, 3, 2])
    assert "The match is finished" in page.text
    assert page.value("calls-3") == "2"
