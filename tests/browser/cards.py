"""A phone at the card table."""

import re

from playwright.sync_api import expect

DOUBLE_TAP = 360
# The same cards in each run. Only a shuffle asks for numbers of 32 bits.
KNOWN_CARDS = """{
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = numbers => {
        if (!(numbers instanceof Uint32Array)) return real(numbers);
        let state = Number(localStorage.shuffle ?? 2026);
        for (const n of numbers.keys()) numbers[n] = state = state * 48271 % 2147483647;
        localStorage.shuffle = state;
        return numbers;
    };
}"""
# As fast as the page allows. A press by script counts as a key, which needs no guard against a
# double tap.
_PLAY_UNTIL = """async selector => {
    const idle = "#game:not([aria-busy]) ";
    for (let tries = 0; !document.querySelector(idle + selector); tries++) {
        if (tries > 6000) throw new Error(`No ${selector}`);
        document.querySelector(idle + ":is(#hand .legal, #keys :enabled, button.primary)")?.click();
        await new Promise(go => setTimeout(go, 5));
    }
}"""


def set_speed(table, name):
    table.page.evaluate("name => localStorage['callbreak:speed'] = JSON.stringify({name})", name)


def deal(table, level=None, speed="instant", **boxes):
    """From Home, or with a `level` from the form."""
    page = table.page
    page.add_init_script(KNOWN_CARDS)
    page.goto("/play" if level else "./")
    set_speed(table, speed)
    if level:
        page.get_by_role("radio", name=level).check()
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    for id, value in boxes.items():
        box = page.locator(f"#{id}")
        (box.fill if isinstance(value, int) else box.select_option)(str(value))
    table.button("Deal" if level else "Play the bots").click()
    if not level:
        page.get_by_role("button", name="Yes, I am new").press("Enter")
    settled(page)
    return page


def play_until(page, selector):
    page.evaluate(_PLAY_UNTIL, selector)


def play_a_round(page):
    play_until(page, "#hand")
    play_until(page, "#round-end")
    settled(page)


def settled(page):
    expect(page.locator("#game:not([aria-busy])")).to_be_visible()
    page.wait_for_timeout(DOUBLE_TAP)


def tap(page, selector):
    """A card of a fan shows its left edge."""
    page.locator(selector).first.click(position={"x": 10, "y": 25})
    settled(page)


def hand(page):
    page.wait_for_selector("#hand")
    return page.eval_on_selector_all("#hand button", "cards => cards.map(card => card.value)")


def sent(page):
    page.wait_for_function(
        "() => !Object.keys(localStorage).some(key => /:(move|change)/.test(key))"
    )


def rounds_on_the_sheet(page):
    """Each player's call and tricks. This goes from the card table to the sheet, and back."""
    page.click("header a:has-text('Sheet')")
    page.wait_for_selector(".sheet")
    rows = page.locator(".sheet tbody tr[data-round]:has(.running)").all()
    cells = [row.locator("td").all_text_contents() for row in rows]
    page.go_back()
    settled(page)
    found = ([re.search(r"call (\d+) won (\d+)", cell) for cell in row] for row in cells)
    return [[(int(each[1]), int(each[2])) for each in row] for row in found]
