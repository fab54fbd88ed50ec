"""What is said of one match stays with that match, and a remark splits none."""

import json

import pytest

from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from calculator.scoring.result import score
from tests.helpers import NAMES, WORKED
from tests.helpers import notices as said_of

N = ",".join(NAMES)
H = f"Round,{N}"
ASHA = ["4.1,3,2,3", "3,-4,3.1,2.1", "5,2.1,-3,3", "2,3,4.1,3", "4,3,3,2.1"]  # She has 18.1.
DEEPA = [",".join(row.split(",")[::-1]) for row in ASHA]


def numbered(rows, start=1, before="", last=""):
    lines = [f"{before}{n},{row}" for n, row in enumerate(rows, start)]
    return [*lines[:-1], lines[-1] + last]


A, B = numbered(ASHA), numbered(DEEPA)
JAN_17, JAN_24 = "2026-01-17", "2026-01-24"


def outline(data):
    """Each match's winner, rounds and day of the month."""
    text = "\n".join(data) if isinstance(data, list) else json.dumps(data)
    results = [score(reading.match) for reading in read_matches(text.encode())]
    return "; ".join(
        f"{r.match.players[r.leaders[0]] if r.finished else 'nobody'} {len(r.match.rounds)}"
        + (f" on {r.match.played_on.day}" if r.match.played_on else "")
        for r in results
    )


def serial(rows, start, cell):
    return [f"{n},{cell or n - start + 1},{row}" for n, row in enumerate(rows, start)]


BOTH, DATED = "Asha 5; Deepa 5", "Asha 5 on 17; Deepa 5 on 24"


@pytest.mark.parametrize(
    ("lines", "right"),
    [
        ([f"Match,{H}", *numbered(ASHA, 1, "Semi,"), *numbered(DEEPA, 1, "Final,")], BOTH),
        ([N, "Semi", *ASHA, "Final", *DEEPA], BOTH),
        ([N, *ASHA[:2], "Bikash revoked", *ASHA[2:]], "Asha 5"),
        ([N, *ASHA, "Winner: Asha", *DEEPA, "Winner: Deepa"], BOTH),
        ([f"S.N.,Date,{N}", *serial(ASHA, 1, JAN_17), *serial(DEEPA, 6, JAN_24)], DATED),
        ([f"S.N.,{H}", *serial(ASHA, 1, ""), *serial(DEEPA, 6, "")], BOTH),
        (
            [f"{H},Date", *numbered(ASHA, last=f",{JAN_17}"), *numbered(DEEPA, last=f",{JAN_24}")],
            DATED,
        ),
        ([f"{H},Status", *numbered(ASHA, last=",abandoned")], "nobody 5"),
        ([f"{H},Status", *(f"{row},Completed" for row in A[:3]), "4,,,,,Pending"], "nobody 3"),
        ([H, *A, "In progress", H, *B], "nobody 5; Deepa 5"),
        (["Target: 50", H, *A, H, *B], "nobody 5; nobody 5"),
        (["Friday Club,Open", H, *A], "Asha 5"),
        (["League,Round,7", H, *A], "Asha 5"),
        (["Friday club (first to 50)", H, *A], "nobody 5"),
        (["Friday club - unfinished", H, *A], "nobody 5"),
        ([H, *A, "Total,18.1,7.1,9.2,13.2,abandoned"], "nobody 5"),
        ([H, *A, "Rank,Player,Points", "1,Asha,18.1", JAN_24, *B], "Asha 5; Deepa 5 on 24"),
        ([H, *A, "", "Next meeting: 31 January 2026"], "Asha 5"),
        ([JAN_17, "", H, *A, JAN_24, "", H, *B, "Next meeting,2026-01-31"], DATED),
        ([f"Date,{JAN_17}", "Exported: 2026-01-31", H, *A], "Asha 5 on 17"),
        ([f"Date: {JAN_17}", "Printed,2026-01-31", H, *A], "Asha 5 on 17"),
        ([JAN_17, H, *A, "24 January", H, *B], "Asha 5 on 17; Deepa 5 on 24"),
        ([JAN_17, H, *A, "Club night Jan 24 2026", H, *B], DATED),
        ([JAN_17, H, *A, "Venue: Pokhara,24/01/2026", H, *B], DATED),
        ([f"{H},{JAN_17}", *A], "Asha 5 on 17"),
        ([f"Day,Date,{H}", *numbered(ASHA, 1, f"Saturday,{JAN_17},")], "Asha 5 on 17"),
        ([f"Date,{H}", *numbered(ASHA, 1, "2026011719,")], "Asha 5"),
    ],
)
def test_a_sheet(lines, right):
    assert outline(lines) == right


SCORES = [[float(text) for text in row.split(",")] for row in ASHA]
GAME = {"players": NAMES, "rounds": SCORES}


def entries(key, ids):
    return [[{key: id, "score": s} for id, s in zip(ids, row, strict=True)][::-1] for row in SCORES]


