"""Every form is safe to send twice: after a double tap, or when its answer was lost."""

import pytest

from calculator.storage.database import schema
from tests.helpers import FILES, NAMES, WORKED
from tests.phone import boxes
from tests.scorebook import Club, one_round
from tests.web.events.running import SIX, Running, entrants
from tests.web.transfer.previews import twin_choice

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

    def button(self, path):
        return (self.phone.button(self.playing + path),)

    def deleted(self):
        return self.phone.submit(f"{self.playing}/delete")

    def preview(self, name="nested.json"):
        data = FILES[name].replace(b"Asha", b"Zara" if name == "nested.json" else b"Asha")
        return self.phone.get("/import").press("Preview", {"file": (name, data)})

    def league(self, count=8):
        return Running(self.phone, "league", entrants(count), weeks=2)

    def cup(self):
        return Running(self.phone, "tournament", SIX, self.club.key)

    def merged(self):
        return self.club.player("Aasha").press("Merge", {"into": "Asha"})


def stopping_with_no_money(world):
    evening = Running(world.phone, "evening", NAMES, stake=10, rounds=2).next().play()
    return (world.phone.button(f"/m/{evening.tables[0]['edit_key']}/stop?void"),)


def stopping_what_is_stopped(world):
    stale = world.button("/stop")
    world.phone.submit(f"{world.playing}/stop")
    return stale


def starting_an_evenings_match(world):
    evening = Running(world.phone, "evening", SIX)
    return (world.phone.button(f"/e/{evening.key}/next", plays=[0, 1, 2, 3]),)


def paying(world):
    evening = Running(world.phone, "evening", SIX, stake=10).next().play()
    return (world.phone.button(f"/e/{evening.key}/paid", payer=3, payee=0, amount=3000),)


def removing_damage(world):
    world.cup()
    with world.phone.client.application.extensions["callbreak"].database.writing() as connection:
        connection.execute(schema.events.update().values(content="{}"))
    return world.club.page("/damaged"), "Remove what is damaged"


def replacing(world):
    page = world.preview("scores-only.csv")
    return page, "Import", twin_choice(page, "replace")


# By endpoint: how to reach the form, its button, and what is typed. Where the server draws no
# form, there is only a `Button`.
def cancelling_a_table(world):
    league = world.league().next()
    league.ask_next(postpone=True)
    return league.page(), "Cancel this table"


FORMS = {
    "home.index": [lambda w: (w.phone.get("/"), "Start", boxes("players", NAMES))],
    "home.example": [lambda w: (w.phone.get("/"), "Load the worked example")],
    "grid.print_typed": [],  # It stores nothing.
    "rounds.edit": [lambda w: (w.at(""), "Save the calls", boxes("calls", [3, 3, 3, 3]))],
    "rounds.remove": [lambda w: (w.at("/rounds/2"), "Remove this round")],
    "actions.undo_or_redo": [lambda w: (w.phone.submit(f"{w.playing}/stop"), "Undo")],
    "actions.allow_one": [lambda w: w.button("/allow-one")],
    "actions.one_more_round": [lambda w: (w.phone.get(w.finished), "One more round")],
    "actions.set_stopped": [
        lambda w: w.button("/stop"),
        stopping_with_no_money,
        stopping_what_is_stopped,
    ],
    "actions.rematch": [lambda w: (w.phone.get(w.finished), "Rematch")],
    "actions.set_deleted": [
        lambda w: w.button("/delete"),
        lambda w: (w.deleted(), "Bring it back"),
    ],
    "actions.erase": [lambda w: (w.deleted(), "Yes, erase it")],
    "actions.move": [lambda w: (w.phone.move_button(w.playing.removeprefix("/m/")),)],
    "actions.replace_links": [lambda w: w.button("/new-links")],
    "club.create": [lambda w: (w.phone.get("/scorebooks"), "Create the club", {"name": "New"})],
    "club.damaged": [removing_damage],
    "club.forget": [],  # It changes only the cookie.
    "keeping.keep": [],  # It stores nothing.
    "opening.open_a_link": [],  # Nor does this.
    "keeping.join": [lambda w: (w.phone.get("/scorebooks/join"), "Merge them")],
    "club.more": [lambda w: (w.club.page("/more"), "Save the name", {"name": "Renamed"})],
    "club.replace_link": [
        lambda w: (w.club.page("/share"), "Replace the link to watch", {"spare_matches": "y"}),
        lambda w: (w.club.page("/share"), "Replace the link to keep score"),
    ],
    "players.player": [lambda w: (w.club.player("Aasha"), "Merge", {"into": "Asha"})],
    "players.separate": [lambda w: (w.merged(), "Separate")],
    "starting.create": [
        lambda w: (w.phone.get("/events/tournament"), "Start", {"players": "\n".join(SIX)})
    ],
    "organising.advance": [
        lambda w: (w.cup().page(), "Draw the tables"),
        starting_an_evenings_match,
    ],
    "organising.paid": [paying],
    "organising.undraw": [lambda w: (w.cup().next().page(), "Undo the seating")],
    "organising.reopen": [
        lambda w: (w.cup().next().play().next().page("/results"), "Reopen stage 1")
    ],
    "organising.set_table_size": [lambda w: (w.league(9).page(), "Use tables of five")],
    "season.move": [lambda w: (w.league().page("/fixtures"), "Save", {"day": "2027-01-01"})],
    "season.end_postponement": [cancelling_a_table],
    "members.show": [lambda w: (w.club.page("/members"), "Add", {"players": "Gita"})],
    "members.remove": [
        lambda w: (w.club.page("/members").press("Add", {"players": "Zoya"}), "Remove Zoya")
    ],
    "members.tonight": [],  # It only leads to another form.
    "people.show": [lambda w: (w.cup().next().page("/people"), "Add", {"players": "Gita"})],
    "organising.stages": [lambda w: (w.cup().page("/plan"), "Save", {"through-0": "3"})],
    "organising.rules": [lambda w: (w.cup().page("/stages/1/rules"), "Use these rules")],
    "organising.replace_links": [lambda w: (w.cup().page("/share"), "Replace the links")],
    "organising.remove": [lambda w: (w.cup().page("/share"), "Yes, remove it")],
    "transfer.confirm": [lambda w: (w.preview(), "Import"), replacing],
}


