"""Applying one change to an evening, as the phone's app sends it.

It is a `Change` of `frontend/src/events/changes.ts`, whose key "do" says what kind it is.

An evening is a series of matches among one group, whose money is settled together. It is an `Event`
with one stage for each match, and one table in each stage.

A *person* is an index into the evening's list of names, `event.players`. A change names a person by
a `Who`: a name, and an id that a phone made up. `find` looks for the id and then for the name, and
`enlisted` also adds anyone who is missing. A *player* is an index into one match's `table.people`,
which has the person for each. A `match` is a match's id.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from calculator.events import changes
from calculator.events.evenings import changing as evening_changes
from calculator.events.evenings.changing import Who, enlisted
from calculator.events.event import Event, Paid, Results
from calculator.files.event_file import read_amount, read_id
from calculator.files.match_file import expect
from calculator.scoring.rules import STANDARD
from calculator.scoring.text import name_key
from calculator.web.common.errors import bad_request

Sent = Mapping[str, Any]


def read_who(data: object) -> Who:
    """Read how a change names a person: by a name and an id."""
    who = expect(dict, "who", data)
    return Who(expect(str, "name", who.get("name")), read_id(who.get("id")))


def _of_a_person(sent: Sent, event: Event) -> Event:
    """Take a person off the list, rename them, or mark them as present or away."""
    who = read_who(sent.get("who"))
    if sent["do"] == "strike":
        person = evening_changes.find(event, who)
        return event if person is None else changes.strike_off(event, person)
    event, (person,) = enlisted(event, who)
    if sent["do"] == "rename":
        return changes.rename(event, person, expect(str, "name", sent.get("name")))
    return replace(event, away=event.away | {person} if sent.get("away") else event.away - {person})


def _of_a_match(sent: Sent, event: Event, results: Results) -> Event:
    """Apply a change to one of the evening's matches.

    "take_out" removes it from the evening, and "drop" does so only if it has not begun. "void" says
    whether it is left out of the money if it is stopped early. "seat" says which person one of its
    players really was.
    """
    match = read_id(sent.get("match"))
    if sent["do"] == "take_out":
        return evening_changes.take_out(event, match)
    if sent["do"] == "drop":
        return evening_changes.drop_unless_begun(event, results, match)
    if sent["do"] == "void":
        return evening_changes.set_void(event, match, void=sent.get("void") is True)
    player = expect(int, "player", sent.get("player"))
    return evening_changes.give_seat(event, match, player, read_who(sent.get("who")))


def applied(sent: Sent, event: Event, results: Results) -> Event:
    """Return the evening with the change applied.

    A new match is not handled here, as it also needs storing.
    """
    match sent.get("do"):
        case "person" | "rename" | "strike":
            return _of_a_person(sent, event)
        case "take_out" | "drop" | "void" | "seat":
            return _of_a_match(sent, event, results)
        case "pay":
            named = (read_who(sent.get(key)) for key in ("from", "to"))
            event, (payer, payee) = enlisted(event, *named)
            id, amount = read_id(sent.get("payment")), read_amount(sent.get("amount"))
            # `seen` has the ids of the payments that the phone knew. A payment just like one that
            # it did not know is taken for a second record of that one, until someone decides.
            seen = sent.get("seen")  # A change that has waited since version 2.1 lacks it.
            known = None if seen is None else set(map(read_id, expect(list, "seen", seen)))
            return evening_changes.pay(event, Paid(id, payer, payee, amount), known)
        case "decide":  # Answer whether such a second record is really the same payment.
            id = read_id(sent.get("payment"))
            return evening_changes.decide(event, id, is_same=sent.get("isSame") is True)
        case "take_back":
            return evening_changes.take_back(event, read_id(sent.get("payment")))
        case "rules":
            # `but` makes a copy of the rules with these changed.
            rules = event.rules.but(expect(dict, "rules", sent.get("rules")))
            return changes.checked(replace(event, rules=rules))
        case "end":
            return replace(event, ended=sent.get("ended") is True)
    raise bad_request()


def overrules(sent: Sent, before: Event, after: Event) -> bool:
    """Whether a change has replaced something other than what its phone saw there.

    `was` has the rules, or the person in the seat, that the phone saw.
    """
    if sent["do"] == "rules":
        seen = STANDARD.but(expect(dict, "was", sent.get("was"))).plain()
        old, new = before.rules.plain(), after.rules.plain()
        return any(seen[key] != old[key] != new[key] for key in seen)
    if before == after or sent["do"] not in {"rename", "seat"}:
        return False
    if sent["do"] == "rename":
        who = read_who(sent["who"])
        person = evening_changes.find(before, who)
        return person is not None and name_key(before.players[person]) != name_key(who.name)
    # The change altered the evening, so its match is there. `or 0` is only for the type checker.
    (table,) = before.stages[before.position_of(sent["match"]) or 0].tables
    player = expect(int, "player", sent["player"])
    return evening_changes.find(before, read_who(sent.get("was"))) != table.people[player]
