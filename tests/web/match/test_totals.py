"""A match that is known only by its final totals."""

import pytest

from calculator import score_match
from calculator.files import exports
from calculator.files.match_file import match_from_data
from calculator.files.scorebook_file import MatchRecord
from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from tests.helpers import NAMES, WORKED, pdf_text
from tests.scorebook import Club, one_round
from tests.web.events.running import ROUND, Running, entrants

EMPTY = {"players": NAMES}
TOTALS = EMPTY | {"final_totals": [13.2, 8.2, -1.7, 8]}


def put(client, key, totals, **more):
    revision = client.get(f"/api/v1/matches/{key}").json["revision"]
    body = {"totals": totals, "base_revision": revision} | more
    return client.put(f"/api/v1/matches/{key}/totals", json=body)


def stored(client, match):
    return client.post("/api/v1/matches", json=match).json["edit_key"]


def test_it_is_finished_and_those_level_at_the_top_share_the_win_and_the_pot():
    result = score_match(EMPTY | {"final_totals": [9, 9, -2, 0], "rules": {"stake": 10}})
    assert (result["status"], result["rounds"], result["next"]) == ("finished", [], None)
    assert (result["winners"], result["ranks"]) == ([0, 1], [1, 1, 4, 3])
    assert result["settlement"] == [25, 25, -30, -20]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rounds": WORKED["rounds"][:1]}, "not both"),
        ({"final_totals": [1, 2, 3]}, "3 final_totals for 4"),
        ({"final_totals": []}, "0 final_totals for 4"),
        ({"final_totals": [1, 2.25, 3, 4]}, "Bikash"),
        ({"final_totals": [1, 2, None, 4]}, "Chandra"),
        ({"final_totals": [1, 2, 3, 10_000.1]}, "10000 points at most"),
    ],
)
def test_wrong_totals_are_refused(change, words):
    with pytest.raises(Refusal, match=words):
        score_match(TOTALS | change)


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
@pytest.mark.parametrize("totals", [[13.2, 8.2, -1.7, 8], [0, 0, 0, 0]])
def test_it_comes_back_from_a_file(kind, totals):
    match = match_from_data(EMPTY | {"final_totals": totals})
    (read,) = read_matches(exports.match_file(MatchRecord(match), kind))
    assert read.match == match


def test_totals_are_given_corrected_undone_and_cleared(phone):
    api = phone.client
    key = stored(api, EMPTY)
    assert put(api, key, [1, 2, 3, 4]).json["result"]["winners"] == [3]
    assert put(api, key, [5, 2, 3, 4]).json["result"]["winners"] == [0]
    assert put(api, key, [1, 2, 3, 9], base_revision=2).status_code == 409
    undone = api.post(f"/api/v1/matches/{key}/undo", json={"base_revision": 3}).json
    assert undone["match"]["final_totals"] == [1, 2, 3, 4]
    assert "Totals: 1.0, 2.0, 3.0, 4.0 → 5.0, 2.0, 3.0, 4.0" in phone.get(f"/m/{key}/history").text
    cleared = put(api, key, None).json
    assert ("final_totals" in cleared["match"], cleared["result"]["status"]) == (False, "playing")


def test_rounds_and_totals_never_meet(phone):
    api = phone.client
    assert put(api, stored(api, WORKED), [1, 2, 3, 4]).status_code == 422
    first_calls = {"calls": [4, 3, 3, 3], "base_revision": 1}
    address = f"/api/v1/matches/{stored(api, TOTALS)}/rounds/1"
    assert api.put(address, json=first_calls).status_code == 422


def test_it_counts_for_wins_and_ranks_but_not_for_a_rounds_score_or_calls(phone):
    club = Club(phone)
    club.add(one_round())  # Asha makes a call of 4, and wins.
    club.add({"players": ["Asha", "Bikash", "Esha"], "final_totals": [30, 40, 1]})
    board = club.board()
    assert board["Asha"] == "2 1 1.50 4.00 100%"
    assert board["Esha"] == "1 0 3.00 – –"
    assert list(club.board(sort="score"))[-1] == "Esha"
    assert club.page("/leaderboard.csv").data.decode().count(",3.0,,\r\n") == 1
    assert club.player("Esha").status == 200


def test_it_prints_with_its_payments(phone, pango):
    key = stored(phone.client, TOTALS | {"rules": {"stake": 10}})
    text = pdf_text(phone.get(f"/m/{key}/sheet.pdf").data)
    assert "Asha wins with 13.2. Only the final totals were kept." in text
    assert "Chandra pays 30 to Asha" in text
    assert "Best round" not in text


def test_a_tournament_takes_its_rules_rounds_for_the_merit_and_settles_a_tie_by_lot(phone):
    cup = Running(phone, "tournament", entrants(8), rounds=2).next()
    first, second = cup.tables
    put(phone.client, first["edit_key"], [13, 6.5, 6.5, 0])
    put(phone.client, second["edit_key"], [4, 3, 2, 1])
    assert len(cup.next().tables[0]["match"]["players"]) == 4
    winner = first["match"]["players"][0]
    # The merit is 13 points × 4 players ÷ (2 rounds × 13 tricks).
    assert f"{winner},1,1,1,13.0,2.0," in cup.page("/results.csv").data.decode()


def test_an_evening_takes_one_for_its_money(phone):
    club = Club(phone)
    evening = Running(phone, "evening", NAMES, club.key, stake=10)
    key = club.add(TOTALS | {"rules": {"stake": 10}})["edit_key"]
    assert evening.ask("matches", key=key).status_code == 200
    assert evening.figures("balance") == {"Asha": 60, "Bikash": -10, "Deepa": -20, "Chandra": -30}


def test_a_tie_between_a_paper_slip_and_a_table_with_rounds_goes_to_the_lot(phone):
    first_is_on_paper = set()
    for seed in range(8):
        body = {"kind": "tournament", "players": entrants(8), "rules": {"rounds": 1}, "seed": seed}
        cup = Running.at(phone, phone.client.post("/api/v1/events", json=body).json["edit_key"])
        played, on_paper = cup.next().tables
        put(
            phone.client, on_paper["edit_key"], cup.put(played, **ROUND[4]).json["result"]["totals"]
        )
        first_is_on_paper.add(cup.state["standings"][0]["name"] in on_paper["match"]["players"])
    assert first_is_on_paper == {True, False}
