"""A club does random things, backs up, does more, and restores. Nothing may be undone."""

import random
from contextlib import closing, suppress
from datetime import date

import pytest
from sqlalchemy import select

from calculator.events import changes
from calculator.events.evenings.evening import Evening, Who
from calculator.events.tournaments.tournament import Tournament
from calculator.scoring.changes import set_details, set_round
from calculator.scoring.errors import Refusal
from calculator.scoring.rules import Rules
from calculator.settings import Settings
from calculator.storage import scorebooks
from calculator.storage.backups.backup import back_up
from calculator.storage.backups.restore import restore
from calculator.storage.club import links
from calculator.storage.database import schema
from calculator.storage.database.upgrade import open_database
from calculator.storage.events import changing, evenings, events, organising
from calculator.storage.matches import housekeeping, matches, rematches, saves
from tests.helpers import NAMES, mostly_long, store
from tests.web.events.running import ROUND, entrants

DAY, RULES = date(2026, 10, 21), Rules(rounds=1, stake=10)


def rows(database, table):
    with database.reading() as connection:
        return connection.execute(select(table)).all()


def state(database):
    """Every value that is stored, but for the tombstones and the time of a match's last use."""
    tables = (t for t in schema.metadata.sorted_tables if t is not schema.tombstones)
    return {
        (table.name, *(row._mapping[key] for key in table.primary_key), column): value
        for table in tables
        for row in rows(database, table)
        for column, value in row._asdict().items()
        if column != "updated_at"
    }


def play(database, key):
    saves.save(database, key, lambda seen: set_round(seen, 1, **ROUND[len(seen.seating)]))


class Club:
    def __init__(self, database, seed):
        self.database, self.chance = database, random.Random(seed)
        for name in ("Monday", "Friday"):
            scorebooks.create(database, name)
            self.start_an_event()
            self.start_a_match()

    def some(self, table, is_wanted=lambda row: True):
        found = sorted(filter(is_wanted, rows(self.database, table)), key=lambda r: r.created_at)
        return self.chance.choice(found).edit_key if found else "none"

    def book(self):
        return scorebooks.find(self.database, self.some(schema.scorebooks))

    def loose_match(self):
        return self.some(schema.matches, lambda row: not row.event_id)

    def change(self, how):
        stored = events.find(self.database, self.some(schema.events))
        changing.change(self.database, stored.key, how(stored.event), today=DAY)

    def start_a_match(self):
        store(self.database, {"players": NAMES, "rules": RULES.plain()}, self.book())

    def start_an_event(self):
        kind = self.chance.choice([Evening, Tournament])
        event = kind("", tuple(entrants(8)), DAY, RULES, self.chance.randrange(99))
        organising.start(self.database, event, self.book(), None)

    def play_on_with_others(self):
        first = matches.find(self.database, self.loose_match())
        event = Evening("", (*first.match.players, "Guest"), DAY, RULES)
        organising.start_from(self.database, first.key, event, None)

    def draw(self):
        self.change(lambda _event: changes.Advance())

    def undo_the_seating(self):
        self.change(lambda _event: changes.UndoSeating())

    def withdraw(self):
        self.change(lambda event: changes.Leave(Who(event.players[event.present[0]])))

    def save(self):
        play(self.database, self.some(schema.matches, lambda row: not row.finished))

    def retitle(self):
        key, title = self.some(schema.matches), str(self.chance.random())
        saves.save(self.database, key, lambda seen: set_details(seen, title=title))

    def undo(self):
        stored = matches.find(self.database, self.some(schema.matches))
        saves.undo_or_redo(self.database, stored.key, "undo", stored.revision)

    def rematch(self):
        rematches.start(self.database, self.loose_match(), DAY)

    def replace_links(self):
        match self.chance.randrange(4):
            case 0:
                links.replace_of_match(self.database, self.some(schema.matches))
            case 1:
                links.replace_of_event(self.database, self.some(schema.events))
            case kind:
                links.replace_of_scorebook(
                    self.database, self.book().key, ["edit", "watch"][kind - 2]
                )

    def remove(self):
        organising.remove(self.database, self.some(schema.events))

    def delete_or_bring_back(self):
        evenings.set_deleted(self.database, self.loose_match(), self.chance.random() < 0.7)

    def erase(self):
        evenings.set_deleted(self.database, key := self.loose_match(), True)
        housekeeping.erase(self.database, key)

    def move(self):
        housekeeping.move(self.database, self.loose_match(), self.book())

    def rename(self):
        scorebooks.rename(self.database, self.book(), str(self.chance.random()))

    def act(self, times):
        actions = [self.start_a_match, self.play_on_with_others, self.withdraw, self.retitle]
        actions += [self.undo, self.rematch, self.remove, self.erase, self.move, self.rename]
        actions += [self.delete_or_bring_back, self.undo_the_seating, self.replace_links] * 2
        actions += [self.start_an_event] * 2 + [self.draw] * 6 + [self.save] * 8
        for action in self.chance.choices(actions, k=times):
            with suppress(Refusal):
                action()


def expect_playable(database):
    """An evening gets through one more match, and a tournament to its end."""
    for row in rows(database, schema.events):
        for _stage in range(5):
            stored = events.find(database, row.edit_key)
            assert list(stored.matches) == [table.match for table in stored.event.tables]
            if stored.event.finished or len(stored.event.present) < 3:
                break
            for own in stored.matches.values():
                if not own.result.finished and not own.locked:
                    play(database, own.key)
            changing.change(database, stored.key, changes.Advance(), today=DAY)
        assert stored.event.kind == "evening" or stored.event.finished


@pytest.mark.long
@pytest.mark.parametrize("seed", mostly_long(range(20), 3))
def test_a_restore_undoes_nothing_and_every_event_plays_on(database, tmp_path, seed):
    club, old, new = Club(database, seed), tmp_path / "old", tmp_path / "new"
    club.act(club.chance.randint(15, 45))
    back_up(database, old)
    club.act(45)
    back_up(database, new)
    expected = state(database)
    restore(database, old)
    assert state(database) == expected
    for name, files in {"old first": (old, new), "new first": (new, old)}.items():
        with closing(open_database(Settings(tmp_path / name))) as elsewhere:
            for file in files:
                restore(elsewhere, file)
            assert state(elsewhere) == expected, name
    expect_playable(database)
