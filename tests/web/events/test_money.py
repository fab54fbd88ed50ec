"""An evening's cash, and the matches that are added to it or taken out."""

from contextlib import closing

import pytest

from calculator.settings import Settings
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.database.upgrade import open_database
from calculator.storage.events import evenings
from calculator.web.app import create_app
from tests.helpers import NAMES, WORKED, pdf_text
from tests.phone import Phone
from tests.scorebook import Club, one_round
from tests.web.events.running import ROUND, SIX, Running
from tests.web.events.test_in_files import bring, events_of

ONE_MATCH = {"Asha": 60, "Bikash": -10, "Chandra": -20, "Deepa": -30}


@pytest.fixture
def club(phone):
    return Club(phone)


@pytest.fixture
def evening(phone, club):
    return Running(phone, "evening", NAMES, club.key, stake=10).next().play()


def outside(club, names=("deepa", "Esha", "ASHA", "Bikash"), **details):
    return club.add(
        one_round(list(names), **ROUND[4]) | {"rules": {"rounds": 1, "stake": 10}} | details
    )


def test_cash_changes_what_is_due_and_not_what_was_won(evening):
    for _twice in range(2):
        state = evening.pay("deepa", "Bikash", 12.5, request_id="cash").json
    assert evening.figures("balance") == ONE_MATCH
    assert evening.figures("due") == ONE_MATCH | {"Deepa": -17.5, "Bikash": -22.5}
    assert {each["from"]: each["amount"] for each in state["payments"]} == {
        "Bikash": 22.5,
        "Chandra": 20,
        "Deepa": 17.5,
    }
    (paid,) = state["paid"]
    assert paid == {"id": paid["id"], "from": "Deepa", "to": "Bikash", "amount": 12.5}
    for _twice in range(2):
        assert evening.ask(f"payments/{paid['id']}", "DELETE").json["paid"] == []
    assert evening.ask("payments/other", "DELETE").status_code == 404


@pytest.mark.parametrize(
    ("payment", "words"),
    [
        (("Asha", "asha", 5), "two different people"),
        (("Asha", "Zed", 5), "Nobody here is called “Zed”"),
        *((("Asha", "Deepa", n), "above zero") for n in (0, -5, 1.005, 1e13, "5", True)),
    ],
)
def test_a_bad_payment_is_refused(evening, payment, words):
    answer = evening.pay(*payment)
    assert (answer.status_code, words in answer.json["error"]["message"]) == (422, True)


def test_a_form_records_a_payment_and_takes_it_back(evening):
    evening.submit("/paid", payer=3, payee=0, amount=3000)
    (paid,) = evening.state["paid"]
    assert (paid["from"], paid["to"], paid["amount"]) == ("Deepa", "Asha", 30)
    evening.submit("/paid", take_back=paid["id"])
    assert len(evening.state["payments"]) == 3


def test_a_match_of_an_evening_tells_nobody_to_pay(evening, phone, pango):
    here = f"/m/{evening.tables[0]['edit_key']}"
    printed = pdf_text(phone.get(f"{here}/sheet.pdf").data)
    assert "carried to the evening" in printed
    assert " pays " not in printed + phone.get(here).text


def test_a_match_is_added_by_its_names_and_its_links_only_watch(evening, club, other_phone):
    key = outside(club)["edit_key"]
    for _twice in range(2):
        state = evening.ask("matches", key=key).json
    assert state["stages"][1]["tables"][0]["match"]["players"] == [
        "Deepa",
        "Esha",
        "Asha",
        "Bikash",
    ]
    assert evening.figures("balance") == {
        "Asha": 40,
        "Deepa": 30,
        "Esha": -10,
        "Chandra": -20,
        "Bikash": -40,
    }
    for page in ("", "/more", "/event", "/evening", "/record"):
        seen = other_phone.get(f"/m/{key}{page}")
        assert evening.key not in seen.path + seen.data.decode()
    assert other_phone.get(f"/m/{key}/event").key == state["watch_key"]
    body = {"id": "a" * 32, "request_id": "b" * 32, "first": key}
    body["event"] = {"players": NAMES, "day": "2026-01-17"}
    assert other_phone.client.post("/offline/evenings", json=body).status_code == 422


def test_what_cannot_be_added_is_refused(evening, club, phone, other_phone):
    deleted = outside(club)["edit_key"]
    phone.submit(f"/m/{deleted}/delete")
    keys = {
        Running(phone, "tournament", SIX, club.key).next().tables[0]["edit_key"]: 403,
        outside(club)["watch_key"]: 403,
        deleted: 422,
        outside(club, practice=True)["edit_key"]: 422,
        outside(Club(other_phone))["edit_key"]: 422,
        Running(phone, "evening", SIX, club.key).next().tables[0]["edit_key"]: 422,
        "0" * 32: 404,
    }
    assert {key: evening.ask("matches", key=key).status_code for key in keys} == keys
    assert Running(phone, "tournament", SIX).pay("Asha", "Esha", 1).status_code == 422


