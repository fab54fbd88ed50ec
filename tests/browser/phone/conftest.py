"""One phone and no signal. These use 127.0.0.1, where a service worker is allowed."""

import pytest
from sqlalchemy import select

from calculator.storage.database import schema
from calculator.storage.matches import matches
from tests.browser.network import network_to


@pytest.fixture
def network(server):
    with network_to(server) as running:
        yield running


@pytest.fixture
def phone(new_phone, network):
    return new_phone(base_url=network.url).visit()


@pytest.fixture
def stored(database):
    """The matches that the server has gained during the test, the oldest first."""

    def keys():
        with database.reading() as connection:
            query = select(schema.matches.c.edit_key, schema.matches.c.id).order_by("created_at")
            return connection.execute(query).all()

    before = {id for _key, id in keys()}
    return lambda: matches.find_all(database, [key for key, id in keys() if id not in before])
