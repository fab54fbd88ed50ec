import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from calculator.events.event import playing_day
from calculator.importing.entrants import read_entrants
from calculator.settings import Settings
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.database.upgrade import open_database
from calculator.web.app import create_app
from tests.helpers import NAMES, pdf_text
from tests.phone import Phone
from tests.scorebook import Club, one_round
from tests.web.events.running import ROUND, SIX, Running, entrants


@pytest.fixture
def club(phone):
    return Club(phone)


@pytest.fixture
def cup(phone, club):
    return Running(phone, "tournament", entrants(8), club.key).next()


@pytest.fixture
def evening(phone, club):
    """Asha wins 60 from Bikash, Chandra and Deepa, and then from Bikash, Esha and Farid."""
    return Running(phone, "evening", SIX, club.key, stake=10).next().play().next().play()


def balances(running):
    return {own["name"]: own["balance"] for own in running.state["standings"]}


def test_an_evening_nets_its_payments_and_follows_a_correction(evening, club, pango):
    owed = {"Asha": 120, "Bikash": -20, "Chandra": -20, "Esha": -20, "Deepa": -30, "Farid": -30}
    assert balances(evening) == owed
    assert {each["from"]: -each["amount"] for each in evening.state["payments"]} | {
        "Asha": 120
    } == owed
    evening.put(evening.state["stages"][0]["tables"][0], calls=[2, 4, 2, 3])
    assert list(balances(evening).items())[:2] == [("Bikash", 50), ("Asha", 50)]
    payments = evening.state["payments"]
    assert len(payments) == 4
    said = "{from} pays {amount:g} to {to}.".format_map(payments[0])
    assert said in pdf_text(evening.page("/sheet.pdf").data)
    assert club.board()["Asha"].startswith("2 1 ")


def test_without_a_stake_money_is_never_mentioned(phone, pango):
    evening = Running(phone, "evening", SIX).next().play()
    texts = [pdf_text(evening.page("/sheet.pdf").data), evening.page("/results.csv").data.decode()]
    texts.append(json.dumps(evening.state["standings"]))
    assert not any(word in text.lower() for text in texts for word in ("balance", "pays", "settl"))


def test_a_finished_match_becomes_the_first_of_an_evening_whatever_its_seats(phone, club):
    key = club.add(one_round(**ROUND[4], played_on="2026-01-17"))["edit_key"]
    phone.editor(key).reseat(NAMES[::-1])
    evening, repeat = (Running.from_a_match(phone, key, ["Esha"], "a" * 32) for _twice in range(2))
    assert (repeat.key, evening.state["standings"][0]["name"]) == (evening.key, "Asha")
    second = phone.client.get(f"/api/v1/matches/{evening.submit('/next').key}").json
    assert second["match"]["players"] == ["Deepa", "Chandra", "Bikash", "Esha"]
    assert second["match"]["played_on"] == str(playing_day())


def test_a_name_is_corrected_everywhere(cup):
    cup.play().next()
    name = cup.tables[0]["match"]["players"][0]
    person = str(cup.state["players"].index(name))
    cup.page("/people").press("Save the name", {"person": person, "name": "Gita"})
    assert (json.dumps(cup.state).count('"Gita"'), f'"{name}"' in json.dumps(cup.state)) == (
        6,
        False,
    )


def test_a_name_is_taken_off_an_evenings_list_and_nobody_elses_result_moves(phone, club):
    evening = Running(phone, "evening", ["Friday", *NAMES], club.key, stake=10)
    evening.change_person("person", "Friday", away=True)
    evening.next().play()
    phone.editor(evening.tables[0]["edit_key"]).reseat(NAMES[::-1])
    refusal = evening.change_person("strike", "Asha").json["error"]
    assert "Someone who has been seated stays on the list." in refusal["message"]
    evening.change_person("strike", "Friday")
    assert balances(evening) == {"Asha": 60, "Bikash": -10, "Chandra": -20, "Deepa": -30}
    assert evening.tables[0]["match"]["players"] == NAMES[::-1]
    assert evening.next().tables[0]["match"]["players"] == NAMES


def test_a_name_is_taken_off_a_tournaments_list_until_the_draw(phone):
    cup = Running(phone, "tournament", ["Cup 2026", *SIX])
    cup.page("/people").press("Remove from the list", {"person": "0"})
    assert "6 to 400" in cup.page("/people").press("Remove from the list", {"person": "0"}).text
    assert cup.state["players"] == SIX
    assert "Take it off" not in cup.next().page("/people").text


