"""The preview shows a sheet's cells, and the user corrects our guesses and their own mistakes."""

import io
import random
import zipfile

import pytest

from tests.helpers import NAMES, run, workbook
from tests.importing.test_more_layouts import OF_FINAL_TOTALS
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
from tests.web.transfer.previews import box, chosen, preview, say, totals, twin_choice

OTHERS = ["Gita", "Hari", "Indra", "Jaya"]
RIGHT = [dict(zip(names, TOTALS, strict=True)) for names in (NAMES, OTHERS)]
MATCH = [f"Round,{N}", *numbered(SCORES)]


def twice(lines):
    """The lines, and then the same with other players."""
    text = "\n".join(lines)
    for name, other in zip(NAMES, OTHERS, strict=True):
        text = text.replace(name, other)
    return [*lines, "", *text.split("\n")]


def wrong_cells(page):
    return {each["name"]: each["value"] for each in page.soup.select("[aria-invalid]")}


def test_the_cells_are_shown_with_what_they_were_taken_for(phone):
    page = preview(phone, ["17 Jan 2026", f"{MATCH[0]},Tea", *MATCH[1:], line("Total", TOTALS)])
    assert page.all("#A1, #B2, #D5") == ["17 Jan 2026", "Asha", "2.6"]
    kinds = [chosen(page, f"Row {number}") for number in (1, 2, 3, 4, 8)]
    assert kinds == ["Title or date", "Headings", "New match", "Same match", "Totals"]
    assert [chosen(page, f"Column {letter}") for letter in "AB"] == ["Round", "Score"]


HALVES = [line(calls, tricks) for calls, tricks in zip(CALLS, TRICKS, strict=True)]
AS_COUNTS = ("The numbers are", "Calls and tricks")
ONE_CORRECTION = {
    "a column of money": (
        [f"Round,{N},Pot", *(f"{row},{50 * n}" for n, row in enumerate(numbered(SCORES), 1))],
        ("Column F", "Not used"),
    ),
    "a row of money": ([*MATCH, "Paid,0,50,120,50"], ("Row 7", "Not used")),
    "totals by another name": ([*MATCH, line("Hisab", TOTALS)], ("Row 7", "Totals")),
    "a table of money below": (
        [*MATCH, "1,50,50,50,50", "2,20,20,10,0"],
        ("Row 7", "Table ends here"),
    ),
    "labels that we do not know": (
        [f"Round,{N}", *map(line, "abcde", SCORES)],
        ("Column A", "Not used"),
    ),
    "two columns under each name": (
        [line("Round", [f"{name}," for name in NAMES]), *numbered(pairs("{call},{won}"))],
        AS_COUNTS,
    ),
    "headings that we do not know": (
        [
            line("Round", [f"{name} {what}" for name in NAMES for what in "BT"]),
            *numbered(pairs("{call},{won}")),
        ],
        AS_COUNTS,
    ),
    "all the calls, and then all the tricks": ([f"Round,{N},{N}", *numbered(HALVES)], AS_COUNTS),
    "two rows for each round": ([f"Round,{N}", *in_two_rows("{}", "")], AS_COUNTS),
    "rounds across, under words that we do not know": (
        ["Kaun,ek,do,teen,char,panch", *map(line, NAMES, *pairs("{call}/{won}"))],
        ("Column A", "Name"),
    ),
    "a counter and final totals": (
        [f"No,{N}", line(1, TOTALS)],
        ("The numbers are", "Final totals of whole matches"),
    ),
}


@pytest.mark.parametrize("layout", ONE_CORRECTION)
def test_one_correction_gets_a_layout_in(phone, layout):
    lines, correction = ONE_CORRECTION[layout]
    is_by_position = correction[1] == "Table ends here"
    page = preview(phone, lines if is_by_position else twice(lines))
    right = RIGHT[:1] if is_by_position else RIGHT
    assert page.all("#set-aside .error")
    page = say(page, *correction)
    assert (totals(page), page.all("#set-aside, #slips")) == (right, [])
    assert f"Imported: {len(right)}." in page.press("Import").text


def test_a_correction_holds_on_every_tab(phone):
    lines, correction = ONE_CORRECTION["a row of money"]
    page = say(preview(phone, (lines, twice(lines)[8:])), *correction)
    assert totals(page) == RIGHT
    assert "The line “Paid” is not used." in page.text


