"""A league's season as it really goes: dates, absences, guests, postponed tables and more weeks."""

import csv
import io
from contextlib import closing
from itertools import combinations

import pytest

from calculator.settings import Settings
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.database.upgrade import open_database
from calculator.web.app import create_app
from tests.helpers import pdf_text
from tests.phone import Phone
from tests.scorebook import Club
from tests.web.events.running import ROUND, Running, entrants
from tests.web.events.test_in_files import bring, events_of
from tests.web.match.test_totals import put

# The league points of each place, by the size of the table.
POINTS = {3: [3, 1.5, 0], 4: [3, 2, 1, 0], 5: [3, 2.25, 1.5, 0.75, 0]}


def league_of(phone, count, book=None, **body):
    body = {"kind": "league", "players": entrants(count), "weeks": 3, "seed": 1} | body
    body["rules"] = {"rounds": 1}
    made = phone.client.post("/api/v1/events", json=body, query_string={"scorebook": book})
    assert made.status_code == 201, made.json
    return Running.at(phone, made.json["edit_key"])


def names(table):
    return table["match"]["players"]


def seated(league):
    return {name for table in league.tables for name in names(table)}


def play(league, tables):
    """The seats finish in their order."""
    for table in tables:
        assert league.put(table, **ROUND[len(names(table))]).status_code == 200


def with_a_postponed_table(league):
    *played, postponed = league.next().tables
    play(league, played)
    assert league.ask_next().status_code == 422
    assert league.ask_next(postpone=True).status_code == 200
    return postponed


@pytest.mark.parametrize("kind", ["league", "tournament"])
@pytest.mark.parametrize(
    ("count", "size", "sizes"),
    [
        (13, 3, [4, 3, 3, 3]),
        (13, 5, [5, 4, 4]),
        (11, 5, [4, 4, 3]),
        (10, 5, [5, 5]),
        (12, 5, [4] * 3),
    ],
)
def test_the_organiser_chooses_the_size_of_the_odd_tables(phone, kind, count, size, sizes):
    event = league_of(
        phone, count, kind=kind, table_size=size, weeks=3 if kind == "league" else None
    )
    assert sorted((len(names(table)) for table in event.next().tables), reverse=True) == sizes


def test_the_size_is_shown_before_the_draw_and_can_be_changed(phone):
    league = league_of(phone, 13)
    assert "Tables: 4 + 3 + 3 + 3" in league.page().text
    assert "Tables: 5 + 4 + 4" in league.page().press("Use tables of five").text
    assert [list(map(len, week)) for week in league.state["fixtures"]] == [[5, 4, 4]] * 3
    assert "2.625" in league.page("/results").text


@pytest.mark.parametrize(
    "wrong",
    [{"table_size": 4}, {"first_day": "soon"}, {"first_day": "9999-12-31"}, {"first_day": 5}],
)
def test_a_wrong_size_or_first_day_is_refused(phone, wrong):
    body = {"kind": "league", "players": entrants(8), "weeks": 3} | wrong
    assert phone.client.post("/api/v1/events", json=body).status_code == 422


def test_a_match_has_its_weeks_date_also_after_the_week_is_moved(phone):
    league = league_of(phone, 8, first_day="2027-01-01").next().play().next()
    assert league.state["dates"] == ["2027-01-01", "2027-01-08", "2027-01-15"]
    assert "Week 3 · 15 January 2027" in league.page("/fixtures").text
    league.submit("/weeks/1/date", day="2027-01-02")
    league.submit("/weeks/2/date", day="2027-01-15", later="yes")
    state = league.state
    assert state["dates"] == ["2027-01-02", "2027-01-15", "2027-01-22"]
    dated = [{table["match"]["played_on"] for table in week["tables"]} for week in state["stages"]]
    assert dated == [{"2027-01-02"}, {"2027-01-15"}]


