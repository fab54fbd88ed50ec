"""A date that was not read, or dates that run backwards, give a slip and never a wrong date."""

import io

import openpyxl
import pytest

from calculator.importing.reading import read_matches
from tests.helpers import ROOT

HEADER, *ROUNDS = ["Round,Asha,Bikash,Chandra,Deepa", "1,5,3,2.1,2", "2,4,3.1,2,3"]
SLIP = "no date, and a slip"


def outcome(reading):
    if not reading.match.played_on:
        return SLIP if reading.slips else None
    return f"{reading.match.played_on}{' with a slip' if reading.slips else ''}"


def outcomes(data):
    return list(map(outcome, read_matches(data)))


def csv(*lines):
    return "\n".join(lines).encode()


def above(heading, days):
    return csv(heading, *(line for day in days for line in ("", day, HEADER, *ROUNDS)))


def below(heading, days):
    return csv(heading, *(line for day in days for line in ("", HEADER, *ROUNDS, day)))


def in_titles(heading, days):
    return above(heading, [f"Week {n} - {day}" for n, day in enumerate(days, 1)])


def in_a_column(heading, days):
    return csv(heading, f"Date,{HEADER}", *(f"{day},{row}" for day in days for row in ROUNDS))


def on_tabs(heading, days):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for day in days:
        sheet = book.create_sheet(day.replace("/", "-"))
        for line in (heading, HEADER, *ROUNDS):
            sheet.append(line.split(","))
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("layout", [above, below, in_titles, in_a_column, on_tabs])
@pytest.mark.parametrize(
    ("heading", "days", "expected"),
    [
        ("", "17/01/2026; 24/1; 7 Feb", ["2026-01-17", SLIP, SLIP]),
        ("Season 2026", "17 Jan; 12 Dec", ["2026-01-17", "2026-12-12"]),
        # The heading may name the year in which the season began, or that in which it ended.
        ("Season 2025", "15 Nov; 13 Dec; 10 Jan", [SLIP] * 3),
        ("Season 2026", "10 Jan; 13 Dec; 15 Nov", [SLIP] * 3),
        ("Season 2025", "18 Oct; 16 May", [SLIP] * 2),
        ("Season 2025", "13 Dec; 10 Jan 2026; 17 Jan", [SLIP, "2026-01-10", SLIP]),
        ("Season 2026", "15/11/2025; 13 Dec", ["2025-11-15", SLIP]),
        ("Season 2026", "27/12/2025; 3 Jan", ["2025-12-27", "2026-01-03"]),
        # 13 December 2025 and 10 January 2026 are Saturdays.
        ("Season 2025", "Sat 13 Dec; Sat 10 Jan", ["2025-12-13", SLIP]),
        ("Season 2026", "Sat 13 Dec; Sat 10 Jan", [SLIP, "2026-01-10"]),
        ("Season 2026", "24 Jan; 17 Jan", ["2026-01-24", "2026-01-17 with a slip"]),
        ("", "17/01/2026; 13/12/2025; 18/01/2025", ["2026-01-17", "2025-12-13", "2025-01-18"]),
        (
            "",
            "15/11/2025; 13/12/2025; 17/01/2025",
            ["2025-11-15", "2025-12-13", "2025-01-17 with a slip"],
        ),
    ],
)
def test_a_year_is_given_only_where_it_is_certain(layout, heading, days, expected):
    assert outcomes(layout(heading, days.split("; "))) == expected


def test_each_heading_has_dates_of_its_own():
    data = above("Group A 2026", ["17 Jan", "13 Jun"]) + b"\n\n" + above("Group B 2026", ["24 Jan"])
    days = [str(each.match.played_on) for each in read_matches(data)]
    assert days == ["2026-01-17", "2026-06-13", "2026-01-24"]


@pytest.mark.parametrize(
    "line",
    [
        *("24/1", "24-1", "24.1", "24 / 1", "31/2", "२४/१", "Sat 24/1", "24/1 19:30"),
        *("24 Jan", "Jan 24th", "24th of January", "24 Jan 19:30", "24 Jan 10 am", "24 Janury"),
        *("Sunday", "24th", "Sat 24", "February", "Feb 2026", "Season 2027"),
        *("10 Magh", "Magh 10 2082", "माघ १०"),
        *("Week 2,24/1", "Week 2,24.1", "Week 2 (24/1)", "Week 2 Jan 24"),
    ],
)
@pytest.mark.parametrize("header", [[HEADER], []], ids=["a header each", "one header"])
def test_the_date_before_does_not_hold_after_one_that_cannot_be_read(line, header):
    later = [line, *header, *ROUNDS, "Table 2", *header, *ROUNDS]
    assert outcomes(csv("17/01/2026", HEADER, *ROUNDS, *later)) == ["2026-01-17", SLIP, SLIP]


@pytest.mark.parametrize(
    "line",
    [
        *("Match 2", "2nd match", "Friday club", "Average 12.1", "7-9 pm", "Cup 2026 final"),
        *("Saturday", "January", "17th", "Table 2,17/1", "Table 2 (17 Jan)"),
    ],
)
def test_a_date_holds_past_a_line_that_does_not_contradict_it(line):
    assert outcomes(above("", ["17/01/2026", line])) == ["2026-01-17"] * 2


@pytest.mark.parametrize("row", range(3))
def test_the_date_before_does_not_hold_for_a_table_with_another_beside_it(row):
    second = [HEADER, *ROUNDS]
    second[row] += ",,24/1"
    assert outcomes(csv("17/01/2026", HEADER, *ROUNDS, "", *second)) == ["2026-01-17", SLIP]


def test_the_day_on_which_a_season_began_is_not_that_of_a_later_match():
    assert outcomes(above("Season from 17/01/2026", ["24/1"])) == [SLIP]


def test_words_that_only_look_like_a_date_get_no_year():
    assert outcomes(above("Season 2026", ["Game 2 may decide it"])) == [SLIP]


@pytest.mark.parametrize("title", ["Match 1/3", "Saturday", "Holi 2026"])
def test_a_title_in_a_sheet_with_no_dates_is_no_slip(title):
    assert outcomes(above("", [title])) == [None]


@pytest.mark.parametrize(
    ("title", "expected"), [("17 Jan", "2026-01-17"), ("Match 1/3", "2026-01-17"), ("24/1", SLIP)]
)
def test_a_tab_gives_its_date_unless_the_sheet_has_another(title, expected):
    assert outcomes(on_tabs(title, ["17 Jan 2026"])) == [expected]


@pytest.mark.parametrize(
    ("name", "expected", "row", "written"),
    [
        ("later-dates-have-no-year", ["2026-01-17", SLIP, SLIP], 19, "7/2"),
        ("season-crosses-new-year", [SLIP] * 3, 21, "10 Jan"),
    ],
)
def test_the_slip_names_the_row_and_the_date(name, expected, row, written):
    readings = list(read_matches((ROOT / f"tests/cases/seasons/{name}.csv").read_bytes()))
    assert list(map(outcome, readings)) == expected
    said = f"Row {row}: The year of “{written}” is not certain. Write it out. The date is left out."
    assert readings[-1].slips == (said,)
