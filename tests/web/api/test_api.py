import gzip
import json
import re
from contextlib import closing
from datetime import datetime

import pytest

from calculator.settings import Settings
from calculator.storage.backups.restore import restore
from calculator.storage.club import links
from calculator.storage.database import once
from calculator.storage.database.upgrade import open_database
from calculator.storage.events import evenings
from calculator.storage.matches import creation, housekeeping
from tests.helpers import CASES, NAMES, REFUSALS, WORKED, pdf_text, run


@pytest.fixture
def api(app):
    client = app.test_client(use_cookies=False)

    def call(method, path, body=None, **options):
        return client.open(f"/api/v1{path}", method=method, json=body, buffered=True, **options)

    return call


@pytest.fixture
def state(api):
    answer = api("POST", "/matches", {"players": NAMES, "rounds": WORKED["rounds"][:1]})
    assert answer.status_code == 201
    return answer.json


def error(answer):
    return answer.status_code, answer.json["error"]["round"], answer.json["error"]["seat"]


def test_score_answers_every_case(api):
    for case in CASES.values():
        assert api("POST", "/score", case["match"]).json == case["result"]
    assert error(api("POST", "/score", REFUSALS["a call below the minimum"]["match"])) == (
        422,
        1,
        1,
    )


def test_the_state_and_its_etag(api, state):
    assert set(state) == {"revision", "match", "result", "watch_key", "edit_key", "links"}
    watched = api("GET", path := f"/matches/{state['watch_key']}")
    assert set(watched.json["links"]) == {"watch", "pdf"}
    assert "edit_key" not in watched.json
    known = {"If-None-Match": watched.headers["ETag"]}
    assert api("GET", path, headers=known).status_code == 304
    api("PUT", f"/matches/{state['edit_key']}/rounds/2", {"calls": [2] * 4, "base_revision": 1})
    assert api("GET", path, headers=known).json["revision"] == 2


def test_a_put_changes_only_the_parts_that_it_names(api, state):
    path = f"/matches/{state['edit_key']}/rounds/1"
    api("PUT", path, {"note": "Revoke", "base_revision": 1})
    api("PUT", path, {"tricks": [5, 3, 2, 3], "base_revision": 1})
    answer = api("PUT", path, {"adjustments": [0, -1.5, 0, 0], "base_revision": 2})
    assert answer.json["match"]["rounds"] == [
        {
            "calls": [4, 3, 2, 3],
            "tricks": [5, 3, 2, 3],
            "adjustments": [0, -1.5, 0, 0],
            "note": "Revoke",
        }
    ]


def test_conflicts_repeats_undo_and_redo(api, state):
    here = f"/matches/{state['edit_key']}"
    first = {"calls": [2] * 4, "base_revision": 1, "request_id": "a"}
    assert api("PUT", f"{here}/rounds/1", first).json["revision"] == 2
    assert api("PUT", f"{here}/rounds/1", first | {"request_id": "b"}).json["revision"] == 2
    assert error(api("PUT", f"{here}/rounds/1", {"calls": [3] * 4, "base_revision": 1})) == (
        409,
        1,
        None,
    )
    undo = {"base_revision": 2, "request_id": "c"}
    assert api("POST", f"{here}/undo", undo).json["match"] == state["match"]
    assert api("POST", f"{here}/undo", undo).json["revision"] == 3
    assert api("PUT", f"{here}/rounds/1", first).json["revision"] == 3
    assert api("POST", f"{here}/redo", {"base_revision": 3}).json["result"]["totals"][0] == 2.2
    assert api("POST", f"{here}/redo", {"base_revision": 4}).status_code == 422


@pytest.mark.parametrize(
    ("theirs", "mine", "status"),
    [
        ({"calls": [4, 2, 2, 3]}, {"calls": [5, 3, 2, 3]}, 409),
        ({"note": "Revoke"}, {"adjustments": [-1, 0, 0, 0]}, 409),
        ({"calls": [4, 2, 2, 3]}, {"tricks": [5, 2, 3, 3]}, 200),
    ],
)
def test_a_put_clashes_with_any_change_to_its_part_and_with_no_other(api, theirs, mine, status):
    here = f"/matches/{api('POST', '/matches', WORKED).json['edit_key']}/rounds/1"
    assert api("PUT", here, theirs | {"base_revision": 1}).status_code == 200
    assert api("PUT", here, mine | {"base_revision": 1}).status_code == status


@pytest.mark.parametrize("gone", ["seats", "round"])
def test_a_put_clashes_if_its_seats_or_the_round_before_have_gone(api, phone, gone):
    key = api("POST", "/matches", WORKED | {"rounds": WORKED["rounds"][:2]}).json["edit_key"]
    if gone == "seats":
        phone.editor(key).reseat(["Bikash", "Asha", "Chandra", "Deepa"])
    else:
        phone.submit(f"/m/{key}/rounds/2/remove")
    body = {"calls": [4, 3, 2, 3], "base_revision": 1}
    assert api("PUT", f"/matches/{key}/rounds/3", body).status_code == 409