def test_a_match_that_is_taken_out_stays_in_the_scorebook_if_it_has_begun(evening, club):
    evening.next().play().next()
    for number in (3, 1):
        state = evening.ask(f"stages/{number}", "DELETE").json
    assert (evening.figures("balance"), club.board()["Asha"][:4]) == (ONE_MATCH, "2 2 ")
    assert state["stages"][0]["tables"][0]["match"]["title"] == "Match 1 · Cup"
    assert [club.page(shelf=s).all("#found li") for s in ("unfinished", "deleted")] == [[], []]
    assert evening.ask("stages/2", "DELETE").status_code == 404


def test_a_deleted_match_leaves_the_account_until_it_is_brought_back(evening, phone):
    page = phone.submit(f"/m/{evening.tables[0]['edit_key']}/delete")
    assert set(evening.figures("balance").values()) == {0}
    evening.change_person("rename", "Asha", name="Aasha")
    page.press("Bring it back")
    assert list(evening.figures("balance").items())[:2] == [("Aasha", 60), ("Bikash", -10)]


@pytest.mark.parametrize(("query", "won"), [("?void", 0), ("", 60)])
def test_stopping_early_counts_for_the_money_or_not(phone, query, won):
    evening = Running(phone, "evening", NAMES, stake=10, rounds=5).next().play()
    phone.submit(f"/m/{evening.tables[0]['edit_key']}/stop{query}")
    assert (evening.state["not_counted"], evening.figures("balance")["Asha"]) == ([], won)


def test_people_come_and_go_through_the_api(evening):
    evening.next().ask("people", name="Esha", present=True)
    evening.ask("people", name="asha", present=False)
    assert evening.tables[0]["match"]["players"] == ["Bikash", "Chandra", "Deepa", "Esha"]
    assert evening.ask("people", name="Asha", present=True).json["away"] == []
    assert evening.ask("people", name="Zed", present=False).status_code == 422


@pytest.mark.long
def test_six_matches_of_twelve_people_print_on_one_page(phone, club, pango):
    names = [*SIX, *(f"{name} K" for name in SIX)]
    evening = Running(phone, "evening", names, club.key, stake=10)
    for n in range(6):
        details = {"players": (names * 2)[2 * n :][:4], "played_on": f"2026-10-{20 + n}"}
        evening.ask(
            "matches", key=club.add(WORKED | details | {"rules": {"stake": 10}})["edit_key"]
        )
    sheet = evening.page("/sheet.pdf").data
    assert all(words in pdf_text(sheet) for words in ("1 / 1", "Match 6", "25 October 2026"))


@pytest.mark.long
def test_an_older_backup_or_file_brings_back_nothing_that_was_undone(
    evening, club, database, tmp_path
):
    id = evening.next().play().pay("Deepa", "Asha", 5).json["paid"][0]["id"]
    back_up(database, tmp_path / "file")
    older = club.page("/matches.json").data
    evening.ask(f"payments/{id}", "DELETE")
    before = evening.ask("stages/2", "DELETE").json
    restore(database, tmp_path / "file")
    assert "could not join" not in bring(club, older).text
    assert evening.state == before


@pytest.mark.long
@pytest.mark.parametrize("way", ["backup", "export"])
def test_a_copy_catches_up_and_keeps_its_own_payments(evening, club, database, tmp_path, way):
    settings = Settings(tmp_path / "there")
    with closing(open_database(settings)) as other:
        theirs = Club(there := Phone(create_app(settings, other)))

        def carry():
            if way == "export":
                bring(theirs, club.page("/matches.json").data)
                return events_of(theirs)[0]
            back_up(database, tmp_path / "file")
            restore(other, tmp_path / "file")
            return Running.at(there, evening.key)

        id = evening.next().play().pay("Deepa", "Asha", 5).json["paid"][0]["id"]
        carry().pay("Bikash", "Asha", 1)
        evening.ask(f"payments/{id}", "DELETE")
        evening.ask("stages/2", "DELETE")
        evening.pay("Chandra", "Asha", 20)
        assert carry().figures("due") == {"Asha": 39, "Bikash": -9, "Chandra": 0, "Deepa": -30}


def test_a_deleted_match_comes_back_in_its_place_and_with_no_money_if_it_had_none(phone, database):
    evening = Running(phone, "evening", NAMES, stake=10, rounds=2).next().play()
    first = evening.tables[0]["edit_key"]
    phone.submit(f"/m/{first}/stop?void")
    second = evening.next().tables[0]["edit_key"]
    for is_deleted in (True, False):
        evenings.set_deleted(database, first, is_deleted)
    tables = [stage["tables"][0] for stage in evening.state["stages"]]
    assert [table["edit_key"] for table in tables] == [first, second]
    assert [table["match"]["title"][:7] for table in tables] == ["Match 1", "Match 2"]
    assert set(evening.figures("balance").values()) == {0}
