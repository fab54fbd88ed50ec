"""The OpenAPI document that describes the API. Tests check the routes and their answers by it.

A key is the secret in a link. An event is an evening, a tournament or a league, and its stage is
the tables that play at the same time. A scorebook is a collection of matches and events. A room is
a match that people play online, each with the key to their own seat.
"""

from functools import cache
from typing import Any

from calculator import __version__
from calculator.files.match_file import match_data
from calculator.files.samples import worked_example
from calculator.printing.sheet import PAPERS
from calculator.web.api.schemas import Schema, named, schemas
from calculator.web.common.bodies import LONGEST_REQUEST_ID, SHORTEST_SECRET_ID

_ERRORS = {
    400: "The body is not JSON.",
    403: "This key may not make this change, or the match's stage is closed.",
    404: "Nothing has this key.",
    409: "It has changed since the client saw it, or its links have been replaced.",
    413: "The body is too large.",
    422: "Against the rules or the format.",
    429: "Too many requests from this address.",
    503: "The server could not store or print. Nothing was changed.",
}
# The statuses with which each kind of route can refuse.
_BAD_BODY = (400, 413, 422)
_NO_MATCH = (404, 429, 503)
_THINK = (*_BAD_BODY, 429, 503)  # For the routes that ask a bot for a move or a review.
_SAVE = (*_BAD_BODY, *_NO_MATCH, 403, 409)


def _json(description: str, schema: Schema, **more: object) -> Schema:
    """Describe a JSON body, of a request or of an answer."""
    return {"description": description, "content": {"application/json": {"schema": schema, **more}}}


def _parameter(name: str, where: str, description: str, **schema: object) -> Schema:
    """Describe a parameter in the "path", the "query" or a "header". It is text by default."""
    about = {"name": name, "in": where, "required": where == "path", "description": description}
    return about | {"schema": {"type": "string"} | schema}


def _operation(
    id: str, summary: str, answers: Schema, errors: tuple[int, ...], *given: Schema
) -> Schema:
    """Describe one route. `given` holds its parameters and, if it has one, its body."""
    refusals = {str(status): _json(_ERRORS[status], named("Error")) for status in sorted(errors)}
    operation: Schema = {
        "operationId": id,
        "summary": summary,
        "parameters": [item for item in given if "in" in item],
        "responses": answers | refusals,
    }
    for item in given:
        if "content" in item:
            operation["requestBody"] = item | {"required": True}
    return operation


