"""The routes for an event's organiser, who has its edit key, the secret in its link.

An event is an evening, a tournament or a league. It is played in stages, each of one or more
tables. A league's stage is a week. A slip is the paper with a table's link. A person is an index
into the event's list of names.

Each form is turned into a named `Change`. A form's `base` is the revision that its page showed, and
its `submission_id` makes a repeat change nothing. The templates call the stored event `running`.
"""

from functools import partial

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.events import changes
from calculator.events.changes import Change
from calculator.events.competitions.competition import Competition
from calculator.events.evenings.evening import Evening
from calculator.events.leagues.league import League
from calculator.events.tournaments.plan import steps
from calculator.events.tournaments.tournament import Tournament
from calculator.scoring.errors import N_, Refusal
from calculator.storage.club import links
from calculator.storage.database.schema import KEY, new_key
from calculator.storage.events import events, organising
from calculator.web.common import cookie
from calculator.web.common.announcing import to_match
from calculator.web.common.errors import not_found, status_of
from calculator.web.common.event_changes import change_event
from calculator.web.common.forms import Form
from calculator.web.common.rules_form import RulesForm
from calculator.web.common.services import db
from calculator.web.events.forms import chosen, number_in, wishes
from calculator.web.events.saving import press, save, to_edit, to_page
from calculator.web.events.views import as_a_competition, of_kind
from calculator.wording.language import _, worded

pages = Blueprint("organising", __name__, url_prefix="/e/<key>")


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
        return to_page("events.show", key)
    started = events.find(db(), key).matches.get(outcome.started)
    return to_match(started.key) if started else to_page("events.show", key)


@pages.post("/next")
def advance(key: str) -> ResponseReturnValue:
    """Start an evening's next match, or close the open stage and seat the next."""
    event = to_edit(key)
    if isinstance(event, Evening):
        return _start_a_match(key, event)
    press(key, partial(changes.Advance, postpone="postpone" in request.args))
    return to_page("events.show", key)


@pages.post("/undraw")
def undraw(key: str) -> ResponseReturnValue:
    """Undo the seating of the newest stage."""
    as_a_competition(to_edit(key))
    press(key, changes.UndoSeating)
    return to_page("events.show", key)


@pages.post("/stages/<int:number>/reopen")
def reopen(key: str, number: int) -> ResponseReturnValue:
    """Open a closed stage again. With `?match=KEY`, go back to that match afterwards."""
    if not 1 <= number <= len(as_a_competition(to_edit(key)).stages):
        raise not_found()
    # Reopening loses nothing, so it holds for whichever revision is the newest.
    change_event(key, changes.ReopenStage(number - 1), request_id=Form().submission_id)
    match = request.args.get("match", "")
    return to_match(match) if KEY.fullmatch(match) else to_page("events.show", key)


def _change_of_plan(event: Competition) -> Change:
    """Read a form of the plan: a tournament's stages, or a league's weeks or best weeks."""
    if isinstance(event, Tournament):
        return changes.ChangePlan(wishes(event))
    if "weeks" in request.form:
        return changes.SetWeeks(number_in("weeks"))
    return changes.SetBestWeeks(number_in("best_weeks"))


def _saved(event: Competition) -> str:
    """Say what the plan is now."""
    if not isinstance(event, League):
        return _("Saved.")
    said = [_("Saved."), _("The league has the weeks 1 to %(high)s.", high=len(event.fixtures))]
    if event.best_weeks:
        best = N_("Only each player’s best %(count)s weeks count. The others are in brackets.")
        said.append(_(best, count=event.best_weeks))
    return " ".join(said)


@pages.route("/plan", methods=["GET", "POST"])
def stages(key: str) -> ResponseReturnValue:
    """Show or change a tournament's stages, or a league's season."""
    stored = events.find(db(), key, to_edit=True)
    event = as_a_competition(stored.event)
    form = Form()
    read = partial(_change_of_plan, event)
    if form.is_submitted() and save(key, form, read):
        flash(_saved(as_a_competition(to_edit(key))))
        return to_page(".stages", key)
    return render_template(f"events/{event.kind}/plan.html", running=stored, form=form), form.status


@pages.post("/table-size/<int:size>")
def set_table_size(key: str, size: int) -> ResponseReturnValue:
    if press(key, partial(changes.SetTableSize, size)) and isinstance(to_edit(key), League):
        flash(_("The fixtures have changed. Print them again."))
    return to_page("events.show", key)


@pages.route("/stages/<int:number>/rules", methods=["GET", "POST"])
def rules(key: str, number: int) -> ResponseReturnValue:
    """Show or change the rules of a tournament's stage that is not yet seated."""
    stored = events.find(db(), key, to_edit=True)
    tournament = of_kind(stored.event, Tournament)
    planned = steps(tournament)
    if not len(tournament.stages) < number <= len(planned):
        return to_page(".stages", key)
    form = RulesForm(planned[number - 1].rules)
    new_rules = form.rules() if form.is_submitted() else None
    if new_rules and save(key, form, partial(changes.ChangeStageRules, number - 1, new_rules)):
        return to_page(".stages", key)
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
    press(key, partial(_change_of_payments, of_kind(to_edit(key), Evening)))
    return to_page("events.show", key)


@pages.post("/new-links")
def replace_links(key: str) -> ResponseReturnValue:
    new = cookie.replace_link(key, partial(links.replace_of_event, db()), Form().submission_id)
    flash(_("The old links no longer work. Share the new ones."))
    return to_page("events.share", new)


@pages.post("/remove")
def remove(key: str) -> ResponseReturnValue:
    organising.remove(db(), key, Form().submission_id)
    flash(_("Removed. The matches that were played stay in the club."))
    return redirect(url_for("home.index"), 303)
