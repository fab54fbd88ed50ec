"""Names with characters that cannot be seen."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.files.event_file import event_from_data
from calculator.files.match_file import match_from_data
from calculator.importing.entrants import read_entrants
from calculator.scoring.text import LONGEST_NAME, name_key, tidy
from calculator.web.common.forms import with_unnamed

# Hangul fillers, the empty Braille cell, variation selectors, joiners, a tag, a Khmer vowel, a
# musical control, and a code point that Unicode reserves for more of their kind.
UNSEEN = "\u3164\uffa0\u115f\u2800\ufe0f\ufe00\U000e0100\u180b\u034f\u200c\u200d\U000e0067"
UNSEEN += "\u17b4\U0001d173\u2065"
ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def tidied(name):
    return tidy(name, LONGEST_NAME, field="players")


@pytest.mark.parametrize("unseen", UNSEEN, ids=ascii)
def test_a_name_that_shows_nothing_is_an_empty_one(unseen):
    assert tidied(f"{unseen} {unseen}") == ""
    assert with_unnamed(["Asha", unseen, "Ram"]) == ("Asha", "Player 2", "Ram")
    assert read_entrants(f"Asha\n{unseen}\nRam").names == ("Asha", "Ram")


@pytest.mark.parametrize("unseen", UNSEEN, ids=ascii)
@pytest.mark.parametrize("name", ["Asha{}", "{}Asha", "Asha {}", "आशा{}", "{}আশা", "Asha{} K"])
def test_an_unseen_character_makes_no_second_person(name, unseen):
    assert name_key(name.format(unseen)) == name.format("").strip().lower()


@pytest.mark.parametrize("unseen", "\u3164\u2800\ufe0f", ids=ascii)
def test_a_needless_character_is_not_stored(unseen):
    assert tidied(f"Asha{unseen}") == "Asha"


def test_the_empty_braille_cell_is_a_space():
    assert tidied("Asha\u2800K") == "Asha K"


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Asha ❤\ufe0f", "Asha"),
        ("👩\u200d👧", "👩👧"),
        ("❤\ufe0f\u200d🔥", "❤\ufe0f🔥"),
        ("1\ufe0f\u20e3", "1"),
        ("🇳🇵", "🇮🇳"),
        (ENGLAND, SCOTLAND),
        ("दर्\u200dया", "दर्या"),
        ("क्\u200cष", "क्ष"),
        ("র\u200d্যাব", "র্যাব"),
        ("علی\u200cرضا", "علیرضا"),
    ],
)
def test_emoji_and_joiners_stay_as_typed_and_tell_names_apart(name, other):
    assert match_from_data({"players": [name, other, "Ram"]}).players == (name, other, "Ram")


def test_a_heart_is_the_same_from_any_keyboard():
    assert name_key("Asha ❤\ufe0f") == name_key("Asha ❤")


@given(st.text(f"{UNSEEN}{ENGLAND}Aeß \u0301\u0345र्य❤", max_size=8))
def test_tidying_and_comparing_can_be_done_twice(name):
    assert tidied(tidied(name)) == tidied(name)
    assert name_key(name_key(name)) == name_key(name)


def test_a_match_or_an_event_of_an_earlier_release_opens_with_everyone():
    stored = ["Asha", "Asha\u3164", "\u2800", "\ufe0f", "asha\u200d"]
    shown = ("Asha", "Asha (2)", "?", "? (2)", "asha\u200d (3)")
    assert match_from_data({"players": stored}).players == shown
    evening = {"kind": "evening", "day": "2026-01-17", "players": stored}
    assert event_from_data(evening).players == shown
