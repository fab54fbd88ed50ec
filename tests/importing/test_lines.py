"""Dates, titles and winners around the tables of a season."""

import re

import pytest

from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from tests.helpers import ROOT

# Asha wins the first with 9.0, and Deepa the second with 9.0.
FIRST = ["Round,Asha,Bikash,Chandra,Deepa", "1,5,3,2.1,2", "2,4,3.1,2,3"]
SECOND = ["Round,Asha,Bikash,Chandra,Deepa", "1,2,3,2.1,5", "2,3,3.1,2,4"]


def read(*lines):
    return list(read_matches("\n".join(lines).encode()))


@pytest.mark.parametrize(
    "written",
    [
        *("17-Jan-2026", "2026/01/17", "17 Jan 26", "17 January", "January 17", "१७ जनवरी २०२६"),
        *("2082-10-03", "२०८२/१०/०३"),  # 3 Magh.
    ],
)
@pytest.mark.parametrize("line", ["{}", "Match 2 ({})", "Match 2,{}", "Date: {}"])
def test_a_date_is_read_wherever_it_stands(written, line):
    if line.startswith("Match 2 (") and written in {"17 January", "January 17"}:
        line = "Match 2 - {}"
    season = read("Season 2026", "", "2026-01-10", *FIRST, "", line.format(written), *SECOND)
    assert [str(each.match.played_on) for each in season] == ["2026-01-10", "2026-01-17"]


@pytest.mark.parametrize("written", ["31/02/2026", "17/01/20226", "17 Janury 2026", "2026-13-17"])
def test_a_mistyped_date_is_a_slip_and_not_the_day_before(written):
    _first, second = read("2026-01-10", *FIRST, "", written, *SECOND)
    assert (second.match.played_on, second.match.title) == (None, "")
    assert written in second.slips[0]


@pytest.mark.parametrize("row", range(5))
def test_one_mistyped_date_in_a_column_cuts_no_match(row):
    days = ["2026-11-17" if n == row else "2026-01-17" for n in range(5)]
    rounds = [f"{day},{n},5,3,2.1,2" for n, day in enumerate(days, 1)]
    (reading,) = read(f"Date,{FIRST[0]}", *rounds)
    assert (str(reading.match.played_on), len(reading.match.rounds)) == ("2026-01-17", 5)
    assert reading.slips == (f"Row {row + 2}: “2026-11-17” is left out.",)


def test_a_winner_below_a_table_is_checked_and_is_no_title():
    first, second = read(*FIRST, "Won by Gopal", "", *SECOND, "Deepa won")
    assert ("Gopal" in first.slips[0], second.match.title, second.slips) == (True, "", ())


def test_a_wrong_name_in_a_winner_column_is_a_slip():
    (reading,) = read(f"{FIRST[0]},Winner", FIRST[1], f"{FIRST[2]},Deepa")
    assert "Deepa" in reading.slips[0]


def test_neither_the_sheets_heading_nor_a_code_fence_replaces_a_title():
    assert read("Lakeside club", "", "Match 1", *FIRST)[0].match.title == "Match 1"
    assert read("```csv", *FIRST, "```")[0].match.title == ""


def test_all_the_rounds_that_do_not_add_up_are_named_at_once():
    header = ",".join(["Round", *(f"{n} {what}" for n in "ABCD" for what in ("call", "won"))])
    right, wrong = "4,4,3,3,3,3,3,3", "4,5,3,3,3,3,3,3"
    with pytest.raises(Refusal) as refusal:
        read(header, f"1,{wrong}", f"2,{right}", f"3,{wrong}", header, f"1,{right}", f"2,{wrong}")
    assert re.findall(r"Row (\d): Round (\d)", str(refusal.value)) == [
        ("2", "1"),
        ("4", "3"),
        ("7", "2"),
    ]


def test_the_sheet_that_the_manual_shows_is_read_with_no_slip():
    manual = (ROOT / "docs/files.md").read_text("utf-8").partition("## Importing")[2]
    rows = re.findall(r"^\| \*\*\d+\*\* \|(.*)\|$", manual, re.MULTILINE)
    (reading,) = read(*rows)
    assert (reading.match.title, str(reading.match.played_on)) == ("Match 1", "2026-01-17")
    assert (len(reading.match.rounds), reading.slips) == (5, ())


def test_a_date_in_a_column_has_the_year_of_the_heading():
    rows = [f"{day} January,{row}" for day in (10, 17) for row in FIRST[1:]]
    season = read("Season 2026", f"Date,{FIRST[0]}", *rows)
    assert [str(each.match.played_on) for each in season] == ["2026-01-10", "2026-01-17"]
