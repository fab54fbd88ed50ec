"""Drawing a league's fixtures: who sits with whom in each week of the season.

Pairs should meet equally often, and everyone should sit equally often at an odd table, which is
one of three or five. People are numbers, their indexes in the event's `players`.

This is the social golfer problem, which has no quick exact answer. A pattern with no repeats gives
the first weeks, and a tabu search then swaps people until all is even or its work is used up. The
work is counted in swaps considered, not in seconds, so the same league gets the same draw on any
machine.

A league of 40 takes longer to draw than one of 400, because it is much harder to keep its pairs
from meeting twice.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from calculator.events.competitions.seating import regrouped
from calculator.events.leagues.league import League, Seating
from calculator.events.table_sizes import sizes_for

Week = list[list[int]]  # The people at each table.

_SWAPS_WEIGHED = 300_000  # The search's allowance of work. A large league gets more.
_SHIFTS_TRIED = 60_000  # The allowance for finding the pattern.
_PARTNERS = 40  # How many people are weighed as the other side of one swap.
# One odd table too many is as bad as this many pairs that meet once too often.
_ODD_TABLE_WEIGHT = 5
# The products w·1, w·2 and w·3 for each w in the field of four elements, where adding is XOR.
_GF4 = ((0, 0, 0), (1, 2, 3), (2, 3, 1), (3, 1, 2))


def _shifts(tables: int, weeks: int) -> list[tuple[int, ...]]:
    """How far each of four rows of people moves along the tables, for as many weeks as are found.

    Each table seats one person from each row. No two rows are ever the same distance apart twice,
    so nobody meets twice.
    """
    best: list[tuple[int, ...]] = []
    left = _SHIFTS_TRIED

    def extend(found: list[tuple[int, ...]], used: frozenset[tuple[int, int, int]]) -> None:
        nonlocal best, left
        best = max(best, found, key=len)
        for third, fourth in product(range(tables), repeat=2):
            if len(best) >= min(weeks, tables):
                return
            left -= 1
            if left < 0:
                return
            # The first row never moves, and the second moves on by one table each week.
            shift = (0, len(found), third, fourth)
            # A gap is two rows, and the number of tables between them.
            gaps = {(a, b, (shift[a] - shift[b]) % tables) for a, b in combinations(range(4), 2)}
            if used.isdisjoint(gaps):
                extend([*found, shift], used | gaps)

    extend([], frozenset())
    return best


def _pattern(tables: int, weeks: int) -> Iterator[Week]:
    """Weeks in which no two of the numbers below 4 × `tables` share a table twice.

    There may be fewer weeks than were asked for. With four tables, every pair has met after five
    weeks, and the pattern then repeats.
    """
    if tables != 4:
        for shift in _shifts(tables, weeks):
            yield [[r * tables + (t + shift[r]) % tables for r in range(4)] for t in range(tables)]
        return
    # Shifts cannot do this for four tables, but the affine plane of order 4 does, in five weeks.
    plane = [[[t, *(4 * r + (t ^ w[r - 1]) for r in (1, 2, 3))] for t in range(4)] for w in _GF4]
    plane.append([list(range(4 * row, 4 * row + 4)) for row in range(4)])
    yield from (plane[week % len(plane)] for week in range(weeks))


def _first_draft(people: list[int], weeks: int, chance: Random) -> list[Seating]:
    """The pattern, filled with the people in a random order. Weeks beyond it are left empty."""
    order = chance.sample(people, len(people))
    # The pattern fills tables of four. Its numbers beyond the last person become empty seats.
    drafts = [
        [[order[seat] for seat in table if seat < len(order)] for table in week]
        for week in _pattern(math.ceil(len(people) / 4), weeks)
    ]
    drafts += [[] for _week in range(weeks - len(drafts))]
    return [tuple(map(tuple, week)) for week in drafts]


def _least_squares(total: int, parts: int) -> int:
    """The sum of n(n - 1)/2 over `parts` counts that share `total` as evenly as can be."""
    each, more = divmod(total, parts)
    return parts * each * (each - 1) // 2 + more * each


class _Season:
    """The weeks to come, with counts over the whole season that each swap keeps up to date.

    `met[a][b]` is how often two people meet, and `odd[a]` how often one sits at an odd table.
    `most_met` and `most_odd` are the highest that these would be in an even season. `excess`
    measures how uneven the season is, and is 0 if it cannot be more even.
    """

    def __init__(self, people: list[int], played: Sequence[Seating], weeks: list[Week]) -> None:
        self.people = people
        self.weeks = weeks
        size = max(people) + 1
        self.met = [[0] * size for _person in range(size)]
        self.odd = [0] * size
        # `table_of[week][person]` is the very list that is that person's table in `weeks`.
        self.table_of = [{person: t for t in week for person in t} for week in weeks]
        for table in (table for week in (*played, *weeks) for table in week):
            # Every week to come seats all of `people`. Guests and those who have left are skipped.
            members = [person for person in table if person in self.table_of[0]]
            for person in members:
                if len(table) != 4:
                    self.odd[person] += 1
                for other in members:
                    if other != person:
                        self.met[person][other] += 1
        meetings = [self.met[one][other] for one, other in combinations(people, 2)]
        self.most_met = math.ceil(sum(meetings) / len(meetings))
        self.most_odd = math.ceil(sum(self.odd) / len(people))
        self.excess = self._excess(meetings)
        self.excess += _ODD_TABLE_WEIGHT * self._excess([self.odd[p] for p in people])

    @staticmethod
    def _excess(counts: list[int]) -> int:
        """How uneven these counts are. It is 0 if no two differ by more than one."""
        return sum(n * (n - 1) // 2 for n in counts) - _least_squares(sum(counts), len(counts))

    def troubled(self, slack: int) -> list[tuple[int, int]]:
        """Each week and person where they meet someone, or sit at an odd table, too often.

        `slack` lowers both limits, to find more to try.
        """
        most_met = self.most_met - slack
        most_odd = self.most_odd - slack
        return [
            (week, person)
            for week, tables in enumerate(self.table_of)
            for person, table in tables.items()
            if (len(table) != 4 and self.odd[person] > most_odd)
            or max(map(self.met[person].__getitem__, table)) > most_met
        ]

    def cost(self, week: int, one: int, other: int) -> int:
        """What swapping the two would add to `excess`."""
        here = self.table_of[week][one]
        there = self.table_of[week][other]
        own = self.met[one]
        theirs = self.met[other]
        # A pair that has met n times adds n by meeting once more, and -n + 1 by meeting once less.
        # The loops sum the n's, and this line adds the 1 for each pair that is parted. It also
        # takes off the pair of `one` and `other`, which both loops count though it does not change.
        cost = len(here) + len(there) - 2 - 2 * own[other]
        for person in there:
            cost += own[person] - theirs[person]
        for person in here:
            cost += theirs[person] - own[person]
        # This is 1 if `one` moves to an odd table, -1 if `other` does, and 0 if both are alike.
        way = (len(there) != 4) - (len(here) != 4)
        if way:
            cost += _ODD_TABLE_WEIGHT * (way * (self.odd[one] - self.odd[other]) + 1)
        return cost

    def swap(self, week: int, one: int, other: int) -> None:
        """Swap two people's tables in one week, and update the counts."""
        self.excess += self.cost(week, one, other)
        tables = self.table_of[week]
        for table, going, coming in ((tables[one], one, other), (tables[other], other, one)):
            table[table.index(going)] = coming
            tables[coming] = table
            for person, step in ((going, -1), (coming, 1)):
                if len(table) != 4:
                    self.odd[person] += step
                for staying in (each for each in table if each != coming):
                    self.met[person][staying] += step
                    self.met[staying][person] += step

    def drawn(self) -> tuple[Seating, ...]:
        """A copy of the weeks as they are now, each with its largest tables first."""
        return tuple(tuple(map(tuple, sorted(w, key=len, reverse=True))) for w in self.weeks)


