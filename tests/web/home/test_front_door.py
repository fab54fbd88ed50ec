from io import BytesIO

import pytest
from PIL import Image

from calculator.scoring.text import is_unnamed
from calculator.wording.language import LANGUAGES, _, in_language
from tests.helpers import NAMES, WORKED
from tests.phone import boxes
from tests.scorebook import Club, one_round
from tests.web.events.running import SIX, Running


def seated(page):
    return page.all(".sheet thead bdi")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["", "", "", ""], ["Player 1", "Player 2", "Player 3", "Player 4"]),
        (["Asha", " ", "Chandra", ""], ["Asha", "Player 2", "Chandra", "Player 4"]),
        (["player 2", "", "", "Deepa"], ["player 2", "Player 1", "Player 3", "Deepa"]),
    ],
)
def test_names_are_optional(phone, typed, names):
    assert seated(phone.start(typed)) == names


@pytest.mark.long
def test_a_seat_is_named_later_and_then_counts(phone):
    club = Club(phone)
    page = phone.start(["Asha", "", "", ""]).play(WORKED["rounds"])
    assert list(club.board()) == ["Asha"]
    assert club.player("Asha").all("#opponents tbody th") == []
    phone.editor(page.key).save(players=["Asha", "Bikash", "Player 3", "Player 4"])
    assert list(club.board()) == ["Asha", "Bikash"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_unnamed_seat_is_nobody_in_any_language(phone, language):
    with in_language(language):
        names = [_("Player %(number)s", number=number) for number in range(1, 6)]
    assert all(map(is_unnamed, names))
    club = Club(phone)
    club.add(one_round(names[:4]))
    assert (club.page("/leaderboard").status, club.board()) == (200, {})


def test_a_return_visit_leads_with_what_is_going_on_and_then_the_last_players(phone):
    phone.start(["Asha", "Bikash", "", "Deepa"], stake="5")
    Running(phone, "evening", SIX).page()
    home = phone.get("/")
    assert home.all("h2")[:2] == ["Still playing", "New match"]
    assert len(home.all(".going-on li")) == 2
    assert [home.value(name) for name in boxes("players", NAMES)] == ["Asha", "Bikash", "", "Deepa"]
    assert home.all("#options > summary") == ["4 players · Standard · Stake 5"]
    assert home.text.lower().count("bots") == 1


def test_an_event_that_was_opened_by_its_link_is_remembered_with_that_access(phone, other_phone):
    watch = Running(phone, "tournament", SIX).state["watch_key"]
    other_phone.get(f"/e/{watch}")
    assert [a["href"] for a in other_phone.get("/").soup.select(".matches a")] == [f"/e/{watch}"]


def preview(page):
    tags = page.soup.select("meta[property^='og:']")
    return {"title": page.soup.title.text} | {tag["property"]: tag["content"] for tag in tags}


def test_a_link_to_the_site_has_a_preview_and_may_be_indexed(phone):
    home = phone.get("/")
    shown = preview(home)
    assert shown["title"] == shown["og:title"] == "Callbreak score calculator"
    assert "Callbreak score calculator" in home.soup.select_one("[name=description]")["content"]
    assert shown["og:image"].startswith("http://localhost/")
    assert Image.open(BytesIO(phone.get(shown["og:image"]).data)).size == (1200, 630)
    assert "X-Robots-Tag" not in home.response.headers


def test_a_link_with_a_key_shows_no_more_than_that_and_is_not_indexed(phone):
    club = Club(phone)
    match = club.add(WORKED | {"title": "Secret"})["links"]["watch"]
    event = Running(phone, "evening", SIX).state["links"]["watch"]
    for address in (match, f"{match}/more", f"/b/{club.key}", event):
        page = phone.get(address)
        assert preview(page) == preview(phone.get("/"))
        assert "noindex" in page.response.headers["X-Robots-Tag"]


def opened(phone, text):
    return phone.get("/").follow("Open a link").press("Open", {"link": text})


@pytest.mark.parametrize(
    "message",
    [
        "{link}",
        "[21/03, 19:02] Asha: यहाँ हेर्नुहोस् ({link}).\nThanks!",
        "See https://example.org/news and {link}, tonight",
        "https://redirector.example/?u=http%3A%2F%2Flocalhost%2Fm%2F{key}&x=1",
        "http://192.168.1.7:8000/m/{key}",
        "{key}",
    ],
)
def test_a_link_opens_with_any_text_around_it(phone, other_phone, message):
    state = Club(phone).add()
    key = state["watch_key"]
    page = opened(other_phone, message.format(link=state["links"]["watch"], key=key))
    assert (page.status, page.path) == (200, f"/m/{key}")


@pytest.mark.long
def test_any_of_our_links_opens(phone, other_phone):
    club, game = Club(phone), f"/play/{phone.start().key}"
    event = Running(phone, "tournament", SIX).state["watch_key"]
    for path in (f"/b/{club.key}/leaderboard", f"/e/{event}", game, "/rules"):
        assert opened(other_phone, f"Look: http://localhost{path}.").path == path


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("https://example.org/rules", "for another site, example.org"),
        (f"https://example.org/m/{'a' * 32}", "for another site"),
        ("http://localhost//example.org/", "Nothing here has that link"),
        (f"http://localhost/m/{'a' * 30}", "cut short"),
        ("javascript:alert(1)", "no link in that text"),
    ],
)
def test_no_other_address_is_followed(phone, text, words):
    page = opened(phone, text)
    assert (page.status, page.path, page.value("link")) == (422, "/open", text)
    assert words in page.error_beside("link")
