"""A damaged database never costs a good backup, and one damaged match costs no other."""

import json
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from calculator.cards.game import Deal, Game
from calculator.cards.tricks import PlayRules
from calculator.events.changes import RecordPayment
from calculator.events.evenings.evening import Who
from calculator.scoring.errors import Refusal
from calculator.settings import Settings
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.club import listing
from calculator.storage.database.upgrade import open_database
from calculator.storage.events import changing, events
from calculator.storage.matches import games, matches
from tests.helpers import NAMES, WORKED, pdf_text, run
from tests.scorebook import Club
from tests.web.events.running import SIX, Running


@pytest.fixture
def file(tmp_path):
    (folder := tmp_path / "backups").mkdir()
    return folder / "daily"


@pytest.fixture
def club(phone):
    return Club(phone)


@pytest.fixture
def friday(club, phone):
    """Of two matches, the one that the tests damage. It has two revisions."""
    club.add(WORKED | {"title": "Monday"})
    key = club.add(WORKED | {"title": "Friday"})["edit_key"]
    phone.get(f"/m/{key}").correct(1, calls=[3, *WORKED["rounds"][0]["calls"][1:]])
    return key


def damage(database, key, number):
    with database.writing() as connection:
        connection.exec_driver_sql(
            f"UPDATE revisions SET content = substr(content, 1, 40) WHERE number = {number} "
            f"AND match_id = (SELECT id FROM matches WHERE edit_key = '{key}')"
        )


def backed_up(file, folder):
    with closing(open_database(Settings(folder))) as other:
        restore(other, file)
        return sorted((stored.match.title, stored.revision) for stored in listing.everything(other))


@pytest.mark.long
@pytest.mark.parametrize("number", [1, 2])
def test_a_damaged_revision_is_named_and_the_good_backup_stays_and_mends_it(
    database, friday, file, number, tmp_path
):
    assert database.place in run("backup", "-o", file).stderr
    good = file.read_bytes()
    damage(database, friday, number)
    refused = run("backup", "-o", file)
    assert (refused.exit_code, "Friday" in refused.stderr) == (1, True)
    assert "Monday" not in refused.stderr
    assert file.read_bytes() == good
    (sound,) = set(file.parent.iterdir()) - {file}
    assert f"saved as {sound}" in refused.stderr
    assert "has lost" in refused.stderr
    assert backed_up(sound, tmp_path / "new") == [("Friday", 3 - number), ("Monday", 1)]
    assert "Damaged matches mended: 1." in run("restore", file).stdout
    assert matches.find(database, friday).match.rounds[0].calls[0] == 3
    assert run("backup", "-o", file).exit_code == 0
    assert set(file.parent.iterdir()) == {file, sound}


@pytest.mark.long
def test_all_that_is_sound_can_be_saved(database, friday, file, tmp_path):
    damage(database, friday, 2)
    done = run("backup", "--salvage", "-o", file)
    assert (done.exit_code, "has lost its last changes: 1" in done.stderr) == (0, True)
    assert backed_up(file, tmp_path / "new") == [("Friday", 1), ("Monday", 1)]


def test_a_damaged_match_leaves_its_club_working(database, club, friday, phone):
    damage(database, friday, 2)
    page = phone.get(f"/m/{friday}")
    assert (page.status, "damaged in the database" in page.text) == (503, True)
    for path in ("", "/leaderboard", "/live/state", "/matches.xlsx"):
        assert club.page(path).status == 200
    assert club.player("Asha").status == phone.get("/").status == 200
    exported = club.page("/matches.json")
    assert "incomplete" in exported.response.headers["Content-Disposition"]
    assert [match["title"] for match in json.loads(exported.data)["matches"]] == ["Monday"]
    assert "left out: 1" in club.page().text


@pytest.mark.parametrize("parse", [matches.parse, events.parse, games.parse])
def test_a_deeply_nested_row_is_damaged(parse):
    with pytest.raises(Refusal, match="damaged in the database"):
        parse("[" * 400_000)


@pytest.mark.long
def test_the_backup_of_another_database_is_kept_aside(database, friday, file, tmp_path):
    with closing(open_database(Settings(tmp_path / "stale"))) as stale:
        back_up(database, file)
        restore(stale, file)
        good = file.read_bytes()
        assert back_up(stale, file).kept_aside.read_bytes() == good
    assert "was not a backup of this database" in run("backup", "-o", file).stderr
    assert len(list(file.parent.iterdir())) == 3


@pytest.mark.sqlite
def test_restoring_over_a_damaged_header_keeps_the_damaged_file(database, friday, file, tmp_path):
    back_up(database, file)
    database.close()
    live = Path(database.place)
    live.write_bytes(broken := b"x" * 100 + live.read_bytes()[100:])
    assert "Restore a backup" in run("list").stderr
    done = run("restore", file)
    assert (done.exit_code, "Matches added: 2" in done.stdout) == (0, True)
    assert [kept.read_bytes() for kept in live.parent.glob("*.damaged-????????")] == [broken]
    assert friday in run("list").stdout


