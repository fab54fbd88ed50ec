"""The phone's scorer is the one copy of the rules. It must score and word as Python does."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest
import regex

from calculator import preset
from calculator.files.match_file import match_data, match_from_data
from calculator.printing.sheet import Scored, for_browser
from calculator.scoring.cells import apply, first_revision
from calculator.scoring.changes import edit_sheet, with_lost_rounds
from calculator.scoring.errors import Refusal
from calculator.scoring.match import tidy_names
from calculator.scoring.numerals import split_amount
from calculator.scoring.points import show_points
from calculator.scoring.result import score
from calculator.scoring.statistics import player_statistics
from calculator.scoring.text import name_key, tidy, told_apart
from calculator.web.common.forms import with_unnamed
from calculator.wording.language import LANGUAGES, _, in_language, isolate
from calculator.wording.scores import explain
from calculator.wording.summaries import as_text
from tests.helpers import CASES, ROOT, mostly_long, store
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
# Opens a page of the app for a match that the phone is simply given.
SHOW = """async (id, record, page) => {
    const put = (key, value) => (localStorage[`callbreak:${id}:${key}`] = JSON.stringify(value));
    const {state, ...about} = record;
    put("about", about);
    put("match", {state});
    const before = document.querySelector("#app").firstChild;
    history.pushState(null, "", `${about.address || about.watch || `/phone/${id}`}${page}`);
    dispatchEvent(new Event("popstate"));
    while (before.isConnected) await new Promise(resume => setTimeout(resume));
    for (const key of ["about", "match"]) localStorage.removeItem(`callbreak:${id}:${key}`);
}"""
# For each of the server's pages: its words, and those of the app's page for the same match.
# Then the words that the app's page of figures should have, and those that it has.
BOTH_PAGES = f"""async pages => {{
    const text = element => element.textContent.replace(/\\s/g, "");
    const words = (page, ids) => ids.map(id => text(page.querySelector(id)));
    const [parts, found] = [["#heading", "thead", "tfoot", "#notes", "#outcome"], []];
    const scores = page => [...page.querySelectorAll(".cell:has([role=img]), .remark, .missed")]
        .map(text).join();
    for (const [html, figures] of pages) {{
        const page = Document.parseHTMLUnsafe(html);
        const {{id, ...record}} = JSON.parse(page.getElementById("start").textContent).match;
        await ({SHOW})(id, record, "");
        found.push([page, document].map(each => [...words(each, parts), scores(each)]));
        await ({SHOW})(id, record, "/figures");
        const shown = document.querySelectorAll(".legend li, .statistics tbody tr, .explained li");
        found.push([figures.map(line => line.replace(/\\s/g, "")), [...shown].map(text)]);
    }}
    return found;
}}"""


def load(page, *names):
    """Put these modules of `frontend/tests/twins.ts` in the page's `modules`."""
    page.route(
        "**/twins.js", lambda route: route.fulfill(path=ROOT / "tests/browser/twins.built.js")
    )
    script = """async names => {
        const twins = (await import("/twins.js")).default;
        window.modules = names.map(name => twins[name]);
    }"""
    page.evaluate(script, names)


@pytest.fixture(scope="module")
def generated():
    return [random_match(seed) for seed in range(4000)]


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


def with_totals_only(match, seed):
    """The same table and rules, known only by totals among which ties are common."""
    totals = random.Random(seed).choices([-3, 0, 8.2, 13.2], k=len(match["players"]))
    return match | {"rounds": [], "final_totals": totals}


@pytest.mark.long
def test_matches_that_are_known_only_by_their_totals(table, generated):
    matches = [with_totals_only(match, seed) for seed, match in enumerate(generated[:500])]
    expected = [outcome(match) for match in matches]
    assert on_the_phone(table, matches) == expected
    assert {len(result["winners"]) for result in expected} >= {1, 2, 3}


def test_every_shared_case(table):
    found = on_the_phone(table, [match_data(match_from_data(c["match"])) for c in CASES.values()])
    assert found == [case["result"] for case in CASES.values()]


@pytest.mark.long
def test_thousands_of_matches_in_which_every_rule_matters(table, generated):
    expected = [outcome(match) for match in generated]
    for match, found, right in zip(
        generated, on_the_phone(table, generated), expected, strict=True
    ):
        assert found == right, match
    kinds = Counter(right["status"] if "status" in right else right[0] for right in expected)
    assert len(kinds) >= 9
    assert min(kinds.values()) >= 3, kinds
    # So a scorer that lacked any one rule would have failed above. The currency is only shown.
    scoring_rules = preset("standard")
    del scoring_rules["currency"]
    for rule, standard in scoring_rules.items():
        assert any(
            outcome(match | {"rules": match["rules"] | {rule: standard}}) != right
            for match, right in zip(generated, expected, strict=True)
        ), rule


