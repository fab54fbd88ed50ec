"""Every form is safe to send twice: after a double tap, or when its answer was lost."""

import pytest

from calculator.storage.database import schema
from tests.helpers import FILES, NAMES, WORKED
from tests.phone import boxes
from tests.scorebook import Club, one_round
from tests.web.events.running import SIX, Running

ROUNDS = WORKED["rounds"]
MISSPELT = one_round(["Aasha", "Gita", "Hari", "Indra"])


class World:
    def __init__(self, phone):
        self.phone, self.other = phone, Club(phone, "Other club")
        self.club = Club(phone)
        self.finished = f"/m/{self.club.add()['edit_key']}"
        self.playing = f"/m/{self.club.add(WORKED | {'rounds': ROUNDS[:2]})['edit_key']}"
        self.club.add(MISSPELT)

    def at(self, path):
        return self.phone.get(self.playing + path)

    def preview(self, name="nested.json"):
        data = FILES[name].replace(b"Asha", b"Zara" if name == "nested.json" else b"Asha")
        return self.phone.get("/import").press("Preview", {"file": (name, data)})

    def cup(self):
        return Running(self.phone, "tournament", SIX, self.club.key)

    def merged(self):
        return self.club.player("Aasha").press("Merge", {"into": "Asha"})


def stopping_with_no_money(world):
    evening = Running(world.phone, "evening", NAMES, stake=10, rounds=2).next().play()
    page = world.phone.get(f"/m/{evening.tables[0]['edit_key']}/more")
    return page, "Stop early, with no money paid"


def stopping_what_is_stopped(world):
    page = world.at("/more")
    world.at("/more").press("Stop early")
    return page, "Stop early"


def removing_damage(world):
    world.cup()
    with world.phone.client.application.extensions["callbreak"].database.writing() as connection:
        connection.execute(schema.events.update().values(content="{}"))
    return world.club.page("/damaged"), "Remove what is damaged"


def replacing(world):
    page = world.preview("scores-only.csv")
    return page, "Import", {"match-0": page.soup.select_one("[value^=replace]")["value"]}


# By endpoint: how to reach the form, its button, and what is typed.
FORMS = {
    "home.index": [lambda w: (w.phone.get("/"), "Start", boxes("players", NAMES))],
    "home.example": [lambda w: (w.phone.get("/"), "Load the worked example")],
    "grid.calculator": [
        lambda w: (w.phone.get("/calculator").press("Fill in the example"), "Keep it as a match")
    ],
    "grid.print_typed": [],  # It stores nothing.
    "grid.edit": [lambda w: (w.at("/edit"), "Save", {"penalty-1-0": "1"})],
    "rounds.edit": [lambda w: (w.at(""), "Save the calls", boxes("calls", [3, 3, 3, 3]))],
    "rounds.remove": [lambda w: (w.at("/more"), "Remove the last round")],
    "repairs.repair": [
        lambda w: (w.at("/details"), "Save", {"title": "Roof"}),
        lambda w: (w.at("/seats"), "Save", boxes("order", NAMES[::-1])),
    ],
    "repairs.rules": [
        lambda w: (w.at("/rules").press("See what it does", {"rounds": "7"}), "Use these rules")
    ],
    "actions.undo_or_redo": [lambda w: (w.at("/more").press("Stop early"), "Undo")],
    "actions.allow_one": [lambda w: (w.at("/more"), "Allow calls of 1")],
    "actions.one_more_round": [lambda w: (w.phone.get(w.finished), "One more round")],
    "actions.set_stopped": [
        lambda w: (w.at("/more"), "Stop early"),
        stopping_with_no_money,
        stopping_what_is_stopped,
    ],
    "actions.rematch": [lambda w: (w.phone.get(w.finished), "Rematch")],
    "actions.set_deleted": [
        lambda w: (w.at("/more"), "Delete the match"),
        lambda w: (w.at("/more").press("Delete the match"), "Bring it back"),
    ],
    "actions.erase": [lambda w: (w.at("/more").press("Delete the match"), "Yes, erase it")],
    "actions.move": [lambda w: (w.at("/more"), "Move there")],
    "actions.replace_links": [lambda w: (w.at("/share"), "Replace the links")],
    "club.create": [lambda w: (w.phone.get("/scorebooks"), "Make the scorebook", {"name": "New"})],
    "club.damaged": [removing_damage],
    "club.forget": [],  # It changes only the cookie.
    "keeping.keep": [],  # It stores nothing.
    "opening.open_a_link": [],  # Nor does this.
    "keeping.join": [lambda w: (w.phone.get("/scorebooks/join"), "Join them")],
    "club.more": [lambda w: (w.club.page("/more"), "Save the name", {"name": "Renamed"})],
    "club.replace_link": [
        lambda w: (w.club.page("/share"), "Replace the link to watch", {"spare_matches": "y"}),
        lambda w: (w.club.page("/share"), "Replace the link to keep score"),
    ],
    "players.player": [lambda w: (w.club.player("Aasha"), "Merge", {"into": "Asha"})],
    "players.separate": [lambda w: (w.merged(), "Separate")],
    "starting.create": [
        lambda w: (w.phone.get("/events/evening"), "Start", {"players": "\n".join(SIX)})
    ],
    "starting.from_a_match": [lambda w: (w.phone.get(f"{w.finished}/evening"), "Start")],
    "organising.advance": [
        lambda w: (w.cup().page(), "Draw the tables"),
        lambda w: (Running(w.phone, "evening", SIX).page(), "Start"),
    ],
    "organising.paid": [
        lambda w: (Running(w.phone, "evening", SIX, stake=10).next().play().page(), "Paid")
    ],
    "organising.undraw": [lambda w: (w.cup().next().page(), "Undo the seating")],
    "organising.reopen": [
        lambda w: (w.cup().next().play().next().page("/results"), "Reopen stage 1")
    ],
    "organising.people": [lambda w: (w.cup().next().page("/people"), "Add", {"players": "Gita"})],
    "organising.stages": [lambda w: (w.cup().page("/plan"), "Save", {"through-0": "3"})],
    "organising.rules": [lambda w: (w.cup().page("/stages/1/rules"), "Use these rules")],
    "organising.replace_links": [lambda w: (w.cup().page("/share"), "Replace the links")],
    "organising.remove": [lambda w: (w.cup().page("/share"), "Yes, remove it")],
    "transfer.confirm": [lambda w: (w.preview(), "Import"), replacing],
}