def test_a_league_with_no_dates_can_get_them_and_no_stored_date_changes(phone):
    league = league_of(phone, 8).next()
    play(league, league.tables[:1])
    begun_on = league.tables[0]["match"]["played_on"]
    assert league.state["dates"] is None
    league.submit("/weeks/2/date", day="2031-01-08")
    assert league.state["dates"] == ["2031-01-01", "2031-01-08", "2031-01-15"]
    assert [table["match"]["played_on"] for table in league.tables] == [begun_on, "2031-01-01"]


def test_added_weeks_keep_the_points_and_the_printed_fixtures_and_avoid_who_has_met(phone):
    league = league_of(phone, 16, weeks=2, first_day="2027-01-01").next().play().next()
    before = league.state
    after = league.ask("weeks", weeks=3).json
    assert (after["standings"], after["fixtures"][:2]) == (before["standings"], before["fixtures"])
    assert after["dates"][2] == "2027-01-15"
    pairs = [
        pair for week in after["fixtures"] for t in week for pair in combinations(sorted(t), 2)
    ]
    assert len(set(pairs)) == len(pairs) == 3 * 4 * 6
    assert league.ask("weeks", weeks=1).status_code == 422
    assert len(league.ask("weeks", weeks=2).json["dates"]) == 2


def test_a_finished_league_goes_on_with_an_added_week(phone):
    league = league_of(phone, 8, weeks=1).next().play().next()
    assert league.state["finished"]
    page = league.page("/plan").press("Set the weeks", {"weeks": "2"})
    assert "Saved. The league has the weeks 1 to 2." in page.text
    assert "Week 2 of 2" in league.page().press("Seat week 2").text


def test_a_postponed_table_counts_for_its_week_and_holds_up_only_the_end(phone):
    league = league_of(phone, 8, weeks=1, first_day="2020-01-01")
    table = with_a_postponed_table(league)
    assert (league.state["finished"], league.state["not_counted"]) == (False, [1])
    for page in ("/results", "/tv", "/results.csv"):
        assert "Table 2 · Week 1 is postponed." in league.page(page).data.decode()
    play(league, [table])
    state = league.state
    assert (state["finished"], state["not_counted"]) == (True, [])
    assert league.figures("league_points")[names(table)[0]] == 3
    assert state["stages"][0]["tables"][1]["match"]["played_on"] > "2020-01-01"
    # Its link works until the organiser closes it.
    assert league.put(table, calls=[5, 4, 2, 2]).status_code == 200
    league.page().press("Close this table")
    assert league.put(table, calls=[5, 4, 2, 3]).status_code == 403


def test_a_postponed_tables_seats_are_fixed_and_it_can_be_cancelled(phone):
    league = league_of(phone, 8)
    table = with_a_postponed_table(league)
    assert league.ask("absences", name=names(table)[0], week=1).status_code == 422
    league.ask("people", name=names(table)[0], present=False)
    assert names(league.state["stages"][0]["tables"][1]) == names(table)
    league.page().press("Cancel this table")
    assert (league.state["not_counted"], len(league.state["stages"][0]["tables"])) == ([], 1)
    assert league.put_at(table["edit_key"], 1, calls=[5, 4, 2, 3]).status_code in {403, 404}


def test_undoing_the_next_seating_undoes_the_postponement(phone):
    league = league_of(phone, 8, first_day="2027-01-01")
    with_a_postponed_table(league)
    assert "postponed." not in league.page().press("Undo the seating").all("#board")[0]
    assert league.tables[1]["match"]["played_on"] == "2027-01-01"


def test_only_a_league_can_postpone(phone):
    assert (
        Running(phone, "tournament", entrants(8)).next().ask_next(postpone=True).status_code == 422
    )


