"""Drawing a league's season, so that pairs meet evenly and the small tables go round.

This is the social golfer problem, which has no quick exact answer. A pattern with no repeats gives
the first weeks, and a tabu search then swaps people until all is even or its work is used up. The
work is counted in swaps weighed, so the same league gets the same draw on any machine.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from calculator.events.event import Event, Seating
from calculator.events.seating import regrouped, usual_sizes

Week = list[list[int]]

_SWAPS_WEIGHED, _SHIFTS_TRIED = 300_000, 60_000
_PARTNERS = 40  # Those weighed for one swap.
_SMALL_TABLE_WEIGHT = 5  # Against a pair that meets once too often.
_GF4 = ((0, 0, 0), (1, 2, 3), (2, 3, 1), (3, 1, 2))  # The products w·1, w·2 and w·3 in that field.


def _shifts(tables: int, weeks: int) -> list[tuple[int, ...]]:
    """For as many weeks as can be found, how far each of four rows of people moves along the
    tables. No two rows are ever the same distance apart twice, so nobody meets twice."""
    best: list[tuple[int, ...]] = []
    left = _SHIFTS_TRIED

    def extend(found: list[tuple[int, ...]], used: frozenset[tuple[int, int, int]]) -> None:
        nonlocal best, left
        best = max(best, found, key=len)
        for third, fourth in product(range(tables), repeat=2):
            if len(best) >= min(weeks, tables) or (left := left - 1) < 0:
                return
            shift = (0, len(found), third, fourth)
            gaps = {(a, b, (shift[a] - shift[b]) % tables) for a, b in combinations(range(4), 2)}
            if used.isdisjoint(gaps):
                extend([*found, shift], used | gaps)

    extend([], frozenset())
    return best


def _pattern(tables: int, weeks: int) -> Iterator[Week]:
    """Weeks in which no two of 4 × `tables` seats meet twice. For 16, all pairs then have met."""
    if tables != 4:
        for shift in _shifts(tables, weeks):
            yield [[r * tables + (t + shift[r]) % tables for r in range(4)] for t in range(tables)]
        return
    plane = [[[t, *(4 * r + (t ^ w[r - 1]) for r in (1, 2, 3))] for t in range(4)] for w in _GF4]
    plane.append([list(range(4 * row, 4 * row + 4)) for row in range(4)])
    yield from (plane[week % len(plane)] for week in range(weeks))


def _first_draft(people: list[int], weeks: int, chance: Random) -> list[Seating]:
    order = chance.sample(people, len(people))
    drafts = [
        [[order[seat] for seat in table if seat < len(order)] for table in week]
        for week in _pattern(-(-len(people) // 4), weeks)
    ]
    drafts += [[] for _week in range(weeks - len(drafts))]
    return [tuple(map(tuple, week)) for week in drafts]


def _least_squares(total: int, parts: int) -> int:
    """The sum of n(n - 1)/2 over `parts` counts that share `total` as evenly as can be."""
    each, more = divmod(total, parts)
    return parts * each * (each - 1) // 2 + more * each


class _Season:
    """The weeks to come, with how often each pair meets and each person sits at a small table."""

    def __init__(self, people: list[int], played: Sequence[Seating], weeks: list[Week]) -> None:
        self.people, self.weeks, size = people, weeks, max(people) + 1
        self.met, self.small = [[0] * size for _person in range(size)], [0] * size
        self.table_of = [{person: t for t in week for person in t} for week in weeks]
        for table in (table for week in (*played, *weeks) for table in week):
            members = [person for person in table if person in self.table_of[0]]
            for person in members:
                self.small[person] += len(table) < 4
                for other in members:
                    self.met[person][other] += other != person
        meetings = [self.met[one][other] for one, other in combinations(people, 2)]
        self.most_met = -(-sum(meetings) // len(meetings))
        self.most_small = -(-sum(self.small) // len(people))
        self.excess = self._excess(meetings)
        self.excess += _SMALL_TABLE_WEIGHT * self._excess([self.small[p] for p in people])

    @staticmethod
    def _excess(counts: list[int]) -> int:
        return sum(n * (n - 1) // 2 for n in counts) - _least_squares(sum(counts), len(counts))

    def troubled(self, slack: int) -> list[tuple[int, int]]:
        """Each week and person with a repeat, or a small table, too many."""
        most_met, most_small = self.most_met - slack, self.most_small - slack
        return [
            (week, person)
            for week, tables in enumerate(self.table_of)
            for person, table in tables.items()
            if (len(table) < 4 and self.small[person] > most_small)
            or max(map(self.met[person].__getitem__, table)) > most_met
        ]

    def cost(self, week: int, one: int, other: int) -> int:
        """What swapping the two would add to `excess`."""
        here, there = self.table_of[week][one], self.table_of[week][other]
        own, theirs = self.met[one], self.met[other]
        cost = len(here) + len(there) - 2 - 2 * own[other]
        for person in there:
            cost += own[person] - theirs[person]
        for person in here:
            cost += theirs[person] - own[person]
        if way := (len(there) < 4) - (len(here) < 4):
            cost += _SMALL_TABLE_WEIGHT * (way * (self.small[one] - self.small[other]) + 1)
        return cost

    def swap(self, week: int, one: int, other: int) -> None:
        self.excess += self.cost(week, one, other)
        tables = self.table_of[week]
        for table, going, coming in ((tables[one], one, other), (tables[other], other, one)):
            table[table.index(going)], tables[coming] = coming, table
            for person, step in ((going, -1), (coming, 1)):
                self.small[person] += step * (len(table) < 4)
                for staying in (each for each in table if each != coming):
                    self.met[person][staying] += step
                    self.met[staying][person] += step

    def drawn(self) -> tuple[Seating, ...]:
        return tuple(tuple(map(tuple, sorted(w, key=len, reverse=True))) for w in self.weeks)


def _evened_out(season: _Season, chance: Random) -> tuple[Seating, ...]:
    best, least, turn = season.drawn(), season.excess, 0
    work = max(_SWAPS_WEIGHED, 2 * _PARTNERS * len(season.people) * len(season.weeks))
    barred_until: dict[tuple[int, int], int] = {}
    while least and work > 0:
        troubled = season.troubled(0) or season.troubled(1)
        work -= len(season.people) * len(season.weeks) // 2
        chance.shuffle(troubled)
        # A few troubles get the best of all their swaps. Many each get any swap that does no harm.
        is_close = len(troubled) <= _PARTNERS
        for some in [troubled] if is_close else ([each] for each in troubled):
            turn += 1
            swaps = [
                (season.cost(week, one, other), chance.random(), week, one, other)
                for week, one in some
                for other in chance.sample(season.people, min(_PARTNERS, len(season.people)))
                if other not in season.table_of[week][one]
                and barred_until.get((week, one), 0) < turn > barred_until.get((week, other), 0)
            ]
            work -= len(swaps) + 1
            if swaps and (is_close or min(swaps)[0] <= 0):
                _cost, _lot, week, one, other = min(swaps)
                season.swap(week, one, other)
                barred_until[week, one] = barred_until[week, other] = turn + chance.randrange(1, 5)
        if season.excess < least:
            best, least = season.drawn(), season.excess
    return best


def draw(event: Event) -> tuple[Seating, ...]:
    """The league's fixtures for those now in it. Weeks that are seated stay. The others change
    only as far as the tables' sizes need, or as makes the season more even."""
    chance, people, done = Random(event.seed), event.present, len(event.stages)
    to_come = event.fixtures[done:]
    if not to_come or not (sizes := usual_sizes(len(people))):
        return event.fixtures
    drafts = to_come if any(to_come) else _first_draft(people, len(to_come), chance)
    weeks = [
        list(filter(None, regrouped(week, chance.sample(people, len(people)), sizes)))
        for week in drafts
    ]
    played = [tuple(table.people for table in stage.tables) for stage in event.stages]
    return (*event.fixtures[:done], *_evened_out(_Season(people, played, weeks), chance))
