from datetime import timedelta

import pytest

from calculator.storage import scorebooks
from calculator.storage.club import listing
from calculator.storage.database.schema import matches as match_rows
from calculator.storage.database.schema import now, revisions
from calculator.storage.matches import matches
from tests.helpers import NAMES, WORKED, run
from tests.phone import boxes
from tests.scorebook import Club, one_round
from tests.web.events.running import SIX, Running

PLAYING = WORKED | {"rounds": WORKED["rounds"][:1], "title": "Table 1"}


@pytest.fixture
def club(phone):
    return Club(phone)


def titles(page):
    return page.all(".matches b")


def test_a_scorebook_is_named_and_renamed(club):
    assert club.page().all("h1") == ["Friday Club"]
    more = club.page().follow("More")
    refused = more.press("Save the name", {"name": "x" * 121})
    assert "120 characters" in refused.error_beside("name")
    assert refused.value("name") == "x" * 121
    assert "Give the club a name." in more.press("Save the name", {"name": " "}).text
    assert more.press("Save the name", {"name": "<b>शनिबार</b>"}).all("h1") == ["<b>शनिबार</b>"]


def test_a_double_tap_makes_one_scorebook(phone):
    form = phone.get("/scorebooks")
    assert len({form.press("Create the club", {"name": "A"}).key for _ in range(2)}) == 1


def test_a_second_phone_keeps_score_in_the_same_scorebook(club, other_phone):
    home = other_phone.get(f"/b/{club.key}").follow("New match")
    assert "In the club: Friday Club" in home.text
    home.press("Start", boxes("players", NAMES)).play(WORKED["rounds"][:1])
    assert club.page().all(".tables li") == [
        "Round 2 of 5 Asha 4.0 Bikash 3.0 Deepa 3.0 Chandra 2.1"
    ]


def test_a_match_goes_where_its_page_said_though_another_tab_opened_another_scorebook(phone, club):
    home = phone.get("/")
    other = Club(phone, "Family")
    home.press("Start", boxes("players", NAMES))
    assert [len(book.page().all(".tables li")) for book in (club, other)] == [1, 0]


def test_watching_a_scorebook_does_not_send_ones_own_matches_there(club, other_phone, database):
    other_phone.get(f"/b/{scorebooks.find(database, club.key).watch_key}")
    other_phone.start()
    assert club.page().all(".tables li") == []
    assert "Friday Club" in other_phone.get("/").follow("A club").text


def test_a_match_moves_between_scorebooks_and_keeps_its_links(phone, club):
    state = club.add()
    family = Club(phone, "Family")
    page = phone.move_button(state["edit_key"]).press()
    assert (page.key, "Moved to Family." in page.text) == (state["edit_key"], True)
    assert (club.board(), set(family.board())) == ({}, set(NAMES))


def test_a_moved_match_no_longer_leads_to_its_rematch(phone, club):
    first = club.add()["edit_key"]
    phone.get(f"/m/{first}").press("Rematch")
    Club(phone, "Family")
    phone.move_button(first).press()
    assert phone.get(f"/m/{first}/next").key == first


def test_a_match_cannot_be_moved_into_a_scorebook_that_is_only_watched(club, other_phone, database):
    book = scorebooks.find(database, club.key)
    other_phone.get(f"/b/{book.watch_key}")
    match = other_phone.start()
    data = {"into": book.id, "csrf_token": match.value("csrf_token")}
    assert other_phone.client.post(f"{match.path}/move", data=data).status_code == 403
    assert club.page().all(".tables li") == []


def test_a_tables_link_alone_neither_moves_nor_erases_its_match(club, other_phone, database):
    here, mine = f"/m/{club.add()['edit_key']}", Club(other_phone, "Mine")
    page = other_phone.get(here)
    data = {"into": scorebooks.find(database, mine.key).id, "csrf_token": page.value("csrf_token")}
    assert other_phone.menu(page.key)["book"] is None  # So the app offers no move.
    assert other_phone.client.post(f"{here}/move", data=data).status_code == 403
    assert "Erase" not in other_phone.submit(f"{here}/delete").text
    assert other_phone.client.post(f"{here}/erase", data=data).status_code == 403
    club.page(shelf="deleted").follow("Asha wins").press("Bring it back")
    assert set(club.board()) == set(NAMES)


def test_a_match_meant_for_a_replaced_link_waits_for_the_new_one(club, other_phone):
    home = other_phone.get(f"/b/{club.key}/new")
    club.key = club.page("/share").press("Replace the link to keep score").key
    refused = home.press("Start", boxes("players", NAMES))
    assert "it has been replaced" in refused.text
    other_phone.get(f"/b/{club.key}")
    refused.press("Try again")
    assert len(club.page().all(".tables li")) == 1


