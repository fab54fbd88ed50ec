"""A match is known by its id, in every file and whatever has been corrected."""

import json

import pytest

from calculator.storage.club import listing
from tests.helpers import FILES, NAMES, WORKED, run
from tests.scorebook import Club, one_round
from tests.web.events.running import Running
from tests.web.transfer.previews import box

OTHERS = ["Gita", "Hari", "Indra", "Jaya"]
OTHER_ROUNDS = [{"calls": [2, 2, 2, 7], "tricks": [2, 2, 2, 7]}] * 5
CORRECTED = [WORKED["rounds"][0] | {"calls": [5, 3, 2, 3]}, *WORKED["rounds"][1:]]


@pytest.fixture
def club(phone):
    return Club(phone)


@pytest.fixture
def command(tmp_path):
    """Imports a file's content with the command, and returns what it says."""

    def import_it(data, *options):
        (file := tmp_path / "file.json").write_text(json.dumps(data))
        done = run("import", file, *options)
        assert done.exit_code == 0, done.output
        return done.stderr

    return import_it


def previewed(club, data):
    club.page()
    content = data if isinstance(data, bytes) else json.dumps(data).encode()
    return club.phone.get("/import").press("Preview", {"file": ("file", content)})


def replacing(preview):
    boxes = preview.soup.select("[value^=replace]")
    return preview.press("Import", {box["name"]: box["value"] for box in boxes})


def exported(club):
    return json.loads(club.page("/matches.json").data)


def ids(club):
    return [match["id"] for match in exported(club)["matches"]]


def stored(database):
    return [(each.file_id, each.match.players[0]) for each in listing.everything(database)]


@pytest.mark.parametrize("file", ["match.json", "match.csv", "match.xlsx"])
def test_the_id_outlasts_a_correction_an_export_and_an_import(club, other_phone, file):
    state = club.add()
    page = club.phone.get(f"/m/{state['edit_key']}").correct(1, calls=[5, 3, 2, 3])
    elsewhere = Club(other_phone)
    previewed(elsewhere, club.phone.get(f"{page.path}/{file}").data).press("Import")
    assert ids(elsewhere) == ids(club) == [state["match"]["id"]]


@pytest.mark.long
def test_a_scorebooks_workbook_has_the_ids_and_says_what_it_lacks(club, other_phone, tmp_path):
    Running(club.phone, "evening", NAMES, club.key).next().play()
    previewed(elsewhere := Club(other_phone), club.page("/matches.xlsx").data).press("Import")
    assert ids(elsewhere) == ids(club)
    assert "only in the JSON file" in club.page("/more").text
    assert "Only .json holds events" in run("export", club.key, "-o", tmp_path / "a.xlsx").stderr


def test_the_id_gives_no_access_and_a_new_match_ignores_it(club):
    first, second = (club.add(WORKED | {"id": "a" * 32}) for _twice in range(2))
    assert len({first["match"]["id"], second["match"]["id"], "a" * 32}) == 3
    for path in ("/m/", "/api/v1/matches/"):
        assert club.phone.get(path + first["match"]["id"]).status == 404


def test_another_version_is_shown_beside_the_stored_one_whatever_its_names(club):
    previewed(club, WORKED | {"id": "dashain"}).press("Import")
    preview = previewed(club, WORKED | {"id": "dashain", "players": OTHERS, "rounds": CORRECTED})
    assert "Another version" in preview.text
    assert "call, 4 → 5" in preview.text
    preview.press("Import")
    assert [match["players"] for match in exported(club)["matches"]] == [NAMES]
    replacing(preview)
    (match,) = exported(club)["matches"]
    assert (match["id"], match["players"], match["rounds"]) == ("dashain", OTHERS, CORRECTED)


@pytest.mark.parametrize(
    ("choice", "first_names"),
    [("skip", ["Asha"]), ("replace", ["Gita"]), ("add", ["Gita", "Asha"])],
)
def test_the_command_treats_another_version_as_a_twin(database, command, choice, first_names):
    command(WORKED | {"id": "dashain"})
    renamed = WORKED | {"id": "dashain", "players": OTHERS}
    assert "another version of" in command(renamed, "--twins", choice)
    command(renamed)
    found = stored(database)
    assert [name for _id, name in found] == first_names
    assert [id == "dashain" for id, _name in found] == [False] * (choice == "add") + [True]


def test_a_file_that_was_copied_as_a_template_is_a_new_match_once(database, command):
    command(WORKED | {"id": "dashain"})
    template = WORKED | {"id": "dashain", "rounds": OTHER_ROUNDS}
    assert "version" not in command(template)
    assert "Already in the scorebook" in command(template)
    assert len({id for id, _name in stored(database)}) == len(stored(database)) == 2


