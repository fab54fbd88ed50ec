import re
from contextlib import closing

import pytest

from calculator.cards.deck import NAMES
from calculator.settings import Settings
from calculator.storage import games
from calculator.storage.backup import back_up
from calculator.storage.restore import restore
from calculator.storage.upgrade import open_database
from calculator.web.app import create_app
from tests.cards import referee
from tests.helpers import mostly_long, run
from tests.phone import Phone, boxes
from tests.scorebook import Club
from tests.web.play.playing import (
    cards,
    deal,
    hands,
    move,
    named_cards,
    play_the_match,
    play_the_round,
    send,
    stored_game,
)

JSON = {"Accept": "application/json"}


def sheet_of(page):
    return page.phone.client.get(f"/api/v1/matches/{page.key}").json["match"]


def test_one_tap_from_home_deals_and_the_next_game_is_like_the_last(phone):
    page = phone.get("/").press("Play the bots")
    assert (len(page.all("#hand .card")), page.all("h1")) == (13, ["Round 1 of 5 Easy bots"])
    assert page.all("#keys button:not(.absent)") == [str(call) for call in range(2, 14)]
    assert phone.get("/").follow("Play the bots").key == page.key
    chosen = {"level": "steady", "name": "Myna", "rounds": "1", "tie": "share", "trumping": "free"}
    done = play_the_match(deal(phone, **chosen))
    for again in (phone.get("/").press("Play the bots"), done.press("Play again")):
        assert (again.all("h1"), again.key != done.key) == (["Round 1 of 1 Steady bots"], True)
        assert sheet_of(again)["players"] == ["Myna", "Koel", "Bulbul", "Shikra"]
    assert phone.get("/play").soup.select_one("#trumping [selected]")["value"] == "free"


def test_each_round_lands_on_the_sheet_as_its_cards_fell(phone, database):
    page = deal(phone, rounds="2", must_beat="true")
    for number, dealer in ((1, 3), (2, 0)):
        page = play_the_round(page, call=3)
        game = stored_game(database, page)
        round = referee.Round(hands(game), dealer, play_rules={"must_beat": True})
        for made in [*game.deal.moves[:4], *map(NAMES.get, game.deal.moves[4:])]:
            round.make(made)
        assert sheet_of(page)["rounds"][number - 1] == {"calls": round.calls, "tricks": round.won}
        review = page.follow("See the cards")
        fans = [named_cards(str(fan)) for fan in review.soup.select(".fan")]
        assert fans == [set(hands(game)[(dealer + 1 + n) % 4]) for n in range(4)]
        rows = [named_cards(str(row)) for row in review.soup.select(".tricks tbody tr")]
        assert rows == [set(round.played[start : start + 4]) for start in range(0, 52, 4)]
        page = send(page, do="deal")
    assert (page.status, "The match is finished." in page.text) == (422, True)


def test_no_answer_holds_a_hidden_card_or_the_seed(phone, database):
    page = deal(phone, level="steady")
    here, match = page.path, f"/m/{page.key}"
    while page.soup.select("#hand"):
        tokens = {box["name"]: box.get("value", "") for box in page.soup.select("[type=hidden]")}
        game = stored_game(database, page)
        others = [
            f"{here}/hint",
            f"{here}/deals/1",
            match,
            f"{match}/live/match",
            f"{match}/match.json",
        ]
        texts = [page.data.decode(), *(phone.get(path).data.decode() for path in others)]
        texts += [send(page, card=card).data.decode() for card in hands(game)[1][:2]]
        assert named_cards("".join(texts)) <= {
            *hands(game)[0],
            *map(NAMES.get, game.deal.moves[4:]),
        }
        choice = {"card": cards(page)[0]} if cards(page) else {"call": "2"}
        frames = phone.client.post(here, data=tokens | choice, headers=JSON).json["frames"]
        moves = stored_game(database, page).deal.moves
        assert len(frames) == len(moves) - len(game.deal.moves)
        for count, frame in enumerate(frames, len(game.deal.moves) + 1):
            shown = named_cards(frame["html"] + frame["news"])
            assert set(map(NAMES.get, moves[4:count][-1:])) <= shown
            assert shown <= {*hands(game)[0], *map(NAMES.get, moves[4:count])}
        assert game.seed not in "".join(texts) + str(frames)
        page = page.reload()
    assert send(page, do="deal").phone.get(f"{here}/deals/2").status == 404


def at_a_choice(page):
    while not cards(page, "barred"):
        page = move(page)
    return page


