import pytest

from calculator.web.play import forms


@pytest.fixture(autouse=True)
def _the_same_cards_each_time(monkeypatch):
    monkeypatch.setattr(forms, "new_key", lambda: "5eed" * 8)