def lines_of_figures(result):
    """Yield the legend, the statistics and the explanations that the page of figures shows."""
    if not result.leaders:
        return
    match = result.match
    for seat in result.standings:
        name = match.players[seat]  # It is also the title of the line that is drawn beside it.
        yield f"{name} {isolate(name)} {show_points(result.totals[seat])}"
    for name, own in zip(match.players, player_statistics(result), strict=True):
        best_round = _("Round %(round)s", round=own.best_round)
        counts = f"{own.made} {own.missed} {own.overtricks}"
        yield f"{name} {counts} {show_points(own.best)} {best_round}"
    for round in result.rounds:
        for name, scored in zip(match.players, round.scores or (), strict=False):
            yield f"{name} {explain(match.rules, scored)} {show_points(scored.points)}"


@pytest.mark.long
@pytest.mark.parametrize("language", mostly_long(LANGUAGES, 2))
def test_the_app_says_of_a_match_what_the_server_says(new_phone, app, database, language, is_long):
    seeds = range(first := 60 * list(LANGUAGES).index(language), first + (60 if is_long else 8))
    files = [case["match"] for case in CASES.values()] * (language == "en" and is_long)
    files += filter(is_valid, map(random_match, seeds))
    files.append(files[0] | {"players": ["W" * 15, "😀", "C", "D", "E"], "rounds": [], "rules": {}})
    client, pages = app.test_client(), []
    for number, file in enumerate(files):
        match = match_from_data(file | {"stopped": file.get("stopped") or file is files[-1]})
        stored = store(database, match, None, is_example=number % 3 == 0)
        key = stored.watch_key if number % 4 == 1 else stored.key
        spoken = {"Accept-Language": language}
        with in_language(language):
            figures = list(lines_of_figures(stored.result))
        pages.append([client.get(f"/m/{key}", headers=spoken).text, figures])
    page = new_phone(locale=language).page
    page.goto("/rules")
    for by_the_server, by_the_app in page.evaluate(BOTH_PAGES, pages):
        assert by_the_app == by_the_server
        assert not by_the_server or len("".join(by_the_server)) > 30


# For each match: the server's printed sheet and the app's, and the app's text for a chat.
BOTH_SHEETS = f"""async cases => {{
    const outline = node => node.nodeType === Node.TEXT_NODE ? node.data.replace(/\\s/g, "")
        : `\\n<${{node.localName}} ${{node.getAttribute("class")?.replace(/size-\\d+/, "")}}`
            + ` ${{node.getAttribute("colspan")}} ${{node.getAttribute("viewBox")}}>`
            + [...node.childNodes].map(outline).join("");
    const found = [];
    for (const [id, [match, html]] of cases.entries()) {{
        const seating = [...match.players.keys()];
        const record = {{state: {{revision: 0, numbering: 1, match, seating}}}};
        const page = new DOMParser().parseFromString(html, "text/html");
        await ({SHOW})(id, record, "/sheet");
        const drawn = [[...page.body.children].slice(1), [...printed.children]];
        const outlines = drawn.map(parts => parts.map(outline).join(""));
        await ({SHOW})(id, record, "/share");
        found.push([...outlines, document.getElementById("result-text").value]);
    }}
    return found;
}}"""


@pytest.mark.long
@pytest.mark.parametrize("language", mostly_long(LANGUAGES, 2))
def test_the_script_prints_and_shares_what_the_server_does(new_phone, language, is_long):
    seeds = range(
        first := 300 + 60 * list(LANGUAGES).index(language), first + (60 if is_long else 15)
    )
    files = list(filter(is_valid, map(random_match, seeds)))
    heading = {"title": "<Dashain>", "played_on": "2026-10-01"}
    matches = [match_from_data(file | heading if n % 2 else file) for n, file in enumerate(files)]
    matches[::3] = [replace(m, rules=m.rules.but({"currency": "Rs"})) for m in matches[::3]]
    matches += [match_from_data(with_totals_only(file, n)) for n, file in enumerate(files[:6])]
    with in_language(language):
        cases = [(match_data(m), for_browser(Scored(score(m)), "", "", "")) for m in matches]
        texts = [as_text(score(match)) for match in matches]
    page = new_phone(locale=language).page
    page.goto("/rules")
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


def rearranged(match, chance):
    """With a round removed or inserted, or neither. And the number that each round had."""
    rounds, origins = list(match["rounds"]), list(range(1, len(match["rounds"]) + 1))
    if rounds and chance.random() < 0.4:
        index = chance.randrange(len(rounds))
        is_removed = chance.random() < 0.5
        rounds[index : index + is_removed] = [] if is_removed else [rounds[0]]
        origins[index : index + is_removed] = [] if is_removed else [None]
        return match | {"rounds": rounds}, origins
    return edited(match, chance), None


def reseated(match, chance):
    seen, seats = first_revision(match), list(match.seats)
    if chance.random() < 0.2:
        chance.shuffle(seats)
    return seen.seated_as(seats), tuple(seats)


