"""The routes for an event's organiser, who has its edit key, the secret in its link.

An event is an evening, a tournament or a league. It is played in stages, each of one or more
tables. A league's stage is a week. A slip is the paper with a table's link. A person is an index
into the event's list of names.

Each form is turned into a named `Change`. A form's `base` is the revision that its page showed, and
its `submission_id` makes a repeat change nothing. The templates call the stored event `running`.
"""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from calculator.events import changes
from calculator.events.changes import Change
from calculator.events.competitions import seating
from calculator.events.competitions.competition import Competition
from calculator.events.evenings.evening import Evening
from calculator.events.event import Event
from calculator.events.leagues.league import League
from calculator.events.tournaments.plan import steps
from calculator.events.tournaments.tournament import Tournament
from calculator.scoring.errors import N_, Refusal
from calculator.storage.club import links
from calculator.storage.database.schema import new_key
from calculator.storage.events import events, organising
from calculator.storage.events.changing import Outcome
from calculator.storage.events.events import StoredEvent
from calculator.web.common import cookie
from calculator.web.common.announcing import to_match
from calculator.web.common.errors import bad_request, not_found, status_of
from calculator.web.common.event_changes import change_event
from calculator.web.common.forms import Form
from calculator.web.common.rules_form import RulesForm
from calculator.web.common.services import db
from calculator.web.events.forms import PeopleForm, chosen, number_in, pasted_entrants, wishes
from calculator.web.events.views import as_a_competition, evening_page, of_kind
from calculator.wording.language import _, listed, worded

pages = Blueprint("organising", __name__, url_prefix="/e/<key>")


def _to(page: str, key: str) -> Response:
    return redirect(url_for(page, key=key), 303)


def _tell_of_slips(outcome: Outcome) -> None:
    """Tell the organiser which tables need new slips, and which can keep theirs."""
    if outcome.new:
        said = N_("These tables have new links, and need new slips: %(tables)s.")
        flash(_(said, tables=", ".join(map(str, outcome.new))))
    if outcome.as_before:
        said = N_(
            "These tables have an earlier seating again, so only that earlier slip works: "
            "%(tables)s."
        )
        flash(_(said, tables=", ".join(map(str, outcome.as_before))))


def _save(key: str, form: Form, read: Callable[[], Change]) -> bool:
    """Apply the change that `read` finds in a form. If it is refused, mark the form."""
    try:
        change = read()
        outcome = change_event(
            key, change, base=form.base, request_id=form.submission_id, today=form.day
        )
    except Refusal as refusal:
        # Only a conflict (409) or a broken rule (422) is shown on the form.
        if status_of(refusal) not in {409, 422}:
            raise
        form.refuse(refusal)
        return False
    _tell_of_slips(outcome)
    return True


def _press(key: str, read: Callable[[], Change]) -> bool:
    """Apply a button's change. A refusal is shown on the next page, as nothing typed is lost."""
    form = Form()
    is_saved = _save(key, form, read)
    if not is_saved:
        flash(" ".join(form.form_errors))
    return is_saved


def _to_edit(key: str) -> Event:
    return events.find_alone(db(), key, to_edit=True)


def _start_a_match(key: str, evening: Evening) -> ResponseReturnValue:
    """Start an evening's next match with the people in `plays`, or else those whose turn it is.

    No page of ours has this form or the one for `/paid`. Both addresses are documented.
    """
    people = [chosen(evening, number) for number in request.form.getlist("plays")]
    try:
        outcome = change_event(key, changes.StartMatch(people), request_id=Form().submission_id)
    except Refusal as refusal:
        # Only a broken rule (422) is shown on the evening's page.
        if status_of(refusal) != 422:
            raise
        flash(worded(refusal))
        return _to("events.show", key)
    started = events.find(db(), key).matches.get(outcome.started)
    return to_match(started.key) if started else _to("events.show", key)


@pages.post("/next")
def advance(key: str) -> ResponseReturnValue:
    """Start an evening's next match, or close the open stage and seat the next."""
    event = _to_edit(key)
    if isinstance(event, Evening):
        return _start_a_match(key, event)
    _press(key, changes.Advance)
    return _to("events.show", key)


@pages.post("/undraw")
def undraw(key: str) -> ResponseReturnValue:
    """Undo the seating of the newest stage."""
    event = as_a_competition(_to_edit(key))
    absent = event.names(event.absent) if isinstance(event, League) else ()
    if _press(key, changes.UndoSeating) and absent:
        words = N_("The week’s absences and guests are undone too. Mark them again: %(names)s.")
        flash(_(words, names=listed(absent)))
    return _to("events.show", key)


@pages.post("/stages/<int:number>/reopen")
def reopen(key: str, number: int) -> ResponseReturnValue:
    if not 1 <= number <= len(as_a_competition(_to_edit(key)).stages):
        raise not_found()
    _press(key, partial(changes.ReopenStage, number - 1))
    return _to("events.show", key)


