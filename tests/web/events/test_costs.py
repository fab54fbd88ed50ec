"""A league's pages and changes read only the matches that they need, and are still right."""

import pytest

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
    page = league.page("/people").press("They are absent", {"person": "0"})
    assert "Absent this week: Entrant 1." in page.text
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
