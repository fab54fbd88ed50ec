"""Score Callbreak matches from Python. Plain data goes in, and plain data comes out.

>>> score_call(4, 6)
4.2
>>> round = {"calls": [4, 3, 2, 3], "tricks": [4, 3, 3, 3]}
>>> score_match({"players": ["Asha", "Bikash", "Chandra", "Deepa"], "rounds": [round]})["totals"]
[4.0, 3.0, 2.1, 3.0]

Only the names in `__all__` are public.
"""

from collections.abc import Mapping
from typing import Any

from calculator.files.match_file import expect, match_from_data
from calculator.files.result_data import result_data
from calculator.game import result, scoring
from calculator.game.errors import N_, Refusal, quote
from calculator.game.match import Match
from calculator.game.rules import PRESETS, STANDARD, Rules

__all__ = ["Refusal", "preset", "score_call", "score_match"]
__version__ = "1.0.0"


def _rules(rules: str | Mapping[str, object]) -> Rules:
    if not isinstance(rules, str):
        return STANDARD.but(rules)
    if rules not in PRESETS:
        problem = N_("There is no preset “%(name)s”. The presets are: %(known)s.")
        raise Refusal("unknown_preset", problem, name=quote(rules), known=", ".join(PRESETS))
    return PRESETS[rules]


def preset(name: str) -> dict[str, object]:
    """Every rule of a preset, as the `rules` of a match file."""
    return _rules(name).plain()


def score_match(
    match: Mapping[str, Any], rules: str | Mapping[str, object] | None = None
) -> dict[str, Any]:
    """The result of a match file's content. `rules` takes the place of the match's own."""
    chosen = None if rules is None else _rules(rules)
    return result_data(result.score(match_from_data(dict(match), chosen)))


def score_call(
    call: int, tricks: int, rules: str | Mapping[str, object] = "standard", players: int = 4
) -> float:
    """What one player scores in a played round, under a preset or some house rules."""
    match = Match(("The player", *map(str, range(1, players))), 0, _rules(rules))
    call, tricks = expect(int, "call", call), expect(int, "tricks", tricks)
    match.check_call(None, 0, call)
    match.check_won(None, 0, tricks)
    # The others' calls are not known, so the round is exact only if it would be with any.
    exact = match.rules.is_exact([call, *[match.allowed_calls[-1]] * (players - 1)])
    return scoring.score_call(match.rules, call, tricks, exact=exact).points / 10