def test_matches_with_different_ids_are_not_twins_for_being_alike(database, command):
    command(WORKED | {"id": "first"})
    command(WORKED | {"id": "second", "rounds": CORRECTED})
    for id in ("third", "fourth"):
        command(one_round(id=id))
    assert sorted(id for id, _name in stored(database)) == ["first", "fourth", "second", "third"]


def test_one_match_that_was_scored_on_two_phones_leads_to_a_question(database, command):
    command(WORKED | {"id": "on one phone"})
    assert "Skipped" in command(WORKED | {"id": "on the other"})
    assert len(stored(database)) == 1


def test_a_match_that_came_with_no_id_is_known_when_it_comes_with_one(database, command):
    command(WORKED)
    assert "Already in the scorebook" in command(WORKED | {"id": "dashain"})
    assert "very like" in command(WORKED | {"id": "dashain", "rounds": CORRECTED})
    assert len(stored(database)) == 1


def test_an_id_that_a_file_has_twice_is_kept_for_the_first(database, command):
    matches = [WORKED | {"id": "x"}, WORKED | {"id": "x", "players": OTHERS}]
    for _twice in range(2):
        command({"format": "callbreak-scorebook", "matches": matches})
    assert {name: id == "x" for id, name in stored(database)} == {"Asha": True, "Gita": False}


@pytest.mark.parametrize("id", [7, "x" * 101, "a\nb", "\ud800"])
def test_a_bad_id_is_refused_by_name(club, id):
    page = previewed(club, WORKED | {"format": "callbreak-match", "id": id})
    assert (page.status, "id" in page.error_beside("file")) == (422, True)


def test_a_file_is_known_again_whatever_was_corrected_in_its_preview(club):
    data = FILES["scores-only.csv"]
    page = previewed(club, data)
    page.press("Import", {box(page, "Player 1"): "Gita", box(page, "Player 2"): "Hari"})
    again = previewed(club, data)
    assert again.all(".mark") == ["Already there"]
    again.press("Import", {})
    assert [match["players"] for match in exported(club)["matches"]] == [OTHERS[:2] + NAMES[2:]]


@pytest.mark.long
def test_a_deletion_is_carried_over_when_the_user_agrees(club, other_phone):
    evening, elsewhere = (
        Running(club.phone, "evening", NAMES, club.key, stake=10),
        Club(other_phone),
    )
    evening.next().play().next().play()
    previewed(elsewhere, exported(club)).press("Import")
    club.phone.submit(f"/m/{evening.tables[0]['edit_key']}/delete")
    preview = previewed(elsewhere, exported(club))
    box = preview.soup.select_one("[name^=delete]")["name"]
    assert "Deleted: 1." in preview.press("Import", {box: "yes"}).text
    assert ids(elsewhere) == ids(club)
    assert len(exported(elsewhere)["events"][0]["stages"]) == 1


@pytest.mark.long
def test_a_name_that_was_corrected_in_an_evening_is_carried_over(club, other_phone):
    evening, elsewhere = Running(club.phone, "evening", NAMES, club.key), Club(other_phone)
    evening.next().play().next().play()
    previewed(elsewhere, exported(club)).press("Import")
    who = {"name": "Asha", "id": exported(club)["events"][0]["ids"][0][0]}
    rename = {"id": "r", "do": "rename", "who": who, "name": "Aasha"}
    assert club.phone.client.post(f"/e/{evening.key}/changes", json=rename).status_code == 200
    replacing(previewed(elsewhere, exported(club)))
    file = exported(elsewhere)
    assert [each["players"][0] for each in file["matches"] + file["events"]] == ["Aasha"] * 3


def test_events_with_no_match_are_exported_and_imported_each_once(club, other_phone, command):
    for _twice in range(2):  # The two differ in nothing but their ids.
        Running(club.phone, "evening", NAMES, club.key).pay("Asha", "Deepa", 5)
    file, elsewhere = exported(club), Club(other_phone)
    assert (len(file["events"]), file["matches"]) == (2, [])
    for _twice in range(2):
        previewed(elsewhere, file).press("Import")
    assert sorted(exported(elsewhere)["events"], key=str) == sorted(file["events"], key=str)
    assert command(file).count("Stored or brought up to date") == 2


