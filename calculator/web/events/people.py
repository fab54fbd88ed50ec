"""The organiser's list of who takes part in a tournament or a league.

`key` is the secret in the organiser's link. A person is an index into the event's list of names.
Each person's row has its own forms, which name them in `person` and say what to do in `action`.
"""

from functools import partial

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events import changes
from calculator.events.changes import Change
from calculator.events.competitions import seating
from calculator.events.competitions.competition import Competition
from calculator.events.leagues.league import League
from calculator.scoring.errors import N_
from calculator.scoring.text import name_key
from calculator.storage.club import roll
from calculator.storage.events import events
from calculator.storage.events.events import StoredEvent
from calculator.web.common import cookie
from calculator.web.common.errors import bad_request
from calculator.web.common.forms import whole
from calculator.web.common.services import db
from calculator.web.events.forms import PeopleForm, chosen
from calculator.web.events.saving import save, to_edit
from calculator.web.events.views import as_a_competition, evening_page
from calculator.wording.language import _
from calculator.wording.people import where_everyone_is

pages = Blueprint("people", __name__, url_prefix="/e/<key>")

_ROWS_ON_A_PAGE = 50


def _change_of_people(form: PeopleForm, event: Competition, names: tuple[str, ...]) -> Change:
    """Read the change that the pressed button stands for. `names` are those to add."""
    who = chosen(event, form.person.data)
    week = whole(form.week.data)
    position = None if week is None else week - 1
    match request.form.get("action"):
        case "add":
            return changes.AddPeople(names)
        case "away":
            return changes.Leave(who)
        case "back" if position is not None:
            return changes.MarkPresent(who, position)
        case "back":
            event.must_be_listed(who.name)  # Otherwise it would be taken for a new name.
            return changes.Arrive(who)
        case "strike":
            return changes.StrikeOff(who)
        case "rename":
            return changes.Rename(who, form.name.data or "")
        case "absent" if isinstance(event, League):
            return changes.MarkAbsent(who, form.guest.data or "", position)
        case "swap":
            return changes.SwapSeats(who, chosen(event, form.other.data))
    raise bad_request()


def _tell_what_follows(before: Competition, stored: StoredEvent, person: int | None) -> None:
    """Say where the changed person is now, and what else the change has done."""
    after = as_a_competition(stored.event)
    is_the_same_list = len(after.players) >= len(before.players)
    if person is not None and person in after.listed and is_the_same_list:
        flash(f"{after.players[person]}: {where_everyone_is(after)[person]}")
    for table in after.stages[-1].tables if after.stages else ():
        is_playing = not stored.report.results[table.match].result.finished
        for leaver in (after.away - before.away).intersection(table.people):
            if is_playing:
                said = N_(
                    "%(name)s’s table has begun, so it keeps their seat. Play on, or stop it."
                )
                flash(_(said, name=after.players[leaver]))
    if isinstance(before, League) and isinstance(after, League):
        seated = len(after.stages)
        if after.fixtures[seated:] != before.fixtures[seated:]:
            flash(_("The fixtures have changed. Print them again."))


def _other_members(stored: StoredEvent) -> list[str]:
    """The club's members who are not in the event, if this browser has the club's own link."""
    book = cookie.known_scorebook(stored.scorebook_id)
    taking_part = set(map(name_key, stored.event.names(stored.event.members)))
    return [name for name in roll.names_of(db(), book) if name_key(name) not in taking_part]


def _page_of_people(stored: StoredEvent, form: PeopleForm) -> str:
    event = as_a_competition(stored.event)
    wanted = name_key(request.args.get("name", ""))
    by_name = sorted(event.listed, key=lambda person: name_key(event.players[person]))
    found = [person for person in by_name if wanted in name_key(event.players[person])]
    return render_template(
        "events/people.html",
        running=stored,
        form=form,
        everyone=by_name,
        shown=found[:_ROWS_ON_A_PAGE],
        not_shown=len(found[_ROWS_ON_A_PAGE:]),
        is_long=len(by_name) > _ROWS_ON_A_PAGE,
        states=where_everyone_is(event),
        # People can be moved if their table has not begun, or if they wait for one.
        movable=set(seating.movable(event, stored.report.results)),
        members=_other_members(stored),
    )


@pages.route("/people", methods=["GET", "POST"])
def show(key: str) -> ResponseReturnValue:
    """Show or change who takes part. The app changes an evening's through `evenings.change`."""
    form = PeopleForm()
    if form.is_submitted():
        before = as_a_competition(to_edit(key))
        names = form.names()  # It is None if a pasted list must first be checked.
        if names is not None and save(key, form, partial(_change_of_people, form, before, names)):
            _tell_what_follows(before, events.find(db(), key), whole(form.person.data))
            return redirect(url_for(".show", key=key, name=request.args.get("name")), 303)
    stored = events.find(db(), key, to_edit=True)
    if not isinstance(stored.event, Competition):
        return evening_page(stored)
    return _page_of_people(stored, form), form.status
