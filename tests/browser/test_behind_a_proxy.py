"""A real browser, with a proxy between it and the server."""

from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from tests.helpers import ROOT, WORKED
from tests.real_server import Server
from tests.server.caddy import Caddy


@pytest.mark.long
def test_a_match_is_played_and_watched_through_caddy(new_phone, tmp_path, monkeypatch):
    caddy = Caddy(tmp_path)
    monkeypatch.setenv("CALLBREAK_TRUSTED_PROXY", "*")
    monkeypatch.setenv("CALLBREAK_PUBLIC_URL", caddy.url)
    with Server(tmp_path / "server.log") as server, closing(caddy):
        caddy.start(server)
        table, watcher = (new_phone(base_url=caddy.url, ignore_https_errors=True) for _ in "12")
        table.start()
        table.page.wait_for_url("**/m/*")
        state = table.page.evaluate(
            "fetch(location.href.replace('/m/', '/api/v1/matches/')).then(answer => answer.json())"
        )
        watcher.page.goto(state["links"]["watch"])
        table.play(WORKED["rounds"])
        watcher.expect_text("Asha wins with 13.2.")


def test_an_import_whose_answer_was_lost_still_leads_to_its_club(table):
    attempts = []

    def lose_the_first_answers(route):
        """The form reaches the server each time, but the proxy gives up waiting twice."""
        attempts.append(route.request.url)
        if len(attempts) > 2:
            return route.continue_()
        # The test's own request has no share in the page's cookies, as a lost answer sets none.
        with httpx.Client(trust_env=False) as proxy:
            request = route.request
            sent = proxy.post(
                f"{table.server.url}/import/confirm",
                content=request.post_data_buffer,
                headers=request.all_headers(),
            )
        assert sent.status_code == 200
        return route.fulfill(status=504, body="Gateway Time-out")

    table.page.goto("/import")
    table.page.set_input_files("[type=file]", ROOT / "tests/released/1/scorebook.xlsx")
    table.button("Preview").click()
    table.page.context.route("**/import/confirm*", lose_the_first_answers)
    table.button("Import").click()
    table.expect_text("The server has not answered yet.")
    table.expect_text("Imported: 4. Already there: 0.")
    table.page.goto("/scorebooks")
    expect(table.page.locator("main .menu a[href^='/b/']")).to_have_count(1)
    assert len(attempts) == 3