def test_the_host_can_find_a_lost_link(club):
    assert f"/b/{club.key}  Friday Club\n" in run("list").stdout


def test_an_old_match_is_playing_only_once_someone_scores_in_it(club, phone):
    key = club.add(PLAYING | {"played_on": "2019-03-14"})["edit_key"]
    assert not club.page().all(".tables li")
    phone.client.put(f"/api/v1/matches/{key}/rounds/2", json={"calls": [3] * 4, "base_revision": 1})
    assert len(club.page().all(".tables li")) == 1


def test_a_matchs_link_does_not_lead_to_its_scorebook(club, other_phone):
    path = f"/m/{club.add()['edit_key']}/more"
    book = club.phone.get(path).start_data["match"]["menu"]["book"]
    assert (book["name"], book["address"]) == ("Friday Club", f"/b/{club.key}")
    assert b"/b/" not in other_phone.get(path).data


@pytest.mark.parametrize("too", [False, True])
@pytest.mark.parametrize(
    ("words", "link", "other"), [("watch", "watch", "edit"), ("keep score", "edit", "watch")]
)
def test_either_link_can_be_replaced_alone(
    club, phone, other_phone, database, words, link, other, too
):
    old, match, elsewhere = (
        vars(scorebooks.find(database, club.key)),
        club.add(),
        other_phone.start(),
    )
    tick = {"spare_watchers": "yes"} | ({} if too else {"spare_matches": "yes"})
    page = club.page("/share").press(f"Replace the link to {words}", tick)
    assert titles(page.follow("Club")) == ["Asha, Bikash, Chandra and Deepa"]
    assert "Friday Club" in phone.get("/").text
    for path in ("", "/live/poll", "/leaderboard.csv", "/matches.json"):
        assert other_phone.get(f"/b/{old[f'{link}_key']}{path}").status == 404
        assert other_phone.get(f"/b/{old[f'{other}_key']}{path}").status == 200
    assert other_phone.get(f"/m/{match[f'{link}_key']}").status == (404 if too else 200)
    assert other_phone.get(f"/m/{match[f'{other}_key']}").status == 200
    assert elsewhere.reload().status == 200


@pytest.mark.long
def test_the_page_follows_the_play(club, phone):
    def pulse():
        return club.page("/live/poll").response.json

    seen = [pulse()]
    match = phone.get(f"/m/{club.add(PLAYING)['edit_key']}")
    seen.append(pulse())
    assert pulse() == seen[-1]
    match = match.play(WORKED["rounds"][1:])
    seen.append(pulse())
    match.correct(1, calls=[2, 3, 2, 3])
    seen.append(pulse())
    assert len({answer["pulse"] for answer in seen}) == 4
    state = club.page("/live/state").response.json
    assert "Finished" in state["html"]["tables"]
    assert "Asha wins with 11.4." in state["html"]["newest"]


def test_a_table_left_for_half_a_day_leaves_the_screen_but_not_the_scorebook(club, database):
    club.add(PLAYING)
    with database.writing() as connection:
        connection.execute(match_rows.update().values(updated_at=now() - timedelta(hours=13)))
    assert club.page().all(".tables li") == []
    assert titles(club.page().press("Search", {"shelf": "unfinished"})) == ["Table 1"]


def test_finished_matches_are_paged_both_ways_and_a_new_one_shifts_nothing(club):
    for number in range(45):
        club.add(one_round(title=f"Match {number}", played_on=f"2026-01-{1 + number // 2:02}"))
    club.add(one_round(title="Another"))
    expected = [f"Match {number}" for number in reversed(range(45))]
    first = club.page().press("Search", {"q": "match"})
    club.add(one_round(title="Match 45"))
    second = first.follow("Older")
    third = second.follow("Older")
    assert [titles(p) for p in (first, second, third)] == [
        expected[:20],
        expected[20:40],
        expected[40:],
    ]
    assert "Older" not in third.text
    assert titles(third.follow("Newer")) == titles(second)
    newest = second.follow("Newer").follow("Newer")
    assert (titles(newest)[0], "Newer" in newest.text) == ("Match 45", False)


