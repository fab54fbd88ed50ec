"""A room on the real server, with two workers. With `--postgresql` they share that database."""

import pytest

from tests.real_server import Server
from tests.server.listener import listening


@pytest.mark.long
def test_seats_hear_of_moves_and_go_on_from_the_same_card_after_a_kill(settings, tmp_path):
    with Server(tmp_path / "log", "--workers", "2") as server:

        def ask(path, **body):
            status, answer = server.call("POST" if body else "GET", f"/api/v1{path}", body or None)
            assert status in {200, 201}, answer
            return answer

        owner = ask("/rooms", name="Asha", rules={"rounds": 1, "tie": "share"})
        guest = ask(f"/rooms/{owner['invite_key']}/seats", name="Bikash")
        seats = [f"/seats/{each['seat_key']}" for each in (owner, guest)]

        def play_until(step):
            """Make the people's moves. Returns the owner's seat once it has reached the step."""
            while (seat := ask(seats[0]))["step"] < step:
                mover = seats[seat["turn"]]
                ask(f"{mover}/moves", move=ask(mover)["legal"][0], step=seat["step"])
            return seat

        with listening(server.url, seats[1].lstrip("/")) as phone:
            assert phone.next() == guest["revision"]
            started = ask(f"{seats[0]}/start", level="strong")
            assert phone.next() == started["revision"]
            moved = ask(f"{seats[0]}/moves", move=3, step=0)
            assert phone.next() == moved["revision"]

        before = play_until(20)
        server.stop(kill=True)
        server.start()
        assert ask(seats[0]) == before
        end = play_until(56)
        (round,) = ask(f"/matches/{end['watch_key']}")["match"]["rounds"]
        assert (end["status"], round["calls"][0], sum(round["tricks"])) == ("finished", 3, 13)
