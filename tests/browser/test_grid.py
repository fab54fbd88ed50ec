"""The editable sheet, with its script."""

import pytest
from playwright.sync_api import expect

from calculator.storage.matches import matches
from tests.helpers import NAMES, TIE_BREAK, TIED, WORKED, mostly_long, pdf_text

TOTALS = ["13.2", "8.2", "1.7", "8.0"]
PAIRS = [
    [str(number) for pair in zip(r["calls"], r["tricks"], strict=True) for number in pair]
    for r in WORKED["rounds"]
]
SCORES = [
    ["4", "3", "2.1", "3"],
    ["2", "4.2", "-4", "2"],
    ["-4", "2", "2.6", "-2"],
    ["3.2", "-3", "3", "3"],
    ["8", "2", "-2", "2"],
]
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const options = {clipboardData, bubbles: true, cancelable: true};
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
}"""


IS_ON_TOP = """box => {
    const {x, y, width, height} = box.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === box;
}"""
STAY_INSIDE = """parts => parts.every(part => {
    const [inner, outer] = [part, part.closest(".entry")].map(e => e.getBoundingClientRect());
    return inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
})"""


class Grid:
    def __init__(self, table, address="/calculator"):
        self.table, self.page = table, table.page
        self.page.goto(address)
        self.page.wait_for_selector("#paper")

    def box(self, name):
        return self.page.locator(f"[name='{name}']")

    def type(self, rows, start="call-1-0"):
        self.box(start).focus()
        for cell in (cell for row in rows for cell in row):
            self.page.keyboard.insert_text(cell)
            self.page.keyboard.press("Tab")

    def paste(self, rows, at="call-1-0"):
        self.box(at).focus()
        self.page.evaluate(PASTE, "\r\n".join("\t".join(row) for row in rows))

    def expect_totals(self, totals):
        expect(self.page.locator("#totals b:visible")).to_have_text(totals)

    def printed(self):
        """The text of the PDF that Print asks for."""
        answers = []

        def fetch(route):
            address = route.request.url.replace("scores.test", "127.0.0.1")
            headers = route.request.all_headers() | {"host": route.request.url.split("/")[2]}
            answers.append(route.fetch(url=address, headers=headers).body())
            route.fulfill(status=204)

        self.page.route("**/calculator/pdf*", fetch)
        with self.page.expect_response("**/calculator/pdf*"):
            self.table.button("Print the score sheet").click(no_wait_after=True)
        return pdf_text(answers[0])


@pytest.fixture
def grid(table):
    return Grid(table)


def with_misses_as(notation):
    return [[notation.format(c[1:]) if c[0] == "-" else c for c in row] for row in SCORES]


def expect_the_example_in_print(grid):
    grid.expect_totals(TOTALS)
    text = grid.printed()
    assert "wins with 13.2" in text
    assert all(total in text.partition("Total")[2] for total in TOTALS)


@pytest.mark.long
def test_the_example_is_typed_left_to_right_as_it_is_written(grid):
    grid.type([NAMES, *PAIRS], start="players-0")
    expect(grid.page.locator("#headline")).to_have_text("Asha wins with 13.2.")
    expect(grid.page.locator("#totals small:visible")).to_have_text(["1st", "2nd", "4th", "3rd"])
    expect_the_example_in_print(grid)


@pytest.mark.long
@pytest.mark.parametrize("miss", mostly_long(["-{}", "−{}", "({})"]))
def test_or_as_scores(grid, miss):
    grid.page.get_by_label("Scores only").check()
    grid.type(with_misses_as(miss))
    expect_the_example_in_print(grid)


@pytest.mark.long
def test_a_score_needs_no_count_beside_it(grid):
    cells = [[f"{c}.0" if c.isdigit() else c for c in row] for row in with_misses_as("({})")]
    grid.type([[box for cell in row for box in (cell, "")] for row in cells])
    grid.expect_totals(TOTALS)


@pytest.mark.long
@pytest.mark.parametrize(
    "block",
    [
        PAIRS,
        SCORES,
        [["Round", *NAMES], *([str(n), *r] for n, r in enumerate(SCORES, 1)), ["Total", *TOTALS]],
    ],
    ids=["calls and counts", "scores", "with headings and totals"],
)
def test_or_pasted(grid, block):
    grid.paste(block)
    expect_the_example_in_print(grid)


def test_running_totals_are_pasted_as_each_rounds_scores(grid):
    rows = ["4 3 2.1 3", "6 7.2 -1.9 5", "2 9.2 0.7 3", "5.2 6.2 3.7 6", "13.2 8.2 1.7 8"]
    grid.paste([NAMES, *(row.split() for row in rows)])
    grid.table.expect_text("The numbers are running totals")
    expect(grid.box("call-3-2")).to_have_value("2.6")
    grid.expect_totals(["13.2", "8.2", "1.7", "8.0"])


def test_scores_with_a_slip_are_not_taken_for_running_totals(grid):
    grid.paste([["4", "3", "2.1", "3"], ["2", "4.2", "-4", "9"]])
    expect(grid.box("call-2-3")).to_have_value("9")


@pytest.mark.long
def test_a_numbered_block_with_a_wrong_score_lands_with_that_row_marked(grid):
    grid.paste([["Round", *NAMES], ["1", *SCORES[0]], ["2", "2", "9.9", "-4", "2"]])
    expect(grid.box("call-2-1")).to_have_value("9.9")
    expect(grid.page.locator(".round.wrong")).to_have_attribute("data-row", "2")


@pytest.mark.long
def test_the_heading_and_round_5_alone_are_pasted_into_a_stored_match(table):
    grid = Grid(table, table.open(WORKED["rounds"][:4]).page.url + "/edit")
    grid.paste([["Round", *NAMES], ["5", *SCORES[4]]], at="call-5-0")
    grid.expect_totals(TOTALS)


def test_a_block_with_labels_needs_the_server_and_changes_nothing_without_it(grid):
    block = [[f"Game {n}", *row] for n, row in enumerate(SCORES, 1)]
    grid.page.route("**/offline/pasted", lambda route: route.abort(), times=1)
    grid.paste(block)
    grid.table.expect_text("That needs the server")
    expect(grid.box("call-1-0")).to_have_value("")
    grid.page.reload()
    grid.paste(block)
    grid.expect_totals(TOTALS)


def test_a_paste_can_be_taken_back(grid):
    grid.type([["5", "5"]])
    grid.paste(SCORES)
    grid.table.button("Undo").click()
    expect(grid.box("call-1-0")).to_have_value("5")
    expect(grid.box("call-2-0")).to_have_value("")


def test_a_phone_marks_a_miss_with_no_minus_key(grid):
    grid.page.get_by_label("Scores only").check()
    grid.type([["4", "3", "4", "3"]])
    grid.table.button("Round 1, Player 2, missed").click()
    grid.expect_totals(["4.0", "−3.0", "4.0", "3.0"])


@pytest.mark.long
def test_scores_only_and_the_minus_change_nothing_when_tapped_twice(table):
    rounds = [*WORKED["rounds"][:2], {"calls": [4, 3, 3, 3]}]
    grid = Grid(table, table.open(rounds).page.url + "/edit")
    table.page.get_by_label("Scores only").check()
    for name in ("Bikash", "Chandra"):
        table.button(f"Round 2, {name}, missed").dblclick()
    table.page.get_by_label("Scores only").uncheck()
    expect(grid.box("call-2-1")).to_have_value("4")
    table.button("Save").click()
    table.expect_totals("6.0", "7.2", "−1.9", "5.0")
    table.expect_stored(rounds)


@pytest.mark.long
def test_a_double_tap_removes_one_round_and_undo_goes_back_step_by_step(table):
    grid = Grid(table, table.open(WORKED["rounds"]).page.url + "/edit")
    table.button("Remove round 5").click()
    expect(table.button("Undo")).to_be_in_viewport()
    table.button("Remove round 2").dblclick()
    grid.expect_totals(["3.2", "2.0", "7.7", "4.0"])
    table.button("Undo").click()
    table.button("Undo").click()
    grid.expect_totals(TOTALS)


def test_another_sheet_replaces_the_last_one_or_says_what_remains(grid):
    grid.table.button("Fill in the example").click()
    grid.paste(SCORES[:2])
    grid.table.expect_text("From round 3 on, the earlier numbers remain.")
    grid.paste([list("WXYZ"), *SCORES[:2]])
    grid.expect_totals(["6.0", "7.2", "−1.9", "5.0"])


@pytest.mark.long
def test_edits_left_unsaved_say_that_the_match_went_on(table, other):
    other.join(table.open(WORKED["rounds"][:3]))
    grid = Grid(table, table.page.url + "/edit")
    table.page.get_by_label("Scores only").check()
    other.tap(3, 3, 3, 3)
    other.expect_saved()
    table.page.reload()
    expect(grid.box("call-4-0")).to_have_value("3")
    grid.box("call-1-0").fill("3")
    other.tap(3, 5, 2, 3)
    other.expect_saved()
    table.page.reload()
    table.expect_text(
        "You left edits unsaved. The match has changed since. Round 1: Asha's call, 4 → 3"
    )
    expect(grid.box("call-1-0")).to_have_value("4")
    table.button("Open those edits").click()
    table.button("Save").click()
    table.expect_totals("4.3", "6.2", "3.7", "6.0")


def test_arrows_and_enter_move_as_in_a_spreadsheet(grid):
    grid.box("call-1-0").focus()
    for key, reached in [
        ("ArrowRight", "won-1-0"),
        ("Enter", "won-2-0"),
        ("ArrowRight", "call-2-1"),
        ("ArrowUp", "call-1-1"),
        ("ArrowUp", "players-1"),
    ]:
        grid.page.keyboard.press(key)
        expect(grid.box(reached)).to_be_focused()


def test_a_row_that_does_not_add_up_says_by_how_much_and_the_rest_scores(grid):
    grid.table.button("Fill in the example").click()
    grid.box("won-2-0").fill("4")
    expect(grid.page.locator(".said").nth(1)).to_contain_text("15, not 13: 2 too many")
    grid.expect_totals(["11.2", "4.0", "5.7", "6.0"])
    grid.table.button("Save as a match").click()
    expect(grid.page.locator("#notice")).to_contain_text("Round 2")
    expect(grid.box("won-2-0")).to_have_value("4")


def test_a_tie_adds_a_row(grid):
    pairs = [zip(r["calls"], r["tricks"], strict=True) for r in TIED["rounds"]]
    grid.paste([[str(number) for pair in row for number in pair] for row in pairs])
    expect(grid.page.locator(".round")).to_have_count(6)


@pytest.mark.long
def test_a_reload_loses_nothing_and_the_sheet_is_kept_as_a_match(grid):
    grid.type([NAMES, *PAIRS[:3], ["3"]], start="players-0")
    grid.page.reload()
    expect(grid.box("call-4-0")).to_have_value("3")
    grid.type([PAIRS[3][1:], PAIRS[4]], start="won-4-0")
    grid.table.button("Save as a match").click()
    grid.page.wait_for_url("**/m/*")
    grid.table.expect_stored(WORKED["rounds"])
    grid.table.expect_text("Asha wins with 13.2.")


@pytest.mark.long
def test_a_round_entered_twice_is_removed_and_that_is_undone(table):
    doubled = [*WORKED["rounds"][:2], *WORKED["rounds"][1:4]]
    grid = Grid(table, table.open(doubled).page.url + "/edit")
    table.button("Remove round 3").click()
    table.button("Save").click()
    table.expect_totals("5.2", "6.2", "3.7", "6.0")
    table.expect_stored(WORKED["rounds"][:4])
    table.button("Undo").first.click()
    table.expect_totals("7.2", "10.4", "−0.3", "8.0")
    table.expect_stored(doubled)
    grid.page.goto(grid.page.url + "/edit")
    expect(grid.box("call-5-0")).to_have_value("3")


@pytest.mark.long
def test_a_correction_that_waited_does_not_land_in_the_round_that_moved_up(table, other):
    rounds = WORKED["rounds"][:4]
    other.join(table.open(rounds))
    other.page.wait_for_selector("#keys button", state="attached")
    with other.offline():
        other.correct(2, "Asha", 5)
        Grid(table, table.page.url + "/edit")
        table.button("Remove round 2").click()
        table.button("Save").click()
        table.expect_totals("3.2", "2.0", "7.7", "4.0")
    expect(other.page.locator(".sheet tfoot b")).to_have_text(["3.2", "2.0", "7.7", "4.0"])
    table.expect_stored([rounds[0], *rounds[2:]])


@pytest.mark.long
def test_a_key_in_a_second_tab_adds_to_the_first_tabs_sheet(grid):
    second = grid.page.context.new_page()
    second.goto("/calculator")
    grid.type(PAIRS)
    expect(second.locator("#totals b")).to_have_text(TOTALS)
    second.get_by_label("Player 1", exact=True).fill("A")
    expect(grid.box("players-0")).to_have_value("A")
    grid.page.reload()
    grid.expect_totals(TOTALS)


def test_clear_leaves_nothing_out_of_sight(grid):
    grid.table.button("Fill in the example").click()
    grid.page.get_by_text("Rules, stake, title and date").click()
    grid.page.fill("#played_on", "2020-01-01")
    grid.page.fill("#stake", "10")
    grid.page.select_option("#first_dealer", "1")
    grid.table.button("Clear").click()
    for name in ("players-0", "call-1-0", "played_on", "stake"):
        expect(grid.box(name)).to_have_value("")
    expect(grid.box("first_dealer")).to_have_value("3")


def test_one_more_round_after_a_tie_break_adds_a_row(grid):
    pairs = [zip(r["calls"], r["tricks"], strict=True) for r in TIE_BREAK["rounds"]]
    grid.paste([[str(number) for pair in row for number in pair] for row in pairs])
    expect(grid.page.locator(".round")).to_have_count(7)
    grid.table.button("One more round").click()
    expect(grid.page.locator(".round")).to_have_count(8)


def test_the_notice_covers_no_name_and_no_total_covers_a_score(table):
    rounds = [{"calls": [10, 10, 2, 2, 2], "tricks": [0, 0, 10, 0, 0]}] * 12
    table.open(rounds, players=[*NAMES, "Ela"], rules={"rounds": 12})
    Grid(table, f"{table.page.url}/edit")
    table.button("Remove round 10").click()
    for box in table.page.locator("#names input").all():
        assert box.evaluate(IS_ON_TOP)
    assert table.page.locator(".entry p > *").evaluate_all(STAY_INSIDE)


@pytest.mark.long
def test_the_example_is_kept_once_and_stays_off_the_leaderboard(grid, database):
    table = grid.table
    table.button("Fill in the example").click()
    addresses = []
    for _time in range(2):
        table.button("Save as a match").dblclick()
        table.page.wait_for_url("**/m/*")
        addresses.append(table.page.url)
        table.page.go_back()
    assert addresses[0] == addresses[1]
    assert matches.find(database, addresses[0].rpartition("/")[2]).is_example
    grid.box("players-0").fill("Gita")
    table.button("Save as a match").press("Enter")  # A click so soon would be a double tap.
    table.page.wait_for_url("**/m/*")
    assert not matches.find(database, table.page.url.rpartition("/")[2]).is_example


def test_a_paste_that_the_server_refuses_says_why(grid):
    grid.paste([["Asha", "Bikash"], ["4", "3"]])
    expect(grid.page.locator("#notice")).to_contain_text("players")
