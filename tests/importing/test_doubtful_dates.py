"""A date that was not read, or dates that run backwards, give a slip and never a wrong date."""

import io

import openpyxl
import pytest

from calculator.importing.reading import read_matches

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
        ("", "17/01/2026; 24/1; 7 Feb", ["2026-01-17", "2026-01-24", "2026-02-07"]),
        # Nothing says whether the day or the month comes first, and August is too far off.
        ("", "17 Jan 2026; 7/2; 20 Aug", ["2026-01-17", SLIP, SLIP]),
        ("", "17 Jan; 24 Jan", [SLIP] * 2),
        ("", "17/01/2026; Sun 24 Jan", ["2026-01-17", SLIP]),
        ("Season 2026", "17 Jan; 12 Dec", ["2026-01-17", "2026-12-12"]),
        # A heading's year is taken for that in which the season began.
        ("Season 2024", "15 Nov; 13 Dec; 10 Jan", ["2024-11-15", "2024-12-13", "2025-01-10"]),
        (
            "Season 2024",
            "10 Jan; 13 Dec; 15 Nov",
            ["2025-01-10", "2024-12-13 with a slip", "2024-11-15"],
        ),
        ("Season 2024-25", "13 Dec; 10 Jan", ["2024-12-13", "2025-01-10"]),
        ("Season 2024-25", "10 May; 17 May", [SLIP] * 2),
        ("Season 2025", "18 Oct; 16 May", [SLIP] * 2),
        ("Season 2025", "13 Dec; 10 Jan 2026; 17 Jan", ["2025-12-13", "2026-01-10", "2026-01-17"]),
        ("Season 2026", "15/11/2025; 13 Dec", ["2025-11-15", "2025-12-13"]),
        ("Season 2026", "27/12/2025; 3 Jan", ["2025-12-27", "2026-01-03"]),
        # 13 December 2025 and 10 January 2026 are Saturdays.
        ("Season 2025", "Sat 13 Dec; Sat 10 Jan", ["2025-12-13", "2026-01-10"]),
        ("Season 2026", "Sat 13 Dec; Sat 10 Jan", ["2025-12-13", "2026-01-10"]),
        ("Season 2026", "24 Jan; 17 Jan", ["2026-01-24", "2026-01-17 with a slip"]),
        ("", "17/01/2026; 13/12/2025; 18/01/2025", ["2026-01-17", "2025-12-13", "2025-01-18"]),
        (
            "",
            "15/11/2025; 13/12/2025; 17/01/2025",
            ["2025-11-15", "2025-12-13", "2025-01-17 with a slip"],
        ),
    ],
)
def test_a_year_is_given_only_where_one_fits(layout, heading, days, expected):
    assert outcomes(layout(heading, days.split("; "))) == expected


def test_each_heading_has_dates_of_its_own():
    data = above("Group A 2026", ["17 Jan", "13 Jun"]) + b"\n\n" + above("Group B 2026", ["24 Jan"])
    days = [str(each.match.played_on) for each in read_matches(data)]
    assert days == ["2026-01-17", "2026-06-13", "2026-01-24"]


@pytest.mark.parametrize(
    "line",
    [
        *("31/2", "24/1 19:30", "24 Jan 19:30", "24 Jan 10 am", "24 Janury"),
        *("Sunday", "24th", "Sat 24", "February", "Feb 2026", "Season 2027"),
        *("10 Magh", "माघ १०", "Week 2 Jan 24"),
    ],
)
@pytest.mark.parametrize("header", [[HEADER], []], ids=["a header each", "one header"])
def test_the_date_before_does_not_hold_after_one_that_cannot_be_read(line, header):
    later = [line, *header, *ROUNDS, "Table 2", *header, *ROUNDS]
    assert outcomes(csv("17/01/2026", HEADER, *ROUNDS, *later)) == ["2026-01-17", SLIP, SLIP]


@pytest.mark.parametrize(
    "line",
    [
        *("24/1", "24-1", "24.1", "24 / 1", "२४/१", "Sat 24/1", "24 Jan", "Jan 24th"),
        *("24th of January", "Magh 10 2082", "Week 2,24/1", "Week 2,24.1", "Week 2 (24/1)"),
    ],
)
@pytest.mark.parametrize("header", [[HEADER], []], ids=["a header each", "one header"])
def test_a_later_date_takes_its_year_from_the_one_before_and_then_holds(line, header):
    later = [line, *header, *ROUNDS, "Table 2", *header, *ROUNDS]
    days = outcomes(csv("17/01/2026", HEADER, *ROUNDS, *later))
    may_be_a_number = line.endswith("24.1")
    assert days == ["2026-01-17", "2026-01-24" + " with a slip" * may_be_a_number, "2026-01-24"]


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


def test_the_slip_names_the_row_and_the_date():
    (reading,) = read_matches(above("", ["10 Jan"]))
    said = "Row 3: The year of “10 Jan” is not certain. Write it out. The date is left out."
    assert reading.slips == (said,)
