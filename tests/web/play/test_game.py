"""Storing the games that phones play."""

import json
from contextlib import closing

import pytest

from calculator.settings import Settings
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.database.schema import new_key
from calculator.storage.database.upgrade import open_database
from calculator.web.app import create_app
from tests.cards.referee import Round
from tests.helpers import run
from tests.phone import Phone
from tests.scorebook import Club

SEATS = ["Asha", "Myna", "Koel", "Bulbul"]
FIRST = Round.shuffled(1).play_on()
STANDARD_PLAY = {"must_beat": False, "trumping": "winning", "redeal": False}


def game_of(*rounds, players=(0, 1, 2, 3)):
    deals = [round.in_a_game for round in rounds]
    return {"level": "easy", "play_rules": STANDARD_PLAY, "players": list(players), "deals": deals}


def second(moves, seed=2):
    return Round.shuffled(seed, dealer=0).play_on(moves)


class Practice:
    """A match of which one round has been played."""

    def __init__(self, phone, club=None, **rules):
        match = {"players": SEATS, "title": "Practice", "practice": True, "rules": rules}
        match["rounds"] = [{"calls": FIRST.calls, "tricks": FIRST.won}]
        query = f"?scorebook={club.key}" if club else ""
        self.state = phone.client.post(f"/api/v1/matches{query}", json=match).json
        self.phone, self.key = phone, self.state["edit_key"]
        assert self.save(game_of(FIRST), 0).json == {"revision": 1, "game": None}

    def save(self, game, base, request_id=None):
        body = {"game": game, "base_revision": base, "request_id": request_id or new_key()}
        return self.phone.client.post(f"/m/{self.key}/live/game", json=body)

    def page(self, path=""):
        return self.phone.get(f"/m/{self.key}{path}")


def stored_game(phone, key):
    return phone.client.get(f"/m/{key}/live/game").json.get("game")


def test_a_move_and_its_undo_are_stored_and_a_repeat_changes_nothing(phone):
    practice = Practice(phone)
    for _twice in range(2):
        assert practice.save(game_of(FIRST, second(11)), 1, "move").json["revision"] == 2
    assert practice.save(game_of(FIRST, second(7)), 2).json == {"revision": 3, "game": None}
    assert stored_game(phone, practice.key) == game_of(FIRST, second(7))
    assert phone.client.get(f"/m/{practice.key}/live/game?known=3").json["game"] is None


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("one", "other", "both"),
    [
        ([second(7)], [second(20)], [second(20)]),
        ([second(56), second(3, 3)], [second(20)], [second(56), second(3, 3)]),
        ([second(56)], [second(9, 3)], [second(56), second(9, 3)]),
    ],
)
def test_two_phones_that_played_on_lose_no_finished_deal(phone, one, other, both, order):
    practice = Practice(phone)
    for rounds in (one, other)[::order]:
        answer = practice.save(sent := game_of(FIRST, *rounds), 1).json
    assert (answer["game"] or sent) == stored_game(phone, practice.key) == game_of(FIRST, *both)


def test_a_game_that_could_not_have_been_played_is_refused(phone):
    practice, deal = Practice(phone), FIRST.in_a_game
    for wrong, code in (
        ({"moves": [2, 2, 2, 2, deal["hands"][1][0]]}, "illegal_card"),
        ({"hands": [deal["hands"][0]] * 4}, "same_card"),
        ({"moves": [14]}, "out_of_range"),
    ):
        answer = practice.save(game_of() | {"deals": [deal | wrong]}, 1)
        assert answer.json["error"]["code"] == code
    assert stored_game(phone, practice.key) == game_of(FIRST)
    practice.key = phone.start().key
    assert practice.save(game_of(), 0).json["error"]["code"] == "not_practice"


def test_a_watcher_sees_no_card_and_the_page_says_that_it_needs_scripts(phone):
    practice = Practice(phone)
    watch_key = practice.state["watch_key"]
    assert {phone.get(p).status for p in (f"/play/{watch_key}", f"/m/{watch_key}/live/game")} == {
        403
    }
    assert "Back to the game" not in phone.get(f"/m/{watch_key}").text
    for path in (practice.page().follow("Back to the game").path, "/play", "/legal"):
        assert "This page needs scripts" in phone.get(path).text


def test_the_plain_sheet_asks_for_no_calls_and_can_undo(phone):
    practice = Practice(phone)
    page = practice.page("/rounds/1").press("Remove this round")
    assert (page.all("#step"), page.all("#notice") != [""]) == ([], True)
    assert page.press("Undo").all("#heading")[0].startswith("Round 2 of 5")


def test_a_plain_rematch_has_a_game_of_the_same_kind(phone):
    rematch = Practice(phone, rounds=1, tie="share").page().press("Rematch")
    assert (rematch.path[:6], stored_game(phone, rematch.key)) == ("/play/", game_of())


def imported(phone, kind, data):
    return phone.get("/import").press("Preview", {"file": (f"file.{kind}", data)}).press("Import")


def test_a_scorebooks_export_has_the_cards_and_they_find_their_seats(phone, other_phone):
    practice = Practice(phone, club := Club(phone))
    practice.save(game_of(FIRST, second(7)), 1)
    phone.editor(practice.key).reseat(["Koel", "Asha", "Bulbul", "Myna"])
    expected = game_of(FIRST, second(7), players=[1, 3, 0, 2])
    file = phone.get(f"/b/{club.key}/matches.json").data
    assert json.loads(file)["games"] == {"0": expected}
    assert stored_game(other_phone, imported(other_phone, "json", file).key) == expected


@pytest.mark.parametrize("kind", ["json", "xlsx"])
def test_practice_never_counts_on_a_leaderboard(phone, other_phone, kind):
    club, other = Club(phone), Club(other_phone, "Other")
    club.add()
    Practice(phone, club, rounds=1, tie="share")
    imported(other_phone, kind, phone.get(f"/b/{club.key}/matches.{kind}").data)
    assert "· practice" in other.page().text
    assert (club.board()["Asha"][0], "Myna" in club.board()) == ("1", False)
    assert other.board() == club.board()


def test_practice_leaves_the_front_door_alone(phone):
    Practice(phone, min_call=1).page()
    home = phone.get("/")
    shown = home.all(".matches li"), home.value("players-0"), home.value("min_call")
    assert (shown, home.follow("Play the bots").path[:6]) == (([], "", "2"), "/play/")


@pytest.mark.long
def test_a_backup_has_the_game_and_mends_it(phone, database, tmp_path):
    practice, settings = Practice(phone), Settings(tmp_path / "other")
    with closing(open_database(settings)) as other:
        for revision in (1, 2):
            practice.save(game := game_of(FIRST, second(4 * revision)), revision)
            back_up(database, tmp_path / "backup")
            restore(other, tmp_path / "backup")
            assert stored_game(Phone(create_app(settings, other)), practice.key) == game
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE games SET content = substr(content, 1, 40)")
    assert "Its score sheet is whole" in phone.client.get(f"/m/{practice.key}/live/game").text
    assert {phone.get("/").status, practice.page().status} == {200}
    assert "the cards of Practice" in run("backup", "-o", tmp_path / "backup").stderr
    salvaged = run("backup", "--salvage", "-o", tmp_path / "rest")
    assert "cards of a practice match are lost" in salvaged.stderr
    restore(database, tmp_path / "backup")
    assert stored_game(phone, practice.key) == game