@pytest.mark.long
def test_tables_that_are_seated_anew_are_named_and_keep_their_own_rules(phone):
    cup = Running(phone, "tournament", entrants(12)).next()
    phone.editor(cup.page().follow("Table 3").key).save_rules(max_call=8)
    one, two, three = (
        str(cup.state["players"].index(table["match"]["players"][0])) for table in cup.tables
    )
    page = cup.page("/people").press("Swap", {"person": one, "other": three})
    assert "need new slips: 1, 3." in page.text
    assert [table["match"]["rules"]["max_call"] == 8 for table in cup.tables] == [
        False,
        False,
        True,
    ]
    cup.play()
    assert "new slips" not in cup.page("/people").press("Withdraw", {"person": two}).text


def test_a_seat_cannot_be_given_to_someone_else_by_renaming_it(evening, phone):
    editor = phone.editor(evening.tables[0]["edit_key"])
    first, second, *rest = editor.match["players"]
    for names in (["Deepa", second, *rest], [second, first, *rest]):
        assert "on the event’s page" in editor.save(players=names).json["error"]["message"]


def test_the_tables_follow_a_new_number_going_through(phone):
    cup = Running(phone, "tournament", entrants(16)).next()
    cup.page("/plan").press("Save", {"through-0": "4"})
    assert [table["match"]["rules"]["qualify"] for table in cup.tables] == [1] * 4


@pytest.mark.parametrize(
    "text",
    [
        "Asha\r\n\r\n Ram K \r\nसीता\r\n",
        "1. Asha\n2) Ram K\n- सीता",
        "No\tName\tPhone\n1\tAsha\t555\n2\tRam K\t556\n3\tसीता",
        "1\tAsha\n2\tRam\tK\n3\tसीता",
        "Asha, Ram K, सीता",
        "Asha,,asha@example.org\nRam,K,ram@example.org\nसीता,,+977 984-1234567",
        "Asha 9841234567\nRam K - ram@example.org\nसीता (01) 5551234",
        "Timestamp,Your name,Phone\n17/01/2026 9:30,Asha,555\n17/01/2026 9:41,Ram K,\n,सीता",
        "1/17/2026 9:30:12\tAsha\n1/17/2026 9:41:00\tRam K\n1/17/2026 9:45:00\tसीता",
        "Friday at the lake\n1. Asha\n2. Ram K\n3. सीता",
        "Tihar cup 2026\n\nPlayers\nAsha\nRam K\nसीता",
        "Entrants\n1 Asha\n2- Ram K\n3: सीता",
        "First name\tSurname\tTown\nAsha\t\tPatan\nRam\tK\tDhaka\nसीता",
    ],
)
def test_names_are_pasted_in_any_way(text):
    assert read_entrants(text).names == ("Asha", "Ram K", "सीता")


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (entrants(5), "for 6 to 400 entrants, not 5"),
        (entrants(401), "not 401"),
        ([*SIX, "ASHA", "esha"], "more than once: ASHA, esha"),
    ],
)
def test_a_bad_list_is_refused_and_stays(phone, names, words):
    page = (
        phone.get("/scorebooks")
        .follow("Start a tournament")
        .press("Start", {"players": "\n".join(names)})
    )
    assert (page.status, words in page.error_beside("players")) == (422, True)
    assert page.soup.textarea.text.strip().splitlines() == names


def test_the_plan_is_changed_and_a_bad_one_stays_as_typed(phone):
    cup = Running(phone, "tournament", entrants(22))
    assert "22 → 8 → 4" in cup.page().text
    page = cup.page("/plan").press("Save", {"tables-0": "9", "through-0": "१२"})
    assert ("need from 5 to 7 tables" in page.text, page.value("tables-0")) == (True, "9")
    page = page.press("Save", {"tables-0": "7"})
    assert "22 → 12 → 4" in page.text
    page.follow("Change the rules").press("Use these rules", {"rounds": "3"})
    assert [table["match"]["rules"]["rounds"] for table in cup.next().tables] == [3] * 7


