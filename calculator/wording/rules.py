"""The house rules that are in force in a match, in a line or two.

The fields of `Rules` are explained in `scoring/rules.py`. A rule that is None is off. A *preset* is
a named set of rules. Calls that are *awarded* score without play, and a *nil* is a call of 0.
"""

from calculator.scoring.errors import N_
from calculator.scoring.match import Match
from calculator.scoring.points import show_amount, show_points
from calculator.scoring.rules import STANDARD, Rules
from calculator.wording.house_rules import WORDS
from calculator.wording.language import _, ngettext

# Each preset's name, and what sets it apart.
PRESET_WORDS = {
    "standard": (N_("Standard"), N_("Calls from 2. A tie is played on.")),
    "fixed-five": (N_("Calls from 1"), N_("A tie is a shared win.")),
    "call-bridge": (N_("Call bridge"), N_("Two over is a miss. A made call of 8 scores 13.")),
}


def _calling(rules: Rules, calls: range) -> list[str]:
    said = [_("Calls %(low)s to %(high)s.", low=calls[0], high=calls[-1])]
    if rules.nil is not None:
        points = show_points(rules.nil)
        said.append(_("A call of 0 scores %(points)s, or loses that.", points=points))
    if least := rules.min_call_sum:
        said.append(
            _("Calls adding up to under %(least)s are awarded.", least=least)
            if rules.low_round == "award"
            else _("Calls adding up to under %(least)s are dealt again.", least=least)
        )
    return said


def _scoring(rules: Rules) -> list[str]:
    said = []
    if rules.overtrick:
        each = show_points(rules.overtrick)
        said.append(_("A made call scores the call, plus %(each)s an overtrick.", each=each))
    else:
        said.append(_("A made call scores the call."))
    if rules.miss == "call":
        said.append(_("A miss loses the call."))
    else:
        said.append(_("A miss loses the shortfall."))
    if rules.too_many == "two_over":
        said.append(_("Two over loses the call."))
    elif rules.too_many == "double_call":
        said.append(_("Winning twice the call loses it."))
    if under := rules.exact_under:
        said.append(
            _("If the calls add up to under %(under)s, an overtrick loses the call.", under=under)
        )
    if rules.big_call and rules.big_call_reward == "match":
        said.append(_("A made call of %(call)s or more wins the match.", call=rules.big_call))
    elif rules.big_call and rules.big_call_reward != "match":
        call = rules.big_call
        points = show_points(rules.big_call_reward)
        said.append(
            _("A made call of %(call)s or more scores %(points)s.", call=call, points=points)
        )
    return said


def _ending(rules: Rules) -> list[str]:
    said = []
    if rules.rounds:
        said.append(ngettext("%(num)s round.", "%(num)s rounds.", rules.rounds))
    if rules.target_score:
        said.append(
            _("Ends when a total reaches %(total)s.", total=show_points(rules.target_score))
        )
    if not said:
        return [_("Played until the table stops.")]
    if rules.tie == "share":
        return [*said, _("A tie is a shared win.")]
    # `qualify` is how many of the table go through to a tournament's next stage.
    count = rules.qualify or 1
    if count > 1:
        return [
            *said,
            _(
                "%(count)s go through: a tie for the last of those places is played on.",
                count=count,
            ),
        ]
    return [*said, _("A tie is played on.")]


def _settling(rules: Rules) -> list[str]:
    if rules.stake is None:
        return []
    said = [_("Stake %(stake)s.", stake=show_amount(100 * rules.stake, rules.currency))]
    if rules.double_if_negative:
        said.append(_("Double below zero."))
    if rules.double_at:
        said.append(_("Double if the winner has %(total)s.", total=show_points(rules.double_at)))
    return said


def in_force(match: Match) -> str:
    """Say how a match is called, scored, ended and paid for."""
    rules = match.rules
    said = _calling(rules, match.allowed_calls) + _scoring(rules) + _ending(rules)
    return " ".join(said + _settling(rules))


def idle_rules(match: Match) -> list[str]:
    """A remark for each rule that is set, but can never apply."""
    rules = match.rules
    calls = match.allowed_calls
    lowest_call = 0 if rules.is_nil(0) else calls[0]
    lowest_sum = len(match.players) * lowest_call
    has_an_end = rules.rounds or rules.target_score
    no_stake = N_("there is no stake")
    never_under = N_("the calls never add up to less")
    checks = [  # Each has a rule's key, whether the rule is idle, and why.
        ("double_if_negative", rules.stake is None, no_stake),
        ("double_at", rules.stake is None, no_stake),
        ("big_call", (rules.big_call or 0) > calls[-1], N_("nobody may call so high")),
        ("big_call_reward", not rules.big_call, N_("no call counts as big")),
        ("min_call_sum", (rules.min_call_sum or 0) <= lowest_sum, never_under),
        ("low_round", not rules.min_call_sum, N_("no sum counts as low")),
        ("exact_under", (rules.exact_under or 0) <= lowest_sum, never_under),
        ("qualify", rules.tie == "share" or not has_an_end, N_("no tie is ever played on")),
    ]
    return [
        _("“%(rule)s” will never apply: %(why)s.", rule=_(WORDS[key].label), why=_(why))
        for key, is_idle, why in checks
        if is_idle and getattr(rules, key) != getattr(STANDARD, key)
    ]