def test_an_absence_in_a_later_week_waits_for_it_and_outlasts_a_new_seating(phone):
    league = league_of(phone, 12).next()
    league.ask("absences", name="Entrant 1", week=2, guest="Visitor")
    league.ask("absences", name="Entrant 2", week=2)
    league.ask("absences", name="Entrant 3", week=2)
    assert (seated(league), league.state["players"]) == (set(entrants(12)), entrants(12))
    league.submit("/people", action="back", person="2", week="2")
    expected = {"Visitor", *entrants(12)[2:]}
    assert seated(league.play().next()) == expected
    league.page().press("Undo the seating")
    assert seated(league.next()) == expected
    assert seated(league.play().next()) == set(entrants(12))


@pytest.mark.parametrize("week", [0, 1, 4, "two"])
def test_an_absence_needs_a_week_that_is_not_closed(phone, week):
    league = league_of(phone, 8).next().play().next()
    assert league.ask("absences", name="Entrant 1", week=week).status_code == 422


def test_a_guest_takes_the_seat_of_someone_who_is_absent_already(phone):
    league = league_of(phone, 8).next()
    absent, *others = names(league.tables[0])
    league.ask("absences", name=absent)
    league.page("/people").press("Give the seat to this guest", {"guest": "Visitor"})
    assert set(names(league.tables[0])) == {"Visitor", *others}
    league.ask("absences", name=absent, guest="Another")
    assert set(names(league.tables[0])) == {"Another", *others}
    assert set(league.play().figures("rank")) == set(entrants(8))
    assert league.ask("absences", name=absent, guest="Third").status_code == 422


def test_a_guest_who_never_sat_down_is_not_counted_and_can_join(phone):
    club = Club(phone)
    league = league_of(phone, 8, club.key).next()
    league.ask("absences", name="Entrant 1", guest="Visitor")
    league.ask("people", name="Entrant 1")
    assert league.state["players"] == entrants(8)
    assert "8 players" in club.page().text
    assert league.ask("people", name="Visitor").status_code == 200
    assert "Visitor" in seated(league) & set(league.figures("rank"))


def test_a_guest_who_joins_earns_only_from_then_on(phone):
    league = league_of(phone, 8).next()
    league.ask("absences", name=names(league.tables[0])[0], guest="Visitor")
    league.play().ask("people", name="Visitor")
    assert league.figures("league_points")["Visitor"] == 0
    (table,) = (table for table in league.next().tables if "Visitor" in names(table))
    totals = [9 if name == "Visitor" else 1 for name in names(table)]
    put(phone.client, table["edit_key"], totals)
    assert league.figures("league_points")["Visitor"] == 3


def test_a_reopened_week_leaves_the_live_tables_and_their_absences_in_view(phone, other_phone):
    league = league_of(phone, 12).next().play().next().play().next()
    league.ask("absences", name="Entrant 1")
    page = league.page("/results?week=1").press("Reopen week 1")
    assert "Week 1 is open for corrections." in page.text
    assert page.all("#board h2") == ["Week 3 of 3"]
    assert set(league.page("/tv").all("#play bdi")) == set(entrants(12)[1:])


def test_the_organiser_reopens_a_week_from_its_match_and_nobody_else_is_offered_that(
    phone, other_phone
):
    league = league_of(phone, 8).next()
    key = league.tables[0]["edit_key"]
    league.play().next().page()
    assert other_phone.get(f"/m/{key}").start_data["match"]["menu"]["reopening"] is None
    address = phone.get(f"/m/{key}").start_data["match"]["menu"]["reopening"]
    assert phone.submit(address).path == f"/m/{key}"
    assert not league.state["stages"][0]["closed"]


def test_the_csv_adds_up_with_its_dropped_weeks(phone):
    league = league_of(phone, 8, best_weeks=1).next().play().next().play()
    rows = list(csv.DictReader(io.StringIO(league.page("/results.csv").data.decode("utf-8-sig"))))
    for row in rows:
        weeks = [float(row["Week 1"]), float(row["Week 2"])]
        assert (
            float(row["League points"]) == sum(weeks) + float(row["Dropped points"]) == max(weeks)
        )
        assert float(row[row["Dropped weeks"]]) == min(weeks)
    assert len(rows) == 8