def test_a_tables_link_changes_numbers_and_nothing_else(cup, phone, other_phone):
    table, organisers = cup.play().tables[0], cup.page().follow("Table 1")
    assert cup.put(table, calls=[4, 4, 2, 3]).status_code == 200
    assert cup.put(table, adjustments=[0, 0, 0, 9]).status_code == 403
    here, cheat = f"/m/{table['edit_key']}", other_phone
    editor = cheat.editor(table["edit_key"])
    assert editor.save(players=["Me", *editor.match["players"][1:]]).status_code == 403
    assert editor.save_round(1, adjustments=[-1, 0, 0, 0]).status_code == 403
    assert phone.editor(organisers.key).save_round(1, adjustments=[-1, 0, 0, 0]).status_code == 200
    event = {"players": table["match"]["players"], "day": "2026-01-17"}
    body = {"id": "a" * 32, "request_id": "b" * 32, "first": table["edit_key"], "event": event}
    assert cheat.client.post("/offline/evenings", json=body).status_code == 403
    form = cheat.get(here)
    sent = {name: form.value(name) for name in ("csrf_token", "base_revision")}
    for act in [
        "undo",
        "allow-one",
        "one-more",
        "stop",
        "delete",
        "rematch",
        "new-links",
        "erase",
        "move",
    ]:
        assert cheat.post(f"{here}/{act}", data=sent).status == 403, act
    for path in (f"/api/v1/matches/{table['edit_key']}/undo", f"{here}/live/match/undo"):
        assert cheat.client.post(path, json={"base_revision": 4}).status_code == 403
    for path in (
        "",
        "/more",
        "/share",
        "/event",
        "/evening",
        "/history",
        "/live/match",
        "/live/links",
    ):
        seen = cheat.get(here + path, base_url="http://club.test")
        assert not any(key in seen.data.decode() + seen.path for key in (cup.key, organisers.key))
    assert (
        table["edit_key"]
        in phone.get(f"{organisers.path}/live/links", base_url="http://c.test").data.decode()
    )


def test_the_watch_link_shows_no_edit_key_and_changes_nothing(cup, phone):
    secrets = [cup.key, *(table["edit_key"] for table in cup.play().tables)]
    secrets.append(cup.page().follow("Table 1").key)
    cup.key = cup.state["watch_key"]
    pages = [cup.page(path) for path in ("?name=entrant", "/results", "/share", "/live/state")]
    shown = json.dumps(cup.state) + "".join(page.data.decode() for page in pages)
    assert not any(secret in shown for secret in ("edit_key", *secrets))
    assert [cup.ask_next().status_code, cup.page("/slips.pdf").status] == [403, 403]


def test_closing_waits_for_every_table_locks_them_and_can_be_undone(cup):
    first = cup.tables[0]
    assert "have not finished: 1, 2" in cup.ask_next().json["error"]["message"]
    cup.play().next()
    assert cup.put(first, calls=[5, 5, 2, 3]).json["error"]["code"] == "stage_closed"
    cup.page("/results").press("Reopen stage 1")
    assert cup.put(first, calls=[5, 5, 2, 3]).status_code == 200
    _winner, wrong, right, _last = first["match"]["players"]
    assert f"{right} should have gone through, not {wrong}" in cup.page().text
    assert right in cup.next().tables[0]["match"]["players"]
    assert (cup.play().next().state["finished"], cup.ask_next().status_code) == (True, 422)


def test_two_organisers_and_a_repeat_seat_a_stage_once(cup, app):
    def ask(request_id):
        body = {"base_revision": 2, "request_id": request_id}
        return app.test_client().post(f"/api/v1/events/{cup.key}/next", json=body).status_code

    cup.play()
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(ask, "abab")) == [200, 200, 409, 409]
    assert len(cup.state["stages"]) == 2


def test_a_repeated_creation_makes_nothing_until_the_links_are_replaced(phone):
    def create(id="s" * 32):
        body = {"kind": "evening", "players": SIX}
        return phone.client.post(f"/api/v1/events?request_id={id}", json=body)

    key = create().json["edit_key"]
    assert (create().json["edit_key"], create("short").status_code) == (key, 422)
    phone.submit(f"/e/{key}/new-links")
    assert (create().status_code, phone.get(f"/e/{key}").status) == (409, 404)


