from random import Random

import pytest

from calculator.cards import room
from tests.web.rooms.friends import Api


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    monkeypatch.setattr(room, "CHANCE", Random(1))


@pytest.fixture
def api(app):
    return Api(app)