def _change_of_people(form: PeopleForm, event: Competition) -> Change:
    """Read the change that the pressed button of the People page stands for."""
    who = chosen(event, form.person.data)
    match request.form.get("action"):
        case "add":
            return changes.AddPeople(pasted_entrants(form.players.data).names)
        case "away":
            return changes.Leave(who)
        case "back":
            event.must_be_listed(who.name)  # Otherwise it would be taken for a new name.
            return changes.Arrive(who)
        case "strike":
            return changes.StrikeOff(who)
        case "rename":
            return changes.Rename(who, form.name.data or "")
        case "absent" if isinstance(event, League):
            return changes.MarkAbsent(who, form.guest.data or "")
        case "swap":
            return changes.SwapSeats(who, chosen(event, form.other.data))
    raise bad_request()


def _tell_what_follows(before: Competition, stored: StoredEvent) -> None:
    """Say what a change of people has done that the event's page does not show."""
    after = as_a_competition(stored.event)
    for table in after.stages[-1].tables if after.stages else ():
        is_playing = not stored.report.results[table.match].result.finished
        for person in (after.away - before.away).intersection(table.people):
            if is_playing:
                said = N_(
                    "%(name)s’s table has begun, so it keeps their seat. Play on, or stop it."
                )
                flash(_(said, name=after.players[person]))
    if isinstance(before, League) and isinstance(after, League):
        seated = len(after.stages)
        if after.fixtures[seated:] != before.fixtures[seated:]:
            flash(_("The fixtures have changed. Print them again."))


@pages.route("/people", methods=["GET", "POST"])
def people(key: str) -> ResponseReturnValue:
    """Show or change who takes part. The app changes an evening's through `evenings.change`."""
    form = PeopleForm()
    if form.is_submitted():
        before = as_a_competition(_to_edit(key))
        if _save(key, form, partial(_change_of_people, form, before)):
            _tell_what_follows(before, events.find(db(), key))
            return _to("events.show", key)
    stored = events.find(db(), key, to_edit=True)
    if not isinstance(stored.event, Competition):
        return evening_page(stored)
    # People can be moved if their table has not begun, or if they wait for one.
    movable = seating.movable(stored.event, stored.report.results)
    page = render_template("events/people.html", running=stored, form=form, movable=movable)
    return page, form.status


def _change_of_plan(event: Competition) -> Change:
    """Read the plan's form: a tournament's stages, or how many of a league's weeks count."""
    if isinstance(event, Tournament):
        return changes.ChangePlan(wishes(event))
    return changes.SetBestWeeks(number_in("best_weeks"))


@pages.route("/plan", methods=["GET", "POST"])
def stages(key: str) -> ResponseReturnValue:
    """Show or change the plan."""
    stored = events.find(db(), key, to_edit=True)
    event = as_a_competition(stored.event)
    form = Form()
    if form.is_submitted() and _save(key, form, partial(_change_of_plan, event)):
        return _to(".stages", key)
    return render_template(f"events/{event.kind}/plan.html", running=stored, form=form), form.status


@pages.route("/stages/<int:number>/rules", methods=["GET", "POST"])
def rules(key: str, number: int) -> ResponseReturnValue:
    """Show or change the rules of a tournament's stage that is not yet seated."""
    stored = events.find(db(), key, to_edit=True)
    tournament = of_kind(stored.event, Tournament)
    planned = steps(tournament)
    if not len(tournament.stages) < number <= len(planned):
        return _to(".stages", key)
    form = RulesForm(planned[number - 1].rules)
    new_rules = form.rules() if form.is_submitted() else None
    if new_rules and _save(key, form, partial(changes.ChangeStageRules, number - 1, new_rules)):
        return _to(".stages", key)
    page = render_template("events/tournament/rules.html", running=stored, form=form, number=number)
    return page, form.status


def _change_of_payments(evening: Evening) -> Change:
    """Read the payment in the request's form, and give it a random id. Or read one to take back."""
    if id := request.form.get("take_back"):
        return changes.TakeBackPayment(id)
    payer = chosen(evening, request.form.get("payer"))
    payee = chosen(evening, request.form.get("payee"))
    return changes.RecordPayment(new_key(), payer, payee, number_in("amount") or 0)


@pages.post("/paid")
def paid(key: str) -> ResponseReturnValue:
    """Record a payment of an evening, whose amount is in hundredths, or take one back."""
    _press(key, partial(_change_of_payments, of_kind(_to_edit(key), Evening)))
    return _to("events.show", key)


@pages.post("/new-links")
def replace_links(key: str) -> ResponseReturnValue:
    new = cookie.replace_link(key, partial(links.replace_of_event, db()), Form().submission_id)
    flash(_("The old links no longer work. Share the new ones."))
    return _to("events.share", new)


@pages.post("/remove")
def remove(key: str) -> ResponseReturnValue:
    organising.remove(db(), key, Form().submission_id)
    flash(_("Removed. The matches that were played stay in the club."))
    return redirect(url_for("home.index"), 303)
