"""Playing the cards: the rules of a trick, a practice game, the bots and the coach."""
