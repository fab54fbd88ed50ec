"""Blocks as people copy them for the editable sheet."""

import pytest

from calculator.importing.pasted import read_pasted
from calculator.scoring.errors import Refusal

NAMES = ["Amit R", "Amit", "सीता", "Deepa"]
HEAD, ONE, TWO = ",".join(NAMES), "4,3,2.1,3", "2,4.2,3,2"
ROUNDS = [((4, 3, 2, 3), (4, 3, 3, 3)), ((2, 4, 3, 2), (2, 6, 3, 2))]


def read(text):
    return read_pasted(text.replace(",", "\t").replace(" | ", "\r\n"))


@pytest.mark.parametrize(
    ("text", "names", "notice"),
    [
        *((f"{n},{HEAD} | 1,{ONE} | 2,{TWO}", NAMES, "") for n in ("S.N.", "Game", "Deal", "खेल")),
        (f"{HEAD},Dealer | {ONE},Amit | {TWO},Deepa", NAMES, "“Dealer” is not used"),
        (f"{HEAD},Notes | {ONE} | {TWO},late", NAMES, "“Notes” is not used"),
        (f"{HEAD},Sum | {ONE},12.1 | {TWO},11.2", NAMES, "“Sum” is not used"),
        (f"Friday |  | ,,{HEAD} | ,,{ONE} | ,,{TWO}", NAMES, "“Friday” is left out"),
        (f"#,{HEAD} | 1,{ONE} | 2,{TWO} | Total,6,7.2,5.1,5", NAMES, "“Total” is left out"),
        (f"#,{HEAD} | 1,{ONE} | 2,{TWO} | Total,6,7.2,5.1,9", NAMES, "total of 9.0, but it is 5.0"),
        (f"Round,{HEAD} | 4,{ONE} | 5,{TWO}", NAMES, ""),
        (f"Game 1,{ONE} | Game 2,{TWO}", [], ""),
        (f"2nd,{ONE} | 3rd,{TWO}", [], ""),
        ("R1,4,4,3,3,2,3,3,3 | R2,2,2,4,6,3,3,2,2", [], ""),
        ("4/4,3/3,2/3,3/3 | 2/2,4/6,3/3,2/2", [], ""),
        (f"{HEAD} | 4/4,3/3,2/3,3/3 | 2/2,4/6,3/3,2/2", NAMES, ""),
    ],
)
def test_a_block_is_read(text, names, notice):
    pasted = read(text)
    assert (pasted.names, [(r.calls, r.tricks) for r in pasted.rounds]) == (names, ROUNDS)
    assert notice in " ".join(pasted.notices)


def test_two_matches_are_refused():
    with pytest.raises(Refusal, match="this has 2"):
        read(f"Round,{HEAD} | 1,{ONE} | 2,{TWO} | Round,{HEAD} | 1,{ONE}")


@pytest.mark.parametrize("wrong", ["", "0.2", "9.9", "four"])
@pytest.mark.parametrize("head", ["", f"Round,{HEAD} | "])
def test_a_wrong_score_lands_as_it_stands(head, wrong):
    pasted = read(f"{head}1,4,{wrong},2.1,3 | 2,{TWO}")
    assert pasted.texts == [["4", wrong, "2.1", "3"], TWO.split(",")]
    assert pasted.names == (NAMES if head else [])


def test_points_that_disagree_with_ours_are_named_by_their_own_round():
    head = ",".join(f"{name} {what}" for name in "ABCD" for what in ("call", "won", "score"))
    pasted = read(f"Round,{head} | 5,4,4,4,3,3,3,2,3,3,3,3,3")
    assert pasted.notices == ["Round 5: The file gives C 3.0, but the score is 2.1."]
