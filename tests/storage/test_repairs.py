from dataclasses import replace
from datetime import date
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.files.match_file import match_from_data
from calculator.scoring import changes
from calculator.scoring.result import can_go_on
from calculator.storage.matches import matches, saves
from tests.helpers import store
from tests.strategies import match_files


def repairs(match, order):
    details = partial(partial, changes.set_details)
    yield details(players=("Renamed", *match.players[1:]))
    yield details(title="Another title", played_on=date(2026, 1, 2))
    yield details(first_dealer=(match.first_dealer + 1) % len(match.players))
    yield details(rules=replace(match.rules, stake=(match.rules.stake or 0) + 1))
    if match.rules.overtrick:
        yield details(rules=replace(match.rules, overtrick=match.rules.overtrick - 1))
    yield details(stopped=not match.stopped)
    if order != sorted(order):
        yield partial(changes.reorder_seats, order=order)
    if can_go_on(match):
        yield changes.one_more_round


def numbers(match):
    return sorted(
        repr(
            [(r.calls[seat], r.tricks and r.tricks[seat], r.adjustment(seat)) for r in match.rounds]
        )
        for seat in match.seats
    )


@pytest.mark.long
@given(match_files(), st.data())
def test_every_repair_keeps_the_numbers_and_undo_gives_the_match_back(database, file, data):
    match = match_from_data(file)
    stored = store(database, match, None)
    for repair in repairs(match, list(data.draw(st.permutations(match.seats)))):
        repaired = saves.save(database, stored.key, repair, stored.revision).after
        assert repaired.match != match
        assert numbers(repaired.match) == numbers(match)
        saves.undo_or_redo(database, stored.key, "undo", repaired.revision)
        stored = matches.find(database, stored.key)
        assert stored.match == match
