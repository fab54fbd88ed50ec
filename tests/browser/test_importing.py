"""Correcting a spreadsheet in its preview, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_every_page import check
from tests.importing.worked_sheets import SCORES, N, numbered

pytestmark = pytest.mark.long
MATCH = [f"Round,{N}", *numbered(SCORES), "Paid,0,50,120,50"]
SEASON = ["03/01/2026", *MATCH, *(line.replace("4.2", "4.Z") for line in MATCH)]


def upload(table):
    table.page.goto("/import")
    data = "\n".join(SEASON).encode()
    file = {"name": "season.csv", "mimeType": "text/csv", "buffer": data}
    table.page.set_input_files("[type=file]", file)
    table.button("Preview").click()
    expect(table.page.locator("#C11")).to_have_attribute("tabindex", "0")  # The script has run.


def test_each_correction_shows_at_once_and_the_page_stays_where_it_was(table):
    page = table.page
    upload(table)
    page.get_by_label("What is this row?").first.select_option(label="Not used")
    table.expect_text("Matches read: 1. Left out for a mistake: 1.")
    expect(page.locator("#C11")).to_have_attribute("tabindex", "0")
    page.locator("#C11").click()
    top = page.locator("#C11").bounding_box()["y"]
    page.keyboard.type("4.2")
    page.keyboard.press("Enter")
    table.expect_text("Matches read: 2.")
    at_its_spot = "top => Math.abs(C11.getBoundingClientRect().top - top) < 3"
    page.wait_for_function(at_its_spot, arg=top)
    page.reload()
    table.button("3 January 2026").click()
    expect(page.get_by_label("Dates")).to_have_value("day-first")
    table.button("Import").dblclick()
    table.expect_text("Imported: 2. Already there: 0.")


def test_the_preview_is_accessible_and_fits_320_pixels(new_phone):
    table = new_phone(viewport={"width": 320, "height": 568})
    upload(table)
    check(table)


@pytest.mark.parametrize("has_a_worker", [False, True])
def test_back_returns_to_the_preview_before_the_last_correction(new_phone, server, has_a_worker):
    table = new_phone(base_url=server.url).visit() if has_a_worker else new_phone()
    upload(table)
    table.page.get_by_label("What is this row?").first.select_option(label="Not used")
    table.expect_text("Matches read: 1.")
    table.button("3 January 2026").click()
    expect(table.page.get_by_label("Dates")).to_have_value("day-first")
    table.page.go_back()
    table.expect_text("Which day is")
    table.expect_text("Matches read: 1.")
