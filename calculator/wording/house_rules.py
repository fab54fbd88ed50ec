"""Each house rule in plain words, for the form that sets it and for a match's list of changes.

A rule's *key* is the name of its field in `Rules`. `KINDS` has, by key, the values that each rule
may take. A rule that is None is off.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from calculator.scoring.errors import N_
from calculator.scoring.rules import KINDS, STANDARD, Rules
from calculator.wording.language import _


@dataclass(frozen=True)
class Words:
    """How a rule is shown: its label, an example, and words for the values that are no number."""

    label: str
    example: str = ""
    values: Mapping[str | bool | None, str] = field(default_factory=dict)


_OFF: Mapping[str | bool | None, str] = {None: N_("none")}

WORDS = {
    "min_call": Words(N_("Lowest call"), N_("With 2, nobody may call 1.")),
    "max_call": Words(N_("Highest call"), N_("Often 8 or 12. Empty: all the tricks."), _OFF),
    "rounds": Words(N_("Rounds"), N_("Empty: play until the target, or until you stop."), _OFF),
    "target_score": Words(
        N_("Target score"), N_("With 20, the match ends once someone has 20."), _OFF
    ),
    "tie": Words(
        N_("A tie at the top"),
        N_("Two players finish on 17.3: play another round, or both win."),
        {"play_on": N_("is played on"), "share": N_("is a shared win")},
    ),
    "overtrick": Words(N_("An overtrick scores"), N_("From 0 to 1. With 0.1: call 4, win 6: 4.2.")),
    "miss": Words(
        N_("A miss loses"),
        N_("Call 5, win 3: −5.0 for the call, or −2.0 for the shortfall."),
        {"call": N_("the whole call"), "shortfall": N_("the shortfall")},
    ),
    "too_many": Words(
        N_("Winning too many is a miss"),
        N_("With two over: call 4, win 6: −4.0."),
        {
            "never": N_("never"),
            "two_over": N_("at two over the call"),
            "double_call": N_("at twice the call"),
        },
    ),
    "min_call_sum": Words(
        N_("The calls must add up to"), N_("With 10, calls of 2, 2, 2 and 3 are a low round."), _OFF
    ),
    "low_round": Words(
        N_("A low round"),
        N_("If awarded, nobody plays: call 3, score 3.0."),
        {"redeal": N_("is dealt again"), "award": N_("is awarded")},
    ),
    "big_call": Words(
        N_("A big call is at least"), N_("Often 8. Its reward is under “More rules”."), _OFF
    ),
    "big_call_reward": Words(
        N_("A made big call scores"),
        N_("With 13: call 8, win 9: 13.0."),
        {"match": N_("It wins the match instead")},
    ),
    "stake": Words(
        N_("Stake"),
        N_("Only if you play for money. Second place pays one stake, third two and fourth three."),
        _OFF,
    ),
    "double_if_negative": Words(
        N_("A total below zero pays double"),
        N_("Fourth on −2.0 pays 60, not 30."),
        {False: N_("no"), True: N_("yes")},
    ),
    "double_at": Words(
        N_("All pay double if the winner has"), N_("With 20, a win on 21.3 doubles it all."), _OFF
    ),
    "nil": Words(
        N_("A nil scores"),
        N_("Often 5. Call 0 and win none: 5.0. Win any: −5.0. Empty: no call of 0."),
        _OFF,
    ),
    "exact_under": Words(
        N_("Calls must be exact if they add up to under"),
        N_("With 13 and calls of 3, 3, 3, 3, winning 4 scores −3.0. With 100, always."),
        _OFF,
    ),
    "qualify": Words(
        N_("Players who go through"),
        N_("With 2, a tie for second is played on, and a tie for first is shared."),
        _OFF,
    ),
    "currency": Words(N_("Currency"), values=_OFF),
}


def rule_value(rules: Rules, key: str) -> str:
    """The value of one rule, as a number or in words."""
    value = getattr(rules, key)
    if type(value) is not int and value in WORDS[key].values:
        return _(WORDS[key].values[value])
    # Points are held in tenths, and `plain` turns them back into points.
    return str(KINDS[key].plain(value))


def _differing(one: Rules, other: Rules) -> list[str]:
    """The keys of the rules that differ."""
    return [key for key in KINDS if getattr(one, key) != getattr(other, key)]


def rule_changes(before: Rules, after: Rules) -> list[str]:
    """A line for each rule that has changed, such as "Rounds: 5 → 7"."""
    return [
        f"{_(WORDS[key].label)}: {rule_value(before, key)} → {rule_value(after, key)}"
        for key in _differing(before, after)
    ]


def differences_from_standard(rules: Rules) -> str:
    return " · ".join(
        f"{_(WORDS[key].label)}: {rule_value(rules, key)}" for key in _differing(STANDARD, rules)
    )
