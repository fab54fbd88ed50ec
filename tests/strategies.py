"""Random match files that keep the rules, built without the code under test."""

from hypothesis import strategies as st

TRICKS = {3: 17, 4: 13, 5: 10}
NAMES = ["Asha", "बिकास", "চন্দ্রা", "Deepa K.", "José", "احمد", "O'Neil, Jr", "=1+1", "@Ram"]


def _sometimes(values):
    return st.none() | values


@st.composite
def house_rules(draw, players):
    tricks = TRICKS[players]
    reward = draw(st.sampled_from([13, 16, 10.5, "match"]))
    return {
        "min_call": draw(st.integers(1, 2)),
        "max_call": draw(_sometimes(st.integers(8, 20))),
        "rounds": draw(_sometimes(st.integers(1, 6))),
        "target_score": draw(_sometimes(st.integers(5, 30))),
        "tie": draw(st.sampled_from(["play_on", "share"])),
        "overtrick": draw(st.just(0) | st.integers(0, 10)) / 10,
        "miss": draw(st.sampled_from(["call", "shortfall"])),
        "too_many": draw(st.sampled_from(["never", "two_over", "double_call"])),
        "min_call_sum": draw(_sometimes(st.integers(9, 12))),
        "low_round": draw(st.sampled_from(["redeal", "award"])),
        "big_call": draw(_sometimes(st.integers(tricks // 2 + 1 if reward == "match" else 4, 9))),
        "big_call_reward": reward,
        "stake": draw(_sometimes(st.integers(1, 99))),
        "double_if_negative": draw(st.booleans()),
        "double_at": draw(_sometimes(st.integers(1, 20))),
        "nil": draw(_sometimes(st.integers(0, 6))),
        "exact_under": draw(_sometimes(st.integers(10, 20))),
        "qualify": draw(_sometimes(st.integers(1, players - 1))),
    }


@st.composite
def played_rounds(draw, players=4, rules=None, extras=False):
    rules, tricks = rules or {}, TRICKS[players]
    call = st.integers(rules.get("min_call", 2), min(9, rules.get("max_call") or 9))
    calls = [draw(call) for _ in range(players)]
    if rules.get("nil") is not None and draw(st.booleans()):
        calls[0] = 0
    least = rules.get("min_call_sum") or 0
    while rules.get("low_round") != "award" and sum(calls) < least:
        calls[calls.index(min(calls[1:]), 1)] += 1
    cuts = [0, *sorted(draw(st.integers(0, tricks)) for _ in range(players - 1)), tricks]
    won = [cuts[seat + 1] - cuts[seat] for seat in range(players)]
    round = {"calls": calls} if sum(calls) < least else {"calls": calls, "tricks": won}
    if extras and "tricks" in round and rules.get("miss") != "shortfall" and draw(st.booleans()):
        round["tricks"] = [w if w >= c else None for c, w in zip(calls, won, strict=True)]
    if extras and "tricks" in round and rules.get("overtrick") == 0:
        round["tricks"] = [
            "made" if w == c else w for c, w in zip(calls, round["tricks"], strict=True)
        ]
    if extras and draw(st.booleans()):
        round["adjustments"] = [draw(st.integers(-50, 50)) / 10 for _ in range(players)]
        round["note"] = draw(st.sampled_from(["", "Revoke", '-2; "foul", again', "गल्ती"]))
    return round


@st.composite
def match_files(draw):
    players = draw(st.integers(3, 5))
    rules = draw(house_rules(players))
    rounds = draw(st.lists(played_rounds(players, rules, extras=True), max_size=7))
    if rounds and draw(st.booleans()):
        rounds[-1].pop("tricks", None)
    return {
        "title": draw(st.sampled_from(["", "Dashain", "=SUM(A1)", "'tis <b>", "दशैं; 2"])),
        "played_on": draw(_sometimes(st.dates().map(str))),
        "players": draw(st.permutations(NAMES))[:players],
        "first_dealer": draw(st.integers(0, players - 1)),
        "rules": rules,
        "stopped": draw(st.booleans()),
        "rounds": rounds,
    }
