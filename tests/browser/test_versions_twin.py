"""The phone and the server must agree on which two matches are versions of one."""

import json
import random
from dataclasses import replace

from calculator.club.twins import is_another_match, places_among
from calculator.files.match_file import match_data
from calculator.scoring.match import Match
from tests.browser.test_scorer import load
from tests.events.playing import random_round

OUTCOMES = """text => JSON.parse(text).map(([one, other]) => [
    modules[0].isAnotherMatch(one, other), modules[0].placesAmong(one.players, other.players),
])"""


def two_matches(chance):
    empty = Match(tuple("ABCD"), 0)
    rounds = [random_round(chance, empty) for _round in range(8)]
    rounds.append(replace(rounds[0], calls=(9, 2, 2, 2)))
    for _match in range(2):
        played = tuple(chance.sample(rounds, chance.randrange(4)))
        yield replace(empty, players=tuple(chance.sample("ABCDEF", 4)), rounds=played)


def test_both_tell_a_template_from_a_version_and_find_the_same_seats(table):
    chance = random.Random(1)
    pairs = [tuple(two_matches(chance)) for _pair in range(500)]
    expected = [[is_another_match(a, b), places_among(a.players, b.players)] for a, b in pairs]
    table.page.goto("/rules")
    load(table.page, "scoring/versions")
    files = [list(map(match_data, pair)) for pair in pairs]
    assert table.page.evaluate(OUTCOMES, json.dumps(files)) == expected
    assert {is_another for is_another, _places in expected} == {True, False}