def test_a_column_that_is_not_used_does_not_drop_the_player_in_its_place_elsewhere(phone):
    lines, correction = ONE_CORRECTION["a column of money"]
    of_five = [f"Round,{N},Gita", "1,2,2,2,2,2"]
    assert totals(say(preview(phone, lines + of_five), *correction))[1]["Gita"] == "2.0"


def test_a_header_that_we_do_not_know_is_marked_once_for_all_its_tables(phone):
    page = preview(phone, twice([f"Round,{N},2026", *MATCH[1:]]))
    assert "No match can be read yet" in page.text
    assert page.all("#import") == []
    assert totals(say(page, "Row 1", "Headings")) == RIGHT


def test_numbers_with_no_header_get_in(phone):
    page = say(preview(phone, SCORES), "Row 1", "New match")
    assert totals(page) == [{f"Player {seat}": total for seat, total in enumerate(TOTALS, 1)}]


def test_a_match_begins_where_the_user_says(phone):
    page = preview(phone, [f"Round,{N}", *numbered(SCORES * 2)])
    assert len(totals(page)) == 1
    page = say(page, "Row 7", "New match")
    assert totals(page) == [RIGHT[0]] * 2
    assert len(totals(page.press("Undo"))) == 1


def test_tables_side_by_side_are_parted(phone):
    page = preview(phone, [line(N, "", OTHERS), *(f"{row},,{row}" for row in SCORES)])
    assert totals(say(page, "Column F", "Another table starts here")) == RIGHT


@pytest.mark.parametrize(
    ("numbers", "ashas"), [("Each round’s scores", "6.0"), ("Running totals", "4.0")]
)
def test_the_user_says_whether_points_are_running_totals(phone, numbers, ashas):
    page = preview(phone, [f"Round,{N}", "1,2,-6,-6,-6", "2,4,-12,-12,-12"])
    assert "can be scores or running totals" in page.text
    assert totals(say(page, "The numbers are", numbers))[0]["Asha"] == ashas


@pytest.mark.parametrize("typed", ["4..2", "four", "", "0.2"])
def test_a_wrong_cell_is_corrected_beside_its_message(phone, typed):
    lines = twice(MATCH)
    lines[2] = lines[2].replace("4.2", typed)
    page = preview(phone, lines)
    assert (totals(page), page.all("#set-aside .error")[0][:15]) == (RIGHT[1:], "Row 3: Round 2:")
    assert list(wrong_cells(page)) == ["cell-0-3-2"] == [page.soup.select_one(".wrong")["data-box"]]
    assert totals(page.press("Check again", {"cell-0-3-2": "4.2"})) == RIGHT
    assert "Imported: 1. Already there: 0. Left out for a mistake: 1." in page.press("Import").text
    assert run("import", "-", input="\n".join(lines)).exit_code == 1


def test_a_wrong_cell_in_our_own_workbook_is_corrected_too(phone):
    match = phone.example()
    exported = zipfile.ZipFile(io.BytesIO(phone.get(f"{match.path}/match.xlsx").data))
    edited = io.BytesIO()
    with zipfile.ZipFile(edited, "w") as archive:
        for name in exported.namelist():
            archive.writestr(name, exported.read(name).replace(b"<v>8</v>", b"<v>88</v>", 1))
    page = preview(phone, edited.getvalue())
    (name,) = wrong_cells(page)
    assert totals(page.press("Check again", {name: "8"})) == RIGHT[:1]


def test_a_correction_that_was_not_previewed_is_shown_before_it_is_stored(phone):
    page = preview(phone, twice(MATCH))
    page = page.press("Import", {box(page, "Row 6"): "ignored"})
    assert (page.status, totals(page)[0]["Asha"]) == (409, "5.2")
    assert phone.get("/").all(".matches li") == []
    assert "Imported: 2." in page.press("Import").text


def test_corrections_outlast_a_question_a_language_and_other_corrections(phone):
    lines = ["03/01/2026", *twice(MATCH)]
    lines[3] = lines[3].replace("4.2", "oops")
    page = preview(phone, lines)
    typed = {box(page, "Title (optional)"): "Roof", box(page, "Player 2"): "Harry"}
    page = page.press("Check again", typed | {"cell-0-4-2": "4.2"})
    page = page.press("1 March 2026").press("हिन्दी").press("English")
    listed = page.press("Import").all(".matches li")
    assert [("Roof" in each, "Harry" in each, "1 March" in each) for each in sorted(listed)] == [
        (False, False, True),
        (True, True, True),
    ]