def test_an_illegal_repeated_or_untimely_move_changes_nothing(phone, database):
    first = deal(phone)
    for wrong in ({"call": "1"}, {"call": "14"}, {"card": "AS"}, {"do": "deal"}, {"do": "undo"}):
        assert send(first, **wrong).status == 422
    page = at_a_choice(first)
    before = stored_game(database, page)
    barred = send(page, card=cards(page, "barred")[0])
    assert re.match(r"That card cannot be played now\. (The suit led|No )", barred.all("#said")[0])
    for wrong in ({"card": hands(before)[1][-1]}, {"card": "XX"}, {"call": "3"}, {"do": "deal"}):
        assert send(page, **wrong).status == 422
    assert send(page).status == 400
    stale = send(first, call="5")
    assert (stale.status, "had moved on" in stale.text, cards(stale)) == (409, True, cards(page))
    assert stored_game(database, page) == before
    once = move(page)
    after = stored_game(database, page)
    assert (move(page).text, stored_game(database, page)) == (once.text, after)


def test_a_move_is_taken_back_with_its_answers_but_not_once_the_cards_are_shown(phone):
    first = deal(phone, level="strong")
    called = move(first, call=4)
    played = move(called)
    back = played.press("Undo")
    assert back.text == called.text
    assert move(back).text == played.text
    assert back.reload().press("Undo").press("Undo").text == first.text
    over = play_the_round(deal(phone, level="easy"))
    assert send(over, do="undo").status == 422


def test_a_hint_marks_a_move_that_may_be_made(phone):
    page = deal(phone).follow("Hint")
    (call,) = page.all("#keys .offered")
    assert re.fullmatch(rf"Call {call}\. .* \d+ times in 100\.", page.all("#said")[0])
    page = at_a_choice(page).follow("Hint")
    assert cards(page, "hinted")[0] in cards(page)
    assert cards(page, "hinted")[0] in named_cards(page.all("#said")[0].partition(".")[0])


@pytest.mark.parametrize(("low_round", "rounds"), [("redeal", 0), ("award", 1)])
def test_low_calls_are_dealt_again_or_awarded(phone, low_round, rounds):
    page = move(
        deal(phone, max_call="3", min_call="1", min_call_sum="10", low_round=low_round), call=1
    )
    assert len(sheet_of(page)["rounds"]) == rounds
    assert ("Bulbul deals again" in page.text) == (low_round == "redeal")
    assert len(page.follow("See the cards").all(".fan .card")) == 52
    assert send(page, do="deal").all("h1") == [f"Round {rounds + 1} of 5 Easy bots"]


def test_a_restart_resumes_the_game_and_a_watcher_sees_no_card(phone, settings, database):
    page = move(move(deal(phone)))
    assert Phone(create_app(settings, database)).get(page.path).text == page.text
    watch_key = phone.client.get(f"/api/v1/matches/{page.key}").json["watch_key"]
    assert phone.get(f"/play/{watch_key}").status == 403
    assert "Back to the game" not in phone.get(f"/m/{watch_key}").text
    assert phone.get(f"/play/{phone.start().key}").status == 404


def put(page, number, **round):
    api = f"/api/v1/matches/{page.key}"
    body = round | {"base_revision": page.phone.client.get(api).json["revision"]}
    assert page.phone.client.put(f"{api}/rounds/{number}", json=body).status_code == 200


EDITS = {
    "a correction": lambda p, at: put(p, 1, calls=[9, 2, 2, 2]),
    "calls by hand": lambda p, at: put(p, 2, calls=[9, 9, 9, 9]),
    "a round by hand": lambda p, at: put(p, 2, calls=[2] * 4, tricks=[4, 3, 3, 3]),
    "a round removed": lambda p, at: at("more").press("Remove the last round"),
    "an undo": lambda p, at: p.phone.client.post(
        f"/api/v1/matches/{p.key}/undo", json={"base_revision": 2}
    ),
    "a name": lambda p, at: at("details").press("Save", {"players-0": "Asha", "first_dealer": "1"}),
    "the seats": lambda p, at: at("seats").press(
        "Save", boxes("order", ["Koel", "Player", "Bulbul", "Myna"])
    ),
    "the whole sheet": lambda p, at: at("edit").press("Save", {"penalty-1-0": "1"}),
    "a stop": lambda p, at: (at("more").press("Stop early"), at("more").press("Resume")),
    "a deletion": lambda p, at: at("more").press("Delete the match").press("Bring it back"),
}


@pytest.mark.parametrize("edit", mostly_long(EDITS, 2))
def test_editing_the_sheet_leaves_the_deal_in_play_and_its_numbers_find_their_players(
    phone, database, edit
):
    page = move(move(send(play_the_round(deal(phone)), do="deal"), call=7))
    before = sheet_of(page)
    EDITS[edit](page, lambda path: phone.get(f"/m/{page.key}/{path}"))
    assert (sheet_of(page) != before) == (edit not in {"a stop", "a deletion"})
    assert cards(page.reload()) == cards(page)
    sheet = sheet_of(play_the_round(page))
    own = sheet["players"].index("Asha" if edit == "a name" else "Player")
    landed, table = sheet["rounds"][-1], stored_game(database, page).deal.table
    assert (landed["calls"][own], landed["tricks"][own], sheet["practice"]) == (
        7,
        table.won[0],
        True,
    )
    assert "Play again" in play_the_match(page.reload()).text


