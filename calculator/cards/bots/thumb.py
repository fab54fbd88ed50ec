"""Choosing a card by rule of thumb, from what a player at the table can know.

`rest` is the cards that the other three still hold between them. A card is a *master* if no
higher one of its suit is among them; as the bits go, `mine > theirs` says that one is held.
"""

from calculator.cards.deck import RANK_OF, SIDE_SUITS, SPADES, SUIT_OF, Card, Cards, highest

_ENOUGH_TO_FOLLOW = 4  # With fewer of a suit out, somebody probably has none.


def lead(hand: Cards, rest: Cards, trumped: Cards) -> Card:
    """`trumped` has the suits that an opponent has run out of, who may still hold a spade."""
    spades, their_spades = hand & SPADES, rest & SPADES
    choice, merit = 0, -99
    for suit in SIDE_SUITS:
        if not (mine := hand & suit):
            continue
        theirs = rest & suit
        length, out = mine.bit_count(), theirs.bit_count()
        is_safe = not their_spades or (out >= _ENOUGH_TO_FOLLOW and not trumped & suit)
        if mine > theirs:  # Cash a master while it still wins.
            card, worth = highest(mine), 90 - out if is_safe else 30
        elif not is_safe:  # Make them spend a spade.
            card, worth = mine & -mine, 35
        elif length == 1 and spades:  # Run out of the suit, to trump it.
            card, worth = mine, 50
        elif mine < (second := theirs ^ highest(theirs)):  # Nothing to lose here.
            card, worth = mine & -mine, 44 - length if spades else 40
        elif mine ^ highest(mine) > second:  # Drive out the master with one of two equals.
            card, worth = highest(mine), 55
        else:  # The second best is worth more if another player leads the suit.
            card, worth = mine & -mine, 20 + length
        if worth > merit:
            choice, merit = card, worth
    if not spades:
        return choice
    is_long = spades.bit_count() * 2 >= their_spades.bit_count()
    if spades > their_spades and their_spades and (is_long or merit < 30) and merit < 70:
        return highest(spades)
    if choice:
        return choice
    return highest(spades) if spades > their_spades else spades & -spades


def throw(legal: Cards, rest: Cards) -> Card:
    """The card that is least missed: low, from a short suit, and guarding nothing."""
    choice, cost = legal & -legal, 999
    for suit in SIDE_SUITS:
        if not (mine := legal & suit):
            continue
        if mine == legal:
            return choice
        card, theirs, length = mine & -mine, rest & suit, mine.bit_count()
        loss = 16 * length + RANK_OF[card]
        if card > theirs:
            loss += 200
        elif length == 2 and theirs ^ highest(theirs) < mine < theirs:
            loss += 100
        if loss < cost:
            choice, cost = card, loss
    return choice


def follow(
    legal: Cards, winning: Cards, rest: Cards, led: Cards, to_come: int, trumped: Cards
) -> Card:
    """`winning` are the legal cards that take the trick so far; `to_come` have yet to play."""
    if not winning:
        return throw(legal, rest)
    cheapest = winning & -winning
    if not to_come:
        return cheapest
    theirs = rest & led
    if not winning & led:  # Trumping. A master spade takes a trick at any time.
        if trumped & led or not theirs:
            modest = winning & ~(-highest(rest & SPADES or SPADES))
            return highest(modest) or cheapest
        return cheapest
    if trumped & led and rest & SPADES:
        return legal & -legal
    if winning > theirs:
        masters = winning & -(highest(theirs) or 1)
        return masters & -masters
    if to_come == 1:  # Third hand plays high, but keeps a guarded second best.
        spare = winning if winning < theirs ^ highest(theirs) else winning ^ highest(winning)
        return highest(spare) or highest(winning)
    return legal & -legal


def duck(legal: Cards, winning: Cards, rest: Cards, to_come: int) -> Card:
    """For a player whom another trick would cost points: shed high cards, and take nothing."""
    losing = legal & ~winning
    if to_come == 3 or (to_come and not losing):
        return min(_lowest_of_each_suit(legal), key=lambda card: _danger(card, rest))
    return max(_highest_of_each_suit(losing or legal), key=lambda card: _danger(card, rest))


def _lowest_of_each_suit(cards: Cards) -> list[Card]:
    return [mine & -mine for suit in (*SIDE_SUITS, SPADES) if (mine := cards & suit)]


def _highest_of_each_suit(cards: Cards) -> list[Card]:
    return [highest(mine) for suit in (*SIDE_SUITS, SPADES) if (mine := cards & suit)]


def _danger(card: Card, rest: Cards) -> float:
    """The share of the others' cards in its suit that it beats."""
    theirs = rest & SUIT_OF[card]
    return ((theirs & card - 1).bit_count() + 1) / (theirs.bit_count() + 1) + bool(
        card & SPADES
    ) / 4
