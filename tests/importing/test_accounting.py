"""Whatever a file holds is used, or named. Nothing is guessed in silence."""

import io
import json
import re
import zipfile

import pytest
from openpyxl import load_workbook

from calculator import score_match
from calculator.files import exports
from calculator.files.match_file import match_from_data
from calculator.importing.draft import Reading
from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from tests.helpers import NAMES, WORKED, read, workbook
from tests.importing.test_club_sheets import paper
from tests.importing.test_spreadsheets import TOTALS, as_number, family, text

ROUNDS = WORKED["rounds"]
WIDE = family("wide", NAMES, ROUNDS)


@pytest.mark.parametrize(
    ("rows", "word"),
    [
        ([["Venue", "The roof"], *WIDE], "Venue"),
        ([["Scoring", "Lakdi"], *WIDE], "Lakdi"),
        ([["Status", "disputed"], *WIDE], "disputed"),
        ([*WIDE, ["Winner: Bikash"]], "Bikash”. Asha wins with 13.2."),
        ([*paper(), ["Total", 13.2, 8.2, 1.7, "eight"]], "Row 7: “eight”"),
        ([*WIDE[:3], ["Tea break"], *WIDE[3:]], "Tea break"),
        ([["2026-01-17"], *WIDE, ["Date", "2026-02-07"]], "2026-02-07"),
        ([WIDE[0], [*WIDE[1], "revoke?"], *WIDE[2:]], "Row 2: “revoke?”"),
        ([[*WIDE[0], "Paid"], *WIDE[1:5], [*WIDE[5], 20]], "Paid"),
        ([[*paper()[0], "Paid"], *paper()[1:5], [*paper()[5], "yes"]], "Paid"),
    ],
)
def test_what_is_not_used_is_named(rows, word):
    match, notices = read(text(rows))
    assert (score_match(match)["totals"], word in " ".join(notices)) == (TOTALS, True)


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        ([["Target", 40]], "playing"),
        ([["First to 40"], ["Status", "completed"]], "playing"),
        ([["In progress"]], "playing"),
        ([["Status", "IN_PROGRESS"], ["Rounds", 5]], "playing"),
        ([["Target", 13]], "finished"),
    ],
)
def test_no_winner_is_crowned_against_the_file(lines, status):
    assert score_match(read(text([*lines, *WIDE]))[0])["status"] == status


def test_a_date_that_nothing_settles_is_left_out_until_the_user_does():
    data = text([["07/02/2026"], *WIDE, ["03/04/2026"], *WIDE]).encode()

    def days(day_first):
        return [str(r.match.played_on) for r in read_matches(data, None, day_first)]

    assert days(None) == ["None", "None"]
    assert days(True) == ["2026-02-07", "2026-04-03"]
    assert days(False) == ["2026-07-02", "2026-03-04"]
    data += text([["17/01/2026"], *WIDE, ["01/18/2026"], *WIDE]).encode()
    assert days(None) == ["None", "None", "2026-01-17", "2026-01-18"]


def test_whole_points_never_invent_a_count():
    match, _notices = read("Round,A,B,C,D\n1,3,4,-2,2\n2,-3,2,5,2\n3,2,2,3,-4\n")
    assert match["rounds"][0] == {"calls": [3, 4, 2, 2], "tricks": ["made", "made", None, "made"]}
    match, _notices = read("Round,A,B,C,D\n1,13,2,2,-2\n2,3,2,3,2\n")
    assert (match["rounds"][0]["calls"][0], score_match(match)["totals"]) == (8, [16, 4, 5, 0])


def test_a_files_own_whole_points_choose_the_way_of_scoring():
    rows = [[re.sub(r"\.\d$", "", str(cell)) for cell in row] for row in WIDE]
    match, notices = read(text(rows))
    assert (score_match(match)["totals"], len(notices)) == ([13, 8, 1, 8], 1)


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ('```json\n{"players": ["A"]}\n```', "behind a comment or a code fence"),
        ('// Friday\n{\n "players": []}', "behind a comment or a code fence"),
        ('{"user": "A", "theme": "dark"}', "It has: user, theme."),
        ('{"players": ["A", "B", "C"], "totals": [1, 2, 3]}', "no rounds with their numbers"),
        ('{"players": ["A", "B", "C"], "rounds": [[1, 2]]}', "Round 1: There are 2 numbers for 3"),
    ],
)
def test_json_that_cannot_be_read_is_described_in_its_own_terms(file, words):
    with pytest.raises(Refusal, match=words):
        read(file)


