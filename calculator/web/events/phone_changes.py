"""Reading one change to an evening, as the phone's app sends it.

It is a `Change` of `frontend/src/events/changes.ts`, whose key "do" says what kind it is. Changes
wait on phones in that form, so its keys must stay. `calculator/events/changes.py` says what each
means.
"""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from calculator.events import changes
from calculator.events.changes import Change
from calculator.events.evenings.evening import Who
from calculator.files.event_file import read_amount, read_id
from calculator.files.match_file import expect, match_from_data
from calculator.scoring.errors import Refusal
from calculator.scoring.rules import STANDARD
from calculator.storage.database.schema import KEY
from calculator.storage.events.evenings import JoinNewMatch, JoinStoredMatch
from calculator.web.common.errors import bad_request
from calculator.web.common.match_changes import save_sent

Sent = Mapping[str, Any]

# At most so many saves are stored along with a new match, as other saves wait meanwhile.
_MOST_PLAYED = 100


def read_who(data: object) -> Who:
    """Read how a change names a person: by a name and an id."""
    who = expect(dict, "who", data)
    return Who(expect(str, "name", who.get("name")), read_id(who.get("id")))


def read_new_id(sent: Sent, field: str) -> str:
    """Read an id that the phone has made up for a new evening or match."""
    id = expect(str, field, sent.get(field) or "")
    if not KEY.fullmatch(id):
        raise bad_request()
    return id


def _save_played(played: list[Any], connection: Any, key: str) -> int:
    """Store the saves that came with a new match, whose edit key is given. Returns how many.

    The phone sends the rest one by one, and so learns why the first of them was refused.
    """
    for count, each in enumerate(played):
        try:
            save_sent(connection, key, expect(dict, "played", each))
        except Refusal:
            return count
    return len(played)


def _joining(sent: Sent, books: Collection[str]) -> Change:
    """Read the adding of a match: a stored one by its `key`, or a new one with its `file`."""
    people = list(map(read_who, expect(list, "people", sent.get("people"))))
    if "file" not in sent:
        return JoinStoredMatch(expect(str, "key", sent.get("key") or ""), people, books)
    match = match_from_data(sent["file"])
    # `played` lists the changes that the phone has made to the match since it began it.
    played = expect(list, "played", sent.get("played", []))[:_MOST_PLAYED]
    return JoinNewMatch(read_new_id(sent, "match"), match, people, partial(_save_played, played))


def _payment(sent: Sent) -> Change:
    seen = sent.get("seen")  # A change that has waited since version 2.1 lacks it.
    return changes.RecordPayment(
        id=read_id(sent.get("payment")),
        payer=read_who(sent.get("from")),
        payee=read_who(sent.get("to")),
        amount=read_amount(sent.get("amount")),
        seen=None if seen is None else set(map(read_id, expect(list, "seen", seen))),
    )


def read_change(sent: Sent, books: Collection[str] = ()) -> Change:
    """Read a change. `books` has the ids of the scorebooks from which a match may be moved in."""

    def who(field: str = "who") -> Who:
        return read_who(sent.get(field))

    def id_in(field: str) -> str:
        return read_id(sent.get(field))

    match sent.get("do"):
        case "person" if sent.get("away"):
            return changes.Leave(who(), keeps_seat=True)
        case "person":
            return changes.Arrive(who())
        case "rename":
            return changes.Rename(who(), expect(str, "name", sent.get("name")))
        case "strike":
            return changes.StrikeOff(who())
        case "merge":
            return changes.MergePeople(who(), who("into"))
        case "match":
            return _joining(sent, books)
        case "take_out":
            return changes.TakeOutMatch(id_in("match"))
        case "drop":
            return changes.DropMatch(id_in("match"))
        case "void":
            return changes.SetVoid(id_in("match"), sent.get("void") is True)
        case "seat":
            player = expect(int, "player", sent.get("player"))
            return changes.GiveSeat(id_in("match"), player, who(), who("was"))
        case "pay":
            return _payment(sent)
        case "decide":
            return changes.DecidePayment(id_in("payment"), sent.get("isSame") is True)
        case "take_back":
            return changes.TakeBackRecord(id_in("payment"))
        case "rules":
            was = STANDARD.but(expect(dict, "was", sent.get("was")))
            return changes.ChangeRules(expect(dict, "rules", sent.get("rules")), was)
        case "end":
            return changes.SetEnded(sent.get("ended") is True)
    raise bad_request()