def _evened_out(season: _Season, chance: Random) -> tuple[Seating, ...]:
    """The most even season that swapping people finds, within the allowance of work."""
    best = season.drawn()
    least = season.excess
    turn = 0
    # A large league gets enough to weigh each person's partners twice in every week.
    work = max(_SWAPS_WEIGHED, 2 * _PARTNERS * len(season.people) * len(season.weeks))
    # Someone who has moved in a week stays put there for a few turns, so that no swap is undone at
    # once.
    barred_until: dict[tuple[int, int], int] = {}
    while least and work > 0:
        # If nobody is over a limit, try those who are just at one.
        troubled = season.troubled(0) or season.troubled(1)
        # Finding the troubles is charged too, as half a swap for each person in each week.
        work -= len(season.people) * len(season.weeks) // 2
        chance.shuffle(troubled)
        # With few troubles left, make the one best swap among them all, even if it does harm. With
        # many, make the best swap for each in turn, unless it does harm.
        is_close = len(troubled) <= _PARTNERS
        for some in [troubled] if is_close else ([each] for each in troubled):
            turn += 1
            swaps = [
                (season.cost(week, one, other), chance.random(), week, one, other)
                for week, one in some
                for other in chance.sample(season.people, min(_PARTNERS, len(season.people)))
                if other not in season.table_of[week][one]
                and barred_until.get((week, one), 0) < turn
                and barred_until.get((week, other), 0) < turn
            ]
            work -= len(swaps) + 1
            if swaps and (is_close or min(swaps)[0] <= 0):
                _cost, _lot, week, one, other = min(swaps)
                season.swap(week, one, other)
                barred_until[week, one] = barred_until[week, other] = turn + chance.randrange(1, 5)
        if season.excess < least:
            best = season.drawn()
            least = season.excess
    return best


def draw(event: League) -> tuple[Seating, ...]:
    """The league's fixtures for the people who are now in it.

    Weeks that are seated stay. The others change only as far as the tables' sizes need, or as makes
    the season more even. If weeks have just been added, only those are drawn.
    """
    chance = Random(event.seed)
    # `present` leaves out guests and those who have left. Each stage is a week that is seated.
    people = event.present
    first_added = next((n for n, week in enumerate(event.fixtures) if not week), 0)
    done = max(len(event.stages), first_added)
    to_come = event.fixtures[done:]
    sizes = sizes_for(len(people), event.table_size)
    if not to_come or not sizes:
        return event.fixtures
    # In a new league, the weeks have no tables yet.
    drafts = to_come if any(to_come) else _first_draft(people, len(to_come), chance)
    # `regrouped` fits a week to these people and sizes. Tables that it leaves empty are dropped.
    weeks = [
        list(filter(None, regrouped(week, chance.sample(people, len(people)), sizes)))
        for week in drafts
    ]
    played = event.season[:done]
    return (*event.fixtures[:done], *_evened_out(_Season(people, played, weeks), chance))
