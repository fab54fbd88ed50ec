"""Finding out whether a phone's change to an evening has overruled another phone's.

If two phones change the same thing, the change that arrives last stands, and its phone says so.
"""

from calculator.events.changes import Change, ChangeRules, GiveSeat, Rename
from calculator.events.evenings.evening import Evening
from calculator.scoring.text import name_key


def overrules(change: Change, before: Evening, after: Evening) -> bool:
    """Whether a change has replaced something other than what its sender saw there."""
    if before == after:
        return False
    if isinstance(change, ChangeRules) and change.was:
        seen = change.was.plain()
        old = before.rules.plain()
        new = after.rules.plain()
        return any(seen[rule] != old[rule] != new[rule] for rule in seen)
    if isinstance(change, Rename):
        person = before.find(change.who)
        return person is not None and name_key(before.players[person]) != name_key(change.who.name)
    if isinstance(change, GiveSeat) and change.was:
        table = before.places[change.match].table
        return before.find(change.was) != table.people[change.player]
    return False