@pytest.mark.long
def test_a_season_of_thirteen_adds_up_everywhere_and_survives_files_and_backups(
    phone, other_phone, database, pango, tmp_path
):
    club = Club(phone)
    league = league_of(phone, 13, club.key, first_day="2027-01-01", table_size=5)
    league.ask("absences", name="Entrant 5", week=2, guest="Visitor")
    postponed = with_a_postponed_table(league)
    for table in league.tables[:2]:
        put(phone.client, table["edit_key"], [9, 7, 5, 3, 1][: len(names(table))])
    play(league, league.tables[2:])
    league.next().play().ask("weeks", weeks=4)
    league.next().ask("absences", name="Entrant 6")

    def outline(event):
        state = event.state
        return [state[key] for key in ("standings", "fixtures", "dates", "not_counted", "players")]

    bring(theirs := Club(other_phone), club.page("/matches.json").data)
    (imported,) = events_of(theirs)
    back_up(database, tmp_path / "backup")
    with closing(open_database(settings := Settings(tmp_path / "new"))) as new:
        restore(new, tmp_path / "backup")
        restored = Running.at(Phone(create_app(settings, new)), league.key)
        assert outline(imported) == outline(restored) == outline(league)
    play(imported, imported.state["stages"][0]["tables"][-1:])

    play(league, [postponed])
    by_hand = dict.fromkeys([*entrants(13), "Visitor"], 0)
    for week in league.play().next().state["stages"]:
        for table in week["tables"]:
            for name, points in zip(names(table), POINTS[len(names(table))], strict=True):
                by_hand[name] += points
    del by_hand["Visitor"]
    assert (league.state["finished"], league.figures("league_points")) == (True, by_hand)
    written = {name: f"{points:g}" for name, points in by_hand.items()}
    tv = league.page("/tv")
    assert dict(zip(tv.all("#standings bdi"), tv.all("#standings b"), strict=True)) == written
    rows = league.page("/results").soup.select(".league tbody tr")
    assert {row.th.contents[0].strip("\u2068\u2069 "): row.b.text for row in rows} == written
    printed = pdf_text(league.page("/sheet.pdf").data)
    assert all(name in printed and f" {points}" in printed for name, points in written.items())


def test_an_older_file_undoes_no_change_to_the_season(phone):
    club = Club(phone)
    league = league_of(phone, 8, club.key, weeks=5).next()
    league.ask("absences", name="Entrant 1", week=5)
    older = club.page("/matches.json").data
    league.ask("weeks", weeks=3)
    league.submit("/weeks/1/date", day="2027-01-01")
    club.phone.get("/import").press("Preview", {"file": ("a.json", older)}).press("Import")
    assert league.state["dates"] == ["2027-01-01", "2027-01-08", "2027-01-15"]


def test_a_shorter_season_keeps_as_many_best_weeks_as_it_can(phone):
    league = league_of(phone, 8, weeks=10, best_weeks=8)
    page = league.page("/plan").press("Set the weeks", {"weeks": "6"})
    assert "best 6 weeks count" in page.text


def test_a_league_that_waits_for_a_postponed_table_is_still_going_on(phone):
    club = Club(phone)
    league = league_of(phone, 8, club.key, weeks=1).next()
    play(league, league.tables[:1])
    page = league.page().press("Close week 1, and postpone the rest")
    assert ("Print the results" in page.text, "Seat week 2" in page.text) == (False, False)
    assert len(club.page().all("#going-on li")) == 1
    play(league, league.tables[1:])
    assert "Print the results" in league.page().text


@pytest.mark.parametrize(("count", "has_five"), [(8, False), (13, True)])
def test_the_printed_standings_explain_a_table_of_five_only_if_there_is_one(phone, count, has_five):
    league = league_of(phone, count, table_size=5 if has_five else 3).next().play()
    printed = pdf_text(league.page("/sheet.pdf").data)
    assert ("A table of four gives" in printed, "2.625" in printed) == (True, has_five)
