"""A match that has dropped out of an evening's sums is named wherever those are shown.

These are the server's files. `tests/browser/test_app_pages.py` has the evening's pages.
"""

import pytest

from tests.helpers import NAMES, pdf_text
from tests.storage.test_damage import damage
from tests.web.events.running import Running


@pytest.fixture
def evening(phone):
    """In each of two matches Asha receives 60, and the others pay 10, 20 and 30."""
    return Running(phone, "evening", NAMES, stake=10).next().play().next().play()


def first(evening):
    return evening.state["stages"][0]["tables"][0]


def everywhere(evening):
    return pdf_text(evening.page("/sheet.pdf").data), evening.page("/results.csv").data.decode()


def test_a_tie_after_a_correction_is_named_and_the_win_can_be_shared(evening, pango):
    assert evening.state["not_counted"] == []
    assert not any("not counted" in text for text in everywhere(evening))
    evening.put(first(evening), calls=[5, 5, 2, 3], tricks=[5, 5, 2, 1])
    assert evening.state["not_counted"] == [1]
    for text in everywhere(evening):
        assert "Match 1 is not counted, as it is tied for first place. Play on, or share" in text
    evening.phone.submit(f"/m/{first(evening)['edit_key']}/stop")
    # Third place pays two stakes and last three, which Asha and Bikash split.
    balances = [own["balance"] for own in evening.state["standings"]]
    assert (evening.state["not_counted"], balances) == ([], [85, 15, -40, -60])


def test_a_damaged_match_is_named(evening, database, pango):
    damage(database, first(evening)["edit_key"], 2)
    assert evening.state["not_counted"] == [1]
    assert all("Match 1 is not counted, as it is damaged" in text for text in everywhere(evening))


def test_a_match_is_named_from_its_first_calls_until_it_is_finished(evening, pango):
    assert evening.next().state["not_counted"] == []
    evening.put(evening.tables[0], calls=[5, 4, 2, 3])
    assert evening.state["not_counted"] == [3]
    assert all("Match 3 is not counted yet" in text for text in everywhere(evening))