def test_new_rules_that_forbid_a_call_have_the_round_dealt_again(phone):
    page = move(move(deal(phone), call=9))
    phone.get(f"/m/{page.key}/rules").press("See what it does", {"max_call": "8"}).press(
        "Use these rules"
    )
    assert move(page).status == 422
    page = page.reload()
    assert "no longer fit" in page.text
    assert page.press("Deal").all("#keys button:not(.absent)")[-1] == "8"


def test_a_finished_game_takes_one_more_round_a_rematch_and_erasing(phone, database):
    page = play_the_match(deal(phone, rounds="1", tie="share"))
    sheet = page.follow("Sheet")
    assert "Play on with others" not in sheet.text
    assert phone.get(f"{sheet.path}/evening").status == 404
    rematch = sheet.press("Rematch").press("Deal")
    assert (rematch.key != page.key, sheet_of(rematch)["practice"]) == (True, True)
    assert hands(stored_game(database, rematch)) != hands(stored_game(database, page))
    longer = sheet.press("One more round").follow("Back to the game").press("Next round")
    assert len(sheet_of(play_the_round(longer))["rounds"]) == 2
    erased = sheet.follow("More").press("Delete the match").press("Yes, erase it")
    assert (erased.status, page.reload().status) == (200, 404)


@pytest.mark.parametrize(
    ("what", "kind"),
    [
        ("match", "json"),
        ("match", "csv"),
        ("match", "xlsx"),
        ("scorebook", "json"),
        ("scorebook", "xlsx"),
    ],
)
def test_practice_never_counts_on_a_leaderboard(phone, other_phone, what, kind):
    club, other = Club(phone), Club(other_phone, "Other")
    club.add()
    page = play_the_match(deal(phone, name="Asha", rounds="1", tie="share"))
    path = f"/m/{page.key}/match.{kind}" if what == "match" else f"/b/{club.key}/matches.{kind}"
    upload = {"file": (f"file.{kind}", phone.get(path).data)}
    other_phone.get("/import").press("Preview", upload).press("Import")
    assert "· practice" in other.page().text
    assert (club.board()["Asha"][0], "Myna" in club.board()) == ("1", False)
    assert other.board() == (club.board() if what == "scorebook" else {})


def test_practice_leaves_the_front_door_alone(phone):
    page = move(deal(phone, name="Zara", min_call="1"))
    home = phone.get("/")
    assert (home.all(".matches li"), home.value("players-0"), home.value("min_call")) == (
        [],
        "",
        "2",
    )
    assert home.follow("Play the bots").text == page.text
    for scorer in (home, phone.start(), phone.get("/calculator")):
        assert not re.search(r"/play/\w+\.js|(play|cards)\.css", scorer.data.decode())


def test_a_bad_choice_keeps_what_was_typed(phone):
    page = deal(phone, name="W" * 41, level="strong", trumping="free")
    assert (page.status, "40" in page.error_beside("name"), page.value("name")) == (
        422,
        True,
        "W" * 41,
    )
    assert page.soup.select_one("[name=level][checked]")["value"] == "strong"
    assert "easy, steady, strong" in deal(phone, level="expert").text


def damage(database):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE games SET content = substr(content, 1, 40)")


def test_a_backup_has_the_game_and_mends_it(phone, database, tmp_path):
    page = move(deal(phone))
    with closing(open_database(Settings(tmp_path / "other"))) as other:
        for _newer in range(2):
            page = move(page)
            back_up(database, tmp_path / "backup")
            restore(other, tmp_path / "backup")
            assert games.find(other, page.key).game == stored_game(database, page)
    damage(database)
    assert "Its score sheet is whole" in page.reload().text
    assert {phone.get(path).status for path in ("/", "/play", f"/m/{page.key}")} == {200}
    assert "the cards of Practice" in run("backup", "-o", tmp_path / "backup").stderr
    assert (
        "cards of a practice match are lost"
        in run("backup", "--salvage", "-o", tmp_path / "rest").stderr
    )
    restore(database, tmp_path / "backup")
    assert page.reload().text == page.text


def test_an_earlier_round_can_be_gone_through_during_the_next_unless_it_was_taken_off(phone):
    page = play_the_round(deal(phone))
    phone.get(f"/m/{page.key}/more").press("Remove the last round")
    page = send(play_the_round(send(page, do="deal")), do="deal")
    review = page.follow("More").follow("See the cards")
    assert (review.all("h1"), review.all(".rounds a")) == (["The cards of round 1"], [])


def test_the_table_names_a_house_rule_that_bears_on_the_next_move(phone):
    page = deal(phone, exact_under="100", min_call_sum="8")
    assert page.all(".reminder") == ["Calls so far: 0. A round needs 8."]
    assert move(page).all(".reminder") == ["In this round an overtrick loses the call."]
