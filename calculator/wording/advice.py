"""A hint for the next move, and the coach's reasons for a mistake, in words.

A `View` is what the player's seat knows. A move is a call or a card. Moves are judged by playing
the round out in many guesses at the hidden hands, and `made` is the share of those in which the
player made their call.

A `Mistake` compares the `chosen` move with a `better` one. Each has its `move`, its `made`, and
`misses`: the mean number of other players who missed their calls. The mistake's `turn` is None if
the move was a call.
"""

from calculator.cards.bots import steady
from calculator.cards.coach import Fault, Mistake, fault_of
from calculator.cards.deck import SUIT_OF, Card, highest
from calculator.cards.hints import CallHint, CardHint, Reason, reason_to_prefer
from calculator.cards.tricks import best_of
from calculator.cards.view import View
from calculator.scoring.errors import N_
from calculator.wording.cards import short, suit_name
from calculator.wording.language import _

_WORTH_SAYING = 0.03  # A smaller difference in how often something happens is not mentioned.

_REASONS = {
    Reason.ONLY_CARD: N_("It is the only card that you may play."),
    Reason.DUCKS: N_("One more trick would cost you points, and this card cannot take it."),
    Reason.STAYS_LOW: N_("One more trick would cost you points, and it is the lowest of its suit."),
    Reason.TAKES_IT: N_("You play last, and it takes the trick."),
    Reason.UNBEATABLE: N_("No card that the others hold can beat it."),
    Reason.TRUMPS: N_("It trumps the trick, so only a higher spade can beat it."),
    Reason.MASTER: N_("The others hold no higher %(suit)s, so only a spade can beat it."),
    Reason.RUNS_OUT: N_("Then you have no %(suit)s left, and can trump that suit."),
    Reason.PROMOTES: N_("If the one higher card takes it, your %(next)s is the best of the suit."),
    Reason.DRAWS_SPADES: N_("Whoever still has a spade must spend one on it."),
    Reason.COSTS_THEM: N_(
        "It holds the trick so far, so it costs someone a better card to take it."
    ),
    Reason.CANNOT_WIN: N_("You cannot take this trick, and it is the lowest of your %(suit)s."),
    Reason.KEEPS_BETTER: N_("It keeps your %(next)s for a later trick."),
    Reason.TRIED: N_("It did well when the round was played out with guesses at the other hands."),
}


def advice(hint: CallHint | CardHint, view: View) -> str:
    """Say which call or card a hint suggests, and why."""
    if isinstance(hint, CallHint) and hint.is_for_an_award:
        return _(
            "Call %(call)s. If the calls add up to under %(least)s, you score that without play.",
            call=hint.call,
            least=view.rules.min_call_sum,
        )
    if isinstance(hint, CallHint):
        return _(
            "Call %(call)s. Played out with guesses at the other hands, your cards made that "
            "%(times)s times in 100.",
            call=hint.call,
            times=round(100 * hint.made),
        )
    return f"{_play_the(hint.card)} {_worded(hint.reason, hint.card, view)}"


def _play_the(card: Card) -> str:
    return _("Play the %(card)s.", card=short(card))


def _worded(reason: Reason, card: Card, view: View) -> str:
    # Some reasons name the best card that the hand keeps in that suit. Sets of cards are bits.
    other = highest(view.hand & SUIT_OF[card] & ~card) or card
    return _(_REASONS[reason], suit=suit_name(card), next=short(other))


_FAULTS = {
    Fault.ONE_TOO_MANY: N_("You have all the tricks that you want, and the %(card)s may take one."),
    Fault.PASSED_UP: N_("The %(card)s leaves the trick to the %(best)s, which you can beat."),
    Fault.THROWN_AWAY: N_("The %(card)s cannot take this trick, and might take a later one."),
    Fault.OVERPAID: N_("The %(card)s is more than you need to beat the %(best)s."),
    Fault.TRUMPABLE: N_("A player after you has no %(suit)s left, and may trump the %(card)s."),
    Fault.EXPOSED: N_("A higher card of its suit is still out, and may take the %(card)s."),
    Fault.SPENT_A_SPADE: N_("Leading the %(card)s spends a spade that could trump later."),
}


def _odds(mistake: Mistake) -> str:
    """Say what the better card makes more likely, or "" if it is nothing worth saying."""
    chosen = mistake.chosen
    better = mistake.better
    if better.made > chosen.made + _WORTH_SAYING:
        return _(
            "You then make your call %(better)s times in 100, instead of %(chosen)s.",
            better=round(100 * better.made),
            chosen=round(100 * chosen.made),
        )
    if better.misses > chosen.misses + _WORTH_SAYING:
        return _("That breaks someone else’s call more often.")
    return ""


def _of_a_call(mistake: Mistake) -> str:
    """Say why another call was better."""
    chosen = mistake.chosen
    better = mistake.better
    odds = _(
        "These cards make a call of %(chosen)s about %(times)s times in 100, and a call of "
        "%(better)s about %(more)s times.",
        chosen=chosen.move,
        times=round(100 * chosen.made),
        better=better.move,
        more=round(100 * better.made),
    )
    # The rule "call" means that a miss loses the whole call. A call of 0 has its own penalty.
    if better.made > chosen.made and mistake.view.rules.miss == "call" and chosen.move:
        return " ".join((odds, _("A miss loses the whole call.")))
    gain = _("The call of %(better)s scores more in the long run.", better=better.move)
    return f"{odds} {gain}"


def explained(mistake: Mistake) -> str:
    """Say what was wrong with a move, and why the other one was better."""
    if mistake.turn is None:
        return _of_a_call(mistake)
    chosen = mistake.chosen.move
    better = mistake.better.move
    view = mistake.view
    said = []
    if fault := fault_of(chosen, better, view):
        # This is the card that was winning the trick. If the player led, their own card stands in.
        best = best_of(view.table.trick.cards or [chosen])
        said.append(_(_FAULTS[fault], card=short(chosen), suit=suit_name(chosen), best=short(best)))
    return " ".join([*said, _play_the(better), why_better(mistake)])


def why_better(mistake: Mistake) -> str:
    """Say what speaks for the better card. Nothing is said that is true of the chosen one too."""
    chosen = mistake.chosen.move
    better = mistake.better.move
    view = mistake.view
    said = []
    if reason := reason_to_prefer(better, chosen, view):
        said.append(_worded(reason, better, view))
    elif better < chosen and better & SUIT_OF[chosen] and not steady.has_enough(view):
        said.append(_(_REASONS[Reason.KEEPS_BETTER], next=short(chosen)))
    if odds := _odds(mistake):
        said.append(odds)
    tried = _("It did better when the round was played out with guesses at the other hands.")
    return " ".join(said) or tried