def test_a_json_key_that_is_not_used_is_named():
    rounds = [round | {"trump": "spades"} for round in ROUNDS]
    match, notices = read(json.dumps({"players": NAMES, "rounds": rounds, "isFinished": False}))
    assert notices[0] == "The key “trump: spades” is not used."
    assert (match["rounds"], score_match(match)["status"]) == (ROUNDS, "playing")


def with_cell(rows, row, column, formula):
    cells = [[as_number(str(cell)) for cell in line] for line in rows]
    cells[row][column] = formula
    return workbook(cells)


def test_a_formula_with_no_value_is_refused_only_where_its_number_is_needed():
    match, notices = read(with_cell(WIDE, 2, 3, "=B3+1"))
    assert (match["rounds"], "D3" in notices[0]) == (ROUNDS, True)
    for rows, column, cell in ((WIDE, 2, "C3"), (paper(), 3, "D3")):
        with pytest.raises(Refusal, match=f"Cell {cell} has a formula"):
            read(with_cell(rows, 2, column, "=1+1"))


READINGS = [
    Reading(match_from_data(WORKED | {"title": title, "rules": {"stake": 5}}), is_ours=True)
    for title in ("One", "Two")
]


def edited(change):
    book = load_workbook(io.BytesIO(exports.scorebook_files(READINGS, "xlsx")[0]))
    change(book)
    book.save(data := io.BytesIO())
    return data.getvalue()


def add_column(sheet, position):
    sheet.insert_cols(position)
    sheet.cell(1, position, "Checked"), sheet.cell(2, position, "yes")


def empty_column(sheet, heading):
    column = [cell.value for cell in sheet[1]].index(heading) + 1
    for row in range(2, sheet.max_row + 1):
        sheet.cell(row, column).value = None


@pytest.mark.parametrize(
    "change",
    [
        lambda book: add_column(book["Matches"], 1),
        lambda book: add_column(book["Rounds"], 3),
        lambda book: book["Rounds"].insert_cols(1),
        lambda book: book["Rounds"].move_range("D1:D99", cols=9),
        lambda book: empty_column(book["Matches"], "format"),
        lambda book: empty_column(book["Rounds"], "Score"),
        lambda book: book.move_sheet("Rounds", -1),
        lambda book: book.create_sheet("Notes", 1).append(["Bring cards"]),
    ],
)
def test_our_workbook_still_reads_after_someone_has_edited_it(change):
    assert [r.match for r in read_matches(edited(change))] == [r.match for r in READINGS]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (
            lambda book: book["Rounds"].delete_cols(5),
            "“Rounds”: Row 1: The column “Won” is missing",
        ),
        (lambda book: empty_column(book["Rounds"], "Match"), "“Match” does not tell"),
        (lambda book: empty_column(book["Matches"], "min_call"), "“Matches”: Row 2: .*min_call"),
        (lambda book: book.remove(book["Rounds"]), "The sheet “Rounds” is missing"),
    ],
)
def test_or_it_names_the_cause(change, words):
    with pytest.raises(Refusal, match=words):
        list(read_matches(edited(change)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (rb"<fill><patternFill ?/></fill>", rb"<fill/>"),
        (
            rb"http://schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/",
            rb"http://purl.oclc.org/ooxml/\1/",
        ),
    ],
    ids=["an empty fill", "Strict Open XML"],
)
def test_other_programs_workbooks(old, new):
    out, changes = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(workbook(WIDE))) as ours, zipfile.ZipFile(out, "w") as theirs:
        for name in ours.namelist():
            content, count = re.subn(old, new, ours.read(name))
            changes += count
            theirs.writestr(name, content)
    assert (read(out.getvalue())[0]["rounds"], changes > 0) == (ROUNDS, True)


def test_the_nearest_date_is_the_matchs_also_as_a_spreadsheets_count_of_days():
    rows = [["Created", "2022-07-22"], ["2026-01-17"], *WIDE, [46060], *WIDE]
    days = [str(reading.match.played_on) for reading in read_matches(text(rows).encode())]
    assert days == ["2026-01-17", "2026-02-07"]


def test_an_empty_cell_is_blamed_on_its_own_row():
    head, first, *rest = paper()
    with pytest.raises(Refusal, match="Row 2: Round 1: There is nothing for Asha"):
        list(read_matches(text([head, [1, "", *first[2:]], *rest, first, *rest]).encode()))