def test_the_loop_has_every_form(app):
    posted = {rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods}
    json_only = ("api.", "api_bots.", "api_events.", "evenings.", "live.", "phone.", "play.")
    json_only += ("api_rooms.", "rooms.")
    assert {name for name in posted if not name.startswith(json_only)} == {
        *FORMS,
        "transfer.upload",
    }


def stored(database):
    with database.reading() as connection:
        tables = (connection.execute(t.select()).mappings() for t in schema.metadata.sorted_tables)
        return {repr({**row, "updated_at": None}) for rows in tables for row in rows}


@pytest.mark.long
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
    if pressing != ["Undo"]:  # Only the answer to the first names what it took back.
        assert second.all("main > .notice") == first.all("main > .notice")


def pressed(phone, address, button, *typed):
    """Press a button if the page has it, and return whether it did."""
    page = phone.get(address)
    if page.status != 200 or button not in page.all("button:not([disabled])"):
        return False
    page.press(button, *typed)
    return True


def later_changes_to_a_match(phone, here):
    """Do what people may do to a match, and after each try yield whether it was done."""
    key = here.removeprefix("/m/")
    yield pressed(phone, here, "Bring it back")
    yield pressed(phone, here, "Resume")
    if phone.editor(key).state["event"] == "evening":
        yield phone.submit(f"{here}/stop")
    elif phone.menu(key)["otherBooks"]:
        yield phone.move_button(key).press()
    yield phone.editor(key).save(title="Later")
    yield pressed(phone, here, "Undo")
    yield pressed(phone, here, "Undo")
    yield phone.submit(f"{here}/delete")


def later_changes_to_an_event(phone, here):
    event = Running.at(phone, here.removeprefix("/e/"))
    if event.state["kind"] == "evening":
        for payment in event.state["paid"]:
            yield event.submit("/paid", take_back=payment["id"])
        yield event.submit("/next")
    else:
        yield pressed(phone, here, "Undo the seating")
        yield pressed(phone, here, "Draw the tables")


def later_changes(phone, last, book):
    """Change the match or event at `last`, to which the form led, and then the scorebook."""
    if last.startswith("/m/"):
        yield from later_changes_to_a_match(phone, last)
    if last.startswith("/e/"):
        yield from later_changes_to_an_event(phone, last)
    yield pressed(phone, f"{book}/more", "Save the name", {"name": "Later"})
    yield pressed(phone, f"{book}/player?name=Asha", "Separate")
    yield pressed(phone, f"{book}/player?name=Aasha", "Merge", {"into": "Asha"})


@pytest.mark.long
@pytest.mark.parametrize(
    "reach", [pytest.param(way, id=name) for name, ways in FORMS.items() for way in ways]
)
def test_a_form_that_is_sent_again_after_later_changes_changes_nothing(phone, database, reach):
    page, *pressing = reach(world := World(phone))
    last = "/".join(page.press(*pressing).path.split("/")[:3])
    for step, was_done in enumerate(later_changes(phone, last, f"/b/{world.club.key}")):
        if was_done:
            before = stored(database)
            page.press(*pressing)
            assert stored(database) == before, step
