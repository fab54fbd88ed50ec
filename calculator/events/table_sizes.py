"""How many people sit at each table."""

import math

from calculator.scoring.rules import TRICKS_BY_PLAYERS

# The keys of `TRICKS_BY_PLAYERS` are the numbers of players that a match can have: 3 to 5.
SMALLEST_TABLE = min(TRICKS_BY_PLAYERS)
LARGEST_TABLE = max(TRICKS_BY_PLAYERS)
USUAL_TABLE = 4


def even_sizes(people: int, tables: int) -> list[int]:
    """The sizes of this many tables, as equal as can be, with the larger ones first."""
    each, more = divmod(people, tables)
    return [each + 1 if table < more else each for table in range(tables)]


def usual_sizes(people: int) -> list[int]:
    """The sizes of the fewest tables of at most four.

    Five people are the exception, and share one table. Fewer than three people get none.
    """
    tables = min(math.ceil(people / USUAL_TABLE), people // SMALLEST_TABLE)
    return even_sizes(people, tables) if tables else []


def sizes_for(people: int, odd_size: int) -> list[int]:
    """The sizes of the tables, where those that are not of four are of `odd_size`, 3 or 5.

    Tables of five are made only if the numbers allow: 13 people sit at 5, 4, 4, but 11 at 4, 4, 3.
    """
    tables, left_over = divmod(people, USUAL_TABLE)
    if odd_size == LARGEST_TABLE and 0 < left_over <= tables:
        return even_sizes(people, tables)
    return usual_sizes(people)
