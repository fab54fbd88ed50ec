"""The rules in force, in a line or two."""

from calculator.game.errors import N_
from calculator.game.match import Match
from calculator.game.points import show_points
from calculator.game.rules import Rules
from calculator.wording.language import _, ngettext

PRESET_WORDS = {
    "standard": (N_("Standard"), N_("Calls from 2. A tie is played on.")),
    "fixed-five": (N_("Fixed five"), N_("Calls from 1. A tie is a shared win.")),
    "call-bridge": (N_("Call bridge"), N_("Two over is a miss. A made call of 8 scores 13.")),
}


def _calling(rules: Rules, calls: range) -> list[str]:
    said = [_("Calls %(low)s to %(high)s.", low=calls[0], high=calls[-1])]
    if least := rules.min_call_sum:
        said.append(
            _("Calls adding up to under %(least)s are awarded.", least=least)
            if rules.low_round == "award"
            else _("Calls adding up to under %(least)s are dealt again.", least=least)
        )
    return said


def _scoring(rules: Rules) -> list[str]:
    said = [
        _("A made call scores the call, plus %(each)s an overtrick.", each=show_points(each))
        if (each := rules.overtrick)
        else _("A made call scores the call."),
        _("A miss loses the call.") if rules.miss == "call" else _("A miss loses the shortfall."),
    ]
    if rules.too_many == "two_over":
        said.append(_("Two over loses the call."))
    elif rules.too_many == "double_call":
        said.append(_("Winning twice the call loses it."))
    if rules.big_call and rules.big_call_reward == "match":
        said.append(_("A made call of %(call)s or more wins the match.", call=rules.big_call))
    elif rules.big_call and rules.big_call_reward != "match":
        call, points = rules.big_call, show_points(rules.big_call_reward)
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
    share = rules.tie == "share"
    return [*said, _("A tie is a shared win.") if share else _("A tie is played on.")]


def _settling(rules: Rules) -> list[str]:
    if rules.stake is None:
        return []
    said = [_("Stake %(stake)s.", stake=rules.stake)]
    if rules.double_if_negative:
        said.append(_("Double below zero."))
    if rules.double_at:
        said.append(_("Double if the winner has %(total)s.", total=show_points(rules.double_at)))
    return said


def in_force(match: Match) -> str:
    rules = match.rules
    said = _calling(rules, match.allowed_calls) + _scoring(rules) + _ending(rules)
    return " ".join(said + _settling(rules))
