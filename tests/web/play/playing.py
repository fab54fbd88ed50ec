"""Playing against the bots with no script."""

import re

from calculator.cards.deck import NAMES, each
from calculator.storage import games
from tests.cards import referee

FACES = {"ace": "A", "king": "K", "queen": "Q", "jack": "J"}


def named_cards(text):
    """However a page can show a card: by its code, its sign or its name."""
    signs = dict(zip("♠♥♣♦", "SHCD", strict=True))
    found = set(re.findall(r'value="((?:10|[2-9JQKA])[SHCD])"', text))
    found |= {rank + signs[sign] for rank, sign in re.findall("(10|[2-9JQKA])([♠♥♣♦])", text)}
    for rank, suit in re.findall(r"(\w+) of (spades|hearts|clubs|diamonds)\b", text):
        found.add(FACES.get(rank, rank) + suit[0].upper())
    return found & set(referee.PACK)


def deal(phone, **fields):
    return phone.get("/play").press("Deal", fields)


def send(page, **fields):
    """As the page's form would."""
    tokens = {box["name"]: box.get("value", "") for box in page.soup.select("input[type=hidden]")}
    return page.phone.post(f"/play/{page.key}", data=tokens | fields)


def cards(page, kind="legal"):
    return [button["value"] for button in page.soup.select(f"#hand button.{kind}")]


def move(page, call=2):
    return send(page, card=cards(page)[0]) if cards(page) else send(page, call=str(call))


def play_the_round(page, call=2):
    while page.soup.select("#hand"):
        page = move(page, call)
        assert page.status == 200, page.text
    return page


def play_the_match(page):
    while "Play again" not in (page := play_the_round(page)).text:
        page = send(page, do="deal")
    return page


def stored_game(database, page):
    return games.find(database, page.key).game


def hands(game):
    return [[NAMES[card] for card in each(hand)] for hand in game.hands(game.deal)]
