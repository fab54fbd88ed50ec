import pytest

from calculator.cards.bots import strong


@pytest.fixture
def hasty(monkeypatch):
    """The strong bot searches in the same way, but stops sooner."""
    monkeypatch.setattr(strong, "_WORK", 200)
    monkeypatch.setattr(strong, "_BATCH", 2)
