import gc
import random
import tracemalloc

import pytest

from calculator.club.leaderboard import leaderboard
from calculator.storage.club.leaderboards import bytes_held
from tests.club.test_ratings import result


@pytest.mark.parametrize("members", [4, 40, 4000])
def test_the_cache_counts_no_fewer_bytes_than_a_leaderboard_holds(members):
    chance, names = random.Random(1), [f"Player {number}" for number in range(members)]
    results = [result(chance.sample(names, 4), [1, 2, 3, 4]) for _ in range(300)]
    tracemalloc.start()
    try:
        board = leaderboard(results, {})
        assert board.places
        gc.collect()
        held, _peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held <= bytes_held(board) <= 4 * held