@pytest.mark.long
def test_an_edit_is_joined_with_anothers_as_the_server_joins_it(table, generated):
    chance, cases, expected = random.Random(1), [], []
    for file in filter(is_valid, generated[:1500]):
        seen = match_data(match_from_data(file))
        (mine, origins), theirs = rearranged(seen, chance), edited(seen, chance)
        if not is_valid(mine) or not is_valid(theirs):
            continue
        seen = first_revision(match_from_data(seen))
        (mine, seats), (theirs, seating) = (
            reseated(match_from_data(m), chance) for m in (mine, theirs)
        )
        edit = {"seen": match_data(seen.match), "mine": match_data(mine), "seating": seen.seating}
        edit |= {"origins": origins, "seats": seats if seats != seen.seating else None}
        cases.append(
            [{k: v for k, v in edit.items() if v is not None}, match_data(theirs), seating]
        )
        try:
            newest = replace(first_revision(theirs), seating=seating)
            changes = with_lost_rounds(edit_sheet(seen, mine, origins, seats), seen, newest)
            expected.append(match_data(apply(newest, changes).match))
        except Refusal as refusal:
            expected.append({"not_last": "conflict"}.get(refusal.code, refusal.code))
    table.page.goto("/rules")
    load(table.page, "scoring/editing")
    found = table.page.evaluate(
        """text => JSON.stringify(JSON.parse(text).map(given => {
            const {match, problem} = modules[0].joinEdit(...given);
            return problem?.code ?? match;
        }))""",
        json.dumps(cases),
    )
    for case, by_the_phone, by_the_server in zip(cases, json.loads(found), expected, strict=True):
        assert by_the_phone == by_the_server, json.dumps(case)
    assert 30 < expected.count("conflict") < len(expected) / 3


def test_names_are_tidied_and_refused_as_on_the_server(table):
    names = ["Asha", " asha ", "ASHA  K", "asha k", "", "\u200b", "a\tb", "a\x07"]
    names += ["player 2", "Straße", "STRASSE", "e\u0301", "É", "x" * 40, "x" * 41, "😀" * 40]
    names += ["\u202bعلی\u202c", "\u0915\u093c", "\u0958"]
    names += ["\u3164", "\u2800", "Asha\u3164", "Asha\ufe0f", "Asha\u200d", "x" * 39 + "\u034f"]
    tables = [[one, other, "Deepa"] for one in names for other in names]

    def tidied(players):
        try:
            return list(tidy_names(with_unnamed(players)))
        except Refusal as refusal:
            return refusal.code

    table.page.goto("/rules")
    load(table.page, "scoring/text", "forms/unnamed")
    found = table.page.evaluate(
        """tables => tables.map(modules[1].withUnnamed)
            .map(players => modules[0].tidied({players, rounds: []}))
            .map(({match, problem}) => problem?.code ?? match.players)""",
        tables,
    )
    assert found == list(map(tidied, tables))


@pytest.mark.long
def test_invisible_characters_are_treated_as_on_the_server(table):
    every_character = "".join(map(chr, range(0x110000)))
    unseen = regex.findall(r"[\p{Default_Ignorable_Code_Point}\u2800]", every_character)
    names = [name for each in unseen for name in (each, f"A{each}b", f"र्{each}य", f"❤{each}")]
    parts = [*"Aé ßर्य❤🔥1🏴", *"\u200c\u200d\ufe0f\u20e3\u3164\u2800\u200b\U000e0067\U000e007f"]
    chance = random.Random(0)
    names += ["".join(chance.choices(parts, k=chance.randint(1, 5))) for _ in range(5000)]
    rosters = [chance.sample(names, 24) for _ in range(300)]
    table.page.goto("/rules")
    load(table.page, "scoring/text")
    found = table.page.evaluate(
        """text => {
            const [[names, rosters], {tidy, nameKey, toldApart}] = [JSON.parse(text), modules[0]];
            return JSON.stringify([names.map(tidy), names.map(nameKey), rosters.map(toldApart)]);
        }""",
        json.dumps([names, rosters]),
    )
    tidied, keys, apart = json.loads(found)
    assert tidied == [tidy(name, 40, field="players") for name in names]
    assert keys == list(map(name_key, names))
    assert apart == list(map(told_apart, rosters))


def test_an_amount_is_parted_from_its_currency_as_on_the_server(table):
    signs = ["", "Rs", "rs.", "NRs ", "₹", "रु ", "$", " taka", "k", " lakh", "/-"]
    numbers = ["500", "1,000", "५००", "12.50", "", "x"]
    texts = [before + number + after for before in signs for number in numbers for after in signs]
    table.page.goto("/rules")
    load(table.page, "scoring/notation")
    found = table.page.evaluate(
        "texts => texts.map(text => Object.values(modules[0].splitAmount(text)))", texts
    )
    assert found == [list(split_amount(text)) for text in texts]
