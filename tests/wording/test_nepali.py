"""What Nepali needs beyond the translation of each text."""

import re
from datetime import date

import pytest
from babel.messages.pofile import read_po

from calculator.wording.calendars import printed_date
from calculator.wording.language import in_language
from tests.helpers import ROOT


@pytest.mark.parametrize(
    ("day", "in_bikram_sambat"),
    [
        (date(2024, 4, 13), "2081 वैशाख 1"),  # New Year's Day.
        (date(2025, 4, 13), "2081 चैत 31"),
        (date(2025, 4, 14), "2082 वैशाख 1"),
        (date(2015, 9, 20), "2072 असोज 3"),  # Constitution Day.
    ],
)
def test_a_printed_date_is_also_given_in_bikram_sambat(day, in_bikram_sambat):
    with in_language("ne"):
        assert printed_date(day).endswith(f"(वि.सं. {in_bikram_sambat})")


def test_a_date_outside_the_table_or_in_another_language_stands_alone():
    with in_language("ne"):
        assert "वि.सं." not in printed_date(date(1990, 1, 1))
    with in_language("hi"):
        assert "वि.सं." not in printed_date(date(2025, 4, 14))


def test_a_postposition_joins_the_name_before_it():
    with (ROOT / "calculator/translations/ne/LC_MESSAGES/messages.po").open("rb") as file:
        texts = [str(message.string) for message in read_po(file) if message.id]
    # को is also the word for "who", as in "Who is Asha?".
    detached = re.compile(r"\)s (को(?! हुनुहुन्छ)|का|की|ले|लाई|मा|बाट|सँग)(?![\u0900-\u0963])")
    assert [text for text in texts if detached.search(text)] == []
