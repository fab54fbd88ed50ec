"""Playing the cards: the rules of a trick, a practice game, and the bots. No input or output."""
