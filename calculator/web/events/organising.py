"""What the organiser does."""

from functools import partial

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from calculator.events import changes, evening, plan, tournament
from calculator.events.event import Event, Results
from calculator.game.errors import Refusal
from calculator.storage import events, links, organising
from calculator.storage.events import StoredEvent
from calculator.storage.organising import Change
from calculator.web.common import cookie
from calculator.web.common.announcing import to_match
from calculator.web.common.errors import bad_request, not_found, status_of
from calculator.web.common.forms import Form, whole
from calculator.web.common.rules_form import RulesForm
from calculator.web.common.services import db
from calculator.web.events.forms import PeopleForm, pasted_entrants, wishes
from calculator.wording.language import _

pages = Blueprint("organising", __name__, url_prefix="/e/<key>")


def _to(page: str, key: str) -> Response:
    return redirect(url_for(page, key=key), 303)


def _save(key: str, form: Form, change: Change) -> StoredEvent | None:
    """None if the form must be shown again, with its message."""
    try:
        reseated = organising.change(db(), key, change, form.base, form.submission_id, form.day)
    except Refusal as refusal:
        if status_of(refusal) not in {409, 422}:
            raise
        form.refuse(refusal)
        return None
    if reseated:
        tables = ", ".join(map(str, reseated))
        flash(_("These tables have new links, and need new slips: %(tables)s.", tables=tables))
    return events.find(db(), key)


def _press(key: str, change: Change) -> StoredEvent | None:
    """A button has nothing typed to keep, so its refusal is shown on the event's page."""
    if not (stored := _save(key, form := Form(), change)):
        flash(" ".join(form.form_errors))
    return stored


def _tournament(key: str) -> StoredEvent:
    if (stored := events.find(db(), key, to_edit=True)).report.is_evening:
        raise not_found()
    return stored


def _advance(event: Event, results: Results) -> Event:
    chosen = [whole(text) for text in request.form.getlist("plays")]
    if event.kind != "evening" or not chosen:
        return changes.advance(event, results)
    return evening.seat(event, results, [person for person in event.present if person in chosen])


@pages.post("/next")
def advance(key: str) -> ResponseReturnValue:
    if (stored := _press(key, _advance)) and stored.report.is_evening:
        return to_match(stored.matches[stored.event.tables[-1].match].key)
    return _to("events.show", key)


@pages.post("/undraw")
def undraw(key: str) -> ResponseReturnValue:
    _tournament(key)
    _press(key, tournament.undraw)
    return _to("events.show", key)


@pages.post("/stages/<int:number>/reopen")
def reopen(key: str, number: int) -> ResponseReturnValue:
    if not 1 <= number <= len(_tournament(key).event.stages):
        raise not_found()
    _press(key, lambda event, _results: tournament.reopen(event, number - 1))
    return _to("events.show", key)


def _to_people(form: PeopleForm, event: Event, results: Results) -> Event:
    match request.form.get("action"):
        case "add":
            return changes.add(event, results, pasted_entrants(form.players.data).names)
        case "away" | "back" as action:
            return changes.set_away(event, results, form.chosen(), action == "away")
        case "strike":
            return changes.strike_off(event, form.chosen())
        case "rename":
            return changes.rename(event, form.chosen(), form.name.data or "")
        case "swap" if event.kind == "tournament":
            for field in ("person", "other"):
                event.check_person(form.chosen(field))
            return tournament.swap(event, results, form.chosen(), form.chosen("other"))
    raise bad_request()


@pages.route("/people", methods=["GET", "POST"])
def people(key: str) -> ResponseReturnValue:
    form = PeopleForm()
    if form.is_submitted() and _save(key, form, partial(_to_people, form)):
        return _to("events.show", key)
    stored = events.find(db(), key, to_edit=True)
    unseated = changes.may_be_struck_off(stored.event)
    page = render_template("events/people.html", running=stored, form=form, unseated=unseated)
    return page, form.status


@pages.route("/plan", methods=["GET", "POST"])
def stages(key: str) -> ResponseReturnValue:
    stored, form = _tournament(key), Form()
    if form.is_submitted() and _save(key, form, lambda e, _results: plan.with_plan(e, wishes(e))):
        return _to(".stages", key)
    return render_template("events/plan.html", running=stored, form=form), form.status


@pages.route("/stages/<int:number>/rules", methods=["GET", "POST"])
def rules(key: str, number: int) -> ResponseReturnValue:
    stored = _tournament(key)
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
