"""The rule `currency`: a sign that is shown with every amount, and changes none."""

import pytest

from calculator import score_match
from calculator.files import exports
from calculator.files.match_file import match_from_data
from calculator.files.scorebook_file import MatchRecord
from calculator.importing.reading import read_matches
from calculator.storage.matches import matches
from tests.helpers import WORKED, pdf_text


@pytest.mark.parametrize(
    ("typed", "chosen", "currency"),
    [
        ("500", "₹", "₹"),
        ("Rs 500", "", "Rs"),
        ("NRs 500", "", "NRs"),
        ("500/-", "", None),
        ("रु ५००/-", "Rs", "रु"),
    ],
)
def test_a_stake_is_read_as_people_write_money(phone, database, typed, chosen, currency):
    rules = matches.find(database, phone.start(stake=typed, currency=chosen).key).match.rules
    assert (rules.stake, rules.currency) == (500, currency)


@pytest.mark.parametrize("typed", ["5k", "2 lakh", "Rs"])
def test_a_word_that_may_change_the_amount_is_refused(phone, typed):
    assert "whole number" in phone.start(stake=typed).error_beside("stake")


def test_a_refused_form_shows_the_currency_once(phone):
    page = phone.start(stake="Rs 500", currency="Rs", rounds="0")
    assert page.all("#options > summary")[0].endswith("Stake Rs 500")


def test_it_is_on_the_page_and_on_the_sheet(phone, pango):
    page = phone.start(stake="Rs 10").play(WORKED["rounds"])
    for text in (page.text, pdf_text(page.follow("Print the score sheet").data)):
        assert "Chandra pays Rs 30 to Asha" in " ".join(text.split())


def test_it_changes_no_amount():
    result = score_match(WORKED | {"rules": {"stake": 10, "currency": "₹"}})
    assert result["settlement"] == [60, -10, -30, -20]


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
@pytest.mark.parametrize("currency", ["Rs", "৳", "=1", "10", "null"])
def test_it_comes_back_from_a_file(kind, currency):
    match = match_from_data(WORKED | {"rules": {"stake": 10, "currency": currency}})
    (read,) = read_matches(exports.match_file(MatchRecord(match), kind))
    assert read.match.rules == match.rules
