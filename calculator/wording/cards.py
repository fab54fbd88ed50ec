"""Cards and the rules of a trick, in words.

A card is one bit, and a set of cards is one number. So `hand & SPADES` are a hand's spades.

A `Ruling` says which cards of a `hand` are `legal` in a `trick`, which is the cards played so far.
Its `duty` is the rule that binds the hand: to BEAT the trick in the led suit, to FOLLOW suit, to
TRUMP with a winning spade, to UNDERTRUMP with a losing one, or none. `best` is the card that is
winning the trick.
"""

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
from calculator.cards.tricks import Duty, Ruling, best_of
from calculator.scoring.errors import N_
from calculator.wording.language import _, listed, ngettext

_SUITS = {SPADES: N_("spades"), HEARTS: N_("hearts"), CLUBS: N_("clubs"), DIAMONDS: N_("diamonds")}
_SIGNS = {SPADES: "♠", HEARTS: "♥", CLUBS: "♣", DIAMONDS: "♦"}
_AS_TEXT = "\N{VARIATION SELECTOR-15}"  # Without it, a phone draws the sign as an emoji.
_FACES = {"A": N_("ace"), "K": N_("king"), "Q": N_("queen"), "J": N_("jack")}


def bot_names() -> list[str]:
    """The bots' names. They are birds, so that nobody takes them for people. One is a spare."""
    return [_("Myna"), _("Koel"), _("Bulbul"), _("Shikra")]


def suit_name(card: Card) -> str:
    return _(_SUITS[SUIT_OF[card]])


def short(card: Card) -> str:
    """A card in signs, such as 9♠."""
    # A card's name is its rank and then a letter for its suit, such as "10H".
    return f"{NAMES[card][:-1]}{_SIGNS[SUIT_OF[card]]}{_AS_TEXT}"


def spoken(card: Card) -> str:
    """A card in words, such as "queen of hearts"."""
    rank = NAMES[card][:-1]
    return _(
        "%(rank)s of %(suit)s",
        rank=_(_FACES[rank]) if rank in _FACES else rank,
        suit=suit_name(card),
    )


def several(cards: Cards) -> str:
    return listed(map(short, each(cards)))


def why(ruling: Ruling) -> str:
    """Say why a hand may play its legal cards to a trick, and no others."""
    if not ruling.trick:
        return _("Any card may be led.")
    led = ruling.trick[0]
    best = best_of(ruling.trick)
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
    """The untranslated reason for a ruling, where it has no singular and plural."""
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


def who_takes(trick: tuple[Card, ...]) -> str:
    best = best_of(trick)
    figures = {"card": short(best), "suit": suit_name(best)}
    if best & SPADES:
        return _("The %(card)s takes the trick: it is the highest spade.", **figures)
    return _(
        "The %(card)s takes the trick: it is the highest of the suit led, and no spade was played.",
        **figures,
    )
