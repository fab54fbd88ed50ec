"""The ratings, against Weng and Lin's Bradley-Terry update, worked here without openskill."""

import math
import random

import pytest

from calculator.club.leaderboard import leaderboard
from tests.helpers import NAMES

MU, SIGMA, BETA, TAU = 25, 25 / 3, 12.5, 25 / 300


def result(names, ranks):
    return [
        {"name": name, "rank": rank, "total": 40, "rounds": 1, "made": [4], "missed": []}
        for name, rank in zip(names, ranks, strict=True)
    ]


def after_a_match(skills, ranks):
    """Every pair at the table is one game, won, lost or drawn. A skill is a mean and a variance."""
    skills, rated = [(mean, variance + TAU**2) for mean, variance in skills], []
    for seat, (mean, variance) in enumerate(skills):
        gain = certainty = 0
        for other, (their_mean, their_variance) in enumerate(skills):
            if other != seat:
                spread = math.sqrt(variance + their_variance + 2 * BETA**2)
                expected = 1 / (1 + math.exp((their_mean - mean) / spread))
                won = 0.5 if ranks[seat] == ranks[other] else ranks[seat] < ranks[other]
                gain += variance / spread * (won - expected)
                certainty += (math.sqrt(variance) / spread) ** 3 * expected * (1 - expected)
        rated.append((mean + gain, variance * (1 - certainty)))
    return rated


def test_a_season_is_rated_match_by_match_as_the_mean_less_three_deviations():
    chance, members = random.Random(1), [*NAMES, "Esha", "Farid"]
    skills, results = dict.fromkeys(members, (MU, SIGMA**2)), []
    for _ in range(40):
        names = chance.sample(members, chance.randint(3, 5))
        totals = [chance.randrange(6) for _ in names]
        ranks = [1 + sum(other > total for other in totals) for total in totals]
        skills |= zip(names, after_a_match([skills[name] for name in names], ranks), strict=True)
        results.append(result(names, ranks))
    board = leaderboard(results, {})
    assert {name: board.player(name).rating for name in members} == {
        name: round(10 * (mean - 3 * math.sqrt(variance)))
        for name, (mean, variance) in skills.items()
    }


@pytest.mark.parametrize("ranks", [[1, 2, 2, 4], [1, 1, 3, 4], [1, 1, 1, 4], [1, 2, 3, 3]])
def test_after_one_match_the_places_are_its_ranks_ties_included(ranks):
    places = leaderboard([result(NAMES, ranks)], {}).places
    assert [(place, player.name) for place, player in places] == list(
        zip(ranks, NAMES, strict=True)
    )


def test_one_lucky_evening_does_not_top_the_board():
    # Asha wins every other week, and is last or third in the rest.
    season = [result(NAMES[n:] + NAMES[:n], [1, 2, 4, 2]) for n in (0, 1, 0, 2) * 5]
    lucky = [result(["Guest", "Asha", "Bikash", "Chandra"], [1, 2, 4, 2])] * 2
    _place, first = leaderboard(season + lucky, {}).places[0]
    assert first.name == "Asha"
