import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator import score_match
from calculator.files.match_file import match_data, match_from_data, readable
from calculator.scoring.cells import apply, first_revision
from calculator.scoring.changes import reorder_seats, set_round
from tests.helpers import NAMES
from tests.strategies import match_files, played_rounds


@pytest.mark.long
@given(match_files())
def test_totals_are_the_sums_of_the_scores_that_count(match):
    result = score_match(match)
    counted = [r["scores"] for r in result["rounds"] if r["scores"] and r["kind"] != "not_counted"]
    for seat, total in enumerate(result["totals"]):
        assert round(10 * total) == sum(round(10 * scores[seat]) for scores in counted)


@given(st.lists(played_rounds(), min_size=5, max_size=5), st.data())
def test_a_match_reached_through_corrections_equals_one_entered_in_one_go(rounds, data):
    def entered(match, number, round):
        seen = first_revision(match)
        return apply(seen, set_round(seen, number, **round)).match

    match = match_from_data({"players": NAMES})
    for number in range(1, 6):
        match = entered(match, number, data.draw(played_rounds()))
    fixes = [(n, {part: r[part]}) for n, r in enumerate(rounds, 1) for part in r]
    for number, part in data.draw(st.permutations(fixes)):
        match = entered(match, number, part)
    assert match == match_from_data({"players": NAMES, "rounds": rounds})


@pytest.mark.long
@given(match_files())
def test_a_match_file_survives_a_round_trip(original):
    match = match_from_data(original)
    written = json.loads(readable(match_data(match)))
    assert match_from_data(written) == match
    assert written["rules"] == {"currency": None} | original["rules"]
    assert [r.get("tricks") for r in written["rounds"]] == [
        r.get("tricks") for r in original["rounds"]
    ]


@pytest.mark.long
@given(match_files(), st.integers(1, 99))
def test_payments_add_up_to_zero_and_only_winners_receive(match, stake):
    result = score_match(match | {"rules": match["rules"] | {"stake": stake}, "stopped": True})
    amounts = result["settlement"] or []
    assert bool(amounts) == bool(result["winners"])
    assert sum(round(100 * amount) for amount in amounts) == 0
    assert all((amount >= 0) == (seat in result["winners"]) for seat, amount in enumerate(amounts))


@pytest.mark.long
@given(match_files(), st.integers(1, 4))
def test_rotating_the_seats_and_the_dealer_together_changes_nobodys_score_or_rank(match, by):
    size = len(match["players"])
    by %= size

    def turned(values):
        return values[by:] + values[:by] if isinstance(values, list) else values

    rotated = match | {
        "players": turned(match["players"]),
        "first_dealer": (match["first_dealer"] - by) % size,
        "rounds": [{key: turned(values) for key, values in r.items()} for r in match["rounds"]],
    }
    before, after = score_match(match), score_match(rotated)
    assert (after["totals"], after["ranks"]) == (turned(before["totals"]), turned(before["ranks"]))
    for old, new in zip(before["rounds"], after["rounds"], strict=True):
        assert new["scores"] == turned(old["scores"])
        assert after["players"][new["dealer"]] == before["players"][old["dealer"]]
    order = turned(list(range(size)))
    seen = first_revision(match_from_data(match))
    assert apply(seen, reorder_seats(seen, order)).match == match_from_data(rotated)
