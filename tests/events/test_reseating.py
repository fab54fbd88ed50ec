"""People come and go before play, and as few as possible are moved."""

import random

import pytest

from calculator.events import changes
from tests.events.playing import Hall


def seats(hall):
    return {person: table.number for table in hall.tables for person in table.people}


def drawn(people, kind="tournament"):
    return Hall(kind, people, weeks=3 if kind == "league" else 0).do(changes.Advance())


def test_a_table_of_four_that_loses_one_plays_as_three():
    hall = drawn(22)
    first, *others = hall.tables
    hall.set_away(first.people[0], True)
    assert (hall.tables[0].people, list(hall.tables[1:])) == (first.people[1:], others)


def test_a_latecomer_fills_a_table_of_three_or_else_becomes_a_fifth():
    hall = drawn(11)
    before = seats(hall)
    assert hall.do(changes.AddPeople(["Late"])).sizes == [4, 4, 4]
    assert hall.do(changes.AddPeople(["Later"])).sizes == [5, 4, 4]
    assert before.items() <= seats(hall).items()


def test_a_table_of_two_borrows_one_person():
    hall = drawn(7)
    before, leaver = seats(hall), hall.tables[1].people[0]
    hall.set_away(leaver, True)
    assert (hall.sizes, len(seats(hall).items() - before.items())) == ([3, 3], 1)
    borrowed = seats(hall)
    assert seats(hall.set_away(leaver, False)) == borrowed | {leaver: 2}


def test_a_qualifier_gets_their_seat_back_though_another_table_has_begun():
    hall = drawn(16).play().do(changes.Advance())
    first, second = hall.tables
    for table in (first, second):
        hall.set_away(table.people[0], True)
    hall.play([hall.tables[1]]).set_away(first.people[0], False)
    assert hall.tables[0].people == first.people
    assert hall.event.stages[0].gave_up == ()


def test_each_guest_gives_the_seat_back_to_its_own_member():
    hall = drawn(8, "league")
    one, other, *rest = hall.tables[0].people
    hall.do(changes.MarkAbsent(hall.who(one), "Gita")).do(
        changes.MarkAbsent(hall.who(other), "Hari")
    )
    hall.set_away(other, False)
    assert hall.tables[0].people == (hall.event.person_called("Gita"), other, *rest)


@pytest.mark.parametrize("kind", ["tournament", "league"])
@pytest.mark.parametrize("seed", range(10))
def test_nobody_moves_who_need_not(kind, seed):
    chance = random.Random(seed)
    hall = drawn(chance.randint(6, 23), kind)
    began, came_back = seats(hall), set()
    for _step in range(30):
        before, sizes = seats(hall), {table.number: len(table.people) for table in hall.tables}
        person = chance.choice(list(began))
        is_leaving = person in before
        if is_leaving and len(before) == 3:
            continue
        is_a_claim_open = any(before.get(p, began[p]) != began[p] for p in came_back)
        after = seats(hall.set_away(person, is_leaving))
        came_back |= set() if is_leaving else {person}
        moved = [other for other in before.keys() & after.keys() if before[other] != after[other]]
        assert after.keys() == before.keys() ^ {person}
        assert set(hall.sizes) <= {3, 4, 5}
        if is_leaving:
            # A table of two borrows one person if any can be spared, and else its two move.
            needed = 0 if sizes[before[person]] > 3 else 1 if max(sizes.values()) > 3 else 2
            assert len(moved) == needed
        elif sizes.get(began[person], 5) < 5 and not is_a_claim_open:
            assert (moved, after[person]) == ([], began[person])


@pytest.mark.parametrize("kind", ["tournament", "league"])
@pytest.mark.parametrize("seed", range(10))
def test_everyone_who_left_and_came_back_is_where_they_began(kind, seed):
    chance = random.Random(seed)
    hall = drawn(size := chance.randint(6, 23), kind)
    began = seats(hall)
    leavers = chance.sample(sorted(began), chance.randint(1, size - 3))
    for is_leaving in (True, False):
        for person in chance.sample(leavers, len(leavers)):
            hall.set_away(person, is_leaving)
    assert [seats(hall)[person] for person in leavers] == [began[person] for person in leavers]
