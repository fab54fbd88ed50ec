"""What the match page shows a thumb, and what an old phone gets."""

import json

import pytest
from playwright.sync_api import expect

from calculator.storage.matches import matches
from tests.browser.table import IN_VIEW, TAP_AT_ONCE, in_calling_order
from tests.helpers import NAMES, ROOT, TIE_BREAK, WORKED, pdf_text

ROUNDS = WORKED["rounds"]


@pytest.mark.long
@pytest.mark.parametrize("size", [(360, 640), (320, 568), (640, 360)])
def test_the_cell_being_asked_for_is_always_in_view(new_phone, size):
    table = new_phone(viewport=dict(zip(("width", "height"), size, strict=True)))
    table.open(ROUNDS, rules={"rounds": 9})
    with table.offline():
        for number in in_calling_order(ROUNDS[:4], first=6):
            assert table.page.evaluate(IN_VIEW, [".asked", "#keys"])
            table.page.evaluate(TAP_AT_ONCE, [number])


def test_a_double_tap_on_the_last_key_presses_nothing_else(table):
    table.open([*ROUNDS[:4], {"calls": ROUNDS[4]["calls"]}]).tap(8, 2, 1)
    table.page.evaluate("addEventListener('click', e => (window.last = e.target.className), true)")
    table.button("2").dblclick()
    table.expect_text("Asha wins with 13.2.")
    assert table.page.evaluate("last") == "shield"
    table.one_more_round()
    table.expect_question("What does Bikash call?")


def test_a_double_tap_on_a_number_is_two_numbers(table):
    table.open().button("3").dblclick()
    table.expect_row(1, "3", "3", "?", "")


def test_correcting_looks_unlike_play(table):
    def ground():
        return table.page.locator("#pad").evaluate("pad => getComputedStyle(pad).backgroundColor")

    table.open(ROUNDS[:1])
    in_play = ground()
    table.cell(1, "Asha").click()
    table.expect_text("Correcting round 1")
    assert ground() != in_play


@pytest.mark.long
def test_a_watcher_is_told_of_a_correction(table, other):
    other.page.goto(table.open(ROUNDS[:1]).shared_link("Link to watch"))
    table.correct(1, "Asha", 5)
    other.expect_text("Round 1: Asha's call, 4 → 5")


def test_long_names_that_start_alike_are_shown_whole(table):
    start = "Ram Bahadur Krishna Prasad "
    table.open(players=[f"{start}Thapa", f"{start}Magar", *NAMES[2:]])
    cut_short = "names => names.filter(name => name.scrollHeight > name.clientHeight + 2).length"
    assert table.page.locator(".sheet thead bdi").evaluate_all(cut_short) == 0


@pytest.mark.long
def test_a_rematch_reaches_the_other_scorekeeper_also_in_mid_match(table, other):
    other.join(table.open(ROUNDS[:2]))
    table.link("More").click()
    table.button("Rematch").click()
    table.expect_question("What does Chandra call?")
    other.expect_text("A rematch has begun.")
    other.link("Go to the rematch").click()
    expect(other.page).to_have_url(table.page.url)


def test_the_screen_stays_on_until_the_match_ends(table):
    table.page.add_init_script("""window.locks = 0;
        navigator.wakeLock = {request: async () => (locks++, {release: () => locks--})}""")
    table.open([*ROUNDS[:4], {"calls": ROUNDS[4]["calls"]}])
    assert table.page.evaluate("locks") == 1
    table.tap(8, 2, 1, 2)
    assert table.page.evaluate("locks") == 0


def test_a_browser_that_keeps_nothing_says_so_at_once(table):
    table.page.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    table.open().expect_text("storage is full or turned off, so do not close or reload the page.")
    with table.offline():
        table.tap(4, 3, 2, 3)
    table.expect_stored([{"calls": [4, 3, 2, 3]}])


@pytest.mark.long
def test_the_keypad_works_without_what_came_after_the_floor(table):
    table.page.add_init_script("""delete Array.prototype.at; delete Array.prototype.findLast;
        delete window.structuredClone; delete String.prototype.at""")
    table.open().page.evaluate(TAP_AT_ONCE, in_calling_order(ROUNDS))
    table.expect_stored(ROUNDS)


@pytest.mark.parametrize(
    "fault", ["CSS.supports = () => false", "Element.prototype.getBoundingClientRect = undefined"]
)
def test_below_the_floor_or_if_the_script_fails_the_plain_form_stays(table, fault):
    table.page.add_init_script(fault)
    table.open()
    for seat in range(4):
        table.page.fill(f"[name=calls-{seat}]", "3")
    table.button("Save the calls").click()
    table.expect_stored([{"calls": [3] * 4}])
    table.page.close()  # The next page's script would fail too, at a moment of its own.
    table.faults.clear()


@pytest.mark.long
@pytest.mark.parametrize("first_was_stored", [False, True])
def test_what_release_one_left_on_a_phone_is_sent(table, server, database, first_was_stored):
    """It had round 2, a correction of each round, and two calls of round 3."""
    left = json.loads((ROOT / "tests/released/1/phone.json").read_bytes())
    key = server.call("POST", "/api/v1/matches", {"players": NAMES})[1]["edit_key"]
    rounds = f"/api/v1/matches/{key}/rounds"
    for base, step in enumerate(("calls", "tricks"), 1):
        server.call("PUT", f"{rounds}/1", {step: ROUNDS[0][step], "base_revision": base})
    if first_was_stored:
        (tried,) = [save for save in left.values() if save.get("tried")]
        body = {"calls": tried["calls"], "base_revision": 3, "request_id": tried["id"]}
        assert server.call("PUT", f"{rounds}/2", body)[0] == 200
    id = matches.find(database, key).id
    table.page.goto("/rules")
    table.page.evaluate(
        "items => Object.assign(localStorage, items)",
        {f"callbreak:{id}:{name}": json.dumps(value) for name, value in left.items()},
    )
    table.page.goto(f"/m/{key}")
    table.expect_row(3, "?", "", "2", "2")
    table.expect_stored([ROUNDS[0] | {"calls": [3, 3, 2, 3]}, ROUNDS[1]])
    assert len(table.history()) == 7
    assert not any(":save:" in name for name in table.page.evaluate("Object.keys(localStorage)"))


