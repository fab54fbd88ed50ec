"""Under the service worker, the server works on an export only while someone waits for it."""

import pytest

from tests.helpers import ROOT


def click_without_waiting(control):
    control.evaluate("control => setTimeout(() => control.click())")


@pytest.fixture
def export(phone, network):
    """The phone is on a page with a link to an export, which takes until the test lets it go."""
    book = phone.make_scorebook("Friday club")
    phone.page.goto(f"{book}/more")
    network.holds = f"{book.removeprefix(network.url)}/matches.xlsx"
    return phone.link("Excel")


@pytest.mark.long
def test_closing_the_page_drops_its_export(phone, network, export):
    other_tab = phone.page.context.new_page()
    other_tab.goto("/rules")
    click_without_waiting(export)
    phone.wait_until(lambda: network.held)
    phone.page.close()
    phone.page = other_tab
    phone.wait_until(lambda: network.dropped)
    assert network.held == network.dropped


@pytest.mark.long
def test_an_export_in_a_new_tab_arrives_though_the_first_tab_is_closed(phone, network, export):
    with phone.page.expect_popup() as opened:
        phone.page.evaluate("window.tab = open('/rules')")
    opened.value.wait_for_load_state()
    export.evaluate("link => { tab.location = link.href }")
    phone.wait_until(lambda: network.held)
    phone.page.close()
    phone.page = opened.value
    phone.wait_until(lambda: len(network.held) == 2)
    with phone.page.expect_download() as download:
        network.holds = None
    assert download.value.path().read_bytes().startswith(b"PK")


def test_a_file_that_is_sent_for_import_arrives_whole(phone):
    phone.page.goto("/import")
    phone.page.set_input_files("[type=file]", ROOT / "tests/released/1/scorebook.xlsx")
    phone.button("Preview").click()
    phone.button("Import").click()
    phone.expect_text("Imported: 4.")
