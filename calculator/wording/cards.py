"""Cards, the rules of a trick, and hints, in words."""

from collections.abc import Mapping

from calculator.cards.deck import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    NAMES,
    SPADES,
    SUIT_OF,
    Card,
    Cards,
    each,
    highest,
)
from calculator.cards.hints import CallHint, CardHint, Reason
from calculator.cards.tricks import Duty, PlayRules, Ruling, best_of
from calculator.cards.view import View
from calculator.game.errors import N_
from calculator.wording.house_rules import Words
from calculator.wording.language import _, listed, ngettext

_SUITS = {SPADES: N_("spades"), HEARTS: N_("hearts"), CLUBS: N_("clubs"), DIAMONDS: N_("diamonds")}
_SIGNS = {SPADES: "♠", HEARTS: "♥", CLUBS: "♣", DIAMONDS: "♦"}
_AS_TEXT = "\N{VARIATION SELECTOR-15}"  # Or a phone draws the sign as an emoji.
_FACES = {"A": N_("ace"), "K": N_("king"), "Q": N_("queen"), "J": N_("jack")}

LEVEL_WORDS: Mapping[str, tuple[str, str]] = {
    "easy": (N_("Easy bots"), N_("For a first game.")),
    "steady": (N_("Steady bots"), N_("They remember the cards, and play by rule of thumb.")),
    "strong": (N_("Strong bots"), N_("They think ahead, and try to break your call.")),
}
PLAY_RULE_WORDS = {
    "trumping": Words(
        N_("With none of the suit led"),
        values={
            "winning": N_("trump if that takes the trick so far"),
            "always": N_("always trump, even with a lower spade"),
            "free": N_("play any card"),
        },
    ),
    "must_beat": Words(
        N_("When following suit"),
        values={False: N_("play any card of it"), True: N_("beat the best card if you can")},
    ),
    "redeal": Words(
        N_("A hand with no spade, or no card above 10"),
        values={False: N_("is played"), True: N_("is dealt again")},
    ),
}


def suit_name(card: Card) -> str:
    return _(_SUITS[SUIT_OF[card]])


def short(card: Card) -> str:
    """Such as 9♠."""
    return f"{NAMES[card][:-1]}{_SIGNS[SUIT_OF[card]]}{_AS_TEXT}"


def spoken(card: Card) -> str:
    """Such as "queen of hearts"."""
    rank = NAMES[card][:-1]
    return _(
        "%(rank)s of %(suit)s",
        rank=_(_FACES[rank]) if rank in _FACES else rank,
        suit=suit_name(card),
    )


def several(cards: Cards) -> str:
    return listed(map(short, each(cards)))


def why(ruling: Ruling) -> str:
    """Why these cards may be played, and no others."""
    if not ruling.trick:
        return _("Any card may be led.")
    led, best = ruling.trick[0], best_of(ruling.trick)
    figures = {"suit": suit_name(led), "best": short(best), "cards": several(ruling.legal)}
    count = ruling.legal.bit_count()
    if ruling.duty is Duty.BEAT:
        return ngettext(
            "The suit led is %(suit)s, and the %(cards)s beats the %(best)s, so it must be played.",
            "The suit led is %(suit)s, and the %(cards)s beat the %(best)s, so one must be played.",
            count,
            **figures,
        )
    if ruling.duty is Duty.TRUMP and best & SPADES:
        return ngettext(
            "No %(suit)s, and the %(cards)s beats the %(best)s, so it must be played.",
            "No %(suit)s, and the %(cards)s beat the %(best)s, so one must be played.",
            count,
            **figures,
        )
    return _(_plain_reason(ruling, best), **figures)


def _plain_reason(ruling: Ruling, best: Card) -> str:
    if ruling.duty is Duty.FOLLOW:
        return N_("The suit led is %(suit)s, and it must be followed.")
    if ruling.duty is Duty.TRUMP:
        return N_("No %(suit)s, so a spade must be played.")
    if ruling.duty is Duty.UNDERTRUMP:
        return N_(
            "No %(suit)s, so at this table a spade must be played, though none beats the %(best)s."
        )
    if ruling.trick[0] & SPADES:
        return N_("No spades, so any card may be played.")
    if not ruling.hand & SPADES:
        return N_("No %(suit)s and no spades, so any card may be played.")
    if highest(ruling.hand & SPADES) < best:
        return N_("No %(suit)s, and no spade beats the %(best)s, so any card may be played.")
    return N_("No %(suit)s, and this table forces no trump, so any card may be played.")


def who_takes(trick: tuple[Card, ...], *, so_far: bool = False) -> str:
    best = best_of(trick)
    figures = {"card": short(best), "suit": suit_name(best)}
    if so_far:
        return _("The %(card)s holds the trick so far.", **figures)
    if best & SPADES:
        return _("The %(card)s takes the trick: it is the highest spade.", **figures)
    return _(
        "The %(card)s takes the trick: it is the highest of the suit led, and no spade was played.",
        **figures,
    )


def play_rules_in_force(rules: PlayRules) -> list[str]:
    """Those that are not the standard ones."""
    return [
        f"{_(PLAY_RULE_WORDS[key].label)}: {_(PLAY_RULE_WORDS[key].values[getattr(rules, key)])}"
        for key, standard in PlayRules().plain().items()
        if getattr(rules, key) != standard
    ]


def reminder(view: View) -> str:
    """Of a house rule that bears on the next move."""
    rules, calls = view.rules, view.table.heard
    if view.table.is_calling:
        if least := rules.min_call_sum:
            return _("Calls so far: %(sum)s. A round needs %(least)s.", sum=sum(calls), least=least)
        if under := rules.exact_under:
            return _(
                "If the calls add up to under %(under)s, an overtrick loses the call.", under=under
            )
    if rules.is_exact(calls):
        return _("In this round an overtrick loses the call.")
    if rules.too_many == "never":
        return ""
    is_two_over = rules.too_many == "two_over"
    return _("Two over loses the call.") if is_two_over else _("Winning twice the call loses it.")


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
    other = highest(view.hand & SUIT_OF[hint.card] & ~hint.card) or hint.card
    reason = _(_REASONS[hint.reason], suit=suit_name(hint.card), next=short(other))
    return " ".join((_("Play the %(card)s.", card=short(hint.card)), reason))
