"""A league's pages and changes read only the matches that they need, and are still right."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from calculator.events.leagues import fixtures
from calculator.storage.database.schema import revisions
from calculator.storage.events import events
from tests.web.events.running import Running, entrants

WEEKS = 5


@pytest.fixture
def league(phone):
    """Eight people are in their fifth week. Each closed week has two tables."""
    league = Running(phone, "league", entrants(8), weeks=WEEKS + 1).next()
    for _week in range(WEEKS - 1):
        league.play().next()
    return league


@pytest.fixture
def titles_read(monkeypatch):
    """The titles of the event's matches that are read from now on."""
    titles = set()
    from_row = events.from_row

    def noting(row, *, may_edit):
        stored = from_row(row, may_edit=may_edit)
        titles.add(stored.match.title)
        return stored

    monkeypatch.setattr(events, "from_row", noting)
    return titles


def weeks_in(titles):
    return sorted(int(title.split(" · ")[1].removeprefix("Week ")) for title in titles)


@pytest.mark.parametrize(
    ("path", "weeks"),
    [
        ("", [5]),
        ("/live/state", [5]),
        ("/people", [5]),
        ("/share", [5]),
        ("/results.csv", [5]),
        ("/results", [4, 5]),
        ("/results?week=2", [2, 5]),
    ],
)
def test_a_page_reads_the_weeks_that_it_shows(league, titles_read, path, weeks):
    assert league.page(path).status == 200
    assert weeks_in(titles_read) == sorted(weeks * 2)


def test_an_absence_reads_no_past_week(league, titles_read):
    page = league.page("/people").press("Mark as absent", {"person": "0"})
    assert "Entrant 1 Absent in week 5" in page.text
    assert set(weeks_in(titles_read)) == {5}


def test_a_new_name_reads_only_that_persons_past_matches_and_reaches_them_all(league, titles_read):
    league.page("/people").press("Save the name", {"person": "0", "name": "Gita"})
    assert weeks_in(titles_read) == [1, 2, 3, 4, 5, 5]
    tables = [table for stage in league.state["stages"] for table in stage["tables"]]
    assert sum("Gita" in table["match"]["players"] for table in tables) == WEEKS


def points_on_the_page(league):
    rows = league.page("/results.csv").data.decode().splitlines()[1:]
    return {row.split(",")[1]: float(row.split(",")[2]) for row in rows}


def test_a_correction_in_a_past_week_reaches_the_standings(league):
    expected = points_on_the_page(league)
    table = league.state["stages"][0]["tables"][0]
    first, second, third, last = table["match"]["players"]
    league.page("/results?week=1").press("Reopen week 1")
    # The first seat now misses its call, and falls from first place to last.
    assert league.put(table, calls=[7, 4, 2, 3]).status_code == 200
    expected[first] -= 3
    for name in (second, third, last):
        expected[name] += 1
    assert points_on_the_page(league) == expected
    assert points_on_the_page(league.next()) == expected == league.figures("league_points")


def test_a_large_seasons_fixtures_come_in_parts(league, monkeypatch):
    monkeypatch.setattr("calculator.web.events.views._MOST_FIXTURES", 8)
    page = league.page("/fixtures")
    assert ("Week 5" in page.text, "Week 4" in page.text) == (True, False)
    assert "Week 4" in page.follow("1–4").text


def test_removing_a_league_also_removes_the_unplayed_tables_of_closed_weeks(phone, database):
    league = Running(phone, "league", entrants(8), weeks=2).next()
    unplayed = league.tables
    for stored in events.find(database, league.key).matches.values():
        phone.submit(f"/m/{stored.key}/stop", base_revision=1)
    league.next().submit("/remove")
    assert [phone.get(f"/m/{table['watch_key']}").status for table in unplayed] == [404, 404]


def test_damage_to_a_closed_week_is_noticed_within_a_minute(league, database, monkeypatch):
    assert "damaged" not in league.page().text
    match = events.find(database, league.key).event.tables[0].match
    with database.writing() as connection:
        connection.execute(revisions.update().filter_by(match_id=match).values(content="{"))
    monkeypatch.setattr("calculator.storage.events.closed_weeks._LOOK_AGAIN_AFTER", 1e-6)
    assert "Table 1 · Week 1 is not counted, as it is damaged" in league.page().text


def test_a_guest_who_is_seated_during_a_draw_takes_no_members_place(league, monkeypatch):
    draw = fixtures.draw
    with ThreadPoolExecutor(1) as other_organiser:
        absences = []

        def draw_while_a_guest_is_seated(event):
            body = {"name": "Entrant 1", "guest": "Guest"}
            absences.append(other_organiser.submit(league.ask, "absences", **body))
            wait(absences, timeout=0.5)
            return draw(event)

        monkeypatch.setattr(fixtures, "draw", draw_while_a_guest_is_seated)
        assert league.ask("people", name="Newcomer").status_code == 200
    assert absences[0].result().status_code == 200
    last_week = {name for table in league.state["fixtures"][-1] for name in table}
    assert last_week == {*entrants(8), "Newcomer"}