@pytest.mark.parametrize(
    ("number", "body", "status"),
    [
        (2, {"calls": [2] * 4}, 422),
        (2, {"calls": [2] * 4, "base_revision": 9}, 422),
        (2, {"calls": ["2"] * 4, "base_revision": 1}, 422),
        (2, {"tricks": [4, 3, 3, 3], "base_revision": 1}, 422),
        (2, {"calls": [2] * 4, "base_revision": 1, "request_id": "\0"}, 422),
        (3, {"calls": [2] * 4, "base_revision": 1}, 422),
        (0, {"calls": [2] * 4, "base_revision": 1}, 422),
        pytest.param("9" * 5000, {"calls": [2] * 4, "base_revision": 1}, 404, id="endless"),
    ],
)
def test_a_bad_put_stores_nothing(api, state, number, body, status):
    assert error(api("PUT", f"/matches/{state['edit_key']}/rounds/{number}", body))[0] == status
    assert api("GET", f"/matches/{state['edit_key']}").json == state


@pytest.mark.parametrize(
    ("data", "status"),
    [(b"", 400), (b"{", 400), (b"[]", 422), (b" " * (16 * 2**20 + 1), 413)],
    ids=["empty", "cut", "list", "huge"],
)
def test_a_bad_body(app, data, status):
    assert error(app.test_client().post("/api/v1/score", data=data)) == (status, None, None)


def test_a_match_can_go_into_a_scorebook(api, phone):
    key = run("list").stdout.split()[1][-32:]
    assert api("POST", f"/matches?scorebook={key}", WORKED).status_code == 201
    assert "Asha wins" in phone.get(f"/b/{key}").text
    assert error(api("POST", "/matches?scorebook=nothing", WORKED))[0] == 404


def test_the_sheet(api, state, pango):
    path = state["links"]["pdf"].split("/api/v1")[1]
    assert "Asha leads with 4.0." in pdf_text(api("GET", path).data)


def test_the_description_has_every_route(app, api):
    routes = set()
    for rule in app.url_map.iter_rules():
        if rule.endpoint.startswith("api"):
            (method,) = rule.methods - {"HEAD", "OPTIONS"}
            for word in ("undo", "redo"):
                path = re.sub(r"<any.*?>", word, rule.rule.removeprefix("/api/v1"))
                routes.add((method.lower(), re.sub(r"<(?:int:)?(\w+)>", r"{\1}", path)))
    paths = api("GET", "/openapi.json").json["paths"]
    assert {(method, path) for path in paths for method in paths[path]} == routes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_body_is_read_in_every_encoding_that_a_file_is(app, encoding):
    body = json.dumps({"players": ["Søren", "José", "C"]}, ensure_ascii=False).encode(encoding)
    answer = app.test_client().post("/api/v1/score", data=body)
    assert answer.json["players"] == ["Søren", "José", "C"]


def test_a_compressed_answer_has_the_same_etag(api):
    path = f"/matches/{api('POST', '/matches', WORKED).json['watch_key']}"
    answer = api("GET", path, headers={"Accept-Encoding": "gzip"})
    assert json.loads(gzip.decompress(answer.data))["revision"] == 1
    assert answer.headers["ETag"] == '"1"'


SECRET = "a1" * 16


def test_a_repeated_request_id_stores_nothing_however_late(api, phone, monkeypatch):
    first = api("POST", f"/matches?request_id={SECRET}", WORKED)
    monkeypatch.setattr(creation, "now", lambda: datetime(2099, 1, 1))  # noqa: DTZ001
    again = api("POST", f"/matches?request_id={SECRET}&scorebook=gone", {"players": NAMES})
    assert (again.status_code, again.json) == (201, first.json)
    other = api("POST", f"/matches?request_id={SECRET}0", WORKED)
    assert other.json["edit_key"] != first.json["edit_key"]


@pytest.mark.parametrize("secret", ["", "x" * 31, "x" * 129])
def test_a_request_id_that_could_be_guessed_is_refused(api, secret):
    answer = api("POST", f"/matches?request_id={secret}", WORKED)
    assert (answer.status_code, answer.json["error"]["code"]) == (422, "bad_request_id")


@pytest.mark.parametrize("is_erased", [False, True])
def test_a_repeat_never_learns_replaced_links_nor_brings_back_an_erased_match(
    api, database, is_erased
):
    key = api("POST", f"/matches?request_id={SECRET}", WORKED).json["edit_key"]
    if is_erased:
        evenings.set_deleted(database, key, True)
        housekeeping.erase(database, key)
    else:
        links.replace_of_match(database, key)
    answer = api("POST", f"/matches?request_id={SECRET}", WORKED)
    assert (answer.status_code, list(answer.json)) == (409, ["error"])


def test_a_backup_remembers_the_request_but_not_its_id(api, tmp_path):
    key = api("POST", f"/matches?request_id={SECRET}", WORKED).json["edit_key"]
    backup = tmp_path / "club.backup"
    assert run("backup", "-o", backup).exit_code == 0
    assert SECRET.encode() not in backup.read_bytes()
    with closing(open_database(Settings(tmp_path / "elsewhere"))) as elsewhere:
        restore(elsewhere, backup)
        assert once.earlier(elsewhere, SECRET).key == key
