"""Moves, bots, stand-ins, the score sheet and the rematch."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from calculator.cards import room
from calculator.cards.deck import BY_NAME
from calculator.settings import Settings
from calculator.storage import scorebooks
from calculator.storage.backups import damage
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.club import links, listing
from calculator.storage.database import schema
from calculator.storage.database.upgrade import open_database
from calculator.storage.events import evenings
from calculator.storage.matches import housekeeping
from calculator.storage.rooms import playing
from calculator.web.app import create_app
from tests.helpers import NAMES, run
from tests.web.rooms.friends import Api, Friend, let_pass, play, refusal, seated, started

ONE_ROUND = {"rounds": 1, "tie": "share"}
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def sheet(api, friend):
    return api.get(f"/matches/{friend.seat['watch_key']}").json


def edit_key(database):
    return next(listing.everything(database)).edit_key


def tricks_won(dealer, cards):
    """Count each seat's tricks by the rules: the highest spade wins, or else the led suit's."""
    won = [0] * 4
    leader = (dealer + 1) % 4
    for start in range(0, 52, 4):
        trick = cards[start : start + 4]
        strengths = [(c[-1] == "S", c[-1] == trick[0][-1], RANKS.index(c[:-1])) for c in trick]
        leader = (leader + strengths.index(max(strengths))) % 4
        won[leader] += 1
    return won


def test_four_people_play_a_match_that_ends_on_an_ordinary_sheet(api):
    friends = started(api, rules={"rounds": 2, "tie": "share"})
    seat = play(friends, 56)
    assert (seat["step"], seat["turn"]) == (56, 1)  # The next deal came with the last card.
    assert (seat["view"]["round"], seat["view"]["dealer"], seat["view"]["played"]) == (2, 0, [])
    seat = play(friends)
    assert (seat["status"], seat["step"], seat["view"], seat["turn"]) == (
        "finished",
        112,
        None,
        None,
    )
    deals = api.get(f"/seats/{friends[2].key}/deals").json["deals"]
    assert [sorted(card for hand in deal["hands"] for card in hand) for deal in deals] == [
        sorted(BY_NAME)
    ] * 2
    state = sheet(api, friends[0])
    assert state["match"]["rounds"] == [
        {"calls": [2] * 4, "tricks": tricks_won(deal["dealer"], deal["moves"][4:])}
        for deal in deals
    ]
    assert (state["match"]["players"], state["result"]["status"]) == (NAMES, "finished")
    assert not state["match"].get("practice")


def test_a_seats_view_is_what_a_bot_takes(api):
    friends = started(api)
    seat = friends[play(friends, 9)["turn"]].seat
    assert api.post("/bot-move", view=seat["view"], level="steady").json["move"] in seat["legal"]


def test_an_illegal_move_gets_its_reason_and_changes_nothing(api):
    asha, bikash, *_others = friends = started(api)
    assert refusal(bikash.move(3)) == (422, "It is Asha's turn.")
    assert refusal(asha.move(1)) == (422, "Asha can call from 2 to 13, not 1.")
    assert refusal(asha.move("AS")) == (422, "No card is played until all four have called.")
    assert [asha.move(move).status_code for move in (True, 2.5, "3", [3], None)] == [422] * 5
    play(friends, 4)
    assert refusal(asha.move(4)) == (422, "All four have called. Play a card.")
    hand = bikash.seat["view"]["hand"]
    assert "You do not hold the" in refusal(asha.move(hand[0]))[1]
    heart = next(card for card in asha.seat["legal"] if card.endswith("H"))
    assert asha.move(heart).json["step"] == 5
    other_suit = next(card for card in hand if not card.endswith("H"))
    assert refusal(bikash.move(other_suit)) == (
        422,
        "The suit led is hearts, and it must be followed.",
    )
    assert asha.seat["step"] == 5


def test_a_repeat_changes_nothing_and_any_other_old_step_is_a_conflict(api):
    asha, bikash, *_others = started(api)
    asha.move(3)
    bikash.move(4)
    before = asha.seat
    assert asha.post("moves", move=3, step=0).json == before
    late = [(asha, 4, 0), (bikash, 3, 0), (asha, "3D", 0), (asha, 3, 7), (asha, 3, -1)]
    statuses = [who.post("moves", move=move, step=step).status_code for who, move, step in late]
    assert (statuses, asha.seat) == ([409] * 5, before)


def test_of_two_moves_sent_together_from_one_seat_one_is_made(app, api):
    asha = started(api)[0]

    def call(number):
        return Api(app).post(f"/seats/{asha.key}/moves", move=number, step=0).status_code

    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(call, range(2, 8))) == [200] + [409] * 5
    assert asha.seat["step"] == 1


def test_a_seat_answers_304_until_something_changes(api):
    asha, bikash, *_others = started(api)
    unchanged = {"If-None-Match": api.get(f"/seats/{bikash.key}").headers["ETag"]}
    assert api.get(f"/seats/{bikash.key}", headers=unchanged).status_code == 304
    asha.move(3)
    assert api.get(f"/seats/{bikash.key}", headers=unchanged).json["turn"] == 1


@pytest.mark.parametrize("level", ["easy", "steady", "strong"])
def test_the_bots_move_in_the_same_request(api, level):
    (asha,) = started(api, 1, level=level)
    seat = asha.move(3).json
    assert (seat["step"], seat["turn"], len(seat["view"]["hand"])) == (4, 0, 13)


def test_a_bot_that_a_dead_server_left_behind_moves_at_the_next_look(api, database):
    (asha,) = started(api, 1)
    playing.play(database, asha.key, 0, playing.Move(is_a_call=True, value=3))
    let_pass(database, seconds=2)
    assert (asha.seat["step"], asha.seat["turn"]) == (4, 0)


def test_low_calls_are_dealt_again_by_the_same_dealer_and_the_other_hands_stay_hidden(api):
    friends = started(api, rules={"min_call_sum": 9})
    hand = friends[1].seat["view"]["hand"]
    view = play(friends, 4)["view"]
    assert (view["round"], view["dealer"], view["calls"]) == (1, 3, [None] * 4)
    past = api.get(f"/seats/{friends[1].key}/deals").json
    assert (past["deals"][0]["hands"], past["match"]["rounds"]) == ([[], hand, [], []], [])


def test_low_calls_that_are_awarded_make_a_round(api):
    friends = started(api, rules={"min_call_sum": 9, "low_round": "award"})
    view = play(friends, 4)["view"]
    assert (view["round"], view["dealer"], view["totals"]) == (2, 0, [2, 2, 2, 2])


def test_a_match_that_is_dealt_again_without_end_stops(api, monkeypatch):
    monkeypatch.setattr(room, "MOST_DEALS", 3)
    friends = started(api, rules={"min_call_sum": 52})
    assert (play(friends)["step"], sheet(api, friends[0])["match"]["stopped"]) == (12, True)


def test_no_hand_is_too_poor_to_play_under_that_rule(api):
    hands = [
        friend.seat["view"]["hand"]
        for _room in range(25)
        for friend in started(api, play_rules={"redeal": True})
    ]
    assert all(any(card.endswith("S") for card in hand) for hand in hands)
    assert all(any(card[0] in "JQKA" for card in hand) for hand in hands)


def test_a_bot_stands_in_after_thirty_seconds_until_the_player_returns(api, database):
    asha, bikash, chandra, _deepa = friends = started(api)
    let_pass(database, seconds=28)
    assert bikash.post("stand-in", seat=0).json["error"]["code"] == "too_soon"
    let_pass(database, seconds=31)
    assert bikash.post("stand-in", seat=2).status_code == 422  # It is not her turn.
    assert asha.post("stand-in", seat=0).status_code == 422
    seat = bikash.post("stand-in", seat=0).json
    assert (seat["away"], seat["turn"]) == ([0], 1)
    assert chandra.post("stand-in", seat=0).json["step"] == 1  # A second tap does no harm.
    assert play(friends, 3)["step"] == 5  # The bot has led.
    assert asha.post("return").json["away"] == []
    turns = {play(friends, 1)["turn"] for _move in range(7)}
    assert 0 in turns


def test_bots_never_play_a_match_out_alone(api, database):
    asha, bikash = started(api, 2)
    let_pass(database, seconds=31)
    bikash.post("stand-in", seat=0)
    let_pass(database, seconds=31)
    seat = asha.post("stand-in", seat=1).json
    assert (seat["away"], seat["turn"]) == ([1], 0)


@pytest.mark.parametrize(("own_moves", "is_practice"), [(7, True), (8, False)])
def test_a_match_counts_only_if_people_made_most_of_each_seats_moves(
    api, database, own_moves, is_practice
):
    asha, bikash, *_others = friends = started(api, rules=ONE_ROUND)
    while (seat := asha.seat)["turn"] != 0 or 14 - len(seat["view"]["hand"]) < own_moves:
        play(friends, 1)
    let_pass(database, seconds=31)
    bikash.post("stand-in", seat=0)  # A round has 14 moves for each seat.
    play(friends)
    assert sheet(api, asha)["match"].get("practice", False) == is_practice


def test_a_match_with_a_bot_is_practice(api):
    assert sheet(api, started(api, 3)[0])["match"]["practice"]


def test_nobody_can_change_the_rounds_the_seats_or_the_rules(api, phone, database):
    friends = started(api)
    play(friends, 56)
    key = edit_key(database)
    before = sheet(api, friends[0])
    base = {"base_revision": before["revision"]}
    editor = phone.editor(key)
    game = {"level": "easy", "play_rules": {}, "players": [0, 1, 2, 3], "deals": []}
    answers = [
        api.client.put(f"/api/v1/matches/{key}/rounds/1", json=base | {"calls": [3] * 4}),
        api.client.put(f"/api/v1/matches/{key}/rounds/2", json=base | {"calls": [3] * 4}),
        api.client.put(f"/api/v1/matches/{key}/rounds/1", json=base | {"adjustments": [1] * 4}),
        api.client.post(f"/m/{key}/live/game", json={"base_revision": 0, "game": game}),
        editor.save_rules(rounds=7),
        editor.save(first_dealer=0),
        editor.save(players=["Gita", *NAMES[1:]]),
    ]
    assert [answer.status_code for answer in answers] == [403] * 7
    assert api.post(f"/matches/{key}/undo", **base).status_code == 422
    assert sheet(api, friends[0]) == before


def test_the_scorebooks_link_can_stop_resume_delete_and_erase_the_match(api, phone, database):
    asha, *_others = friends = started(api)
    play(friends, 6)
    key = edit_key(database)
    before = asha.seat
    phone.submit(f"/m/{key}/stop")
    assert (asha.seat["status"], asha.seat["view"]) == ("finished", None)
    assert friends[before["turn"]].move("AS").json["error"]["code"] == "not_playing"
    assert api.get(f"/seats/{asha.key}/deals").json["deals"] == []
    let_pass(database, minutes=5)
    phone.submit(f"/m/{key}/resume")
    assert friends[before["turn"] - 1].post("stand-in", seat=before["turn"]).status_code == 422
    assert asha.seat["view"] == before["view"]
    evenings.set_deleted(database, key, True)
    assert asha.seat["error"]["code"] == "deleted"
    housekeeping.erase(database, key)
    assert asha.seat["error"]["code"] == "unknown_key"


@pytest.mark.parametrize("replaced", ["the match's", "the scorebook's"])
def test_new_links_reach_the_seats_but_not_whoever_has_the_invitation(api, database, replaced):
    book = scorebooks.create(database, "Club")
    asha = started(api, path=f"/rooms?scorebook={book.key}")[0]
    before = asha.seat
    if replaced == "the match's":
        links.replace_of_match(database, edit_key(database))
    else:
        links.replace_of_scorebook(database, book.key, "edit")
    after = asha.seat
    assert after["revision"] > before["revision"]
    assert (
        after["watch_key"]
        not in before["watch_key"] + api.get(f"/rooms/{after['invite_key']}").text
    )


def test_a_file_that_goes_further_than_a_rooms_match_does_not_change_it(api, database, tmp_path):
    friends = started(api, path=f"/rooms?scorebook={scorebooks.host(database).key}")
    play(friends, 56)
    before = sheet(api, friends[0])
    further = before["match"] | {"rounds": [*before["match"]["rounds"], {"calls": [3] * 4}]}
    (tmp_path / "further.json").write_text(json.dumps(further))
    assert run("import", str(tmp_path / "further.json")).exit_code == 0
    assert sheet(api, friends[0]) == before


def test_everyone_gets_their_own_seat_in_one_rematch(api, phone):
    friends = started(api, 2, rules=ONE_ROUND)
    assert friends[0].post("rematch").status_code == 409
    old = play(friends)
    seats = [friend.post("rematch").json for friend in (friends[1], friends[0], friends[1])]
    assert [seat["seat"] for seat in seats] == [1, 0, 1]
    assert seats[0]["seat_key"] == seats[2]["seat_key"] != friends[1].key
    assert len({seat["watch_key"] for seat in seats} - {old["watch_key"]}) == 1
    new = seats[1]
    assert (new["players"], new["status"], new["view"]["dealer"]) == (old["players"], "playing", 0)
    assert friends[0].seat["has_rematch"]
    assert phone.get(f"/m/{old['watch_key']}/next").key == new["watch_key"]


def test_a_deleted_rematch_is_not_replaced_by_another_behind_the_others_backs(api, database):
    friends = started(api, 2, rules=ONE_ROUND)
    play(friends)
    watch_key = friends[0].post("rematch").json["watch_key"]
    (rematch,) = (each for each in listing.everything(database) if each.watch_key == watch_key)
    evenings.set_deleted(database, rematch.edit_key, True)
    assert friends[1].post("rematch").json["error"]["code"] == "deleted"


def test_rooms_survive_a_backup_and_a_restore(api, database, tmp_path):
    waiting, friends = seated(api, 2), started(api, rules=ONE_ROUND)
    play(friends, 21)
    back_up(database, tmp_path / "backup")
    settings = Settings(tmp_path / "elsewhere")
    with closing(open_database(settings)) as elsewhere:
        restore(elsewhere, tmp_path / "backup")
        there = Api(create_app(settings, elsewhere))
        moved = [Friend(there, friend.seat) for friend in (*friends, *waiting)]
        assert [each.seat for each in moved] == [each.seat for each in (*friends, *waiting)]
        end = play(moved[:4])
        restore(elsewhere, tmp_path / "backup")  # An older backup takes nothing back.
        assert moved[0].seat["step"] == end["step"] == 56
        back_up(elsewhere, tmp_path / "later")
    restore(database, tmp_path / "later")
    assert (friends[0].seat["status"], friends[0].seat["step"]) == ("finished", 56)


def test_damaged_cards_are_named_and_a_backup_mends_them(api, database, tmp_path):
    book = scorebooks.create(database, "Club")
    friends = started(api, path=f"/rooms?scorebook={book.key}")
    play(friends, 9)
    back_up(database, tmp_path / "backup")
    with database.writing() as connection:
        connection.execute(schema.rooms.update().values(content="{"))
    assert friends[0].seat["error"]["code"] == "damaged"
    assert [each.kind for each in damage.find(database, book)] == ["cards"]
    salvaged = back_up(database, tmp_path / "salvaged", salvage=True)
    assert (salvaged.matches, len(salvaged.losses)) == (1, 1)
    restore(database, tmp_path / "backup")
    assert friends[0].seat["step"] == 9
