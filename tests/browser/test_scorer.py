"""The phone's scorer is the one copy of the rules. It must score and word as Python does."""

import json
from collections import Counter
from functools import partial

import pytest
from rjsmin import jsmin

from calculator import preset
from calculator.files.match_file import match_data, match_from_data
from calculator.storage import creation
from calculator.web.common.assets import STATIC
from calculator.web.common.scripts import in_present_language, joined
from calculator.wording.language import LANGUAGES, in_language
from tests.helpers import CASES
from tests.random_matches import is_valid, outcome, random_match

OUTCOMES = """async text => {
    const [{roundProblem}, {score, settle}] = modules;
    const points = all => all && all.map(tenths => tenths / 10);
    return JSON.stringify(JSON.parse(text).map(match => {
        const problem = match.rounds.map((_, n) => roundProblem(match, n + 1)).find(Boolean);
        if (problem) return [problem.code, problem.round, problem.seat ?? null];
        const result = score(match), {status, winners, ranks, next} = result;
        const rounds = result.rounds.map(({number, dealer, kind, scores, totals}) => ({
            number, dealer, kind, totals: points(totals),
            scores: points(scores && scores.map(each => each.points)),
        }));
        const dealer = next && (match.first_dealer + next.round - 1) % match.players.length;
        return {
            players: match.players, status, winners, ranks, rounds, totals: points(result.totals),
            next: next && {round: next.round, dealer, step: next.field},
            settlement: settle(result)?.amounts.map(amount => amount / 100) ?? null,
        };
    }));
}"""
# For each of the server's pages: its elements and words, and those of the script's drawing of it.
BOTH_DRAWINGS = """async pages => {
    const [{score}, {drawMatch}, {statistics}] = modules;
    const outline = node => node.nodeType === Node.TEXT_NODE ? node.data.replace(/\\s/g, "")
        : `\\n<${node.localName} ${["class", "href", "formaction"].map(a => node.getAttribute(a))}>`
            + [...node.childNodes].map(outline).join("");
    const parts = page => ["heading", "sheet", "outcome", "aside"]
        .flatMap(id => [...page.getElementById(id).childNodes].map(outline)).join("");
    return pages.map(html => {
        const page = new DOMParser().parseFromString(html, "text/html");
        const start = JSON.parse(page.getElementById("start").textContent);
        const result = score(start.state.match);
        drawMatch(start, result, start.state);
        document.getElementById("aside").replaceChildren(...statistics(result).childNodes);
        return [parts(page), parts(document)];
    });
}"""


def load(page, *names, language="en"):
    """Put these modules, as the server would send them, in the page's `modules`."""

    def send(script, route):
        route.fulfill(body=script, content_type="text/javascript")

    sources = {p.relative_to(STATIC).as_posix(): p.read_text("utf-8") for p in STATIC.rglob("*.js")}
    with in_language(language):
        sent = {name: jsmin(in_present_language(joined(f"{name}.js", sources))) for name in names}
    for name, script in sent.items():
        page.route(f"**/{name}", partial(send, script))
    imports = ", ".join(f"await import('/{name}')" for name in names)
    page.evaluate(f"async () => {{ window.modules = [{imports}] }}")


@pytest.fixture(scope="module")
def generated():
    return [random_match(seed) for seed in range(3000)]


def on_the_phone(table, matches):
    """It is given every rule and key, as the server gives them."""
    table.page.goto("/rules")
    load(table.page, "scoring/match", "scoring/result")
    whole = [
        {"first_dealer": len(match["players"]) - 1, "stopped": False, "rounds": []}
        | match
        | {"rules": preset("standard") | match.get("rules", {})}
        for match in matches
    ]
    return json.loads(table.page.evaluate(OUTCOMES, json.dumps(whole)))


def test_every_shared_case(table):
    found = on_the_phone(table, [match_data(match_from_data(c["match"])) for c in CASES.values()])
    assert found == [case["result"] for case in CASES.values()]


def test_thousands_of_matches_in_which_every_rule_matters(table, generated):
    expected = [outcome(match) for match in generated]
    for match, found, right in zip(
        generated, on_the_phone(table, generated), expected, strict=True
    ):
        assert found == right, match
    kinds = Counter(right["status"] if "status" in right else right[0] for right in expected)
    assert len(kinds) >= 9
    assert min(kinds.values()) >= 3, kinds
    # So a scorer that lacked any one rule would have failed above.
    for rule, standard in preset("standard").items():
        assert any(
            outcome(match | {"rules": match["rules"] | {rule: standard}}) != right
            for match, right in zip(generated, expected, strict=True)
        ), rule


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_script_draws_what_the_server_draws(new_phone, app, database, language):
    seeds = range(first := 60 * list(LANGUAGES).index(language), first + 60)
    files = [case["match"] for case in CASES.values()] * (language == "en")
    files += filter(is_valid, map(random_match, seeds))
    files.append(files[0] | {"players": ["W" * 15, "😀", "C", "D", "E"], "rounds": [], "rules": {}})
    client, pages = app.test_client(), []
    for number, file in enumerate(files):
        match = match_from_data(file | {"stopped": file.get("stopped") or file is files[-1]})
        _book, stored = creation.start(database, match, None, is_example=number % 3 == 0)
        key = stored.watch_key if number % 4 == 1 else stored.key
        pages.append(client.get(f"/m/{key}", headers={"Accept-Language": language}).text)
    page = new_phone(locale=language).page
    page.goto(f"/m/{stored.watch_key}")
    load(page, "scoring/result", "match/sheet", "match/statistics", language=language)
    for by_the_server, by_the_script in page.evaluate(BOTH_DRAWINGS, pages):
        assert by_the_script == by_the_server
        assert len(by_the_server) > 500
