"""The routes for our scripts answer in JSON, whatever they are sent, and never with a 500."""

import copy
import json

import pytest

from calculator.storage.database.schema import new_key
from tests.helpers import NAMES, WORKED, run
from tests.web.events.running import SIX, Running

WRONG = [None, True, 0.0, -1, 10**20, "", "\ud800", "\x00", "x" * 300, [], [[]], {}]


def spoilt(value):
    """Every copy of a JSON value in which one part is wrong."""
    yield from WRONG
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 1)):
            for wrong in spoilt(value[key]):
                changed = copy.copy(value)
                changed[key] = wrong
                yield changed


def requests_of_the_app(phone):
    evening = Running(phone, "evening", SIX).next()
    match = f"/m/{evening.tables[0]['edit_key']}"
    id = phone.client.get(f"{match}/record").json["id"]
    asha, bikash = ({"name": name, "id": name} for name in NAMES[:2])
    file = {"players": NAMES, "title": "Friday", "rounds": [{"calls": [4, 3, 2, 3]}]}
    cell = {"round": 1, "field": "calls", "player": 0, "was": "", "to": 4}
    edit = {"seen": file, "mine": file | {"title": "Monday"}, "seating": [0, 1, 2, 3]}
    event = {"name": "Friday", "players": NAMES, "ids": [[n] for n in NAMES], "day": "2026-01-17"}
    changes = [
        {"do": "seat", "match": id, "player": 0, "who": asha, "was": bikash},
        {"do": "person", "who": asha, "away": False},
        {"do": "rename", "who": asha, "name": "Aasha"},
        {"do": "void", "match": id, "void": False},
        {"do": "pay", "payment": "p", "from": asha, "to": bikash, "amount": 5, "seen": ["q"]},
        {"do": "decide", "payment": "p", "isSame": True},
        {"do": "rules", "rules": {"stake": 5}, "was": {"stake": 4}},
        {"do": "match", "match": "NEW", "people": [], "file": file, "played": [{"cells": [cell]}]},
        {"do": "match", "key": match[3:], "people": [asha]},
    ]
    new = {"id": "NEW", "request_id": "NEW", "scorebook": ""}
    return [
        ("/offline/pasted", {"text": "Asha,Bikash,Chandra,Deepa\n4,3,2,3"}),
        ("/offline/entrants", {"text": "Asha, Bikash"}),
        ("/offline/matches", new | {"match": file, "follows": "", "is_example": False}),
        ("/offline/evenings", new | {"event": event | {"seed": 1}, "first": ""}),
        (f"{match}/live/match/cells", {"cells": [cell], "numbering": 1, "request_id": "NEW"}),
        (f"{match}/live/match/cells", {"cells": [], "edit": edit, "direction": None}),
        (f"{match}/live/match/undo", {"base_revision": 1, "request_id": "NEW"}),
        (f"{match}/live/deleted", {"deleted": False, "request_id": "NEW"}),
        *((f"/e/{evening.key}/changes", {"id": "NEW"} | change) for change in changes),
    ]


@pytest.mark.long
@pytest.mark.parametrize("number", range(17))
def test_a_wrong_part_is_refused_in_json_and_damages_nothing(phone, number, tmp_path):
    path, body = requests_of_the_app(phone)[number]
    for sent in spoilt(body):
        text = json.dumps(sent).replace("NEW", new_key())
        answer = phone.client.post(path, data=text, content_type="application/json")
        assert (answer.status_code < 500, answer.is_json) == (True, True), text
    assert run("backup", "-o", tmp_path / "backup").exit_code == 0


@pytest.mark.parametrize(
    ("text", "said"), [("Asha,Bikash\n4,3", "players"), ("4,3,2,3\n" * 9000, "too much to paste")]
)
def test_a_refused_paste_says_why(phone, text, said):
    assert (
        said in phone.client.post("/offline/pasted", json={"text": text}).json["error"]["message"]
    )


@pytest.mark.long
def test_a_guest_finds_a_match_that_they_deleted_and_can_keep_its_link(phone, other_phone):
    key = phone.start().play(WORKED["rounds"]).key
    other_phone.get(f"/m/{key}")
    keep = other_phone.get("/keep")
    assert "no scorebook yet" not in keep.text
    assert keep.soup.select_one(".copy input")["value"].endswith(f"/m/{key}")
    other_phone.submit(f"/m/{key}/delete")
    (listed,) = other_phone.client.get("/offline/home").json["matches"]
    assert (listed["address"], listed["deleted"]) == (f"/m/{key}", True)
    assert other_phone.get("/").follow("Asha").press("Bring it back").totals[0] == "13.2"
