"""No answer depends on a card that its viewer may not see, or holds another seat's key.

A room is played to some point. Then the cards that a viewer may not see are shuffled among the
hands that hold them, in the database, and every route must answer that viewer as it did before.
"""

import io
import re
import zipfile
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from sqlalchemy import select

from calculator.cards.deck import BY_NAME, each
from calculator.storage import scorebooks
from calculator.storage.club import listing
from calculator.storage.database import schema
from calculator.storage.rooms import rooms
from calculator.web.app import create_app
from tests.helpers import mostly_long
from tests.web.rooms.friends import play, started

# A page has a token and a form's id, which are new each time.
RANDOM = re.compile(rb'(name="(?:csrf_token|request_id)"[^>]*value=|"token":)"[^"]*"')


@pytest.fixture
def app(settings, database):
    """An app that "prints" a sheet as all that the printer is given."""
    unlimited = replace(settings, rate_limit=False)
    return create_app(unlimited, database, lambda sheet: repr(sheet).encode())


def shuffle_what_is_hidden(database, viewer, chance):
    """Deal the unplayed cards anew among the seats, except for the viewer's."""
    with database.writing() as connection:
        room = rooms.parse(connection.scalar(select(schema.rooms.c.content)))
        deal = room.deals[-1]
        hands = list(deal.hands)
        held = {seat: hands[seat] & ~sum(room.table.played) for seat in range(4) if seat != viewer}
        hidden = list(each(sum(held.values())))
        chance.shuffle(hidden)
        for seat, cards in held.items():
            hands[seat] += sum(hidden.pop() for _card in range(cards.bit_count())) - cards
        twin = replace(room, deals=(*room.deals[:-1], replace(deal, hands=tuple(hands))))
        connection.execute(schema.rooms.update().values(content=rooms.text_to_store(twin)))


def values_of(name, converter, keys):
    if name == "key":
        return keys
    return getattr(converter, "items", None) or (1, 2)  # The words of `any`, or else numbers.


def addresses(app, keys):
    """Every address that can be asked for with one of these keys."""
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and "key" in rule.arguments:
            choices = {name: values_of(name, it, keys) for name, it in rule._converters.items()}
            for values in product(*choices.values()):
                yield rule.build(dict(zip(choices, values, strict=True)))[1]


def content(answer):
    if not zipfile.is_zipfile(io.BytesIO(answer.data)):
        return RANDOM.sub(b"", answer.data)
    with zipfile.ZipFile(io.BytesIO(answer.data)) as workbook:  # It says when it was written.
        return b"".join(workbook.read(name) for name in workbook.namelist() if "core" not in name)


def all_that_is_told(app, keys, friend):
    """Every answer to someone with these keys. A player also tries each move that is not theirs."""
    client = app.test_client(use_cookies=False)
    answers = {path: client.get(path, buffered=True) for path in addresses(app, keys)}
    if friend:
        seat = friend.seat
        for move in {*BY_NAME, *range(14)} - {*seat["legal"]}:
            for step in (seat["step"], seat["step"] + 1):
                answers[move, step] = friend.post("moves", move=move, step=step)
        for action in ("return", "rematch", "start"):
            answers[action] = friend.post(action)
    return {
        asked: (answer.status_code, answer.headers.get("ETag"), content(answer))
        for asked, answer in answers.items()
    }


@pytest.mark.parametrize("seed", mostly_long(range(3)))
@pytest.mark.parametrize("viewer", ["the owner", "a guest", "a watcher", "the scorebook"])
def test_hidden_cards_change_no_answer(app, api, database, viewer, seed):
    chance = Random(f"{viewer} {seed}")
    book = scorebooks.create(database, "Club")
    people = chance.choice([2, 4])
    friends = started(api, people, path=f"/rooms?scorebook={book.key}")
    seat = play(friends, chance.randrange(people * 20), choose=chance.choice)
    while len(friends[0].seat["view"]["hand"]) < 5:  # Enough must be hidden to shuffle.
        play(friends, 1)
    of_a_watcher = [seat["watch_key"], seat["invite_key"], book.watch_key]
    of_the_scorebook = [book.key, next(listing.everything(database)).edit_key, *of_a_watcher]
    number, keys = {
        "the owner": (0, [friends[0].key, *of_the_scorebook]),
        "a guest": (1, [friends[1].key, *of_a_watcher]),
        "a watcher": (None, of_a_watcher),
        "the scorebook": (None, of_the_scorebook),
    }[viewer]
    friend = None if number is None else friends[number]
    other = friends[1 if number == 0 else 0]

    before = all_that_is_told(app, keys, friend)
    others_hand = other.seat["view"]["hand"]
    shuffle_what_is_hidden(database, number, chance)
    after = all_that_is_told(app, keys, friend)

    assert other.seat["view"]["hand"] != others_hand
    assert sum(status == 200 for status, *_rest in before.values()) > 25
    assert [asked for asked in before if before[asked] != after[asked]] == []
    told = b"".join(body for *_head, body in before.values())
    assert [each.key for each in friends if each is not friend and each.key.encode() in told] == []