@pytest.mark.long
@pytest.mark.sqlite
def test_backing_up_and_exporting_write_nothing_to_the_database(database, club, friday, file):
    """So they work when its disk is full. Here another program has the right to write."""
    with closing(sqlite3.connect(database.place, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert run("backup", "-o", file).exit_code == 0
        assert run("export", club.key, "-o", file.with_name("club.json")).exit_code == 0


@pytest.mark.postgresql
def test_a_settings_file_is_read_without_a_shell(settings, friday, file, tmp_path, monkeypatch):
    url = f"{settings.database_url}?application_name=$HOME&connect_timeout=5"
    (tmp_path / "env").write_text(f"CALLBREAK_DATABASE_URL={url}\n")
    monkeypatch.delenv("CALLBREAK_DATABASE_URL")
    command = [sys.executable, "-m", "calculator", "--settings", tmp_path / "env"]
    done = subprocess.run([*command, "backup", "-o", file], capture_output=True, text=True)
    assert "Matches backed up: 2. They are from postgresql://127.0.0.1" in done.stderr


@pytest.mark.long
@pytest.mark.parametrize("brackets", [1, 400_000])
def test_the_leaderboard_says_when_it_has_left_out_a_damaged_match(
    database, club, friday, pango, brackets
):
    assert "left out" not in club.page("/leaderboard").text
    with database.writing() as connection:
        connection.exec_driver_sql(
            f"UPDATE matches SET standing = '{'[' * brackets}' WHERE edit_key = '{friday}'"
        )
    pages = [club.page("/leaderboard").text, club.player("Asha").text]
    files = [
        pdf_text(club.page("/leaderboard.pdf").data),
        club.page("/leaderboard.csv").data.decode(),
    ]
    assert all("left out: 1" in text for text in pages + files)


@pytest.mark.long
@pytest.mark.parametrize(("numbers", "left"), [([1], 2), ([2], 1), ([1, 2], None)])
def test_the_owner_removes_the_damaged_part_of_a_match(
    database, club, friday, file, tmp_path, numbers, left
):
    for number in numbers:
        damage(database, friday, number)
    page = club.page("/more").follow("Check for damage")
    assert ("Friday 20" in page.text, "Monday" in page.text) == (True, False)
    assert "Nothing in this club is damaged" in page.press("Remove what is damaged").text
    assert run("backup", "-o", file).exit_code == 0
    kept = [("Friday", left)] if left else []
    assert backed_up(file, tmp_path / "new") == [*kept, ("Monday", 1)]


@pytest.mark.long
@pytest.mark.parametrize("way", ["its own page", "its scorebook"])
def test_a_damaged_evening_can_be_removed_and_its_matches_stay(database, club, phone, file, way):
    evening = Running(phone, "evening", SIX, club.key).next().play()
    match = evening.tables[0]["edit_key"]
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE events SET content = '{}'")
    assert run("backup", "-o", file).exit_code == 1
    if way == "its own page":
        evening.page().press("Yes, remove it")
    else:
        club.page("/damaged").press("Remove what is damaged")
    assert (evening.page().status, phone.get(f"/m/{match}").status) == (404, 200)
    assert run("backup", "-o", file).exit_code == 0


def test_an_event_that_could_not_be_read_back_is_not_written(database, phone):
    evening = Running(phone, "evening", SIX)
    with pytest.raises(Refusal, match="is not an id"):
        changing.change(database, evening.key, RecordPayment("x" * 1000, *map(Who, SIX[:2]), 100))
    assert evening.state["revision"] == 1


@pytest.mark.long
def test_a_stale_save_cannot_make_a_game_unreadable(database, phone, file):
    def too_low(seed):
        cards = random.Random(seed).sample(range(52), 52)
        hands = tuple(sum(1 << card for card in cards[seat::4]) for seat in range(4))
        return Deal(0, hands, (1, 1, 1, 1), is_low=True)

    def game(seeds, **rules):
        return Game("easy", replace(PlayRules(), **rules), deals=tuple(map(too_low, seeds)))

    key = phone.client.post("/api/v1/matches", json={"players": NAMES, "practice": True})
    key = key.json["edit_key"]
    games.save(database, key, first := game(range(400)), 0, None)
    for stale in (game(range(400, 800)), game([1], must_beat=not first.play_rules.must_beat)):
        with pytest.raises(Refusal):
            games.save(database, key, stale, 0, None)
    assert games.find(database, key).game == first
    assert run("backup", "-o", file).exit_code == 0