@pytest.mark.long
def test_every_match_of_a_long_season_can_be_seen_and_corrected(phone):
    lines = [f"Date,{N}", *(f"2026-01-17,{n}.1,8.2,1.7,{n % 7 + 20}" for n in range(1, 121))]
    page = preview(phone, lines)
    page = page.press("Later matches", {box(page, "Player 1"): "First"}).press("Later matches")
    assert [each["Asha"] for each in totals(page)] == [f"{n}.1" for n in range(101, 121)]
    page = page.press("Later rows", {box(page, "Player 1", -1): "Last"})
    assert page.all("#B21") == ["20.1"]
    assert "Imported: 120." in page.press("Import").text
    book = phone.get("/").follow("All matches and the leaderboard")
    found = [phone.get(f"{book.path}?q={name}").all(".matches li") for name in ("First", "Last")]
    assert list(map(len, found)) == [1, 1]


def test_a_mistake_in_every_match_is_said_once(phone):
    page = preview(phone, ONE_CORRECTION["a row of money"][0] * 30)
    assert len(page.all("#set-aside .error")) == 1
    assert "More matches with a mistake: 29." in page.text


def test_a_workbooks_pictures_are_not_sent_with_each_correction(phone):
    data = io.BytesIO(workbook([row.split(",") for row in MATCH]))
    with zipfile.ZipFile(data, "a") as archive:
        archive.writestr("xl/media/logo.png", random.Random(1).randbytes(500_000))
    page = preview(phone, data.getvalue())
    assert len(page.value("again")) < 20_000
    assert page.press("Import").totals == TOTALS


def test_a_cell_stays_text(phone):
    page = preview(phone, [*MATCH[:2], '2,<b>x</b>,"""><i>",3,3'])
    assert (page.all("#B3, #C3"), page.all(".cells b, .cells i")) == (["<b>x</b>", '"><i>'], [])


def test_a_row_that_is_not_used_takes_no_other_match_of_the_same_title_with_it(phone):
    lines = [f"Match,{N}", *(f"Friday,{n}.1,8.2,1.7,20" for n in (11, 12, 13))]
    page = say(preview(phone, lines), "Row 2", "Not used")
    assert [each["Asha"] for each in totals(page)] == ["12.1", "13.1"]
    assert "The line “Friday” is not used." in page.text


def test_a_twin_that_is_corrected_into_a_new_match_is_imported(phone):
    preview(phone, ["2026-01-17", *MATCH]).press("Import")
    page = preview(phone, ["2026-01-18", *MATCH])
    names = {f"cell-0-2-{column}": name for column, name in enumerate(OTHERS, 1)}
    sent = {each["name"]: each.get("value", "") for each in page.soup.select("input[name]")}
    sent |= {menu["name"]: menu.find(selected=True)["value"] for menu in page.soup("select")}
    page = phone.post("/import", data=sent | names | twin_choice(page, "replace"))
    assert "Imported: 1." in page.press("Import").text


def test_a_name_for_an_unnamed_player_outlasts_a_change_of_language(phone):
    page = say(preview(phone, SCORES), "Row 1", "New match")
    assert "Asha" in totals(page.press("हिन्दी", {box(page, "Player 1"): "Asha"}))[0]


def test_a_strip_with_no_header_is_named_in_a_workbook_too(phone):
    page = preview(phone, ([N, *(f"{row},,{row}" for row in SCORES)],))
    page = say(page, "Column F", "Another table starts here")
    assert (totals(page), len(page.all("#set-aside .error"))) == (RIGHT[:1], 1)


def test_the_matches_above_endless_notes_get_in(phone):
    page = preview(phone, [*MATCH, *["a note"] * 201])
    assert totals(page) == RIGHT[:1]
    assert "The rest of this sheet is not read" in page.text


@pytest.mark.long
@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_corrections_is_an_error(phone, seed):
    chance = random.Random(seed)
    sheets = [*(lines for lines, _fix in ONE_CORRECTION.values()), *OF_FINAL_TOTALS.values()]
    page = preview(phone, sheets[(5 * seed) % len(sheets)])
    for _correction in range(8):
        menu = chance.choice(page.soup.select("#your-sheet select"))
        value = chance.choice(menu.select("option"))["value"]
        page = page.press("Check again", {menu["name"]: value})
        assert page.status == 200
