from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from itertools import combinations

import pytest

from calculator.settings import Settings
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.database.upgrade import open_database
from calculator.storage.matches import saves
from calculator.web.app import create_app
from tests.helpers import pdf_text
from tests.phone import Phone
from tests.scorebook import Club
from tests.web.events.running import SIX, Running, entrants
from tests.web.events.test_in_files import bring, events_of

MONDAYS = [date(2026, 1, 5) + timedelta(weeks=week) for week in range(10)]


@pytest.mark.long
def test_sixteen_play_ten_weeks_with_an_absence_and_a_guest(
    phone, database, tmp_path, monkeypatch, pango
):
    club, points = Club(phone), Counter(dict.fromkeys(entrants(16), 0))
    league = Running(phone, "league", entrants(16), club.key, weeks=10)
    tables = (table for week in league.state["fixtures"] for table in week)
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    assert (len(met), set(met.values())) == (120, {2})
    assert "Week 10" in pdf_text(league.page("/fixtures").follow("Print the fixtures").data)
    league.page().press("Seat week 1")
    for number, monday in enumerate(MONDAYS, 1):
        monkeypatch.setattr(saves, "playing_day", lambda day=monday: day)
        if number == 3:
            page = league.page("/people").press("Mark as absent", {"person": "0"})
            assert "Entrant 1 Absent in week 3" in page.text
        if number == 7:
            assert league.ask("absences", name="Entrant 2", guest="Gita").status_code == 200
        for table in league.play().tables:
            seated = table["match"]["players"]
            points.update(
                dict(zip(seated, [3, 2, 1, 0] if seated[3:] else [3, 1.5, 0], strict=True))
            )
            assert table["match"]["played_on"] == str(monday)
        league.page().press(f"Close week {number}")
    del points["Gita"]
    assert (league.state["finished"], league.figures("league_points")) == (True, points)
    best = league.state["standings"][0]
    standings = pdf_text(league.page("/sheet.pdf").data)
    assert (best["name"] in standings, "Table 1" in standings) == (True, False)
    assert "9 March 2026" in league.page("/results").text
    week = league.page("/results?week=7").text, pdf_text(league.page("/sheet.pdf?week=7").data)
    for text in week:
        assert all(words in text for words in ("Gita", "guest", "16 February 2026"))
    assert league.page("/sheet.pdf?week=11").status == 404
    rank, name, total, _score, *weeks = (
        league.page("/results.csv").data.decode().splitlines()[1].split(",")
    )
    assert (rank, name, float(total)) == ("1", best["name"], sum(float(w or 0) for w in weeks))

    def outline(copy):
        results = [[t["match"] for t in stage["tables"]] for stage in copy.state["stages"]]
        return results, [copy.state[key] for key in ("standings", "fixtures", "finished")]

    back_up(database, tmp_path / "file")
    with closing(open_database(there := Settings(tmp_path / "there"))) as other:
        restore(other, tmp_path / "file")
        theirs = Club(Phone(create_app(there, other)))
        bring(theirs, club.page("/matches.json").data)
        for copy in (Running.at(theirs.phone, league.key), *events_of(theirs)):
            assert outline(copy) == outline(league)


@pytest.mark.long
def test_the_sum_beside_each_name_shows_which_weeks_count(phone):
    league = Running(phone, "league", SIX, weeks=2).next().play().next().play()
    first, second = (stage["tables"] for stage in league.state["stages"])
    assert "From 1 to 2 weeks" in league.page("/plan").press("Save", {"best_weeks": "3"}).text
    league.page("/plan").press("Save", {"best_weeks": "1"})
    name = first[0]["match"]["players"][0]
    (seat,) = (t["match"]["players"].index(name) for t in second if name in t["match"]["players"])
    assert f"{name} 3 + ({['3', '1.5', '0'][seat]})" in league.page("/results").all("tbody th")


@pytest.mark.long
def test_someone_who_joins_is_in_the_weeks_to_come(phone):
    league = Running(phone, "league", SIX, weeks=3).next().play()
    state = league.ask("people", name="Gita", present=True).json
    assert [sum("Gita" in table for table in week) for week in state["fixtures"]] == [0, 1, 1]


def test_a_tables_link_can_undo_its_first_calls(phone):
    table = (league := Running(phone, "league", SIX, weeks=1).next()).tables[0]
    league.put(table, calls=[2, 2, 2])
    undone = phone.client.post(
        f"/api/v1/matches/{table['edit_key']}/undo", json={"base_revision": 2}
    )
    assert undone.json["match"] == table["match"]


@pytest.mark.parametrize("weeks", ["", "0", "53", "many", "9" * 18])
def test_a_league_lasts_from_1_to_52_weeks(phone, weeks):
    page = (
        phone.get("/scorebooks")
        .follow("Start a league")
        .press("Start", {"players": "\n".join(SIX), "weeks": weeks})
    )
    assert page.error_beside("weeks") == "A league lasts from 1 to 52 weeks."
