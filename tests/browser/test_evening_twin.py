"""The phone's copy of an evening's changes and sums must agree with Python's."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from calculator.events.applying import apply
from calculator.events.changes import AddMatch
from calculator.events.evenings import turns
from calculator.events.evenings.evening import Evening
from calculator.events.evenings.standings import EveningReport
from calculator.events.report import Played
from calculator.files.event_file import event_data
from calculator.files.match_file import match_data
from calculator.scoring.errors import Refusal
from calculator.scoring.match import Match
from calculator.scoring.result import score
from calculator.scoring.rules import STANDARD
from calculator.web.events import phone_changes
from tests.browser.test_scorer import load
from tests.events.playing import DAY, random_round

OUTCOMES = """text => {
    const [{standings, paymentsDue, queue}, {applied, doubtful}, {score}] = modules;
    return JSON.parse(text).map(({start, changes, matches}) => {
        const hasBegun = id => matches[id].rounds.length > 0;
        const evening = changes.reduce((before, each) => applied(before, each, hasBegun), start);
        const played = evening.stages.map(stage => ({
            stage, people: stage.tables[0].people, result: score(matches[stage.tables[0].match]),
        }));
        const everyone = standings(evening, played);
        return [
            evening.players, evening.ids, evening.away, evening.ended, evening.rules.stake,
            everyone.map(own => [own.person, own.rank, own.wins, own.points, own.balance, own.due]),
            paymentsDue(evening, everyone).map(({payer, payee, amount}) => [payer, payee, amount]),
            queue(evening, played),
            doubtful(evening).map(({id}) => id),
        ];
    });
}"""
NAMES = [*"ABCDEFGHIJKLMN", "a", "b"]


def random_change(chance, event, results):
    def someone():
        """As a phone that has fallen behind may know them."""
        person = chance.randrange(len(event.players))
        if chance.random() < 0.1:
            return {"name": chance.choice(NAMES), "id": f"id{chance.randrange(20)}"}
        return {"name": event.players[person], "id": chance.choice(event.ids[person])}

    match, payment = chance.choice([*results]), f"p{chance.randrange(9)}"
    proposed = EveningReport(event, results).payments
    payer, payee, amount = chance.choice(proposed or [(0, 1, 1)])
    sides = [{"name": event.players[p], "id": event.ids[p][0]} for p in (payer, payee)]
    seats = results[match].result.match.seats
    seated = [{"name": name, "id": ""} for name in chance.sample(event.players * 2, len(seats))]
    seated = [who | {"id": event.ids[event.person_called(who["name"])][0]} for who in seated]
    first_two = [{"name": event.players[p], "id": event.ids[p][0]} for p in (0, 1)]
    seen = [each.id for each in event.paid if chance.random() < 0.3]
    alike = {"from": first_two[0], "to": first_two[1], "amount": 5, "seen": seen}
    return chance.choice(
        [{"do": "pay", "payment": payment} | alike] * 3
        + [{"do": "match", "match": match, "people": seated}] * 9
        + [
            {
                "do": "pay",
                "payment": payment,
                "from": sides[0],
                "to": sides[1],
                "amount": amount / 100,
            }
        ]
        * 2
        + [
            {"do": "pay", "payment": payment, "from": someone(), "to": someone(), "amount": 7.5},
            {"do": "person", "who": someone(), "away": chance.random() < 0.5},
            {"do": "rename", "who": someone(), "name": chance.choice(NAMES)},
            {"do": "strike", "who": someone()},
            {"do": "merge", "who": someone(), "into": someone()},
            {"do": "merge", "who": someone(), "into": someone()},
            {"do": chance.choice(["take_out", "drop"]), "match": match},
            {"do": "void", "match": match, "void": chance.random() < 0.7},
            {
                "do": "seat",
                "match": match,
                "player": chance.choice(seats),
                "who": someone(),
                "was": someone(),
            },
            {"do": "take_back", "payment": payment},
            {"do": "decide", "payment": payment, "isSame": chance.random() < 0.5},
            {"do": "rules", "rules": {"stake": chance.choice([5, 7])}, "was": {}},
            {"do": "end", "ended": chance.random() < 0.5},
        ]
    )


def random_evening(seed):
    chance, matches, changes = random.Random(seed), {}, []
    rules = STANDARD.but({"stake": 7, "rounds": 2, "tie": "share", "overtrick": 0})
    event = start = Evening("", tuple(NAMES[: chance.randint(3, 12)]), DAY, rules)
    for number in range(12):
        match = Match(tuple(NAMES[: chance.randint(3, 5)]), 0, rules)
        rounds = tuple(random_round(chance, match) for _ in range(chance.choice([0, 1, 1, 1, 2])))
        matches[f"m{number}"] = replace(match, rounds=rounds, stopped=chance.random() < 0.8)

    def results():
        people = {table.match: table.people for table in event.tables}
        return {id: Played(score(match), people.get(id, ())) for id, match in matches.items()}

    for _step in range(30):
        changes.append(change := random_change(chance, event, results()))
        with suppress(Refusal):
            if change["do"] == "match":
                named = list(map(phone_changes.read_who, change["people"]))
                event = apply(event, {}, AddMatch(change["match"], named))
            else:
                event = apply(event, results(), phone_changes.read_change(change))
    report = EveningReport(event, results())
    expected = [event.players, event.ids, sorted(event.away), event.ended, event.rules.stake]
    expected.append(
        [[o.person, o.rank, o.wins, o.points, o.balance, o.due] for o in report.standings]
    )
    expected += [report.payments, turns.queue(event, results())]
    expected.append([each.id for each in event.doubtful])
    files = {id: match_data(match) for id, match in matches.items()}
    return {"start": event_data(start), "changes": changes, "matches": files}, expected


@pytest.mark.long
def test_changes_standings_payments_and_turns_are_the_same(table, is_long):
    given, expected = zip(*map(random_evening, range(150 if is_long else 80)), strict=True)
    table.page.goto("/rules")
    load(table.page, "evening/account", "evening/changes", "scoring/result")
    assert table.page.evaluate(OUTCOMES, json.dumps(given)) == json.loads(json.dumps(expected))
    assert any(own[4] % 50 for each in expected for own in each[5])  # A pot was shared by three.
    assert any(each[-1] for each in expected)  # Two phones recorded the same payment.
