"""Every change that can be made to an event, each as a small named value.

A form, the API and the phone only turn their input into these. `applying.apply` carries one out,
and `storage.events.changing.change` stores the outcome. Two more changes first need a match to be
found or stored, and so are in `storage/events/evenings.py`.

An event is an evening, a tournament or a league. A `match` is a match's id. A stage is one set of
tables that play at the same time: a league's week, or one match of an evening. Its `position` is
its index.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from calculator.events.evenings.evening import Who
from calculator.events.leagues.league import Seating
from calculator.events.tournaments.tournament import Wish
from calculator.scoring.points import Hundredths
from calculator.scoring.rules import Rules


class Change:
    """A change of an event."""


# Changes of any event.


@dataclass(frozen=True)
class AddPeople(Change):
    """Put new names on the list, and seat them if play has begun."""

    names: Sequence[str]


@dataclass(frozen=True)
class Arrive(Change):
    """Bring back someone who has left or is absent. A name that is not on the list is added."""

    who: Who


@dataclass(frozen=True)
class Leave(Change):
    """Let someone leave. Their results stay, and a seat that they have not played in is freed."""

    who: Who
    # An evening's phone sets this, as it cancels its own unplayed match with `DropMatch`.
    keeps_seat: bool = False


@dataclass(frozen=True)
class Rename(Change):
    """Correct a name, in every match too."""

    who: Who
    name: str


@dataclass(frozen=True)
class StrikeOff(Change):
    """Remove a name that was entered by mistake, before it has had a seat."""

    who: Who


@dataclass(frozen=True)
class Advance(Change):
    """Close the stage that is open, and seat the next."""

    postpone: bool = False  # Whether a league's week closes without its unfinished tables.


# Changes of an evening. A phone may make these days before they reach the server, so none depends
# on the version that the phone saw.


@dataclass(frozen=True)
class MergePeople(Change):
    """Make two people one, as the name of `who` was a misspelling of `into`."""

    who: Who
    into: Who


@dataclass(frozen=True)
class StartMatch(Change):
    """Start a new match, whatever is being played. With no `people`, those in turn play."""

    people: Sequence[Who] = ()


@dataclass(frozen=True)
class AddMatch(Change):
    """Add a stored match. `people` are its players, in the order of their first seats."""

    match: str
    people: Sequence[Who]
    was_begun_outside: bool = False


@dataclass(frozen=True)
class TakeOutMatch(Change):
    """Take a match out of the evening. It stays in the scorebook."""

    match: str


@dataclass(frozen=True)
class DropMatch(Change):
    """Cancel a match, unless calls have been entered in it by now."""

    match: str


@dataclass(frozen=True)
class RemoveMatchAt(Change):
    """Take out the match at this position, or cancel it if it has not begun."""

    position: int


@dataclass(frozen=True)
class DeleteMatch(Change):
    """Take out a match that is being deleted. It regains its place if it is brought back."""

    match: str


@dataclass(frozen=True)
class SetVoid(Change):
    """Say whether a match is left out of the money if it is stopped early."""

    match: str
    is_void: bool


@dataclass(frozen=True)
class GiveSeat(Change):
    """Say who really had a seat. `player` is that seat's index when the match was made."""

    match: str
    player: int
    who: Who
    was: Who | None = None  # Whom the sender saw in that seat.


@dataclass(frozen=True)
class RecordPayment(Change):
    """Record cash that has changed hands. `id` names the new record."""

    id: str
    payer: Who
    payee: Who
    amount: Hundredths
    seen: Collection[str] | None = None  # The ids of the records that the sender knew. None is all.


@dataclass(frozen=True)
class DecidePayment(Change):
    """Answer whether a record is the same payment as the one that another phone made."""

    id: str
    is_same: bool


@dataclass(frozen=True)
class TakeBackRecord(Change):
    """Take back one phone's record of a payment. Another phone's record of it stays."""

    id: str


@dataclass(frozen=True)
class TakeBackPayment(Change):
    """Take back the payment that has a record with this id, with all its records."""

    id: str


@dataclass(frozen=True)
class ChangeRules(Change):
    """Give some rules other values, for the matches to come."""

    rules: Mapping[str, object]
    was: Rules | None = None  # The rules as the sender saw them.


@dataclass(frozen=True)
class SetEnded(Change):
    """End the evening, or go on with it."""

    is_ended: bool


# Changes of a tournament or a league.


@dataclass(frozen=True)
class SwapSeats(Change):
    """Swap two people whose tables have not begun."""

    one: Who
    other: Who


@dataclass(frozen=True)
class UndoSeating(Change):
    """Take back the newest stage, and reopen the one before it."""


@dataclass(frozen=True)
class ReopenStage(Change):
    """Open a closed stage again, so that its matches can be corrected."""

    position: int


@dataclass(frozen=True)
class SetTableSize(Change):
    """Choose tables of three or of five for what does not divide by four, in the draws to come."""

    size: int


# Changes of a tournament.


@dataclass(frozen=True)
class ChangePlan(Change):
    """Set how many tables each stage has, and how many people go through from it."""

    wishes: Sequence[Wish]


@dataclass(frozen=True)
class ChangeStageRules(Change):
    """Set the rules of a stage that has not been seated."""

    position: int
    rules: Rules


# Changes of a league.


@dataclass(frozen=True)
class MarkAbsent(Change):
    """Excuse a member from a week. The `guest` with that name takes their seat."""

    who: Who
    guest: str = ""
    position: int | None = None  # None is the week that is being played, or else the next.


@dataclass(frozen=True)
class MarkPresent(Change):
    """Take back an absence."""

    who: Who
    position: int


@dataclass(frozen=True)
class SetWeeks(Change):
    """Add weeks, or remove those that are not seated."""

    count: int | None


@dataclass(frozen=True)
class MoveWeek(Change):
    """Give a week another date. In a league with no dates, this gives every week one."""

    position: int
    day: date
    moves_later_weeks: bool = False


@dataclass(frozen=True)
class CloseTable(Change):
    """Lock the postponed table with this `number`, which has been played."""

    position: int
    number: int


@dataclass(frozen=True)
class CancelTable(Change):
    """Give up the postponed table with this `number`."""

    position: int
    number: int


@dataclass(frozen=True)
class SetBestWeeks(Change):
    """Say how many of each person's best weeks count. None means all."""

    count: int | None


@dataclass(frozen=True)
class WithFixtures(Change):
    """Change the league's members, weeks or table size, and take the draw that was made for that.

    `fixtures` has an entry for every week. Those of the weeks that are seated are ignored.
    """

    change: Change
    fixtures: Sequence[Seating]