def people(key, ids):
    return [{key: id, "name": name} for id, name in zip(ids, NAMES, strict=True)]


@pytest.mark.parametrize(
    ("data", "right"),
    [
        ({"players": people("id", "pqrs"), "rounds": entries("id", "pqrs")}, "Asha 5"),
        ({"players": NAMES, "rounds": entries("playerIndex", range(4))}, "Asha 5"),
        ({"players": people("playerId", "3210"), "rounds": entries("playerId", "3210")}, "Asha 5"),
        ({"status": "in_progress", "game": GAME}, "nobody 5"),
        ({"settings": {"target": 50}, "game": GAME}, "nobody 5"),
        (GAME | {"inProgress": True}, "nobody 5"),
        (GAME | {"isFinished": 0}, "nobody 5"),
        (GAME | {"maxRounds": 7}, "nobody 5"),
        (GAME | {"history": [GAME | {"date": JAN_17}]}, "Asha 5 on 17; Asha 5"),
        ({"players": list("ABCDEFGH"), "games": [GAME]}, "Asha 5"),
        ({"createdAt": "2026-03-01T10:00:00Z", "date": JAN_17} | GAME, "Asha 5 on 17"),
        ({JAN_17: GAME}, "Asha 5 on 17"),
        ({"date": JAN_17, "games": [GAME]}, "Asha 5 on 17"),
        ({"players": NAMES, "rounds": dict(enumerate(SCORES, 1))}, "Asha 5"),
    ],
)
def test_another_scorers_json(data, right):
    assert outline(data) == right


def test_a_winner_is_known_by_the_whole_name():
    (reading,) = read_matches("\n".join([H, *A, "Winner: Ashani"]).encode())
    assert "Ashani" in reading.slips[0]


def test_a_misspelt_name_is_refused_where_it_stands():
    lines = [
        f"{n},{'Aasha' if (n, name) == (3, 'Asha') else name},{call},{won}"
        for n, round in enumerate(WORKED["rounds"], 1)
        for name, call, won in zip(NAMES, round["calls"], round["tricks"], strict=True)
    ]
    with pytest.raises(Refusal, match="Row 10: Round 3: Aasha is not one of the players"):
        outline(["Round,Player,Call,Won", *lines])


def notices(data):
    text = "\n".join(data) if isinstance(data, list) else json.dumps(data)
    return " ".join(each for reading in read_matches(text.encode()) for each in said_of(reading))


@pytest.mark.parametrize(
    ("lines", "right", "said"),
    [
        ([N, *ASHA, "", *DEEPA], BOTH, "an empty row or totals end a match"),
        ([N, *ASHA, "18.1,7.1,9.2,13.2", *DEEPA], BOTH, "an empty row or totals end a match"),
        ([N, *ASHA, "", *ASHA[:2]], "Asha 7", "Row 8: This is read as more of the match above."),
        (["45000", H, *A], "Asha 5 on 15", "Row 1: “45000” is taken for a date."),
    ],
)
def test_what_could_mean_something_else_is_pointed_out(lines, right, said):
    assert outline(lines) == right
    assert said in notices(lines)


def test_empty_rows_among_the_rounds_part_nothing():
    lines = [N, *ASHA[:2], "", *ASHA[2:], "", *ASHA]
    assert outline(lines) == "Asha 10"
    assert "Row" not in notices(lines)


def by_player(rounds):
    return list(zip(*rounds, strict=True))


FOUR = {step: [round[step] for round in WORKED["rounds"][:4]] for step in ("calls", "tricks")}
# Read across or down, these are four possible rounds.
EITHER = [[3, -4, 3, 3], [4, 3, -3, 2], [-2, 3, 3, 4], [3, 2, 4, -3]]


@pytest.mark.parametrize("turned", [list, by_player])
def test_four_rounds_of_four_players_are_read_the_way_that_adds_up(turned):
    data = {"players": NAMES, "bids": turned(FOUR["calls"]), "won": turned(FOUR["tricks"])}
    (reading,) = read_matches(json.dumps(data).encode())
    assert score(reading.match).totals == (52, 62, 37, 60)
    assert not reading.slips


@pytest.mark.parametrize("turned", [list, by_player])
def test_or_that_their_totals_agree_with_and_else_the_doubt_is_named(turned):
    data = {"players": NAMES, "scores": turned(EITHER)}
    assert "may be one player's" in notices(data)
    (reading,) = read_matches(json.dumps(data | {"totals": [8, 4, 7, 6]}).encode())
    assert score(reading.match).totals == (80, 40, 70, 60)
    assert not reading.slips


def test_a_match_that_is_in_a_file_twice_is_pointed_out():
    readings = read_matches("\n".join([H, *A, H, *B, JAN_24, H, *A]).encode())
    said = "An earlier match of this file has the same names and numbers."
    assert [said in said_of(reading) for reading in readings] == [False, False, True]