def test_the_browsers_own_print_shows_the_sheet_and_no_buttons(table):
    table.open(WORKED["rounds"][:4]).expect_question("What does Asha call?")
    text = pdf_text(table.page.pdf())
    assert all(shown in text for shown in ("Chandra", "4.2", "5.2", "6.2"))
    assert not any(control in text for control in ("Undo", "More", "Asha calls"))


def test_the_focus_stays_on_its_cell_when_the_script_takes_over(table, server):
    held = []
    table.page.route("**/built/main.js", lambda route: held.append(route))
    key = server.call("POST", "/api/v1/matches", WORKED)[1]["edit_key"]
    table.page.goto(f"/m/{key}", wait_until="commit")
    table.cell(5, "Asha").focus()
    table.wait_until(lambda: held)
    held[0].continue_()
    table.page.wait_for_load_state()
    table.page.keyboard.press("Enter")
    table.tap(9)
    table.expect_text("Round 5: Asha's call, 8 → 9")


@pytest.mark.long
def test_what_is_typed_before_the_script_arrives_is_kept(table):
    held = []
    table.page.route("**/built/main.js", lambda route: held.append(route))
    table.page.goto("/", wait_until="commit")
    table.page.wait_for_selector("#options")
    table.page.evaluate("document.getElementById('options').open = true")
    table.page.select_option("[name=seats]", "3")
    table.page.get_by_role("radio", name="Call bridge").evaluate("radio => radio.click()")
    for seat, name in enumerate(["Asha", "Bikash", "Chan"]):
        table.page.fill(f"#players-{seat}", name)
    table.wait_until(lambda: held)
    held[0].continue_()
    table.page.wait_for_selector("#app")
    table.page.keyboard.type("dra\n")
    expect(table.page.locator(".sheet thead bdi")).to_have_text(NAMES[:3])
    table.expect_text("Two over loses the call.")


def test_a_double_tap_on_start_taps_no_key(table):
    table.page.goto("/")
    for seat, name in enumerate(NAMES):
        table.page.fill(f"#players-{seat}", name)
    table.button("Start").dblclick(delay=80, position={"x": 40, "y": 20})
    table.expect_question("What does Asha call?")


@pytest.mark.long
def test_a_watchers_notice_ends_with_the_next_step(table, other):
    other.page.goto(table.open(TIE_BREAK["rounds"][:5]).shared_link("Link to watch"))
    for call in (2, TIE_BREAK["rounds"][4]["calls"][0]):
        table.correct(5, "Asha", call)
        other.expect_text(f"→ {call}")
    table.play(TIE_BREAK["rounds"][5:], first=6)
    other.expect_text("After 2 tie-break rounds.")
    expect(other.page.locator("#notice")).to_be_hidden()


def test_a_correction_that_makes_a_played_tie_break_needless_says_so_in_view(table):
    table.open(TIE_BREAK["rounds"]).correct(5, "Asha", 2)
    table.expect_text("That removes the tie.")
    table.expect_text("The tie-break stays on the sheet, but does not count.")
    assert table.page.evaluate(IN_VIEW, [".remark:last-child"])


def test_a_wake_lock_that_needs_a_tap_is_asked_for_again_in_one(table):
    table.page.add_init_script("""window.locks = 0;
        navigator.wakeLock = {request: async () => {
            if (window.event?.type !== "click") throw new Error();
            return {release: () => locks--, granted: ++locks};
        }}""")
    assert table.open().page.evaluate("locks") == 0
    table.tap(4, 3)
    assert table.page.evaluate("locks") == 1


@pytest.mark.long
def test_lasting_storage_is_asked_for_once_and_only_when_something_is_on_the_phone_alone(table):
    table.page.add_init_script("""navigator.storage = {persist: async () => {
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
    }}""")
    table.start().play(ROUNDS[:1])
    table.expect_stored(ROUNDS[:1])
    assert table.page.evaluate("sessionStorage.asked") is None
    for number in (2, 3):
        with table.offline():
            table.play(ROUNDS[number - 1 : number], first=number)
            table.wait_until(lambda: table.page.evaluate("sessionStorage.asked"))
        table.expect_stored(ROUNDS[:number])
        table.page.reload()
    assert table.page.evaluate("sessionStorage.asked") == "1"


@pytest.mark.parametrize("count", [4, 5])
def test_no_name_breaks_in_mid_word(table, count):
    names = ["Chandrakala", "Bishwanath", "Ram Bahadur", "Padmavati", "Sudarshan"][:count]
    table.open(players=names).tap(2)
    lines = """names => names.flatMap(name => [...name.textContent.matchAll(/\\S+/g)].map(word => {
        const range = new Range();
        range.setStart(name.firstChild, word.index);
        range.setEnd(name.firstChild, word.index + word[0].length);
        return new Set([...range.getClientRects()].map(box => box.top)).size;
    }))"""
    assert set(table.page.locator("bdi").evaluate_all(lines)) == {1}


def test_penalty_or_bonus_opens_on_the_penalties(table):
    table.open(ROUNDS[:1]).link("More").click()
    table.link("Penalty or bonus").click()
    expect(table.page.locator("#adjustments-0")).to_be_in_viewport()
