"""What follows from an organiser's change is done, and is said."""

from concurrent.futures import ThreadPoolExecutor

from tests.helpers import NAMES
from tests.phone import Phone
from tests.scorebook import Club
from tests.web.events.running import ROUND, Running, entrants


def test_withdrawing_someone_whose_table_has_begun_says_that_the_seat_stays(phone):
    cup = Running(phone, "tournament", entrants(8)).next()
    table = cup.tables[0]
    cup.put(table, calls=[3, 3, 3, 3])
    name = table["match"]["players"][0]
    page = cup.page("/people").press("Withdraw", {"person": str(entrants(8).index(name))})
    assert f"{name}’s table has begun, so it keeps their seat." in page.text


def test_a_new_member_of_a_league_is_a_reason_to_print_the_fixtures_again(phone):
    league = Running(phone, "league", entrants(8), weeks=3).next()
    assert "Print them again." in league.page("/people").press("Add", {"players": "Gita"}).text


def test_replacing_a_scorebooks_link_asks_for_new_slips_only_during_an_event(phone):
    club = Club(phone)
    page = club.page("/share").press("Replace the link to keep score")
    assert "slips" not in page.text
    Running(phone, "tournament", entrants(8), page.key).next()
    assert "Print its tables’ slips again." in page.press("Replace the link to keep score").text


def test_eight_people_join_a_league_at_the_same_moment(phone, app):
    league, names = Running(phone, "league", entrants(8), weeks=2), list("ABCDEFGH")

    def join(name):
        return Running.at(Phone(app), league.key).ask("people", name=name).status_code

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(join, names)) == [200] * 8
    for week in league.state["fixtures"]:
        assert sorted(name for table in week for name in table) == sorted(entrants(8) + names)


def test_undo_after_a_new_name_takes_back_the_last_numbers_and_keeps_the_name(phone):
    evening = Running(phone, "evening", NAMES).next().play()
    rename = {"id": "r", "do": "rename", "who": {"name": "Asha", "id": "x"}, "name": "Aasha"}
    evening.api.post(f"/e/{evening.key}/changes", json=rename)
    for direction, rounds in (("undo", []), ("redo", [ROUND[4]])):
        (table,) = evening.tables
        path = f"/api/v1/matches/{table['edit_key']}/{direction}"
        match = evening.api.post(path, json={"base_revision": table["revision"]}).json["match"]
        assert (match["players"][0], match["rounds"]) == ("Aasha", rounds)


def test_a_match_that_is_taken_out_of_an_evening_loses_its_number(phone):
    evening = Running(phone, "evening", NAMES).next().play()
    (first,) = evening.tables
    evening.next().play().ask("stages/1", "DELETE")
    assert evening.tables[0]["match"]["title"] == "Match 1 · Cup"
    assert "title" not in evening.api.get(f"/api/v1/matches/{first['edit_key']}").json["match"]