def test_the_etag_changes_with_any_table(cup, phone):
    here = f"/api/v1/events/{cup.key}"
    known = {"If-None-Match": phone.client.get(here).headers["ETag"]}
    assert phone.client.get(here, headers=known).status_code == 304
    cup.put(cup.tables[1], calls=[2, 2, 2, 2])
    assert phone.client.get(here, headers=known).status_code == 200


def test_an_events_match_cannot_be_erased_or_moved_until_the_event_is_removed(evening, phone, club):
    here = f"/m/{evening.tables[0]['edit_key']}"
    sent = {"csrf_token": phone.get(here).value("csrf_token")}
    sent["into"] = phone.get("/").value("scorebook")
    for act in ("move", "erase"):
        assert "is part of an event" in phone.post(f"{here}/{act}", data=sent).text
    evening.submit("/remove")
    assert club.board()["Asha"].startswith("2 2 ")
    assert phone.post(f"{here}/delete", data=sent).status == 200


@pytest.mark.long
def test_the_slips_and_the_results_print(cup, pango):
    table = cup.tables[1]
    slips = pdf_text(cup.page("/slips.pdf").data)
    assert f"{table['match']['players'][0]} · Table 2" in slips.replace("\u2068", "").replace(
        "\u2069", ""
    )
    assert table["edit_key"] in slips.replace(" ", "")
    winner = cup.play().next().play().next().state["standings"][0]["name"]
    results = pdf_text(cup.page("/sheet.pdf").data)
    assert all(words in results for words in (f"1st {winner}", "The final", "Stage 1"))
    rows = cup.page("/results.csv").data.decode("utf-8-sig").splitlines()
    assert (len(rows), rows[2]) == (13, f"1,{winner},2,1,1,5.1,1.569,1.0")


def outline(state):
    stages = [(s["closed"], [t["result"] for t in s["tables"]]) for s in state["stages"]]
    return state["standings"], state["payments"], stages


@pytest.mark.long
@pytest.mark.parametrize("way", ["backup", "export"])
def test_events_move_with_their_scorebook(cup, evening, club, database, tmp_path, way):
    cup.play().next()
    there = Settings(tmp_path / "there")
    with closing(open_database(there)) as other:
        phone = Phone(create_app(there, other))
        for _twice in range(2):
            if way == "backup":
                back_up(database, tmp_path / "file")
                restore(other, tmp_path / "file")
                phone.get(f"/b/{club.key}")
            else:
                upload = {"file": ("club.json", club.page("/matches.json").data)}
                page = phone.get("/import").press("Preview", upload)
                if not phone.get("/").soup.select("a[href^='/e/']"):
                    page.press("Import")
        keys = [link["href"][3:] for link in phone.get("/").soup.select("a[href^='/e/']")]
        moved = [phone.client.get(f"/api/v1/events/{key}").json for key in keys]
        moved.sort(key=lambda state: state["kind"])
        assert list(map(outline, moved)) == [outline(evening.state), outline(cup.state)]
        locked = moved[1]["stages"][0]["tables"][0]["edit_key"]
        body = {"base_revision": moved[1]["stages"][0]["tables"][0]["revision"], "calls": [2] * 4}
        assert phone.client.put(f"/api/v1/matches/{locked}/rounds/1", json=body).status_code == 403


@pytest.mark.long
def test_a_restore_carries_an_event_on(cup, database, tmp_path):
    there = Settings(tmp_path / "there")
    with closing(open_database(there)) as other:
        for _stage in range(2):
            back_up(database, tmp_path / "file")
            restore(other, tmp_path / "file")
            state = Phone(create_app(there, other)).client.get(f"/api/v1/events/{cup.key}").json
            assert state == cup.state
            cup.play().next()


def test_two_names_on_one_line_are_two_people():
    assert read_entrants("Tara, Uma") == (("Tara", "Uma"), ())
    assert read_entrants("Mina,Rai,mina@example.org") == (("Mina Rai",), ("mina@example.org",))


def test_a_list_that_had_to_be_tidied_is_shown_before_the_event_is_made(phone):
    typed = "\n".join(["Name,Email", *(f"{name},{n}@example.org" for n, name in enumerate(SIX))])
    page = phone.get("/scorebooks").follow("Start a tournament").press("Start", {"players": typed})
    assert page.soup.textarea.text.split() == list(SIX)
    assert "Names found: 6." in page.text
    assert "0@example.org" in page.text
    cup = page.press("Start")
    assert (cup.path[:3], "@" in cup.text) == ("/e/", False)