def _paths() -> Schema:
    """Describe every route, by its path and its method."""
    key = _parameter("key", "path", "A match's edit key, or its watch key to read.")
    number = _parameter("number", "path", "The round, from 1.", type="integer", minimum=1)
    book = _parameter("scorebook", "query", "A scorebook's edit key. Default: a new scorebook.")
    secret = _parameter(
        "request_id",
        "query",
        "A random secret. A repeat stores nothing, and answers with the first one's match.",
        minLength=SHORTEST_SECRET_ID,
        maxLength=LONGEST_REQUEST_ID,
    )
    tag = _parameter("If-None-Match", "header", "The ETag of an earlier answer.")
    paper = _parameter("paper", "query", f"One of {', '.join(PAPERS)}. Default: a4.")
    # The worked example is a sample match that comes with the program.
    match = _json("A match file.", named("Match"), example=match_data(worked_example()))
    change = _json("Only the parts that it names are changed.", named("RoundChange"))
    # A "Step" is the body of an undo, a redo or an event's `/next`. It names the revision seen.
    step = _json("The revision to step from.", named("Step"))
    etag = {"headers": {"ETag": {"schema": {"type": "string"}}}}
    state = _json("The match as it now stands.", named("State")) | etag
    result = _json("The result.", named("Result"))
    pdf = {"description": "The score sheet.", "content": {"application/pdf": {}}}
    document = _json("This document.", {"type": "object"})
    ok = {"200": state}
    unchanged = {"304": {"description": "Not changed."} | etag}
    event_key = _parameter("key", "path", "An event's edit key, or its watch key to read.")
    entrants = {"kind": "tournament", "name": "Cup", "players": list("ABCDEF")}
    new_event = _json("Who takes part.", named("NewEvent"), example=entrants)
    event = _json("The event as it now stands.", named("Event")) | etag
    book_key = _parameter("key", "path", "Either key of a scorebook.")
    about_streams = "Server-sent events: `data: N` at once, and after each change."
    stream = {"200": {"description": about_streams, "content": {"text/event-stream": {}}}}
    changes_event = ({"200": event}, _SAVE, event_key)  # What most changes to an event share.
    payment = _parameter("id", "path", "The id of a payment in `paid`.")
    stage = _parameter("number", "path", "The stage, from 1.", type="integer", minimum=1)
    lengths = {"minLength": 1, "maxLength": LONGEST_REQUEST_ID}
    once = _parameter("request_id", "query", "A repeat changes nothing.", **lengths)
    hand = ["AS", "8S", "6S", "3S", "KH", "9H", "4H", "AC", "10C", "7C", "2C", "QD", "5D"]
    seen = {"seat": 3, "dealer": 3, "hand": hand, "calls": [4, 3, 2, None]}
    view = _json("What one seat knows.", named("AskABot"), example={"view": seen})
    deal = _json("A deal that was played out, and the seat to judge.", named("AskTheCoach"))

    seat_key = _parameter("key", "path", "A seat's key.")
    invite_key = _parameter("key", "path", "A room's invite key.")
    seat = _json("All that this seat may know.", named("Seat")) | etag
    from_a_seat = ({"200": seat}, _SAVE, seat_key)  # What most requests from a seat share.
    new_room = _json("Its owner and its rules.", named("NewRoom"), example={"name": "Asha"})
    invitation = _json("Who is in the room.", named("Invitation"))
    past_deals = _json("The deals that are over, and the score sheet.", named("PastDeals"))

    def body(name: str) -> Schema:
        return _json("The change.", named(name))

    # Each route has its summary, its answers, its errors, and then its parameters and body.
    operations: dict[str, tuple[Any, ...]] = {
        "post /score": ("Score a match and store nothing", {"200": result}, _BAD_BODY, match),
        "post /matches": (
            "Store a match",
            {"201": state},
            _SAVE,
            book,
            secret,
            match,
        ),
        "get /matches/{key}": ("Read a match", ok | unchanged, _NO_MATCH, key, tag),
        "put /matches/{key}/rounds/{number}": ("Save a round", ok, _SAVE, key, number, change),
        "put /matches/{key}/totals": ("Save the final totals", ok, _SAVE, key, body("Totals")),
        "post /matches/{key}/undo": ("Undo the last change", ok, _SAVE, key, step),
        "post /matches/{key}/redo": ("Redo what was undone", ok, _SAVE, key, step),
        "get /matches/{key}/sheet.pdf": ("Print the sheet", {"200": pdf}, _NO_MATCH, key, paper),
        "post /events": ("Start an event", {"201": event}, _SAVE, book, secret, new_event),
        "get /events/{key}": (
            "Read an event",
            {"200": event} | unchanged,
            _NO_MATCH,
            event_key,
            tag,
        ),
        "post /events/{key}/next": ("Seat the next stage", *changes_event, body("Next")),
        "post /events/{key}/weeks": ("Set a league's weeks", *changes_event, body("Weeks")),
        "post /events/{key}/people": ("Let someone come or go", *changes_event, body("Person")),
        "post /events/{key}/absences": (
            "Excuse someone for a week",
            *changes_event,
            body("Absence"),
        ),
        "post /events/{key}/payments": ("Record a payment", *changes_event, body("Payment")),
        "delete /events/{key}/payments/{id}": (
            "Take back a payment",
            *changes_event,
            payment,
            once,
        ),
        "post /events/{key}/matches": ("Add a match", *changes_event, body("MatchKey")),
        "delete /events/{key}/stages/{number}": ("Take out a match", *changes_event, stage, once),
        "get /events/{key}/sheet.pdf": (
            "Print an event",
            {"200": pdf},
            _NO_MATCH,
            event_key,
            paper,
        ),
        "post /bot-move": ("Ask a bot", {"200": _json("Its move.", named("Move"))}, _THINK, view),
        "post /review": (
            "Ask the coach",
            {"200": _json("Its mistakes.", named("Review"))},
            _THINK,
            deal,
        ),
        "post /rooms": ("Open a room", {"201": seat}, _SAVE, book, secret, new_room),
        "get /rooms/{key}": ("Read an invitation", {"200": invitation}, _NO_MATCH, invite_key),
        "post /rooms/{key}/seats": (
            "Sit down",
            {"201": seat},
            _SAVE,
            invite_key,
            secret,
            body("NewSeat"),
        ),
        "get /seats/{key}": ("Read a seat", {"200": seat} | unchanged, _NO_MATCH, seat_key, tag),
        "get /seats/{key}/deals": ("Read the past deals", {"200": past_deals}, _NO_MATCH, seat_key),
        "post /seats/{key}/start": ("Start a room", *from_a_seat, body("Start")),
        "post /seats/{key}/free": ("Free a seat", *from_a_seat, body("OtherSeat")),
        "post /seats/{key}/moves": ("Make a move", *from_a_seat, body("SeatsMove")),
        "post /seats/{key}/stand-in": ("Let a bot stand in", *from_a_seat, body("OtherSeat")),
        "post /seats/{key}/return": ("Take a seat back", *from_a_seat),
        "post /seats/{key}/rematch": ("Sit down to a rematch", *from_a_seat),
        "get /seats/{key}/stream": ("Follow a room", stream, _NO_MATCH, seat_key),
        "get /matches/{key}/stream": ("Follow a match", stream, _NO_MATCH, key),
        "get /events/{key}/stream": ("Follow an event", stream, _NO_MATCH, event_key),
        "get /scorebooks/{key}/stream": ("Follow a scorebook", stream, _NO_MATCH, book_key),
        "get /openapi.json": ("Describe the API", {"200": document}, ()),
    }
    paths = {}
    for route, (summary, answers, errors, *given) in operations.items():
        method, path = route.split()
        id = summary.lower().replace(" ", "_")
        paths[path] = {method: _operation(id, summary, answers, errors, *given)}
    return paths


@cache
def description() -> Schema:
    return {
        "openapi": "3.1.0",
        "info": {"title": "Callbreak score calculator", "version": __version__},
        "servers": [{"url": "/api/v1"}],
        "paths": _paths(),
        "components": {"schemas": schemas()},
    }
