"""Layouts that are guessed with no correction."""

import pytest

from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from calculator.scoring.result import score
from tests.helpers import NAMES
from tests.importing.worked_sheets import (
    CALLS,
    SCORES,
    TOTALS,
    TRICKS,
    N,
    in_two_rows,
    line,
    numbered,
    pairs,
)


def read(lines):
    return list(read_matches("\n".join(lines).encode()))


BY_PLAYER = list(zip(NAMES, zip(*pairs("{call}/{won}"), strict=True), strict=True))
OF_CALLS_AND_TRICKS = {
    "4/5": [f"Round,{N}", *numbered(pairs("{call}/{won}")), line("Total", TOTALS)],
    "4 (5), with no round's number": [N, *map(line, pairs("{call} ({won})"))],
    "the tricks first": [f"Round,{N}", *numbered(pairs("{won}-{call}"))],
    "4/5 across": ["Player,R1,R2,R3,R4,R5", *(line(n, list(own)) for n, own in BY_PLAYER)],
    "a row each": [f"Round,,{N}", *in_two_rows("{},Call", ",Won")],
    "a row each, in one label": [f",{N}", *in_two_rows("R{} bid", "R{} tricks")],
    "a row each, in Latin letters": [f"Baazi,,{N}", *in_two_rows("{},Boli", ",Haath")],
    "a row each, in Nepali": [f"राउन्ड,,{N}", *in_two_rows("{},कल", "{},हात")],
    "a joined possessive": [
        line("राउन्ड", [f"{name}को {what}" for name in NAMES for what in ("कल", "हात")]),
        *numbered(pairs("{call},{won}")),
    ],
}


@pytest.mark.parametrize("layout", OF_CALLS_AND_TRICKS)
def test_the_calls_and_tricks_are_found(layout):
    (reading,) = read(OF_CALLS_AND_TRICKS[layout])
    rounds = [(list(round.calls), list(round.tricks)) for round in reading.match.rounds]
    assert (list(reading.match.players), reading.slips) == (NAMES, ())
    assert rounds == list(zip(CALLS, TRICKS, strict=True))


def test_sums_of_calls_and_tricks_under_scores_are_no_round():
    (reading,) = read([f"Round,{N}", *numbered(SCORES), "Calls,21,14,13,12", "Won,22,14,18,11"])
    assert score(reading.match).totals == (132, 82, 17, 80)


@pytest.mark.parametrize("labels", ["I II III IV V", "First Second Third Fourth Fifth"])
def test_rounds_may_be_numbered_with_no_digits(labels):
    rows = map(line, labels.split(), SCORES)
    (reading,) = read([f"Round,{N}", *rows])
    assert (score(reading.match).totals, reading.slips) == ((132, 82, 17, 80), ())


OF_FINAL_TOTALS = {
    "names in each row": [
        "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4",
        "2026-01-17,Asha,13.2,Bikash,8.2,Chandra,1.7,Deepa,8",
        "2026-01-24,Asha,-2,Gita,15.1,Chandra,11,Deepa,9.3",
    ],
    "names, and then totals": [
        "Date,Player 1,Player 2,Player 3,Player 4,Score 1,Score 2,Score 3,Score 4",
        "2026-01-17,Asha,Bikash,Chandra,Deepa,13.2,8.2,1.7,8",
        "2026-01-24,Asha,Gita,Chandra,Deepa,-2,15.1,11,9.3",
    ],
    "names and totals in different orders": [
        "Date,Player 1,Player 2,Player 3,Player 4,Score 4,Score 2,Score 3,Score 1",
        "2026-01-17,Asha,Bikash,Chandra,Deepa,8,8.2,1.7,13.2",
        "2026-01-24,Asha,Gita,Chandra,Deepa,9.3,15.1,11,-2",
    ],
    "by place": [
        "Date,Winner,Pts,2nd,Pts,3rd,Pts,4th,Pts",
        "2026-01-17,Asha,13.2,Bikash,8.2,Deepa,8,Chandra,1.7",
        "2026-01-24,Gita,15.1,Chandra,11,Deepa,9.3,Asha,-2",
    ],
    "a row for each player": [
        "Date,Player,Total",
        *("2026-01-17,Asha,13.2", ",Bikash,8.2", ",Chandra,1.7", ",Deepa,8"),
        *("2026-01-24,Asha,-2", ",Gita,15.1", ",Chandra,11", ",Deepa,9.3"),
    ],
    "a column for each match": [
        "Name,17 Jan 2026,24 Jan 2026,Total",
        *("Gita,,15.1,15.1", "Asha,13.2,-2,11.2", "Bikash,8.2,-,8.2"),
        *("Chandra,1.7,11,12.7", "Deepa,8,9.3,17.3"),
    ],
    "headed as totals": [
        "Date,Asha total,Bikash total,Chandra total,Deepa total,Gita total",
        *("2026-01-17,13.2,8.2,1.7,8", "2026-01-24,-2,,11,9.3,15.1"),
    ],
}


@pytest.mark.parametrize("layout", OF_FINAL_TOTALS)
def test_the_final_totals_are_found(layout):
    readings = read(OF_FINAL_TOTALS[layout])
    matches = [reading.match for reading in readings]
    found = [(m.played_on.day, dict(zip(m.players, m.final_totals, strict=True))) for m in matches]
    assert found == [
        (17, {"Asha": 132, "Bikash": 82, "Chandra": 17, "Deepa": 80}),
        (24, {"Asha": -20, "Gita": 151, "Chandra": 110, "Deepa": 93}),
    ]
    assert [reading.slips for reading in readings] == [(), ()]


@pytest.mark.parametrize("total", ["", "n/a", "-"])
def test_a_named_player_with_no_total_is_not_left_out_in_silence(total):
    header, first, _second = OF_FINAL_TOTALS["names in each row"]
    with pytest.raises(Refusal, match="nothing for Gita"):
        read([header, first, f"2026-01-24,Asha,-2,Gita,{total},Chandra,11,Deepa,9.3"])


def test_a_register_marks_its_absent_members_with_an_a_and_its_money_is_no_player():
    def evening(day, away):
        by_round = (scores.split(",") for scores in SCORES)
        rows = ([*scores[:away], "A", *scores[away:]] for scores in by_round)
        return [
            line(f"{day if n == 1 else ''},{n}", [*row, 200 if n == 1 else ""])
            for n, row in enumerate(rows, 1)
        ]

    header = "Date,Deal,Asha,Bikash,Gita,Chandra,Deepa,Kitty (₹)"
    first, second = read([header, *evening("2026-01-17", 2), *evening("2026-01-24", 0)])
    assert (list(first.match.players), second.match.players[:2]) == (NAMES, ("Bikash", "Gita"))
    assert score(first.match).totals == score(second.match).totals == (132, 82, 17, 80)
    assert not [slip for slip in first.slips + second.slips if "“A”" in slip]
