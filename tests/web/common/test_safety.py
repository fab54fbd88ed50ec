import re

import pytest

from calculator.printing import renderer
from calculator.resources import TEMPLATES
from calculator.web.app import create_app
from tests.helpers import NAMES, pdf_text
from tests.phone import Phone, boxes


def test_no_form_is_accepted_without_its_token(app, phone):
    match = phone.example()
    values = {
        "key": match.key,
        "number": 5,
        "size": 5,
        "week": 1,
        "step": "calls",
        "direction": "undo",
        "action": "delete",
        "switch": "stop",
        "link": "edit",
        "kind": "league",
        "output": "pdf",
    }
    rules = [rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]
    only_json = ("api.", "api_bots.", "api_events.", "evenings.", "live.", "phone.", "play.")
    only_json += ("api_rooms.", "rooms.")
    rules = [rule for rule in rules if not rule.endpoint.startswith(only_json)]
    assert len(rules) > 3
    for rule in rules:
        path = re.sub(r"<any\((\w+)[^>]*>", r"\1", rule.rule)
        path = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda m: str(values.get(m[1], "x")), path)
        page = phone.post(path, data={"base_revision": "1"})
        assert (page.status, "had expired" in page.text) == (400, True), path


def test_an_expired_form_keeps_what_was_typed(phone):
    home = phone.get("/")
    phone.client.delete_cookie("callbreak")
    page = home.press("Start", boxes("players", NAMES))
    assert page.status == 400
    assert page.press("Try again").all(".sheet thead bdi") == NAMES


def test_an_open_form_still_works_after_a_restart(settings, database, phone):
    page = phone.start()
    restarted = Phone(create_app(settings, database))
    restarted.client.set_cookie("callbreak", phone.client.get_cookie("callbreak").value)
    page.phone = restarted
    assert page.enter("calls", [4, 3, 2, 3]).status == 200


@pytest.mark.parametrize("path", ["/m/" + "0" * 32, "/m/%00", "/b/nothing", "/nothing"])
def test_an_unknown_link_gets_a_helpful_404(phone, path):
    page = phone.get(path)
    assert page.status == 404
    assert "The home page lists the matches" in page.text


def test_names_stay_text(phone):
    names = ["<script>alert(1)</script>", '"><img src=x>', "{{ 7*7 }}", "%(name)s"]
    page = phone.start(names).enter("calls", [2, 2, 2, 2]).enter("tricks", [4, 3, 3, 3])
    assert page.all(".sheet thead bdi") == names
    for seen in (page, phone.get("/"), page.follow("Edit round 1,")):
        assert not seen.soup.select("img, script:not([src])")
        assert names[0] in seen.text


def test_keys_do_not_leak_to_other_sites(phone):
    headers = phone.example().response.headers
    assert headers["Referrer-Policy"] == "same-origin"
    assert "noindex" in headers["X-Robots-Tag"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_healthz(phone):
    assert phone.get("/healthz").status == 200


def test_print_gives_a_pdf_with_real_text(phone, pango):
    text = pdf_text(phone.example().follow("Print the score sheet").data)
    assert "Asha wins with 13.2." in text


def test_without_pango_print_gives_a_page_for_the_browser(settings, database):
    def without_pango(sheet):
        raise renderer.no_pango()

    page = Phone(create_app(settings, database, without_pango)).example()
    page = page.follow("Print the score sheet")
    assert "brew install pango" in page.text
    assert "Asha wins with 13.2." in page.text
    assert b"@media print" in page.phone.get(page.soup.link["href"]).data


def test_no_template_spells_out_a_path():
    for template in TEMPLATES.rglob("*.html"):
        assert not re.findall(r"""["']/(?:[a-z]|["'])""", template.read_text("utf-8")), template
