"""The routes for an event's organiser, who has its edit key, the secret in its link.

An event is an evening, a tournament or a league. It is played in stages, each of one or more
tables. A league's stage is a week. A slip is the paper with a table's link. A person is an index
into the event's list of names.

A `Change` is a function that is given the event and its matches' results, and returns the changed
event. A form's `base` is the revision that its page showed, and its `submission_id` makes a repeat
change nothing. The templates call the stored event `running`.
"""

from dataclasses import replace
from functools import partial

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from calculator.events import changes
from calculator.events.competitions import seating
from calculator.events.competitions import stages as running
from calculator.events.evenings import changing as evening_changes
from calculator.events.event import Event, Paid, Results
from calculator.events.leagues import running as league
from calculator.events.tournaments import plan
from calculator.scoring.errors import N_, Refusal
from calculator.storage.club import links
from calculator.storage.database.schema import new_key
from calculator.storage.events import evenings, events, organising
from calculator.storage.events.event_tables import Slips
from calculator.storage.events.events import StoredEvent
from calculator.storage.events.organising import Change
from calculator.web.common import cookie
from calculator.web.common.announcing import to_match
from calculator.web.common.errors import bad_request, not_found, status_of
from calculator.web.common.forms import Form, whole
from calculator.web.common.organising import change_people
from calculator.web.common.rules_form import RulesForm
from calculator.web.common.services import db
from calculator.web.events.forms import PeopleForm, number_in, pasted_entrants, wishes
from calculator.web.events.views import evening_page
from calculator.wording.language import _, listed, worded

pages = Blueprint("organising", __name__, url_prefix="/e/<key>")


def _to(page: str, key: str) -> Response:
    return redirect(url_for(page, key=key), 303)


def _tell_of(slips: Slips) -> None:
    """Tell the organiser which tables need new slips, and which can keep theirs."""
    new, as_before = (", ".join(map(str, numbers)) for numbers in slips)
    if new:
        flash(_("These tables have new links, and need new slips: %(tables)s.", tables=new))
    if as_before:
        said = N_("These tables have the same players as before, so their slips work: %(tables)s.")
        flash(_(said, tables=as_before))


def _save(key: str, form: Form, change: Change) -> StoredEvent | None:
    """Apply a form's change and return the event.

    If it is refused, mark the form and return None.
    """
    try:
        slips = change_people(key, change, form.base, form.submission_id, form.day)
    except Refusal as refusal:
        # Only a conflict (409) or a broken rule (422) is shown on the form.
        if status_of(refusal) not in {409, 422}:
            raise
        form.refuse(refusal)
        return None
    _tell_of(slips)
    return events.find(db(), key)


def _press(key: str, change: Change) -> StoredEvent | None:
    """Apply a button's change. A refusal is shown on the next page, as nothing typed is lost."""
    if not (stored := _save(key, form := Form(), change)):
        flash(" ".join(form.form_errors))
    return stored


def _of_kind(key: str, *kinds: str) -> StoredEvent:
    """Find an event to change. One of any other kind is not found."""
    if (stored := events.find(db(), key, to_edit=True)).event.kind not in kinds:
        raise not_found()
    return stored


def _start_a_match(stored: StoredEvent) -> ResponseReturnValue:
    """Start an evening's next match with the people in `plays`, or else those whose turn it is."""
    form, chosen = Form(), [whole(text) for text in request.form.getlist("plays")]
    try:
        id = evenings.start_match(db(), stored.key, chosen, form.submission_id)
    except Refusal as refusal:
        # Only a broken rule (422) is shown on the evening's page.
        if status_of(refusal) != 422:
            raise
        flash(worded(refusal))
        return _to("events.show", stored.key)
    started = events.find(db(), stored.key).matches.get(id)
    return to_match(started.key) if started else _to("events.show", stored.key)


@pages.post("/next")
def advance(key: str) -> ResponseReturnValue:
    """Start an evening's next match, or close the open stage and seat the next."""
    if (stored := events.find(db(), key, to_edit=True)).report.is_evening:
        return _start_a_match(stored)
    _press(key, changes.advance)
    return _to("events.show", key)


@pages.post("/undraw")
def undraw(key: str) -> ResponseReturnValue:
    """Undo the seating of the newest stage."""
    event = _of_kind(key, "tournament", "league").event
    absent = event.names(league.absent(event)) if event.kind == "league" else ()
    if _press(key, running.undraw) and absent:
        words = N_("The week’s absences and guests are undone too. Mark them again: %(names)s.")
        flash(_(words, names=listed(absent)))
    return _to("events.show", key)


@pages.post("/stages/<int:number>/reopen")
def reopen(key: str, number: int) -> ResponseReturnValue:
    if not 1 <= number <= len(_of_kind(key, "tournament", "league").event.stages):
        raise not_found()
    _press(key, lambda event, _results: running.reopen(event, number - 1))
    return _to("events.show", key)


