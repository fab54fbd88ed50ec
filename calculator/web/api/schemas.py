"""The JSON Schemas of the API's requests and answers.

The house rules and the limits in them are imported from where they are declared. A house rule is
one option of the scoring, and a preset is a named set of them. `TRICKS_BY_PLAYERS` gives the tricks
in a round for each number of players, so its keys are the possible sizes of a table.
"""

from typing import Any

from calculator.cards.bots import LEVELS
from calculator.cards.deck import BY_NAME, SEATS, TRICKS
from calculator.cards.tricks import PLAY_RULES
from calculator.events.evenings.evening import LARGEST_PAYMENT, Evening
from calculator.events.leagues.league import WEEKS, League
from calculator.events.tournaments.tournament import Tournament
from calculator.files.match_file import FORMAT, VERSION
from calculator.scoring.calls import MADE
from calculator.scoring.match import LARGEST_ADJUSTMENT, LARGEST_TOTAL, MOST_ROUNDS
from calculator.scoring.result import RoundKind, Status
from calculator.scoring.rules import KINDS, PRESETS, STANDARD, TRICKS_BY_PLAYERS
from calculator.scoring.text import LONGEST_NAME, LONGEST_NOTE, LONGEST_TITLE
from calculator.web.common.bodies import LONGEST_REQUEST_ID
from calculator.wording.house_rules import WORDS

Schema = dict[str, Any]

_MOST_TRICKS = max(TRICKS_BY_PLAYERS.values())
_POINTS = {"type": "number"}
_TEXT = {"type": "string"}


def named(name: str) -> Schema:
    """Refer to one of `schemas()` by its name."""
    return {"$ref": f"#/components/schemas/{name}"}


def _whole(low: int, high: int | None = None) -> Schema:
    schema = {"type": "integer", "minimum": low}
    if high is not None:
        schema["maximum"] = high
    return schema


def _text(longest: int) -> Schema:
    return _TEXT | {"description": f"At most {longest} characters, once trimmed."}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


_REQUEST_ID = {"request_id": _or_null(_TEXT | {"minLength": 1, "maxLength": LONGEST_REQUEST_ID})}


def _by_seat(item: Schema) -> Schema:
    """Describe a list with one item for each player."""
    sizes = {"minItems": min(TRICKS_BY_PLAYERS), "maxItems": max(TRICKS_BY_PLAYERS)}
    return {"type": "array", "items": item, **sizes}


def _object(required: Schema, optional: Schema | None = None, *, closed: bool = False) -> Schema:
    """Describe an object. A `closed` one allows no other keys.

    Requests are closed. Answers are not, as they may gain keys in a later release.
    """
    properties = required | (optional or {})
    schema: Schema = {"type": "object", "properties": properties, "required": list(required)}
    if closed:
        schema["additionalProperties"] = False
    return schema


