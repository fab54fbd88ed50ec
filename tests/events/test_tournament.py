from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.events import changes
from calculator.events.applying import apply
from calculator.events.competitions import stages
from calculator.events.tournaments import plan
from calculator.events.tournaments.tournament import Wish
from calculator.scoring.errors import Refusal
from calculator.scoring.match import Round
from calculator.wording.events import corrections, without_a_seat
from tests.events.playing import Hall


def drawn(people, **rules):
    return Hall("tournament", people, **{"rounds": 1} | rules).do(changes.Advance())


def fields(event):
    return [step.field for step in plan.steps(event)]


def test_the_examples_of_the_rules():
    assert fields(Hall("tournament", 22).event) == [22, 8, 4]
    assert fields(Hall("tournament", 41).event) == [41, 20, 8, 4]
    hall = drawn(22)
    assert [len(table.people) for table in hall.tables] == [4, 4, 4, 4, 3, 3]
    assert {played.result.match.rules.qualify for played in hall.results.values()} == {1}


@pytest.mark.long
def test_every_field_is_seated_once_ends_in_one_table_and_ranks_its_finalists_first(is_long):
    for people in range(6, 401) if is_long else [*range(6, 50), 127, 399, 400]:
        hall, due = Hall("tournament", people, people, rounds=1), set(range(people))
        while not hall.do(changes.Advance()).event.finished:
            seated = hall.event.stages[-1].people
            assert sorted(seated) == sorted(due)
            assert {len(table.people) for table in hall.tables} <= {3, 4}
            assert len(hall.tables) == -(-len(seated) // 4)
            due = {each.person for each in hall.play().report.cuts[-1].through}
            assert len(due) == (max(len(seated) // 8 * 4, 4) if hall.tables[1:] else 0)
        (final,), standings = hall.tables, hall.report.standings
        assert {own.person for own in standings[:4]} == set(final.people)
        assert standings[0].person == final.people[hall.results[final.match].result.winners[0]]
        assert [own.rank for own in standings[4:]] == list(range(5, people + 1))


def test_merit_puts_12_of_four_players_ahead_of_16_point_1_of_three():
    hall = drawn(7, rounds=5)
    four, three = hall.tables
    hall.enter(four, *[Round((6, 2, 2, 2), (7, 2, 2, 2))] * 4, Round((5, 4, 2, 2), (5, 4, 2, 2)))
    hall.enter(three, *[Round((9, 3, 2), (12, 3, 2))] * 4, Round((9, 4, 2), (10, 5, 2)))
    runners_up = hall.report.cuts[0].ranking[2:4]
    assert [(each.total, round(float(each.merit), 2)) for each in runners_up] == [
        (120, 0.74),
        (161, 0.57),
    ]


@pytest.mark.parametrize(
    ("other", "ground"),
    [(Round((5, 3, 2, 3), (6, 4, 2, 1)), "merit"), (Round((5, 4, 2, 3), (6, 4, 2, 1)), "lot")],
)
def test_the_line_says_what_decided(other, ground):
    hall = drawn(8)
    hall.event = plan.with_plan(hall.event, [Wish(through=3)])
    hall.enter(hall.tables[0], Round((5, 4, 2, 3), (6, 4, 2, 1)))
    hall.enter(hall.tables[1], other)
    assert hall.report.cuts[0].ground == ground


@pytest.mark.parametrize("people", [16, 22, 41, 100])
def test_a_later_stage_spreads_the_best_and_parts_those_who_have_met(people):
    hall = drawn(people).play().do(changes.Advance())
    before = {each.person: each.table for each in hall.report.cuts[0].through}
    best = set(list(before)[: len(hall.tables)])
    assert [len(best & set(table.people)) for table in hall.tables] == [1] * len(hall.tables)
    pairs = (pair for table in hall.tables for pair in combinations(table.people, 2))
    assert not any(before[one] == before[other] for one, other in pairs)


@pytest.mark.parametrize(
    ("wishes", "words"),
    [
        ([Wish(tables=8)], "Stage 1: 22 people need from 5 to 7 tables"),
        ([Wish(through=22)], "Stage 1: of 22 people, 3 to 21 can go through"),
        ([Wish(), Wish(through=2)], "Stage 2: of 8 people, 3 to 7"),
    ],
)
def test_a_plan_that_cannot_reach_a_final_is_refused(wishes, words):
    with pytest.raises(Refusal, match=words):
        plan.with_plan(Hall("tournament", 22).event, wishes)


def test_the_organisers_plan_is_followed():
    hall = Hall("tournament", 22, rounds=1)
    longer = replace(hall.event.rules, rounds=2, tie="share")
    hall.event = plan.with_plan(hall.event, [Wish(5, 5), Wish(rules=longer)])
    assert [len(table.people) for table in hall.do(changes.Advance()).tables] == [5, 5, 4, 4, 4]
    (final,) = hall.play().do(changes.Advance()).tables
    rules = hall.results[final.match].result.match.rules
    assert (len(final.people), rules.rounds, rules.tie) == (5, 2, "play_on")


def test_seats_change_only_at_tables_that_have_not_begun():
    hall = drawn(11)
    first, second, third = hall.tables
    hall.play([first]).do(changes.SwapSeats(hall.who(second.people[0]), hall.who(third.people[0])))
    hall.do(changes.AddPeople(["Late"]))
    assert hall.tables[0] == first
    assert hall.tables[2].people == (second.people[0], *third.people[1:], 11)
    for change in changes.SwapSeats(hall.who(first.people[0]), hall.who(11)), changes.UndoSeating():
        with pytest.raises(Refusal, match="have not begun"):
            hall.do(change)
    assert stages.behind(hall.play([hall.tables[1]]).event.stages[0], hall.results) == [3]


def test_a_table_of_three_that_loses_one_takes_one_from_another():
    hall = drawn(11)
    hall.set_away(gone := hall.tables[2].people[0], True)
    assert sorted(hall.sizes) == [3, 3, 4]
    assert sorted([*hall.event.stages[0].people, gone]) == list(range(11))


@pytest.mark.parametrize("is_seated", [False, True])
def test_someone_who_withdraws_is_replaced_by_the_next_best(is_seated):
    hall = drawn(22).play()
    best, *others = (each.person for each in hall.report.cuts[0].ranking[:9])
    steps = [changes.Leave(hall.who(best)), changes.Advance()]
    for step in steps[::-1] if is_seated else steps:
        hall.do(step)
    assert sorted(hall.event.stages[1].people) == sorted(others)
    assert hall.report.mismatches[0] == ([], [])


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_correction_is_said_and_reseats_no_table_that_has_begun(has_begun):
    hall = drawn(8)
    for table in (first := hall.tables):
        hall.enter(table, Round((5, 4, 2, 3), (6, 4, 2, 1)))
    hall.do(changes.Advance())
    if has_begun:
        hall.enter(hall.tables[0], Round((2, 2, 2, 2)))
    hall.event = stages.reopen(hall.event, 0)
    hall.enter(first[0], Round((5, 5, 2, 3), (6, 4, 2, 1)))
    _winner, wrong, right, _last = first[0].people
    assert hall.report.mismatches[0] == ([right], [wrong])
    finalists = hall.do(changes.Advance()).tables[0].people
    assert (wrong in finalists, right in finalists) == (has_begun, not has_begun)


def test_a_table_that_never_played_comes_last():
    hall = drawn(12)
    hall.enter(absent := hall.tables[2], stopped=True)
    assert {each.person for each in hall.play().report.cuts[0].ranking[8:]} == set(absent.people)


def test_the_finals_rules_and_a_running_stage_outlast_a_withdrawal():
    hall = Hall("tournament", 16)
    hall.event = plan.with_rules(hall.event, 2, seven := replace(hall.event.rules, rounds=7))
    fewer = apply(hall.event, {}, changes.Leave(hall.who(0)))
    assert (fields(fewer), plan.steps(fewer)[-1].rules) == ([15, 4], seven)
    hall.do(changes.Advance()).set_away(0, True)
    assert fields(plan.with_plan(hall.event, [])) == [15, 8, 4]


def test_a_withdrawal_can_be_taken_back_and_five_sit_at_one_table():
    hall = drawn(8).play().do(changes.Advance())
    final = hall.tables[0].people
    hall.set_away(final[0], True).set_away(final[0], False)
    assert hall.tables[0].people == final
    assert [len(table.people) for table in drawn(6).set_away(0, True).tables] == [5]


def test_four_who_withdraw_and_come_back_sit_at_tables_of_four():
    hall, sizes = drawn(12), []
    for is_away, person in [(away, p) for away in (True, False) for p in hall.tables[0].people]:
        sizes.append(sorted(hall.set_away(person, is_away).sizes, reverse=True))
    # The table borrows twice, and is dissolved only when no other can spare anyone.
    assert sizes[:4] == [[4, 4, 3], [4, 3, 3], [3, 3, 3], [4, 4]]
    assert sizes[-1] == [4, 4, 4]


def test_four_latecomers_get_a_table_and_nobody_else_moves():
    before = (hall := drawn(8)).tables
    *kept, new = hall.do(changes.AddPeople(list("ABCD"))).tables
    assert (tuple(kept), new.people, new.number) == (before, (8, 9, 10, 11), 3)


def test_a_no_show_leaves_a_table_of_three_after_the_tables_of_four_have_begun():
    hall = drawn(22)
    begun = hall.play(hall.tables[:4]).tables[:4]
    hall.set_away(hall.tables[4].people[0], True)
    assert (hall.tables[:4], hall.sizes[4:], hall.tables[4].number) == (begun, [5], 6)


def test_one_or_two_who_cannot_be_seated_wait_until_a_third_comes():
    hall = drawn(7)
    gone, *others = hall.play(hall.tables[:1]).tables[1].people
    stage = hall.set_away(gone, True).event.stages[0]
    assert (hall.sizes, stage.waiting, hall.event.is_final(stage)) == ([4], tuple(others), False)
    assert without_a_seat(hall.event)[0].startswith("Waiting for a seat: ")
    assert hall.do(changes.AddPeople(["Late"])).tables[1].people == (*others, 7)


@given(st.integers(6, 30), st.integers(0, 999))
def test_whoever_comes_or_goes_tables_that_have_begun_stay_and_the_rest_is_seated(people, seed):
    hall = drawn(people, seed=seed)
    begun = hall.play(hall.tables[:1]).tables[0]
    for turn in range(12):
        before, person = hall.tables, hall.chance.randrange(len(hall.event.players))
        if turn % 4:
            hall.set_away(person, person not in hall.event.away)
        else:
            hall.do(changes.AddPeople([f"Late {turn}"]))
        stage = hall.event.stages[0]
        assert hall.tables[0] == begun
        assert {*stage.people, *stage.waiting} == {*hall.event.present, *begun.people}
        assert len(stage.waiting) < 3
        assert set(hall.sizes) <= {3, 4, 5}
        links = {frozenset(table.people): table.match for table in before}
        assert all(links.get(frozenset(t.people), t.match) == t.match for t in hall.tables)


def test_those_who_are_level_in_the_final_share_their_place():
    hall = drawn(8).play().do(changes.Advance())
    hall.enter(final := hall.tables[0], Round((5, 3, 3, 2), (5, 3, 3, 2)))
    standings = hall.do(changes.Advance()).report.standings[:4]
    assert [own[:2] for own in standings] == list(zip(final.people, [1, 2, 2, 4], strict=True))


def test_someone_who_is_back_too_late_is_no_correction():
    hall = drawn(8).play().do(changes.Advance())
    hall.set_away(best := hall.tables[0].people[0], True)
    hall.enter(hall.tables[0], Round((2, 2, 2, 2)))
    hall.set_away(best, False)
    assert corrections(hall.report) == []
    assert without_a_seat(hall.event) == [
        f"Back too late for a seat, as play has gone on: P{best}."
    ]