@pytest.mark.parametrize("way", ["move", "join"])
def test_two_copies_that_meet_in_one_scorebook_are_both_kept_and_named(club, way):
    key, second = club.add()["edit_key"], Club(club.phone, "Second")
    previewed(second, exported(club)).press("Import")
    if way == "move":
        page = club.phone.move_button(key).press()
    else:
        page = club.phone.get("/scorebooks/join").press("Merge them")
    assert "now in the club twice: 1." in page.text
    assert len(set(ids(second))) == 2


@pytest.fixture
def copied(club, other_phone):
    """An evening with a stake and one match under way, and a copy of it in another scorebook."""
    evening, elsewhere = (
        Running(club.phone, "evening", NAMES, club.key, stake=10, rounds=2),
        Club(other_phone),
    )
    evening.next().play()
    previewed(elsewhere, exported(club)).press("Import")
    key = elsewhere.page().soup.select_one("a[href^='/e/']")["href"][3:]
    return evening, Running.at(other_phone, key), elsewhere


def stop(evening, query=""):
    (table,) = evening.tables
    form = {
        "csrf_token": evening.phone.get("/").value("csrf_token"),
        "base_revision": table["revision"],
    }
    assert evening.phone.post(f"/m/{table['edit_key']}/stop{query}", data=form).status == 200


def change(evening, **sent):
    answer = evening.api.post(f"/e/{evening.key}/changes", json={"id": str(sent)} | sent)
    assert answer.status_code == 200, answer.json


def test_a_stop_with_no_money_paid_is_imported_as_one(club, copied):
    evening, copy, elsewhere = copied
    stop(evening, "?void")
    previewed(elsewhere, exported(club)).press("Import")
    assert copy.tables[0]["match"]["stopped"]
    assert set(copy.figures("balance").values()) == {0}


@pytest.mark.long
@pytest.mark.parametrize(("takes_the_files", "balance"), [(False, 60), (True, 0)])
def test_the_user_chooses_whether_a_match_counts_for_the_money(
    club, copied, takes_the_files, balance
):
    evening, copy, elsewhere = copied
    stop(evening)
    previewed(elsewhere, exported(club)).press("Import")
    id = evening.api.get(f"/e/{evening.key}/record").json["matches"][0]["id"]
    change(evening, do="void", match=id, void=True)
    preview = previewed(elsewhere, exported(club))
    assert "Match 1 does not count for the money." in preview.text
    tick = preview.soup.select_one("[name^=terms]")["name"]
    preview.press("Import", {tick: "yes"} if takes_the_files else {})
    assert copy.figures("balance")["Asha"] == balance


def test_an_old_file_does_not_bring_back_a_round_that_was_undone(club, copied):
    evening, old = copied[0], exported(club)
    undo = {"base_revision": evening.tables[0]["revision"]}
    evening.api.post(f"/api/v1/matches/{evening.tables[0]['edit_key']}/undo", json=undo)
    preview = previewed(club, old)
    assert "Another version" in preview.text
    preview.press("Import")
    assert evening.tables[0]["match"]["rounds"] == []


@pytest.mark.long
def test_an_import_spares_a_match_that_was_started_and_looks_empty(club, copied):
    evening, copy, elsewhere = copied
    started = copy.page().phone.post(
        f"/e/{copy.key}/next", data={"csrf_token": copy.phone.get("/").value("csrf_token")}
    )
    stop(evening)
    evening.next().play().pay("Bikash", "Asha", 5)
    previewed(elsewhere, exported(club)).press("Import")
    assert started.reload().status == 200
    assert len(copy.state["stages"]) == 3


def test_a_file_that_was_imported_is_another_version_once_the_match_is_corrected(club, phone):
    file = WORKED | {"id": "friday"}
    previewed(club, file).press("Import").correct(1, calls=CORRECTED[0]["calls"])
    replacing(previewed(club, file))
    assert [match["rounds"] for match in exported(club)["matches"]] == [WORKED["rounds"]]


def test_a_file_with_the_cards_of_a_match_that_was_moved_away_is_already_there(club, phone):
    game = {"level": "easy", "players": [0, 1, 2, 3], "deals": []}
    file = {"format": "callbreak-scorebook", "version": 1, "games": {"0": game}}
    file["matches"] = [WORKED | {"practice": True}]
    key = previewed(club, file).press("Import").key
    Club(phone, "Elsewhere")
    elsewhere = phone.client.get(f"/m/{key}/record").json["menu"]["otherBooks"][0]["id"]
    token = phone.get("/").value("csrf_token")
    phone.post(f"/m/{key}/move", data={"into": elsewhere, "csrf_token": token})
    assert "Already there: 1." in previewed(club, file).press("Import").text
