import pytest

from calculator import bot_move, review_deal
from calculator.storage.database import schema
from calculator.web.common import rate_limits
from tests.cards.referee import Round

VIEW = Round.shuffled(1).play_on(9).view
BOT, REVIEW = "/api/v1/bot-move", "/api/v1/review"


@pytest.fixture
def post(phone):
    return lambda path, **body: phone.client.post(path, json=body)


@pytest.mark.parametrize("level", ["easy", "steady", "strong"])
def test_a_move_is_that_of_the_python_function(post, level):
    assert post(BOT, view=VIEW, level=level, seed=7).json == {"move": bot_move(VIEW, level, 7)}


@pytest.mark.long
def test_a_hint_comes_with_its_reason_in_the_language_asked_for(post):
    hint = post(BOT, view=Round.shuffled(1).view, hint=True).json
    assert hint["reason"].startswith(f"Call {hint['move']}. Played out")
    assert (
        "पत्ता" in post(f"{BOT}?language=ne", view=Round.shuffled(1).view, hint=True).json["reason"]
    )


@pytest.mark.long
def test_a_review_is_that_of_the_python_function_and_stores_nothing(post, database):
    round = Round.shuffled(1)
    round.make(12)
    deal = round.play_on().for_the_coach
    mistakes = post(REVIEW, deal=deal, seat=0, seed="a").json["mistakes"]
    assert (mistakes, mistakes[0]["made"]) == (review_deal(deal, 0, "a"), 12)
    with database.reading() as connection:
        assert not any(connection.execute(t.select()).all() for t in (schema.matches, schema.games))


@pytest.mark.parametrize(
    ("path", "body", "status", "said"),
    [
        (BOT, {"view": VIEW | {"hand": VIEW["hand"][1:]}}, 422, "The hand has 11 cards"),
        (BOT, {"view": VIEW, "level": "expert"}, 422, "easy, steady, strong"),
        (BOT, {"view": VIEW, "seed": "a" * 10_000}, 413, "10000 bytes"),
        (REVIEW, {"deal": {"dealer": 3, "calls": [2] * 4, "played": []}, "seat": 0}, 422, "52"),
        (REVIEW, {"seat": 0}, 422, "deal"),
    ],
)
def test_bad_input_is_refused_with_its_cause(post, path, body, status, said):
    answer = post(path, **body)
    assert (answer.status_code, said in answer.json["error"]["message"]) == (status, True)


@pytest.mark.parametrize(("path", "act"), [(BOT, "playing"), (REVIEW, "reviewing")])
def test_both_are_limited_in_rate(post, monkeypatch, path, act):
    monkeypatch.setitem(rate_limits.PER_MINUTE, act, 2)
    assert [post(path).status_code for _ in range(3)] == [422, 422, 429]
