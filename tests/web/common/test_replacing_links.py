"""Replacing a link ends all the access that it gave, whatever kind of link it is."""

import re
from dataclasses import replace

import pytest
from sqlalchemy import select

from calculator.events.event import Table
from calculator.storage.database import schema
from calculator.storage.events import events, organising
from tests.helpers import WORKED
from tests.phone import Phone
from tests.scorebook import Club
from tests.web.events.running import SIX, Running, entrants

PAGES = {
    "b": ["", "/share"],
    "e": ["", "/share", "/record", "/people", "/live/links"],
    "m": ["", "/share", "/record", "/event", "/next", "/live/links"],
}


def living_links(database):
    """Each key that opens something now, with the first part of its address."""
    tables = {"b": schema.scorebooks, "e": schema.events, "m": schema.matches}
    with database.reading() as connection:
        return {
            key: kind
            for kind, table in tables.items()
            for column in table.c
            if column.name.endswith("_key")
            for key in connection.scalars(select(column))
            if key
        }


def reached_from(app, database, key):
    """Every key that a stranger can find by starting from this one."""
    stranger, kinds = Phone(app), living_links(database)
    found, waiting = {key}, [key]
    while waiting:
        key = waiting.pop()
        paths = [f"/{kinds[key]}/{key}{page}" for page in PAGES[kinds[key]]]
        paths += [f"/api/v1/matches/{key}", f"/api/v1/events/{key}"]
        for page in map(stranger.get, paths):
            shown = set(re.findall("[0-9a-f]{32}", page.path + page.data.decode())) & kinds.keys()
            waiting += shown - found
            found |= shown
    return found


def full_key(database, key):
    """The edit key of the match that has this key for its table."""
    with database.reading() as connection:
        return connection.scalar(select(schema.matches.c.edit_key).filter_by(table_key=key))


@pytest.fixture
def links(phone, database):
    """A club with one of everything, and the address of each link that can be replaced."""
    club = Club(phone)
    played = club.add(WORKED)["edit_key"]
    phone.get(f"/m/{played}").press("Rematch")
    evening = Running(phone, "evening", SIX, club.key).next().play().next().play()
    added = club.add(WORKED)["edit_key"]
    assert evening.ask("matches", key=added).status_code < 300
    own, taken_out, _added = (stage["tables"][0] for stage in evening.state["stages"])
    assert evening.ask("stages/2", "DELETE").status_code < 300
    cup = Running(phone, "tournament", entrants(8), club.key).next()
    cup.ask("people", name=cup.tables[0]["match"]["players"][0], present=False)
    addresses = {
        "match": f"/m/{played}",
        "evening": f"/e/{evening.key}",
        "evening's match": f"/m/{own['edit_key']}",
        "added match": f"/m/{added}",
        "tournament": f"/e/{cup.key}",
        "table": f"/m/{full_key(database, cup.tables[0]['edit_key'])}",
        "scorebook": f"/b/{club.key}",
    }
    return addresses, taken_out["edit_key"]


@pytest.mark.parametrize(
    "kind",
    ["match", "evening", "evening's match", "added match", "tournament", "table", "scorebook"],
)
def test_no_key_that_a_link_led_to_outlives_it(app, database, phone, links, kind):
    address = links[0][kind]
    leaked = reached_from(app, database, address[3:])
    assert len(leaked) > 3
    if kind == "scorebook":
        page = phone.get(f"{address}/share").press("Replace the link to keep score")
    else:
        page = phone.submit(f"{address}/new-links")
    assert "no longer work" in page.text
    assert leaked & living_links(database).keys() == set()


def test_no_key_that_a_scorebooks_link_to_watch_led_to_outlives_it(app, database, phone, links):
    with database.reading() as connection:
        watch_key = connection.scalar(select(schema.scorebooks.c.watch_key))
    leaked = reached_from(app, database, watch_key)
    phone.get(f"{links[0]['scorebook']}/share").press("Replace the link to watch")
    assert leaked & living_links(database).keys() == set()


def test_an_evenings_new_links_reach_a_match_that_was_taken_out_of_it(phone, other_phone, links):
    addresses, taken_out = links
    phone.submit(f"{addresses['evening']}/new-links")
    assert other_phone.get(f"/m/{taken_out}").status == 404


@pytest.mark.parametrize("kind", ["added match", "table"])
def test_a_link_that_never_led_to_the_organisers_leaves_that_alone(
    app, database, phone, links, kind
):
    addresses = links[0]
    organisers = {addresses["evening"][3:], addresses["tournament"][3:]}
    assert not organisers & reached_from(app, database, addresses[kind][3:])
    phone.submit(f"{addresses[kind]}/new-links")
    assert organisers <= living_links(database).keys()


def test_a_guest_who_replaces_a_matchs_links_keeps_the_way_to_its_evening(other_phone, links):
    share = other_phone.submit(links[0]["evening's match"] + "/new-links")
    evening = other_phone.get(f"/m/{share.key}/event")
    assert other_phone.get(f"/e/{evening.key}/record").response.json["address"]


def test_a_slip_of_the_first_stage_only_watches_the_final(app, database, phone):
    cup = Running(phone, "tournament", entrants(8)).next()
    old = cup.tables[0]
    cup.ask("people", name=old["match"]["players"][0], present=False)
    (final,) = cup.play().next().tables
    reached = reached_from(app, database, old["edit_key"])
    assert final["watch_key"] in reached
    assert not reached & {stage["tables"][0]["edit_key"] for stage in cup.state["stages"]}


def test_a_slip_is_not_revived_for_the_same_people_in_a_later_stage(phone, database):
    cup = Running(phone, "tournament", entrants(8)).next()
    old = cup.tables[0]
    absent = old["match"]["players"][0]
    cup.ask("people", name=absent, present=False)
    cup.play().next()
    event = events.find(database, cup.key).event
    same_people = tuple(map(event.person_called, old["match"]["players"]))

    with database.writing() as connection:
        final = replace(event.stages[1], tables=(Table(same_people),))
        head = organising.locked(connection, cup.key)
        organising.revise(connection, head, event.with_stage(1, final))
    assert cup.tables[0]["match"]["players"] == old["match"]["players"]
    assert cup.tables[0]["edit_key"] != old["edit_key"]


def test_a_match_that_left_an_evening_still_takes_the_evenings_links_with_it(phone, links):
    addresses, taken_out = links
    phone.submit(f"/m/{taken_out}/new-links")
    assert phone.get(addresses["evening"]).status == 404