def test_the_loop_has_every_form(app):
    posted = {rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods}
    json_only = ("api.", "api_bots.", "api_events.", "evenings.", "live.", "phone.", "play.")
    assert {name for name in posted if not name.startswith(json_only)} == {
        *FORMS,
        "transfer.upload",
    }


def stored(database):
    with database.reading() as connection:
        tables = (connection.execute(t.select()).mappings() for t in schema.metadata.sorted_tables)
        return {repr({**row, "updated_at": None}) for rows in tables for row in rows}


@pytest.mark.parametrize("is_answer_lost", [False, True])
@pytest.mark.parametrize(
    "reach", [pytest.param(way, id=name) for name, ways in FORMS.items() for way in ways]
)
def test_a_form_that_is_sent_twice_does_and_says_the_same(phone, database, reach, is_answer_lost):
    page, *pressing = reach(World(phone))
    before, cookie = stored(database), phone.client.get_cookie("callbreak").value
    first = page.press(*pressing)
    once = stored(database)
    if is_answer_lost:
        phone.client.set_cookie("callbreak", cookie)
    second = page.press(*pressing)
    assert (first.status, once != before) == (200, True)
    assert (second.status, second.address, stored(database)) == (200, first.address, once)
    if pressing[0] != "Undo":  # Only the answer to the first names what it took back.
        assert second.all("main > .notice") == first.all("main > .notice")


# What people may do after a form was sent, by the address of a page and a button on it.
LATER = [
    ("{last}", "Bring it back"),
    ("{last}", "Resume"),
    ("{last}/more", "Stop early, and count it for the money"),
    ("{last}/more", "Move there"),
    ("{last}/details", "Save", {"title": "Later"}),
    ("{last}", "Undo"),
    ("{last}", "Undo"),
    ("{last}/more", "Delete the match"),
    ("{last}", "Take back"),
    ("{last}", "Start"),
    ("{last}", "Undo the seating"),
    ("{last}", "Draw the tables"),
    ("{book}/more", "Save the name", {"name": "Later"}),
    ("{book}/player?name=Asha", "Separate"),
    ("{book}/player?name=Aasha", "Merge", {"into": "Asha"}),
]


@pytest.mark.parametrize(
    "reach", [pytest.param(way, id=name) for name, ways in FORMS.items() for way in ways]
)
def test_a_form_that_is_sent_again_after_later_changes_changes_nothing(phone, database, reach):
    page, *pressing = reach(world := World(phone))
    last = "/".join(page.press(*pressing).path.split("/")[:3])
    for address, button, *typed in LATER:
        later = phone.get(address.format(last=last, book=f"/b/{world.club.key}"))
        if button in later.all("button:not([disabled])") and later.status == 200:
            later.press(button, *typed)
            before = stored(database)
            page.press(*pressing)
            assert stored(database) == before, button
