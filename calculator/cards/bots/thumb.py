"""Choosing a card by rule of thumb, from what a player at the table can know.

A card is one bit, and a set of cards is one number, in which a higher card is a higher bit. This
code runs in the bots' hot loop, so it works on the bits directly:

- `cards & -cards` is the lowest card of a set.
- `cards ^ highest(cards)` is the set without its highest card.
- `cards & -card` is the part of a set from that card up.
- `mine > theirs`, within one suit, says that I hold a *master*: a card above all of theirs.

A suit is the set of its 13 cards. Spades are trumps, and the `SIDE_SUITS` are the other three.
`legal` is the cards that I may play, and `led` is the suit that was led. `rest` is the cards that
the other three still hold between them. `trumped` is the suits that a later player may trump: they
have run out of the suit, and may still hold a spade. `to_come` is how many play to the trick after
me.

The *second best* of a suit is a card that only one of theirs beats. A lower card *guards* it, as
that can be given up when their best is played.
"""

from calculator.cards.deck import RANK_OF, SIDE_SUITS, SPADES, SUIT_OF, Card, Cards, highest

_ENOUGH_TO_FOLLOW = 4  # With fewer of a suit out, somebody probably has none.


def lead(hand: Cards, rest: Cards, trumped: Cards) -> Card:
    """Choose the card that opens a trick.

    Each suit but spades offers one card, with a worth from 20 to 90 that only serves to rank the
    offers. A master spade goes before any offer under 30, or under 70 if the spades are long.
    """
    spades = hand & SPADES
    their_spades = rest & SPADES
    choice = 0
    merit = -99  # The worth of the best offer so far.
    for suit in SIDE_SUITS:
        mine = hand & suit
        if not mine:
            continue
        theirs = rest & suit
        length = mine.bit_count()
        out = theirs.bit_count()
        is_safe = not their_spades or (out >= _ENOUGH_TO_FOLLOW and not trumped & suit)
        if mine > theirs:  # Cash a master while it still wins.
            card = highest(mine)
            worth = 90 - out if is_safe else 30
        elif not is_safe:  # Make them spend a spade.
            card = mine & -mine
            worth = 35
        elif length == 1 and spades:  # Run out of the suit, to trump it.
            card = mine
            worth = 50
        else:
            below_their_best = theirs ^ highest(theirs)
            if mine < below_their_best:  # Nothing to lose here.
                card = mine & -mine
                worth = 44 - length if spades else 40
            elif mine ^ highest(mine) > below_their_best:  # Drive out the master with one of two.
                card = highest(mine)
                worth = 55
            else:  # The second best is worth more if another player leads the suit.
                card = mine & -mine
                worth = 20 + length
        if worth > merit:
            choice = card
            merit = worth
    if not spades:
        return choice
    is_long = spades.bit_count() * 2 >= their_spades.bit_count()
    if spades > their_spades and their_spades and (is_long or merit < 30) and merit < 70:
        return highest(spades)
    if choice:
        return choice
    return highest(spades) if spades > their_spades else spades & -spades


def throw(legal: Cards, rest: Cards) -> Card:
    """Choose the card that is least missed: low, from a short suit, and guarding nothing."""
    choice = legal & -legal
    cost = 999  # The smallest loss so far. The figures only serve to rank the suits.
    for suit in SIDE_SUITS:
        mine = legal & suit
        if not mine:
            continue
        if mine == legal:
            return choice
        card = mine & -mine
        theirs = rest & suit
        length = mine.bit_count()
        loss = 16 * length + RANK_OF[card]  # The length counts for more than any rank.
        if card > theirs:  # It is a master.
            loss += 200
        elif length == 2 and theirs ^ highest(theirs) < mine < theirs:  # It guards the second best.
            loss += 100
        if loss < cost:
            choice = card
            cost = loss
    return choice


def follow(
    legal: Cards, winning: Cards, rest: Cards, led: Cards, to_come: int, trumped: Cards
) -> Card:
    """Choose a card for a trick that another has led. The `winning` cards would hold it so far."""
    if not winning:
        return throw(legal, rest)
    cheapest = winning & -winning
    if not to_come:
        return cheapest
    theirs = rest & led
    if not winning & led:  # Trumping. A master spade takes a trick at any time.
        if trumped & led or not theirs:  # Someone may overtrump, so go high, but not with a master.
            modest = winning & ~(-highest(rest & SPADES or SPADES))
            return highest(modest) or cheapest
        return cheapest
    if trumped & led and rest & SPADES:  # A high card would be trumped.
        return legal & -legal
    if winning > theirs:  # Play the lowest master.
        masters = winning & -(highest(theirs) or 1)
        return masters & -masters
    if to_come == 1:  # Third hand plays high, but keeps a guarded second best.
        spare = winning if winning < theirs ^ highest(theirs) else winning ^ highest(winning)
        return highest(spare) or highest(winning)
    return legal & -legal


def duck(legal: Cards, winning: Cards, rest: Cards, to_come: int) -> Card:
    """Choose a card when another trick would cost points: shed high cards, and take nothing."""
    losing = legal & ~winning
    if to_come == 3 or (to_come and not losing):  # Play low, and hope that a later card beats it.
        return min(_lowest_of_each_suit(legal), key=lambda card: _danger(card, rest))
    return max(_highest_of_each_suit(losing or legal), key=lambda card: _danger(card, rest))


def _lowest_of_each_suit(cards: Cards) -> list[Card]:
    return [mine & -mine for suit in (*SIDE_SUITS, SPADES) if (mine := cards & suit)]


def _highest_of_each_suit(cards: Cards) -> list[Card]:
    return [highest(mine) for suit in (*SIDE_SUITS, SPADES) if (mine := cards & suit)]


def _danger(card: Card, rest: Cards) -> float:
    """How likely a card is to take a trick, by the share of the others' suit that it beats."""
    theirs = rest & SUIT_OF[card]
    beaten = theirs & (card - 1)
    share = (beaten.bit_count() + 1) / (theirs.bit_count() + 1)
    return share + 0.25 if card & SPADES else share  # A spade may also have to trump.
