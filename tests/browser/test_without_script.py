from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.helpers import TIE_BREAK, pdf_text


def fill(table, step, numbers):
    for seat, number in enumerate(numbers):
        table.page.locator(f"[name={step}-{seat}]").fill(str(number))


def test_a_match_into_a_tie_break_corrected_and_printed(new_phone, server, pango):
    table = new_phone(java_script_enabled=False).start()
    for number, round in enumerate(TIE_BREAK["rounds"][:6], 1):
        for step in ("calls", "tricks"):
            fill(table, step, round[step])
            if (number, step) == (3, "tricks"):
                server.stop()
                server.start()
            table.button(f"Save the {step}").click()
    table.expect_text("Asha and Bikash are tied on 20.3")
    table.link("Edit round 2, Asha").click()
    fill(table, "tricks", [4, 5, 1, 3])
    table.button("Save the round").click()
    table.expect_text("That removes the tie.")
    with table.page.expect_response("**/sheet.pdf") as printed:
        table.link("Print the score sheet").click(no_wait_after=True)
    # Over plain http Chromium blocks a download, but shows a PDF.
    assert printed.value.headers["content-disposition"].startswith("inline")
    text = pdf_text(server.call("GET", urlsplit(printed.value.url).path)[1])
    assert "Bikash wins with 17.4." in text
    assert "Total 17.2 2nd 17.4 1st · winner −4.0 4th 15.1 3rd" in text


def test_a_page_of_the_app_says_that_it_needs_scripts_and_leads_back(new_phone):
    table = new_phone(java_script_enabled=False).open()
    table.link("More").click()
    expect(table.page.get_by_text("This page needs scripts")).to_be_visible()
    table.page.locator("#blank a").click()
    expect(table.button("Save the calls")).to_be_visible()
    expect(table.link("Print the score sheet")).to_be_visible()