def _to_people(form: PeopleForm, event: Event, results: Results) -> Event:
    """Apply the change that the pressed button of the People page stands for."""
    match request.form.get("action"):
        case "add":
            return changes.add(event, results, pasted_entrants(form.players.data).names)
        case "away" | "back" as action:
            return changes.set_away(event, results, form.chosen(), action == "away")
        case "strike":  # Remove a name that was entered by mistake.
            return changes.strike_off(event, form.chosen())
        case "rename":
            return changes.rename(event, form.chosen(), form.name.data or "")
        case "absent" if event.kind == "league":
            return league.excuse(event, results, form.chosen(), form.guest.data or "")
        case "swap":
            for field in ("person", "other"):
                event.check_person(form.chosen(field))
            return seating.swap(event, results, form.chosen(), form.chosen("other"))
    raise bad_request()


def _tell_what_follows(before: StoredEvent, after: StoredEvent) -> None:
    """Say what a change of people has done that the event's page does not show."""
    event = after.event
    for table in event.stages[-1].tables if event.stages else ():
        is_playing = not after.report.results[table.match].result.finished
        for person in (event.away - before.event.away).intersection(table.people):
            if is_playing:
                said = N_(
                    "%(name)s’s table has begun, so it keeps their seat. Play on, or stop it."
                )
                flash(_(said, name=event.players[person]))
    to_come = slice(len(event.stages), None)
    if event.fixtures[to_come] != before.event.fixtures[to_come]:
        flash(_("The fixtures have changed. Print them again."))


@pages.route("/people", methods=["GET", "POST"])
def people(key: str) -> ResponseReturnValue:
    """Show or change who takes part. The app changes an evening's through `evenings.change`."""
    form = PeopleForm()
    if form.is_submitted():
        before = _of_kind(key, "tournament", "league")
        if after := _save(key, form, partial(_to_people, form)):
            _tell_what_follows(before, after)
            return _to("events.show", key)
    stored = events.find(db(), key, to_edit=True)
    if stored.report.is_evening:
        return evening_page(stored)
    event = stored.event
    choices = {
        "unseated": changes.may_be_struck_off(event),
        # People can be moved if their table has not begun, or if they wait for one.
        "movable": seating.movable(event, stored.report.results),
        "absent": league.absent(event) if stored.report.is_league else [],
    }
    return render_template("events/people.html", running=stored, form=form, **choices), form.status


def _replanned(event: Event, _results: Results) -> Event:
    """Apply the plan's form: a league's best weeks, or a tournament's stages.

    `best_weeks` is how many of each person's weeks count.
    """
    if event.kind == "league":
        return replace(event, best_weeks=number_in("best_weeks"))
    return plan.with_plan(event, wishes(event))


@pages.route("/plan", methods=["GET", "POST"])
def stages(key: str) -> ResponseReturnValue:
    """Show or change the plan."""
    stored, form = _of_kind(key, "tournament", "league"), Form()
    if form.is_submitted() and _save(key, form, _replanned):
        return _to(".stages", key)
    return render_template("events/plan.html", running=stored, form=form), form.status


@pages.route("/stages/<int:number>/rules", methods=["GET", "POST"])
def rules(key: str, number: int) -> ResponseReturnValue:
    """Show or change the rules of a tournament's stage that is not yet seated."""
    stored = _of_kind(key, "tournament")
    # `stages` are those that have been seated, and `steps` are all that are planned.
    if not len(stored.event.stages) < number <= len(stored.report.steps):
        return _to(".stages", key)
    form = RulesForm(stored.report.steps[number - 1].rules)
    chosen = form.rules() if form.is_submitted() else None
    if chosen and _save(
        key, form, lambda event, _results: plan.with_rules(event, number - 1, chosen)
    ):
        return _to(".stages", key)
    page = render_template("events/rules.html", running=stored, form=form, number=number)
    return page, form.status


def _paid(event: Event, _results: Results) -> Event:
    """Record the payment in the request's form, under a random id, or take one back."""
    if id := request.form.get("take_back"):
        return evening_changes.take_back_payment(event, id)
    payer, payee, amount = (number_in(name) or 0 for name in ("payer", "payee", "amount"))
    for person in (payer, payee):
        event.check_person(person)
    return evening_changes.pay(event, Paid(new_key(), payer, payee, amount))


@pages.post("/paid")
def paid(key: str) -> ResponseReturnValue:
    """Record a payment of an evening, whose amount is in hundredths, or take one back."""
    _of_kind(key, "evening")
    _press(key, _paid)
    return _to("events.show", key)


@pages.post("/new-links")
def replace_links(key: str) -> ResponseReturnValue:
    new = cookie.replace_link(key, partial(links.replace_of_event, db()), Form().submission_id)
    flash(_("The old links no longer work. Share the new ones."))
    return _to("events.share", new)


@pages.post("/remove")
def remove(key: str) -> ResponseReturnValue:
    organising.remove(db(), key, Form().submission_id)
    flash(_("Removed. The matches that were played stay in the scorebook."))
    return redirect(url_for("home.index"), 303)
