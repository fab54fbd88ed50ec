"""What a club's own spreadsheets hold beside the rounds."""

import io
import re
from datetime import date

import pytest
from openpyxl import load_workbook
from openpyxl.chart import LineChart, Reference

from calculator import score_match
from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from calculator.wording.language import LANGUAGES, in_language, long_date
from tests.helpers import NAMES, WORKED, read, workbook
from tests.importing.test_spreadsheets import TOTALS, WORDS, family, text

ROUNDS = WORKED["rounds"]
ADDED = "Penalties and bonuses are added to the rounds' scores."


def paper(names=NAMES):
    return [["Round", *names], *family("scores", names, ROUNDS)[1:]]


def totals(rows):
    match, notices = read(text(rows))
    return score_match(match)["totals"], [n for n in notices if not re.search("worked out|Mood", n)]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([["Bonus", "", "", "", 6]], [13.2, 8.2, 1.7, 14.0]),
        ([["Penalty", 0, -2, 0, 0]], [13.2, 6.2, 1.7, 8.0]),
        ([["जरिवाना", "", 2], ["Adjustment", -1.5]], [11.7, 6.2, 1.7, 8.0]),
        ([["Total", *TOTALS], ["Fine", 1], ["Final", 12.2, *TOTALS[1:]]], [12.2, *TOTALS[1:]]),
    ],
)
def test_a_row_of_penalties_or_bonuses_counts(rows, expected):
    assert totals(paper() + rows) == (expected, [ADDED])


@pytest.mark.parametrize(("kind", "heading"), [("long", "Penalty"), ("wide", "Asha penalty")])
def test_so_does_a_column(kind, heading):
    head, first, *rest = family(kind, NAMES, ROUNDS)
    assert totals([[*head, heading], [*first, 2], *rest]) == ([11.2, *TOTALS[1:]], [ADDED])


@pytest.mark.parametrize(
    ("rows", "notice"),
    [
        ([["Revoke", "", -2]], "Row 7: “Revoke, -2” is left out."),
        ([["Extra", 4, 3, 2.1, 3]], "Row 7: “Extra” is left out."),
        (
            [["Total", *TOTALS], ["Pays", 60, -10, -30, -20]],
            "Row 8: “Pays, 60, -10, -30, -20” is left out.",
        ),
    ],
)
def test_no_number_under_a_name_is_passed_over_in_silence(rows, notice):
    assert totals(paper() + rows) == (TOTALS, [notice])


def test_a_row_called_final_is_a_total_only_if_it_adds_up():
    assert totals([*paper(), ["Final", *TOTALS]]) == (TOTALS, [])
    with pytest.raises(Refusal, match="Row 6: “Final” is not a round's number"):
        read(text(paper()).replace("\n5,", "\nFinal,"))


@pytest.mark.parametrize("kind", ["scores", "long", "unnumbered", "game"])
def test_each_date_is_another_match(kind):
    head, *rows = {
        "unnumbered": [row[1:] for row in paper()],
        "game": [["Game", *paper()[0]], *([1, *row] for row in paper()[1:])],
    }.get(kind) or family(kind, NAMES, ROUNDS)
    table = [["Date", *head], *([f"2026-10-{day}", *row] for day in (21, 28) for row in rows)]
    found = [
        (r.match.played_on.day, len(r.match.rounds)) for r in read_matches(text(table).encode())
    ]
    assert found == [(21, 5), (28, 5)]


def test_round_1_begins_another_match_but_midnight_does_not():
    head, *rows = paper()
    days = ["2026-10-21 23:40", "2026-10-21 23:50", "2026-10-22 0:05", "", ""]
    table = [["Date", *head], *([day, *row] for day, row in zip(days, rows, strict=True))]
    table += [["", *row] for row in rows]
    found = [
        (r.match.played_on.day, len(r.match.rounds)) for r in read_matches(text(table).encode())
    ]
    assert found == [(21, 5), (22, 5)]


@pytest.mark.parametrize("name", ["জয়", "जीत", "R", "SN"])
@pytest.mark.parametrize("seat", [0, 1, 3])
def test_a_name_may_also_be_a_heading(name, seat):
    names = [*NAMES[:seat], name, *NAMES[seat + 1 :]]
    kinds = ("wide", "two rows", "long", "scores")
    for rows in (paper(names), *(family(kind, names, ROUNDS, WORDS[5]) for kind in kinds)):
        match, _notices = read(text(rows))
        assert (match["players"], score_match(match)["totals"]) == (names, TOTALS)


def test_r_alone_heads_the_rounds():
    assert totals([["R", *NAMES], *paper()[1:]]) == (TOTALS, [])


def test_a_column_taken_for_a_player_is_named():
    with pytest.raises(Refusal, match="taken to be: Asha, Bikash, Chandra, Deepa, Pot"):
        read(text([[*paper()[0], "Pot"], *([*row, 10] for row in paper()[1:])]))


@pytest.mark.parametrize(
    "line", [["Dashain", "", "Date:", "21/10/2026"], ["Dashain", "Date: 21 Oct 26"]]
)
def test_a_date_may_stand_beside_the_title(line):
    match, _notices = read(text([line, *paper()]))
    assert (match["title"], match["played_on"]) == ("Dashain", "2026-10-21")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("month", range(1, 13))
def test_a_date_is_read_as_the_pages_write_it(language, month):
    with in_language(language):
        written = long_date(date(2026, month, 3))
    assert read(text([["Date", written], *paper()]))[0]["played_on"] == f"2026-{month:02}-03"


def test_a_tab_may_be_named_by_its_date_and_a_summary_can_be_hidden():
    book = load_workbook(io.BytesIO(workbook(paper(), [["Week", *NAMES], [1, *TOTALS]])))
    book.worksheets[0].title, book.worksheets[1].title = "21 Oct 2026", "Summary"
    book.save(data := io.BytesIO())
    with pytest.raises(Refusal, match="To import the rest, hide the sheet “Summary”"):
        read(data.getvalue())
    book["Summary"].sheet_state = "hidden"
    book.save(data := io.BytesIO())
    assert read(data.getvalue())[0]["played_on"] == "2026-10-21"


def test_a_sheet_that_is_only_a_chart_is_passed_over():
    book = load_workbook(io.BytesIO(workbook(family("wide", NAMES, WORKED["rounds"]))))
    chart = LineChart()
    chart.add_data(Reference(book.worksheets[0], 4, 2, 4, 6))
    book.create_chartsheet().add_chart(chart)
    book.save(saved := io.BytesIO())
    match, notices = read(saved.getvalue())
    assert (match["rounds"], notices) == (WORKED["rounds"], [])
