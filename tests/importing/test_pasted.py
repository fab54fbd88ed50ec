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
        (f"{HEAD},Dealer | {ONE},Amit | {TWO},Deepa", NAMES, ""),
        (f"{HEAD},Notes | {ONE} | {TWO},late", NAMES, ""),
        (f"{HEAD},Sum | {ONE},12.1 | {TWO},11.2", NAMES, "“Sum” is not used"),
        (f"Friday |  | ,,{HEAD} | ,,{ONE} | ,,{TWO}", NAMES, "“Friday” is left out"),
        (f"#,{HEAD} | 1,{ONE} | 2,{TWO} | Total,6,7.2,5.1,5", NAMES, "“Total” is left out"),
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
