"""A round and its scores in words.

A `Score` is one player's in one round. It has their `call`, the tricks that they `won`, what the
call `earned`, and an `adjustment`, which is a penalty or a bonus. Points are in tenths. If nobody
counted the tricks, `won` is `MADE` for a made call and None for a missed one.

A `ScoredRound` has what was entered (`recorded`), and `scores`, which is None until the tricks are
in. Its running `totals` are None then too, and also if the round is not counted.

A *nil* is a call of 0, and an *overtrick* is a trick beyond the call. A *big* call is a high one
with a reward of its own. Calls that add up to too little may be *awarded* without play, or have to
be *exact*, so that an overtrick is a miss.
"""

from calculator.scoring.calls import MADE, Count, Outcome, Score, is_big
from calculator.scoring.errors import IN_ROUND
from calculator.scoring.match import Match
from calculator.scoring.points import show_points
from calculator.scoring.result import Result, RoundKind, ScoredRound, level_at_the_cut
from calculator.scoring.rules import Rules
from calculator.wording.language import _
from calculator.wording.results import names


def show_count(won: Count) -> str:
    """Write the tricks won. If they were not counted, a miss is "?" and a made call "✓"."""
    if won is None:
        return "?"
    if won == MADE:
        return "✓"
    return str(won)


def _reckoning(rules: Rules, score: Score) -> str:
    """Say how a score comes about, apart from any penalty or bonus."""
    call = score.call
    won = score.won
    if score.outcome is Outcome.AWARDED:
        return _("called %(call)s, awarded without play", call=call)
    if won is None:
        return _("called %(call)s and missed, count unknown: loses the call", call=call)
    if isinstance(won, str):
        return _("called %(call)s and made it, count unknown", call=call)
    if call == 0:
        how = _("a nil, made") if score.made else _("a nil, lost")
    elif score.outcome is Outcome.MISSED and rules.miss == "shortfall":
        how = _("missed, loses the %(short)s short", short=call - won)
    elif score.outcome is Outcome.MISSED:
        how = _("missed, loses the call")
    elif score.outcome is Outcome.TOO_MANY:
        how = _("too many, loses the call")
    elif score.outcome is Outcome.BIG_CALL and rules.big_call_reward != "match":
        how = _("a big call, paid %(points)s", points=show_points(score.earned))
    elif score.overtricks and rules.overtrick:
        how = f"{call} + {score.overtricks} × {show_points(rules.overtrick)}"
    elif score.overtricks:
        how = _("the call; overtricks score nothing")
    else:
        how = _("made exactly")
    return _("called %(call)s, won %(won)s: %(how)s", call=call, won=won, how=how)


def adjustment(points: int) -> str:
    if points < 0:
        return _("penalty %(points)s", points=show_points(points))
    return _("bonus %(points)s", points=show_points(points, signed=True))


def explain(rules: Rules, score: Score) -> str:
    """Say how a score comes about, such as "called 4, won 6: 4 + 2 × 0.1"."""
    text = _reckoning(rules, score)
    return f"{text}; {adjustment(score.adjustment)}" if score.adjustment else text


def big_call_stakes(rules: Rules) -> str:
    if rules.big_call_reward == "match":
        return _("Big call: it wins the match if it is made.")
    return _("Big call: it scores %(points)s if made.", points=show_points(rules.big_call_reward))


def _big_calls(match: Match, round: ScoredRound) -> list[str]:
    """Say who has a big call at stake in a round, or who has made one."""
    rules = match.rules
    said = []
    for seat, call in enumerate(round.recorded.calls):
        name = match.players[seat]
        if round.scores is None and is_big(rules, call):
            said.append(_("%(name)s calls %(call)s.", name=name, call=call))
            said.append(big_call_stakes(rules))
        elif round.scores and round.scores[seat].outcome is Outcome.BIG_CALL:
            points = show_points(round.scores[seat].earned)
            text = _("%(name)s made a big call and scores %(points)s.", name=name, points=points)
            said.append(text)
    return said


def _tie_break(result: Result, round: ScoredRound) -> str:
    """Say which tie a round is played to break."""
    # These are the totals after the previous round, as rounds are numbered from 1.
    before = result.rounds[round.number - 2].totals or ()
    # These seats were tied for the win, or for the last place that goes through in a tournament.
    level = level_at_the_cut(result.match.rules, before)
    who = names(result.match, level)
    total = show_points(before[level[0]])
    return _("Tie-break, as %(names)s were level on %(total)s.", names=who, total=total)


def remark_on(result: Result, round: ScoredRound) -> str:
    """What is special about a round; often nothing."""
    match = result.match
    recorded = round.recorded
    said = []
    if round.kind is RoundKind.TIE_BREAK:
        said.append(_tie_break(result, round))
    elif round.kind is RoundKind.NOT_COUNTED:
        said.append(_("Played, not counted: the match was already decided."))
    if round.awarded:
        said.append(
            _(
                "Awarded without play: the calls add up to %(sum)s, under %(least)s.",
                sum=sum(recorded.calls),
                least=match.rules.min_call_sum,
            )
        )
    elif match.rules.is_exact(recorded.calls) and round.scores is None:
        said.append(
            _("The calls add up to %(sum)s, so each must be exact.", sum=sum(recorded.calls))
        )
    if round.kind is not RoundKind.NOT_COUNTED:
        said += _big_calls(match, round)
    said += [
        _("%(name)s: %(what)s.", name=match.players[seat], what=adjustment(points))
        for seat, points in enumerate(recorded.adjustments)
        if points
    ]
    if recorded.adjustments and round.kind is RoundKind.NOT_COUNTED:
        said.append(_("That is not counted either."))
    elif recorded.adjustments and not round.totals:
        said.append(_("That is not counted until the round is complete."))
    if recorded.note:
        said.append(_("Note: %(note)s", note=recorded.note))
    return " ".join(said)


def remarks(result: Result, round: ScoredRound) -> str:
    """What is special about a round, with its number, to stand under its row; often nothing."""
    said = remark_on(result, round)
    return _(IN_ROUND, round=round.number, message=said) if said else ""