def _rule(key: str) -> Schema:
    """Describe the values that a house rule can have."""
    # A rule's kind allows some `words`, a range of `numbers`, or both. Points are declared in
    # tenths, and `plain` gives a value as JSON has it.
    kind = KINDS[key]
    choices: list[Schema] = [{"enum": list(kind.words)}] if kind.words else []
    if kind.numbers:
        low = kind.plain(kind.numbers[0])
        high = kind.plain(kind.numbers[-1])
        type = "number" if kind.in_tenths else "integer"
        choices.append({"type": type, "minimum": low, "maximum": high})
    if kind.longest_text:
        choices.append({"type": "string", "maxLength": kind.longest_text})
    if kind.optional:
        choices.append({"type": "null"})
    return {"anyOf": choices, "default": STANDARD.plain()[key], "description": WORDS[key].label}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _events() -> dict[str, Schema]:
    """Return the schemas of the routes for evenings, tournaments and leagues."""
    kind = {"enum": [Evening.kind, Tournament.kind, League.kind]}
    flag = {"type": "boolean"}
    # A stage is the tables that play at the same time.
    stage = {"number": _whole(1), "closed": flag, "tables": _list(named("State"))}
    weeks = _whole(WEEKS[0], WEEKS[-1])
    name = _text(LONGEST_NAME)
    # `LARGEST_PAYMENT` is declared in hundredths.
    amount = _POINTS | {"minimum": 0.01, "maximum": LARGEST_PAYMENT // 100}
    payment = {"from": name, "to": name, "amount": amount}
    figures = dict.fromkeys(("balance", "due", "league_points", "total"), _POINTS)
    return {
        "Person": _object({"name": name}, _REQUEST_ID | {"present": flag}, closed=True),
        "Absence": _object(
            {"name": name},
            _REQUEST_ID | {"guest": _or_null(name), "week": _or_null(weeks)},
            closed=True,
        ),
        "Weeks": _object({"weeks": weeks}, _REQUEST_ID, closed=True),
        "Next": _object(
            {"base_revision": _whole(1)}, _REQUEST_ID | {"postpone": flag}, closed=True
        ),
        "Payment": _object(payment, _REQUEST_ID, closed=True),
        "MatchKey": _object({"key": _TEXT}, _REQUEST_ID, closed=True),
        "NewEvent": _object(
            {"kind": kind, "players": _list(_text(LONGEST_NAME))},
            {
                "name": _or_null(_text(LONGEST_TITLE)),
                "rules": _or_null(named("Rules")),
                "seed": _or_null({"type": "integer"}),
                "weeks": _or_null(weeks),
                "best_weeks": _or_null(weeks),
                "first_day": _or_null(_TEXT | {"description": "A date, such as 2026-10-21."}),
                "table_size": _or_null({"enum": [3, 5]}),
            },
            closed=True,
        ),
        "Event": _object(
            {
                "revision": _whole(1),
                "kind": kind,
                "name": _TEXT,
                "players": _list(_TEXT),
                "finished": flag,
                "stages": _list(_object(stage | {"waiting": _list(_TEXT)})),
                "standings": _list(_object({"name": _TEXT, "rank": _whole(1)}, figures)),
                "not_counted": _list(_whole(1)),
                "payments": _list(_object(payment | {"amount": _POINTS})),
                "paid": _list(_object({"id": _TEXT} | payment)),
                "doubtful": _list(_object(payment)),
                "fixtures": _list(_list(_list(_TEXT))),
                "away": _list(_TEXT),
                "watch_key": _TEXT,
                "links": _object({"watch": _TEXT, "pdf": _TEXT}, {"edit": _TEXT}),
            },
            {"edit_key": _TEXT, "dates": _or_null(_list(_TEXT))},
        ),
    }


def _cards() -> dict[str, Schema]:
    """Return the schemas of the routes that ask a bot, or the coach, which finds mistakes."""
    seat = _whole(0, SEATS - 1)
    card = {"enum": list(BY_NAME)}
    call = _whole(0, TRICKS)
    move = {"anyOf": [call, card]}
    seed = _or_null({"type": ["integer", "string"]})
    play_rules = {key: {"enum": list(kind.words)} for key, kind in PLAY_RULES.items()}
    rules = {
        "rules": _or_null({"anyOf": [named("Rules"), {"enum": list(PRESETS)}]}),
        "play_rules": _or_null(_object({}, play_rules, closed=True)),
    }
    so_far = {"played": _list(card), "totals": _list(_POINTS), "round": _whole(1, MOST_ROUNDS)}
    view = _object(
        {"seat": seat, "dealer": seat, "hand": _list(card), "calls": _list(_or_null(call))},
        rules | {key: _or_null(schema) for key, schema in so_far.items()},
        closed=True,
    )
    bot_options = {"level": _or_null({"enum": list(LEVELS)}), "hint": _or_null({"type": "boolean"})}
    deal = {"dealer": seat, "calls": _list(call), "played": _list(card)}
    turn = _or_null(_whole(0, SEATS * TRICKS - 1))
    mistake = {"turn": turn, "made": move, "better": move, "cost": _POINTS, "reason": _TEXT}
    good = {"turn": turn, "made": card, "next_best": card, "gain": _POINTS, "reason": _TEXT}
    return {
        "AskABot": _object({"view": view}, bot_options | {"seed": seed}, closed=True),
        "Move": _object({"move": move}, {"reason": _TEXT}),
        "AskTheCoach": _object(
            {"deal": _object(deal, rules, closed=True), "seat": seat}, {"seed": seed}, closed=True
        ),
        "Review": _object({"mistakes": _list(_object(mistake)), "good": _or_null(_object(good))}),
        **_rooms(seat, card, move, view, rules),
    }


def _rooms(seat: Schema, card: Schema, move: Schema, view: Schema, rules: Schema) -> Schema:
    """The schemas of rooms, which are matches that people play online. They build on `_cards`."""
    name = {"name": _text(LONGEST_NAME)}
    flag = {"type": "boolean"}
    level = {"enum": list(LEVELS)}
    room = {
        "players": _list(_TEXT),
        "status": {"enum": ["waiting", "playing", "finished"]},
    }
    own = {
        "seat_key": _TEXT,
        "invite_key": _TEXT,
        "watch_key": _or_null(_TEXT),
        "links": _object({"seat": _TEXT, "invite": _TEXT}),
        "revision": _whole(1),
        "seat": seat,
        "bots": _list(seat),
        "away": _list(seat),
        "level": level,
        "step": _whole(0),
        "turn": _or_null(seat),
        "view": _or_null(view),
        "legal": _list(move),
        "thrown_in": flag,
        "past_deals": _whole(0),
        "has_rematch": flag,
    }
    cards = {"dealer": seat, "hands": _list(_list(card)), "moves": _list(move)}
    deal = _object(cards | {"thrown_in": flag, "is_low": flag})
    return {
        "NewRoom": _object(name, rules | _REQUEST_ID, closed=True),
        "NewSeat": _object(name, _REQUEST_ID, closed=True),
        "Start": _object({}, {"level": _or_null(level)} | _REQUEST_ID, closed=True),
        "OtherSeat": _object({"seat": seat}, _REQUEST_ID, closed=True),
        "SeatsMove": _object({"move": move, "step": _whole(0)}, _REQUEST_ID, closed=True),
        "Invitation": _object(room),
        "Seat": _object(room | own | rules),
        "PastDeals": _object({"deals": _list(deal), "match": _or_null(named("Match"))}),
    }


def schemas() -> dict[str, Schema]:
    """Return every schema, by its name."""
    seat = _whole(0, max(TRICKS_BY_PLAYERS) - 1)
    largest = LARGEST_ADJUSTMENT // 10  # In points. It is declared in tenths.
    calls = {"calls": _by_seat(_whole(0, _MOST_TRICKS))}
    rest_of_round = {
        # Where the tricks were not counted, null stands for a missed call and `MADE` for a made
        # one.
        "tricks": _or_null(_by_seat({"anyOf": [_whole(0, _MOST_TRICKS), {"enum": [None, MADE]}]})),
        "adjustments": _or_null(_by_seat(_POINTS | {"minimum": -largest, "maximum": largest})),
        "note": _or_null(_text(LONGEST_NOTE)),
    }
    base = {"base_revision": _whole(1)}
    totals = _by_seat(_POINTS | {"minimum": -LARGEST_TOTAL // 10, "maximum": LARGEST_TOTAL // 10})
    rest_of_match = {
        "id": {"description": "Text that names the match in every copy. A new match ignores it."},
        "title": _text(LONGEST_TITLE),
        "played_on": _TEXT | {"description": "A date, best written like 2026-10-21."},
        "first_dealer": seat,
        "rules": named("Rules"),
        "stopped": {"type": "boolean"},
        "practice": {"type": "boolean"},
        "final_totals": totals,
        "rounds": {"type": "array", "items": named("Round"), "maxItems": MOST_ROUNDS},
    }
    scored_round = {
        "number": _whole(1),
        "dealer": seat,
        "kind": {"enum": list(RoundKind)},
        "scores": _or_null(_by_seat(_POINTS)),
        "totals": _or_null(_by_seat(_POINTS)),
    }
    upcoming = {"round": _whole(1), "dealer": seat, "step": {"enum": ["calls", "tricks"]}}
    error = {
        "code": _TEXT,
        "message": _TEXT,
        "round": _or_null({"type": "integer"}),
        "seat": _or_null(seat),
    }
    return {
        "Rules": _object({}, {key: _rule(key) for key in KINDS}, closed=True),
        "Round": _object(calls, rest_of_round, closed=True),
        "Match": _object(
            {"players": _by_seat(_text(LONGEST_NAME))},
            {"format": {"const": FORMAT}, "version": _whole(1, VERSION)}
            | {key: _or_null(schema) for key, schema in rest_of_match.items()},
            closed=True,
        ),
        "RoundChange": _object(base, _REQUEST_ID | calls | rest_of_round, closed=True),
        "Totals": _object(base | {"totals": _or_null(totals)}, _REQUEST_ID, closed=True),
        # A "Step" is the body of an undo or a redo.
        "Step": _object(base, _REQUEST_ID, closed=True),
        "Result": _object(
            {
                "players": _by_seat(_TEXT),
                "status": {"enum": list(Status)},
                "winners": {"type": "array", "items": seat},
                "totals": _by_seat(_POINTS),
                "ranks": _by_seat(_whole(1)),
                "rounds": {"type": "array", "items": _object(scored_round)},
                "next": _or_null(_object(upcoming)),
                "settlement": _or_null(_by_seat(_POINTS)),
            }
        ),
        "State": _object(
            {
                "revision": _whole(1),
                "match": named("Match"),
                "result": named("Result"),
                "watch_key": _TEXT,
                "links": _object({"watch": _TEXT, "pdf": _TEXT}, {"edit": _TEXT}),
            },
            {"edit_key": _TEXT},
        ),
        **_events(),
        **_cards(),
        "Error": _object({"error": _object(error)}),
    }
