"""Seasons as clubs' secretaries keep them. Each gets in with no correction."""

import io
import json
import zipfile

import openpyxl
import pytest
from openpyxl.formatting.rule import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat

from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from calculator.scoring.result import score
from calculator.wording.language import LANGUAGES
from tests.helpers import ROOT, workbook

FOLDER = ROOT / "tests/cases/seasons"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


def summary(reading):
    totals = [total / 10 for total in score(reading.match).totals]
    day = reading.match.played_on
    return {
        "played_on": day and str(day),
        "totals": dict(zip(reading.match.players, totals, strict=True)),
    }


def read(*lines):
    return list(read_matches("\n".join(lines).encode()))


@pytest.mark.parametrize("as_a_workbook", [False, True])
@pytest.mark.parametrize("name", EXPECTED)
def test_each_season_has_its_dates_and_totals(name, as_a_workbook):
    data = (FOLDER / name).read_bytes()
    if as_a_workbook:
        data = workbook([line.split(",") for line in data.decode().splitlines()])
    readings = list(read_matches(data))
    assert list(map(summary, readings)) == EXPECTED[name]["matches"]
    notices = " ".join(notice for each in readings for notice in (*each.slips, *each.remarks))
    assert not [word for word in EXPECTED[name].get("no_notice_mentions", []) if word in notices]


CLUBS = ROOT / "tests/cases/club-seasons"
OF_CLUBS = json.loads((CLUBS / "expected.json").read_bytes())


@pytest.mark.parametrize("name", OF_CLUBS)
def test_so_has_each_season_with_money_and_standings_around_it(name):
    assert list(map(summary, read_matches((CLUBS / name).read_bytes()))) == OF_CLUBS[name]


def test_each_line_is_a_match_even_if_it_could_be_a_round_or_repeats_the_date():
    readings = read(
        "No,Date,Asha,Bikash,Chandra,Deepa,Gita,Hari",
        "1,2026-01-17,12.2,-1.0,15.4,17.1,,",
        "2,2026-01-17,4,3,2.1,3,,",
        "3,,0,14.3,,-3.8,,13.1",
        "4,2026-01-24,9.1,0,8.2,0,-2.9,11",
        "Total,,25.3,16.3,25.7,16.3,-2.9,24.1",
    )
    assert [each.match.final_totals for each in readings] == [
        (122, -10, 154, 171),
        (40, 30, 21, 30),
        (0, 143, -38, 131),
        (91, 82, -29, 110),
    ]
    assert [each.match.played_on.day for each in readings] == [17, 17, 17, 24]


def test_running_totals_under_one_date_are_still_one_match():
    rows = ["4,3,2.1,3", "6,7.2,-1.9,5", "2,9.2,0.7,3", "5.2,6.2,3.7,6", "13.2,8.2,1.7,8"]
    (reading,) = read("Date,Asha,Bikash,Chandra,Deepa", *(f"2026-01-17,{row}" for row in rows))
    assert (len(reading.match.rounds), score(reading.match).totals[0]) == (5, 132)


@pytest.mark.parametrize(
    "rows",
    [
        ("1,4,3,2,3,,1,4,3,3,3", "2,2,4,4,2,,2,2,6,3,2"),
        ("1,4,3,2.1,3,,1,4,3,2.1,3", "2,2,4.2,-4,2,,2,6,7.2,-1.9,5"),
    ],
    ids=["calls beside tricks", "scores beside running totals"],
)
def test_two_halves_of_one_match_are_not_read_as_two_matches(rows):
    with pytest.raises(Refusal, match="Two columns"):
        read("Round,Asha,Bikash,Chandra,Deepa,,Round,Asha,Bikash,Chandra,Deepa", *rows)


@pytest.mark.parametrize("pair", ["C,W", "क,ज", "ড,প"])
@pytest.mark.parametrize("row", ["4,4,3,3,2,3,3,3", "4,4,3,3,3,2,3,3"])
def test_the_tricks_are_the_columns_that_add_up(pair, row):
    (reading,) = read(",Asha,,Bikash,,Chandra,,Deepa,", f"Round,{','.join([pair] * 4)}", f"1,{row}")
    assert reading.match.rounds[0].calls == (4, 3, 2, 3)


@pytest.mark.parametrize(
    "day", ["3 Magh 2082", "माघ ३, २०८२", "२०८२ माघ ३ गते", "Date: Magh 3 2082"]
)
def test_a_month_of_bikram_sambat_is_read_by_name(day):
    (reading,) = read(f'"{day}"', "Round,Asha,Bikash,Chandra,Deepa", "1,4,3,2.1,3")
    assert str(reading.match.played_on) == "2026-01-17"


@pytest.mark.parametrize("label", ["Overall total", "सिजनको जम्मा", "सीज़न का कुल", "মরসুমের মোট"])
def test_a_seasons_total_is_no_match_in_any_language(label):
    data = (FOLDER / "season-total.csv").read_text("utf-8").replace("Season total", label)
    assert list(map(summary, read(data))) == EXPECTED["season-total.csv"]["matches"]


def test_an_ods_file_is_named():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    with pytest.raises(Refusal, match="This is an ODS file"):
        list(read_matches(file.getvalue()))


def test_a_large_part_that_is_never_read_and_a_conditional_format_do_no_harm():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ([46039], ["Round", "Asha", "Bikash", "Chandra", "Deepa"], [1, 4, 3, 2.1, 3]):
        book.active.append(row)
    book.active["A1"].number_format = "d mmm yyyy"  # It gets the first free id, 164.
    clashing = DifferentialStyle(numFmt=NumberFormat(164, "0.0"))
    book.active.conditional_formatting.add("B3", Rule("expression", formula=["1"], dxf=clashing))
    book.save(file)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/calcChain.xml", "<c/>" * 1_000_000)
    (reading,) = read_matches(file.getvalue())
    assert (str(reading.match.played_on), reading.slips) == ("2026-01-17", ())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_is_read_with_no_slip_in_each_language(phone, language):
    data = phone.client.get("/import/template.csv", headers={"Accept-Language": language}).data
    found = [(str(each.match.played_on), each.slips) for each in read_matches(data)]
    assert found == [("2026-01-17", ()), ("2026-01-24", ())]