def test_search_by_player_title_and_date(club):
    club.add(one_round(title="Dashain 100%", played_on="2026-10-21"))
    club.add(one_round(["Émile", "राम", "Asha", "Hari"], title="Tihar", played_on="2026-11-09"))
    both = ["Tihar", "Dashain 100%"]
    for asked, found in [
        ({"q": "ASHA"}, both),
        ({"q": "éMI"}, ["Tihar"]),
        ({"q": "राम"}, ["Tihar"]),
        ({"q": "deepa, dashain"}, ["Dashain 100%"]),
        ({"q": "deepa tihar"}, []),
        ({"q": "%"}, ["Dashain 100%"]),
        ({"q": "_"}, []),
        ({"q": "9 Nov 2026"}, ["Tihar"]),
        ({"since": "2026-10-21", "until": "2026-11-09"}, both),
        ({"since": "2026-10-22"}, ["Tihar"]),
        ({"q": "asha", "until": "2026-11-08"}, ["Dashain 100%"]),
    ]:
        assert titles(club.page().press("Search", asked)) == found, asked


@pytest.mark.parametrize(
    ("asked", "field", "words"),
    [
        ({"since": "soon"}, "since", "is not a date"),
        ({"until": "01/02/2026"}, "until", "can be 2026-01-02 or 2026-02-01"),
        ({"since": "2026-02-02", "until": "2026-02-01"}, "until", "before the first"),
        ({"q": "a\x00"}, "q", "control character"),
    ],
)
def test_a_search_that_makes_no_sense_says_why(club, asked, field, words):
    page = club.page(**asked)
    assert (page.status, words in page.error_beside(field)) == (422, True)


def test_deleted_matches_are_listed_for_the_scorekeeper_alone(club, phone, database):
    phone.submit(f"/m/{club.add(PLAYING)['edit_key']}/delete")
    assert titles(club.page("/more").follow("Deleted matches")) == ["Table 1"]
    watch_key = scorebooks.find(database, club.key).watch_key
    assert "Table 1" not in phone.get(f"/b/{watch_key}?shelf=deleted").text


def test_only_a_deleted_match_is_erased_and_its_history_goes_with_it(club, phone, database):
    kept, key = club.add()["edit_key"], club.add(PLAYING)["edit_key"]
    match = phone.get(f"/m/{key}").play(WORKED["rounds"][1:2])
    token = {"csrf_token": match.value("csrf_token")}
    assert "Only a deleted match" in phone.post(f"/m/{key}/erase", data=token).text
    assert "are erased" in phone.submit(f"{match.path}/delete").press("Yes, erase it").text
    assert phone.get(f"/m/{key}").status == 404
    assert [stored.edit_key for stored in listing.everything(database)] == [kept]
    with database.reading() as connection:
        left = {row.match_id for row in connection.execute(revisions.select())}
    assert left == {matches.find(database, kept).id}


@pytest.mark.sqlite
def test_nothing_of_an_erased_match_is_left_in_the_files(phone, settings):
    def on_disk():
        return any(b"Zarathustra" in path.read_bytes() for path in settings.data_dir.iterdir())

    match = phone.start(["Zarathustra", *NAMES[1:]]).play(WORKED["rounds"])
    deleted = phone.submit(f"{match.path}/delete")
    assert on_disk()
    deleted.press("Yes, erase it")
    assert not on_disk()


@pytest.mark.long
def test_a_fifty_first_scorebook_is_refused_until_one_is_forgotten(phone, other_phone):
    keys = [Club(phone, f"Club {number}").key for number in range(50)]
    theirs = Club(other_phone).key
    made = phone.get("/scorebooks").press("Create the club", {"name": "One too many"})
    for refused in (made, phone.get(f"/b/{theirs}")):
        assert (refused.status, "holds 50 clubs" in refused.text) == (409, True)
    page = made.follow("Remove a club from this browser")
    assert [link["href"][3:] for link in page.soup.select("main .menu a[href^='/b/']")] == keys[
        ::-1
    ]
    assert f"/b/{keys[3]}" in page.press("Remove it", {"key": keys[3]}).text
    assert "One too many" in made.press("Try again").text
    assert [name in phone.get("/scorebooks").all("option") for name in ("Club 0", "Club 3")] == [
        True,
        False,
    ]


def test_every_event_of_a_scorebook_can_be_reached(phone, club, monkeypatch):
    monkeypatch.setattr("calculator.web.club.views._EVENTS_LISTED", 2)
    keys = [Running(phone, "evening", SIX, club.key).key for _event in range(5)]
    pages = [club.page()]
    while "Older events" in pages[-1].text:
        pages.append(pages[-1].follow("Older events"))
    links = [link for page in pages for link in page.soup.select(":is(#going-on, #events) li a")]
    assert [link["href"][3:] for link in links] == keys[::-1]
