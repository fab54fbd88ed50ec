"""Who sits where after people have come or gone, moving as few as possible.

A person is a number, and so is a table. Only tables that have not begun are given to this module.
Nobody moves while each of those has three to five people, except to give a seat back to its owner.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count

from calculator.events.table_sizes import LARGEST_TABLE, SMALLEST_TABLE, USUAL_TABLE, usual_sizes


class Floor:
    """The tables that have not begun, and the people who have no seat yet."""

    def __init__(
        self,
        tables: Mapping[int, Sequence[int]],
        waiting: Sequence[int],
        own_tables: Mapping[int, int],
        begun: Collection[int],
        came_back: Sequence[int],
    ) -> None:
        """`tables` has the people by table number, and `own_tables` each person's own table.

        `begun` has the numbers of the stage's other tables, which nobody can join. Those who
        `came_back` earlier keep their claim to their own table until they have it.
        """
        self.tables = {number: list(people) for number, people in tables.items()}
        self.unseated = list(waiting)
        self.own_tables = dict(own_tables)
        self.came_back = list(came_back)
        self._begun = begun

    def remove(self, people: Collection[int]) -> None:
        self.unseated = [person for person in self.unseated if person not in people]
        for number, table in self.tables.items():
            self.tables[number] = [person for person in table if person not in people]

    def add(self, people: Iterable[int]) -> None:
        """Let people in. Whoever had a table in this stage goes back to it if that is possible."""
        returning = False
        for person in people:
            self.unseated.append(person)
            if person in self.own_tables:
                returning = True
                self.came_back = [*(other for other in self.came_back if other != person), person]
        if returning:
            for person in reversed(self.came_back):
                self._bring_back(person)
            self._clear_makeshift_tables()
            self._recall_to_short_tables()

    def settle(self) -> None:
        """Seat everyone, and leave no table with under three. One or two in all have to wait."""
        self.tables = {number: table for number, table in self.tables.items() if table}
        while self._short_tables() or self._can_seat_someone():
            self._seat_the_unseated()
            for number in self._short_tables()[:1]:
                self._fill_or_dissolve(number)
        for number, table in self.tables.items():
            for person in table:
                # A latecomer's own table is the first that they get.
                self.own_tables.setdefault(person, number)

    def _everyone(self) -> list[int]:
        return [*self.unseated, *(person for table in self.tables.values() for person in table)]

    def _move(self, person: int, number: int) -> None:
        self.remove([person])
        self.tables.setdefault(number, []).append(person)

    def _visitors(self, number: int) -> list[int]:
        """The people at a table who were moved there from their own."""
        return [p for p in self.tables[number] if self.own_tables.get(p, number) != number]

    def _bring_back(self, person: int) -> None:
        own = self.own_tables.get(person, 0)
        is_here = person in self._everyone()
        if not own or own in self._begun or not is_here or person in self.tables.get(own, ()):
            return
        if not self.tables.get(own):
            self._set_up_again(own)
            return
        self._move(person, own)
        if len(self.tables[own]) > LARGEST_TABLE:
            # The last to have joined it makes way. The returning person is the very last.
            making_way = (self._visitors(own) or self.tables[own][:-1])[-1]
            self.remove([making_way])
            self.unseated.append(making_way)

    def _set_up_again(self, number: int) -> None:
        """Bring back a table that was dissolved, if enough of its people are here."""
        its_people = [
            person for person in self._everyone() if self.own_tables.get(person) == number
        ]
        if len(its_people) >= SMALLEST_TABLE:
            for person in its_people[:LARGEST_TABLE]:
                self._move(person, number)

    def _clear_makeshift_tables(self) -> None:
        """A short table that is nobody's own does not borrow. Its people go to their own tables."""
        for number in self._short_tables():
            if number not in self.own_tables.values():
                for person in self._visitors(number):
                    self._bring_back(person)

    def _recall_to_short_tables(self) -> None:
        """A table that has lost its visitors to their own tables calls its own people back."""
        while True:
            short = {number for number in self._short_tables() if self.tables[number]}
            theirs = (p for p in self._everyone() if self.own_tables.get(p) in short)
            stray = next((p for p in theirs if p not in self.tables[self.own_tables[p]]), None)
            if stray is None:
                return
            self._move(stray, self.own_tables[stray])

    def _short_tables(self) -> list[int]:
        return [number for number, table in self.tables.items() if len(table) < SMALLEST_TABLE]

    def _can_seat_someone(self) -> bool:
        return bool(self.unseated and self.tables) or len(self.unseated) >= SMALLEST_TABLE

    def _seat_the_unseated(self) -> None:
        """Seat the people who have no table.

        They fill tables of three first. Three or more who are then left get a table of their own,
        and fewer each become a fifth.
        """
        while self.unseated:
            smallest = min(self.tables, key=lambda n: (len(self.tables[n]), n), default=0)
            size = len(self.tables[smallest]) if smallest else LARGEST_TABLE
            if size < USUAL_TABLE:
                self._move(self.unseated[0], smallest)
            elif len(self.unseated) >= SMALLEST_TABLE:
                self._open_a_table(usual_sizes(len(self.unseated))[0])
            elif size < LARGEST_TABLE:
                self._move(self.unseated[0], smallest)
            elif self.tables:
                self._open_a_table(len(self.unseated))  # Tables of five then fill it up.
            else:
                return

    def _open_a_table(self, size: int) -> None:
        """Seat this many of the unseated at a new table."""
        # The number of a dissolved table is kept for its own people.
        used = {*self.tables, *self._begun, *self.own_tables.values()}
        number = next(number for number in count(1) if number not in used)
        for person in self.unseated[:size]:
            self._move(person, number)

    def _fill_or_dissolve(self, number: int) -> None:
        """Mend a table of under three. Borrowing one person moves fewer than dissolving it."""
        lenders = [other for other, table in self.tables.items() if len(table) > SMALLEST_TABLE]
        if not lenders:
            self.unseated += self.tables.pop(number)
            return

        def suitability(lender: int, person: int) -> tuple[int, ...]:
            """Who is best borrowed. Each part of the answer counts for more than the next."""
            table = self.tables[lender]
            is_its_own = self.own_tables.get(person) == number
            has_moved = person in self._visitors(lender)
            has_no_claim = person not in self.came_back
            return is_its_own, has_moved, has_no_claim, len(table), table.index(person)

        candidates = [(lender, person) for lender in lenders for person in self.tables[lender]]
        _lender, person = max(candidates, key=lambda pair: suitability(*pair))
        self._move(person, number)
