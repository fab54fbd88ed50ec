"""Pages hear of a change through a stream, and miss none when they have no stream."""

import pytest

from tests.browser.network import network_to
from tests.browser.table import Table
from tests.helpers import WORKED

ROUNDS = WORKED["rounds"]
AFTER_ONE = ("4.0", "3.0", "2.1", "3.0")


@pytest.mark.long
def test_a_page_that_listens_asks_for_nothing_while_nothing_changes(table, other):
    other.join(table.open())
    table.play(ROUNDS[:1])
    other.expect_totals(*AFTER_ONE)
    other.page.wait_for_timeout(500)
    asked = []
    other.page.on("request", lambda request: asked.append(request.url))
    other.page.wait_for_timeout(4500)
    assert asked == []


@pytest.mark.long
@pytest.mark.parametrize("trouble", ["held back", "cut"])
def test_a_stream_in_trouble_misses_nothing(table, new_phone, server, trouble):
    with network_to(server) as network:
        network.holds_streams_back = trouble == "held back"
        watcher = new_phone(base_url=network.url)
        watcher.page.goto(f"/m/{table.open().page.url[-32:]}")
        watcher.wait_until(lambda: network.streams)
        if trouble == "cut":
            network.cut_streams()
        table.play(ROUNDS[:1])
        watcher.expect_totals(*AFTER_ONE)


@pytest.mark.long
def test_seven_tabs_block_no_save_and_each_follows_the_play(table, server):
    table.open()
    tabs = [Table(table.page.context.new_page(), server).join(table) for _tab in range(7)]
    tabs[-1].play(ROUNDS[:1])
    tabs[-1].expect_stored(ROUNDS[:1])
    for tab in [table, *tabs]:
        tab.expect_totals(*AFTER_ONE)
