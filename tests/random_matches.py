"""Seeded match files under any rules that `KINDS` declares, so that a new rule is drawn too."""

import random

from calculator import Refusal, score_match
from calculator.scoring.rules import KINDS
from tests.strategies import NAMES, TRICKS


def rule_value(chance, kind):
    """Small numbers, as those are what a few rounds can reach."""
    small = kind.numbers[: chance.choice([3, 12, 150 if kind.in_tenths else 15])]
    choices = [*kind.words, *[None] * kind.optional]
    return kind.plain(chance.choice([*choices, chance.choice(small)] if small else choices))


def _round(chance, players, careless):
    calls = chance.choices(range(10), [1, 3, 9, 9, 6, 3, 1, 1, 2, 1], k=players)
    takers = chance.choices(range(players), [call + 0.3 for call in calls], k=TRICKS[players])
    tricks = [takers.count(seat) for seat in range(players)]
    if chance.random() < 0.2:
        tricks = [won if won >= call else None for call, won in zip(calls, tricks, strict=True)]
    if chance.random() < 0.2:
        tricks = [chance.choice(["made", "made", None, won]) for won in tricks]
    if careless and chance.random() < 0.3:
        calls = [2] * players
    elif careless:
        tricks[chance.randrange(players)] = chance.choice([None, 0, 5, 20])
    round = {"calls": calls} if chance.random() < 0.1 else {"calls": calls, "tricks": tricks}
    if chance.random() < 0.15:
        round["adjustments"] = chance.choices([0, 0, -1.5, 0.1, 3], k=players)
        round["note"] = chance.choice(["", "Revoke", "<b>"])
    return round


def outcome(match):
    """Its result, or else the code, the round and the seat of its refusal."""
    try:
        return score_match(match)
    except Refusal as refusal:
        return [refusal.code, refusal.round, refusal.seat]


def is_valid(match):
    return isinstance(outcome(match), dict)


def random_match(seed):
    """All its rounds are valid, but one time in five the last may not be."""
    chance = random.Random(seed)
    players = chance.sample(NAMES, chance.choice([3, 4, 4, 5]))
    match = {"players": players, "rules": {"rounds": 101}, "rounds": []}
    while not is_valid(match):
        match["rules"] = {
            key: rule_value(chance, kind) for key, kind in KINDS.items() if chance.random() < 0.5
        }
    match |= {"first_dealer": chance.randrange(len(players)), "stopped": chance.random() < 0.1}
    for _ in range(chance.randrange(10)):
        longer = match | {"rounds": [*match["rounds"], _round(chance, len(players), False)]}
        match = longer if is_valid(longer) else match
    if match["rounds"] and chance.random() < 0.3:  # All level, but for a bonus: a likely tie.
        totals = outcome(match | {"rules": match["rules"] | {"rounds": None}})["totals"]
        last = match["rounds"][-1]
        bonuses = [round(max(totals) - total, 1) * (chance.random() < 0.6) for total in totals]
        if "adjustments" not in last and max(bonuses) < 1000:
            last["adjustments"] = bonuses
            match["rules"]["rounds"] = len(match["rounds"])
            match["rounds"] += [last | {"adjustments": None}] * ("tricks" in last) * (seed % 2)
    if chance.random() < 0.2:
        match["rounds"].append(_round(chance, len(players), chance.random() < 0.7))
    return match
