"""People who play in a room, through the API."""

from datetime import timedelta

from calculator.storage.database.schema import matches, now, rooms
from tests.helpers import NAMES


class Api:
    def __init__(self, app):
        self.client = app.test_client(use_cookies=False)

    def get(self, path, **options):
        return self.client.get(f"/api/v1{path}", buffered=True, **options)

    def post(self, path, **body):
        return self.client.post(f"/api/v1{path}", json=body)


class Friend:
    def __init__(self, api, seat):
        self.api = api
        self.key = seat["seat_key"]

    @property
    def seat(self):
        return self.api.get(f"/seats/{self.key}").json

    def post(self, action, **body):
        return self.api.post(f"/seats/{self.key}/{action}", **body)

    def move(self, move):
        return self.post("moves", move=move, step=self.seat["step"])


def seated(api, people=4, path="/rooms", **rules):
    owner = api.post(path, name=NAMES[0], **rules).json
    invitation = f"/rooms/{owner['invite_key']}/seats"
    others = [api.post(invitation, name=name).json for name in NAMES[1:people]]
    return [Friend(api, seat) for seat in (owner, *others)]


def started(api, people=4, path="/rooms", level="easy", **rules):
    friends = seated(api, people, path, **rules)
    assert friends[0].post("start", level=level).status_code == 200
    return friends


def play(friends, moves=10_000, choose=min):
    """Make so many of the people's moves, or play to the end. Returns the last mover's seat."""
    seat = friends[0].seat
    for _move in range(moves):
        if seat["status"] != "playing":
            break
        mover = friends[seat["turn"]]
        answer = mover.post("moves", move=choose(mover.seat["legal"]), step=seat["step"])
        assert answer.status_code == 200, answer.json
        seat = answer.json
    return seat


def let_pass(database, **time):
    """Make it seem that so much time has passed since every room was opened, and last moved."""
    then = now() - timedelta(**time)
    with database.writing() as connection:
        connection.execute(rooms.update().values(created_at=then, moved_at=then))
        connection.execute(matches.update().values(updated_at=then))


def refusal(answer):
    return answer.status_code, answer.json["error"]["message"]
