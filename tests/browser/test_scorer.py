"""The phone's scorer is the one copy of the rules. It must score and word as Python does."""

import json
import random
from collections import Counter
from functools import partial

import pytest
from rjsmin import jsmin

from calculator import preset
from calculator.files.match_file import match_data, match_from_data
from calculator.game.cells import apply, first_revision
from calculator.game.changes import edit_sheet, with_lost_rounds
from calculator.game.errors import Refusal
from calculator.game.match import tidy_names
from calculator.game.result import score
from calculator.printing.sheet import Scored, for_browser
from calculator.web.common.assets import sources
from calculator.web.common.joining import in_present_language, joined
from calculator.wording.language import LANGUAGES, in_language
from calculator.wording.summaries import as_text
from tests.helpers import CASES, store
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

    with in_language(language):
        sent = {name: jsmin(in_present_language(joined(f"{name}.js", sources()))) for name in names}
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
        stored = store(database, match, None, is_example=number % 3 == 0)
        key = stored.watch_key if number % 4 == 1 else stored.key
        pages.append(client.get(f"/m/{key}", headers={"Accept-Language": language}).text)
    page = new_phone(locale=language).page
    page.goto(f"/m/{stored.watch_key}")
    load(page, "scoring/result", "match/sheet", "match/statistics", language=language)
    for by_the_server, by_the_script in page.evaluate(BOTH_DRAWINGS, pages):
        assert by_the_script == by_the_server
        assert len(by_the_server) > 500


# For each match: the server's printed sheet and the script's, and the script's text for a chat.
BOTH_SHEETS = """cases => {
    const [{score}, {printedSheet}, {asText}] = modules;
    const outline = node => node.nodeType === Node.TEXT_NODE ? node.data.replace(/\\s/g, "")
        : `\\n<${node.localName} ${node.getAttribute("class")?.replace(/size-\\d+/, "")}`
            + ` ${node.getAttribute("colspan")} ${node.getAttribute("viewBox")}>`
            + [...node.childNodes].map(outline).join("");
    return cases.map(([match, html]) => {
        const page = new DOMParser().parseFromString(html, "text/html");
        const ours = printedSheet(score(match)).filter(Boolean);
        const drawn = [[...page.body.children].slice(1), ours];
        return [...drawn.map(parts => parts.map(outline).join("")), asText(score(match))];
    });
}"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_script_prints_and_shares_what_the_server_does(new_phone, language):
    seeds = range(first := 300 + 60 * list(LANGUAGES).index(language), first + 60)
    files = list(filter(is_valid, map(random_match, seeds)))
    heading = {"title": "<Dashain>", "played_on": "2026-10-01"}
    matches = [match_from_data(file | heading if n % 2 else file) for n, file in enumerate(files)]
    with in_language(language):
        cases = [(match_data(m), for_browser(Scored(score(m)), "", "", "")) for m in matches]
        texts = [as_text(score(match)) for match in matches]
    page = new_phone(locale=language).page
    page.goto("/")
    load(page, "scoring/result", "offline/printed", "offline/pages", language=language)
    for (theirs, ours, text), right in zip(page.evaluate(BOTH_SHEETS, cases), texts, strict=True):
        assert (ours, text, len(theirs) > 500) == (theirs, right, True)


def edited(match, chance):
    """With a few things changed. It may not be valid."""
    match = json.loads(json.dumps(match))
    for _change in range(chance.randint(1, 2)):
        seat, rounds = chance.randrange(len(match["players"])), match["rounds"]
        round = chance.choice(rounds[-2:] or [{"calls": [0] * 5}])
        match chance.randrange(8):
            case 0:
                match["players"][seat] += chance.choice("xy")
            case 1:
                match["title"] = chance.choice("xy")
            case 2:
                match["rules"]["rounds"] = chance.randint(1, 3)
            case 3:
                round["calls"][seat] = chance.randint(2, 4)
            case 4:
                round["adjustments"] = [1.5 * (n == seat) for n in range(len(match["players"]))]
            case 5:
                round["note"] = chance.choice("xy")
            case 6:
                rounds.append(chance.choice(rounds or [round]))
            case 7:
                del rounds[-1:]
    return match


def test_an_edit_is_joined_with_anothers_as_the_server_joins_it(table, generated):
    chance, cases, expected = random.Random(1), [], []
    for file in filter(is_valid, generated[:1500]):
        seen = match_data(match_from_data(file))
        files = [seen, edited(seen, chance), edited(seen, chance)]
        if not all(map(is_valid, files)) or len(files[1]["rounds"]) < len(seen["rounds"]):
            continue
        seen, mine, theirs = map(match_from_data, files)
        cases.append(list(map(match_data, (seen, mine, theirs))))
        try:
            seen, theirs = first_revision(seen), first_revision(theirs)
            changes = with_lost_rounds(edit_sheet(seen, mine), seen, theirs)
            expected.append(match_data(apply(theirs, changes).match))
        except Refusal as refusal:
            expected.append(refusal.code)
    table.page.goto("/rules")
    load(table.page, "scoring/editing")
    found = table.page.evaluate(
        """text => JSON.stringify(JSON.parse(text).map(([seen, mine, theirs]) => {
            const seating = [...seen.players.keys()];
            const {match, problem} = modules[0].joinEdit({seen, mine, seating}, theirs, seating);
            return problem?.code ?? match;
        }))""",
        json.dumps(cases),
    )
    assert json.loads(found) == expected
    assert 30 < expected.count("conflict") < len(expected) / 3


def test_names_are_tidied_and_refused_as_on_the_server(table):
    names = ["Asha", " asha ", "ASHA  K", "asha k", "", "\u200b", "a\tb", "a\x07"]
    names += ["Straße", "STRASSE", "e\u0301", "É", "x" * 40, "x" * 41, "😀" * 40]
    names += ["\u202bعلی\u202c", "\u0915\u093c", "\u0958"]
    tables = [[one, other, "Deepa"] for one in names for other in names]

    def tidied(players):
        try:
            return list(tidy_names(players))
        except Refusal as refusal:
            return refusal.code

    table.page.goto("/rules")
    load(table.page, "scoring/text")
    found = table.page.evaluate(
        """tables => tables.map(players => modules[0].tidied({players, rounds: []}))
            .map(({match, problem}) => problem?.code ?? match.players)""",
        tables,
    )
    assert found == list(map(tidied, tables))
