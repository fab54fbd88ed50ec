from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from calculator.events import changes
from calculator.scoring.errors import Refusal
from calculator.scoring.match import Round
from tests.events.playing import Hall

IN_SEAT_ORDER = Round((5, 4, 2, 3), (6, 4, 2, 1))  # 5.1, 4.0, 2.0 and −3.0.


def meetings(weeks, people):
    met = Counter(pair for week in weeks for t in week for pair in combinations(sorted(t), 2))
    return {met[pair] for pair in combinations(people, 2)}


def begun(people=16, weeks=10):
    return Hall("league", people, weeks=weeks, rounds=1).do(changes.Advance())


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("people", "weeks", "times"),
    [
        (16, 5, {1}),
        (16, 10, {2}),
        (22, 4, {0, 1}),
        (24, 5, {0, 1}),
        (40, 7, {0, 1}),
        (400, 10, {0, 1}),
    ],
)
def test_pairs_meet_as_the_rules_promise(people, weeks, times, seed):
    fixtures = Hall("league", people, seed, weeks).event.fixtures
    assert meetings(fixtures, range(people)) == times
    assert [sorted(sum(week, ())) for week in fixtures] == [list(range(people))] * weeks


@pytest.mark.parametrize(("people", "weeks"), [(7, 7), (14, 5), (22, 4), (30, 6)])
def test_tables_of_three_go_round(people, weeks):
    fixtures = Hall("league", people, weeks=weeks).event.fixtures
    small = Counter(p for week in fixtures for table in week if len(table) == 3 for p in table)
    times = [small[person] for person in range(people)]
    assert (max(times) - min(times) <= 1, sum(times)) == (True, 3 * (-people % 4) * weeks)


@pytest.mark.parametrize(
    ("round", "points"),
    [
        (IN_SEAT_ORDER, [3, 2, 1, 0]),
        (Round((4, 4, 3, 2), (4, 4, 3, 2)), [2.5, 2.5, 1, 0]),
        (Round((8, 5, 4), (8, 5, 4)), [3, 1.5, 0]),
    ],
)
def test_league_points(round, points):
    hall = begun(7, 1)
    (table,) = (table for table in hall.tables if len(table.people) == len(points))
    hall.enter(table, round)
    earned = {own.person: own.points for own in hall.report.standings}
    assert [earned[person] for person in table.people] == points


def test_only_the_best_weeks_count_and_those_level_on_both_share_a_rank():
    hall, places = begun(weeks=3), {person: [] for person in range(16)}
    for _week in range(3):
        for table in hall.tables:
            hall.enter(table, IN_SEAT_ORDER)
            for seat, person in enumerate(table.people):
                places[person].append(seat)
        hall.do(changes.Advance())
    hall.event = replace(hall.event, best_weeks=2)
    best = {person: sorted(seats)[:2] for person, seats in places.items()}
    merits = {p: (6 - sum(own), sum([51, 40, 20, -30][s] for s in own)) for p, own in best.items()}
    assert hall.event.finished
    for own in hall.report.standings:
        assert (own.points, own.total) == merits[own.person]
        assert own.rank == 1 + sum(other > merits[own.person] for other in merits.values())


def test_a_guest_takes_one_seat_for_one_week_and_is_not_in_the_standings():
    hall = begun()
    (absent, *others), rest, fixtures = hall.tables[0].people, hall.tables[1:], hall.event.fixtures
    hall.do(changes.MarkAbsent(hall.who(absent), "Guest"))
    assert (hall.tables[0].people, hall.tables[1:]) == ((16, *others), rest)
    weeks = {own.person: len(own.weeks) for own in hall.play().report.standings}
    assert weeks == dict.fromkeys(range(16), 1) | {absent: 0}
    assert tuple(table.people for table in hall.do(changes.Advance()).tables) == fixtures[1]
    with pytest.raises(Refusal, match="more than once: P1"):
        hall.do(changes.MarkAbsent(hall.who(0), "P1"))


@pytest.mark.parametrize("guest", ["", "Guest"])
def test_someone_who_is_here_after_all_gets_their_seat_back(guest):
    hall = begun()
    before = [set(table.people) for table in hall.tables]
    hall.do(changes.MarkAbsent(hall.who(5), guest)).set_away(5, False)
    assert [set(table.people) for table in hall.tables] == before


def test_leaving_and_coming_back_changes_the_weeks_to_come_only():
    hall = begun().play()
    drawn, played = hall.event.fixtures, hall.tables
    without = hall.set_away(3, True).redraw().event.fixtures
    assert (hall.tables, without[0]) == (played, drawn[0])
    assert meetings(without, set(range(16)) - {3}) == {2}
    assert meetings(hall.set_away(3, False).redraw().event.fixtures, range(16)) == {2}


def test_four_who_join_are_spread_over_the_tables():
    hall = begun(weeks=4).play().do(changes.AddPeople(list("ABCD"))).redraw()
    assert hall.sizes == [4] * 5
    assert max(meetings(hall.event.season, range(20))) == 1


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("seats", "guests"),
    [
        ([(1, 0), (2, 0)], ("", "")),
        ([(1, 0), (2, 0)], ("Guest A", "Guest B")),
        ([(1, 0), (1, 2)], ("Guest A", "Guest B")),
    ],
)
def test_those_who_are_here_after_all_get_their_own_seats_back(order, guests, seats):
    hall = begun(16, 5)
    fixtures = hall.event.fixtures[0]
    absent = {fixtures[t][seat]: guest for (t, seat), guest in zip(seats, guests, strict=True)}
    for person, guest in absent.items():
        hall.do(changes.MarkAbsent(hall.who(person), guest))
    for person in list(absent)[::order]:
        hall.set_away(person, False)
        del absent[person]
        seated = hall.event.names(hall.event.stages[0].people)
        assert {name for name in seated if "Guest" in name} == set(absent.values()) - {""}
    assert [set(table.people) for table in hall.tables] == list(map(set, fixtures))


def test_someone_who_filled_a_table_of_two_is_not_moved_again():
    hall = begun(16, 5)
    absent = hall.event.fixtures[0][1][:2]
    for person in absent:
        hall.do(changes.MarkAbsent(hall.who(person)))
    before = [set(table.people) for table in hall.tables]
    hall.set_away(absent[0], False).set_away(absent[1], False)
    assert set(absent) <= set(hall.tables[1].people)
    assert [set(table.people) - set(absent) for table in hall.tables] == before


def test_a_finished_league_takes_nobody_new():
    hall = begun(8, 1).play().do(changes.Advance())
    with pytest.raises(Refusal, match="is over"):
        hall.do(changes.AddPeople(["Late"]))
