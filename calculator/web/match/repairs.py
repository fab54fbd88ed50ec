"""Repairing a match: its names, its seats and its rules."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from calculator.storage.matches import matches
from calculator.web.common.saving import as_opened
from calculator.web.common.services import db
from calculator.web.match.repair_forms import DetailsForm, NewRulesForm, SeatsForm

pages = Blueprint("repairs", __name__, url_prefix="/m/<key>")


@pages.route("/<any(details, seats):name>", methods=["GET", "POST"])
def repair(key: str, name: str) -> ResponseReturnValue:
    stored = matches.find(db(), key, to_edit=True)
    form = (DetailsForm if name == "details" else SeatsForm)(as_opened(stored))
    if form.is_submitted() and (done := form.save(stored, form.changes)):
        return done
    return render_template(f"match/{name}.html", stored=stored, form=form), form.status


@pages.route("/rules", methods=["GET", "POST"])
def rules(key: str) -> ResponseReturnValue:
    stored = matches.find(db(), key, to_edit=True)
    form = NewRulesForm(stored)
    if form.is_submitted() and (done := form.save(stored, form.confirmed_changes())):
        return done
    return render_template("match/rules.html", stored=stored, form=form), form.status
