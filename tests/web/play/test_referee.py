import pytest

from tests.phone import words
from tests.web.play.playing import deal


def verdict(page):
    return page.all("#verdict")[0].replace("\ufe0e", "")


def tap(page, *cards, to="trick"):
    for card in cards:
        button = page.soup.select_one(f"#deck [value='{card}']")
        page = page.press(words(button), {"tap": card, "to": to})
    return page


@pytest.mark.parametrize(
    ("query", "legal", "said"),
    [
        (
            "trick=KH,AH,5S&hand=3S,9S,2C",
            1,
            "No hearts, and the 9♠ beats the 5♠, so it must be played. Would take the trick: 9♠.",
        ),
        (
            "trick=KH,5S&hand=3S,9S,JS",
            2,
            "No hearts, and the J♠ and 9♠ beat the 5♠, so one must be played.",
        ),
        (
            "trick=KH&hand=3H,AH,2S",
            2,
            "The suit led is hearts, and it must be followed. Would hold the trick so far: A♥.",
        ),
        (
            "trick=KH&hand=3H,AH&must_beat=true",
            1,
            "The suit led is hearts, and the A♥ beats the K♥",
        ),
        ("trick=KD&hand=2S,AC", 1, "No diamonds, so a spade must be played."),
        (
            "trick=KH,AH,5S&hand=3S,2C",
            2,
            "No hearts, and no spade beats the 5♠, so any card may be played. The 5♠ takes",
        ),
        (
            "trick=KH,5S&hand=3S,2C&trumping=always",
            1,
            "No hearts, so at this table a spade must be played",
        ),
        ("trick=KH,5S&hand=9S,2C&trumping=free", 2, "No hearts, and this table forces no trump"),
        ("trick=KC&hand=2H,2D", 2, "No clubs and no spades"),
        ("trick=KS&hand=2H", 1, "No spades, so any card"),
        ("hand=2H+as", 2, "Any card may be led."),
        ("trick=4D,AC,10D,KH", 0, "The 10♦ takes the trick: it is the highest of the suit led"),
        (
            "trick=KH,AH,5S,2C&hand=9S",
            1,
            "The 2♣ was not legal. No hearts, and the 9♠ beats the 5♠",
        ),
        ("trick=KH,2C&hand=5H,9S&of=last", 1, "The 2♣ was not legal. The suit led is hearts"),
        ("trick=KH,AH,5S,2C&hand=3S", 1, "The 2♣ was legal."),
    ],
)
def test_it_says_which_cards_may_be_played_and_why(phone, query, legal, said):
    page = phone.get(f"/legal?{query}")
    assert (verdict(page)[: len(said)], len(page.all("#held .legal"))) == (said, legal)


def test_it_is_in_a_matchs_menu_and_its_address_shares_the_case_and_no_key(phone, other_phone):
    match = phone.start()
    page = tap(
        tap(match.follow("More").follow("Was that card legal?"), "KH", "2D", "AH", "2D", "5S"),
        "3S",
        "2C",
        to="hand",
    )
    page = page.press("Use these rules", {"trumping": "always"})
    shared = other_phone.get(page.address)
    assert verdict(shared) == verdict(page)
    assert (shared.value("trick"), shared.all("#held .legal"), match.key in page.address) == (
        "KH,AH,5S",
        ["3"],
        False,
    )
    rules = [
        each.get("/legal").soup.select_one("#trumping [selected]")["value"]
        for each in (phone, other_phone)
    ]
    assert rules == ["always", "winning"]
    assert page.press("Clear").all("#case .card") == []
    came_back = phone.get("/legal", headers={"Referer": f"http://localhost{match.path}/more"})
    assert came_back.follow("Match").path == match.path


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("trick=<b>", "“<b>” is no card"),
        ("trick=KH&hand=KH", "KH is there twice"),
        ("trick=2H,3H,4H,5H,6H", "0–4, not 5"),
        ("trick=2S,3S,4S,5S&hand=2H,3H,4H,5H,6H,7H,8H,9H,10H,JH,QH,KH,AH", "13 cards at most"),
        ("trumping=maybe", "winning, always, free"),
        ("hand=2H,3H,4H,5H,6H,7H,8H,9H,10H,JH,QH,KH,AH&to=hand&tap=2S", "13 cards at most"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(phone, query, said):
    page = phone.get(f"/legal?{query}")
    assert (page.status, said in verdict(page)) == (422, True)


def test_the_last_card_on_the_table_can_be_asked_about(phone):
    page = tap(phone.get("/legal"), "KH", "2C").press("Ask about the 2♣\ufe0e instead")
    page = tap(page, "5H", to="hand")
    assert verdict(page).startswith("The 2♣ was not legal.")
    assert verdict(page.press("Ask about the next card instead")).startswith("The suit led is")


def test_a_practice_game_brings_its_own_play_rules(phone):
    game = deal(phone, trumping="free", must_beat="true")
    for page in (game.follow("More"), game.follow("Sheet").follow("More")):
        chosen = page.follow("Was that card legal?").soup.select("[selected]")
        assert [option["value"] for option in chosen] == ["free", "true"]
