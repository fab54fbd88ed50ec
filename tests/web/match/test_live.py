"""What the match page's script asks of the server."""

import pytest

from tests.helpers import NAMES, WORKED

FIRST = WORKED["rounds"][0]


class Live:
    def __init__(self, phone):
        self.phone, self.here = phone, phone.start().play([FIRST]).path

    def editor(self):
        return self.phone.editor(self.here.removeprefix("/m/"))

    def get(self, path):
        return self.phone.client.get(f"{self.here}/live/{path}").json

    def post(self, path, **body):
        return self.phone.client.post(f"{self.here}/live/{path}", json=body)

    def save(self, *cells, **more):
        keys = ("round", "field", "player", "was", "to")
        named = [dict(zip(keys, cell, strict=True)) for cell in cells]
        return self.post("match/cells", cells=named, **more)


@pytest.fixture
def live(phone):
    return Live(phone)


def withdrawn(field):
    return [(1, field, player, was, "") for player, was in enumerate(FIRST[field])]


def test_a_cell_is_changed_only_if_it_holds_what_was_seen(live):
    assert live.save((1, "calls", 0, 4, 5), request_id="a").json["revision"] == 4
    assert live.save((1, "calls", 0, 4, 6)).status_code == 409
    assert live.save((1, "calls", 0, 4, 5)).json["unchanged"]
    assert live.save((1, "calls", 0, 5, 4)).json["match"]["rounds"] == [FIRST]
    assert live.save((1, "calls", 0, 4, 5), request_id="a").json["match"]["rounds"] == [FIRST]


def test_a_players_id_outlasts_new_seats_new_names_and_their_undoing(live, phone):
    live.editor().reseat(["Bikash", "Chandra", "Asha", "Deepa"])
    live.editor().save(players=["Chandra", "Bikash", "Asha", "Deepa"])
    phone.submit(f"{live.here}/rounds/1/remove").press("Undo")
    live.editor().reseat(["Deepa", "Chandra", "Bikash", "Asha"])
    assert live.get("match")["seating"] == [3, 1, 2, 0]
    phone.get(live.here).press("Undo")
    assert live.save((1, "calls", 0, 4, 9)).json["match"]["rounds"][0]["calls"] == [3, 2, 9, 3]


def test_a_phones_own_undo_counts_as_the_matchs_if_it_comes_to_the_same(live):
    state = live.save(*withdrawn("tricks"), direction="undo").json
    assert (state["undoTo"], state["redoTo"]) == (1, 3)
    assert live.post("match/undo", base_revision=4).json["match"]["rounds"] == []


def test_withdrawing_calls_never_drops_a_penalty_or_the_tricks(live):
    assert live.save(*withdrawn("calls")).status_code == 422
    body = {"base_revision": 3, "tricks": None, "adjustments": [-1, 0, 0, 0]}
    assert live.phone.client.put(f"/api/v1/matches/{live.here[3:]}/rounds/1", json=body).json[
        "match"
    ]
    assert live.save(*withdrawn("calls")).status_code == 422


@pytest.mark.parametrize(
    ("cells", "status"),
    [
        ([], 400),
        ([(1, "calls", 4, 4, 5)], 400),
        ([(1, "note", 0, "", 5)], 400),
        ([(1, "calls", 0, 4, 4.5)], 400),
        ([(1, "calls", 0, 4, 5), (2, "calls", 0, "", 5)], 400),
        ([(1, "calls", 0, 4, None)], 422),
        ([(1, "calls", 0, 4, 14)], 422),
        ([(1, "tricks", 0, 4, 5)], 422),
        ([(2, "calls", 0, "", 5)], 422),
        ([(3, "calls", player, "", 3) for player in range(4)], 422),
        ([(-1, "calls", player, "", 3) for player in range(4)], 422),
    ],
)
def test_a_bad_save_stores_nothing(live, cells, status):
    assert live.save(*cells).status_code == status
    assert live.get("poll") == {"revision": 3, "rematch": False, "locked": False}


def test_an_edit_follows_its_players_to_their_new_seats(live):
    seen = live.get("match")["match"]
    mine = seen | {"players": ["Aasha", *NAMES[1:]], "rounds": [FIRST | {"calls": [4, 3, 2, 2]}]}
    live.editor().reseat(NAMES[::-1])
    edit = {"seen": seen, "mine": mine, "seating": [0, 1, 2, 3]}
    match = live.post("match/cells", edit=edit).json["match"]
    assert (match["players"][3], match["rounds"][0]["calls"]) == ("Aasha", [2, 2, 3, 4])
    for fault in ({"seating": [0, 1, 2]}, {"seats": [0, 0, 1, 2]}, {"origins": [1, 2]}):
        assert live.post("match/cells", edit=edit | fault).status_code == 400


def test_one_more_round_from_a_phone_is_left_out_of_the_rematch(phone):
    here = phone.example().path
    seen = phone.client.get(f"{here}/live/match").json["match"]
    edit = {"seen": seen, "mine": seen | {"rules": {"rounds": 6}}, "seating": [0, 1, 2, 3]}
    phone.client.post(f"{here}/live/match/cells", json={"edit": edit})
    assert "Round 6 of 6" in phone.get(here).text
    assert "Round 1 of 5" in phone.submit(f"{here}/rematch").text
