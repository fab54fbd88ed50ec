"""Neither deep nesting in a request nor a runaway recursion in a view ends the server."""

import os

import httpx
import pytest

from tests.real_server import Server

# Python runs this at start-up. A request with `by` in its address then recurses without end, in one
# of two ways that take much of a thread's stack.
RUNAWAY_VIEW = """
import json
import flask

def sort(_item=None):
    return sorted([1], key=sort)

def recurse(_app):
    if flask.request.args.get("by") == "sorting":
        sort()
    if flask.request.args.get("by") == "parsing":
        json.loads("[" * 1_000_000)

flask.request_started.connect(recurse)
"""


def test_deep_nesting_is_refused_and_the_server_goes_on(server):
    answer = httpx.post(f"{server.url}/api/v1/matches", content="[" * 12_000, trust_env=False)
    assert (answer.status_code, answer.json()["error"]["code"]) == (422, "too_deep")
    assert server.call("GET", "/healthz")[0] == 200


@pytest.mark.long
def test_a_runaway_recursion_fails_only_its_own_request(settings, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(RUNAWAY_VIEW)
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    with Server(tmp_path / "log", environment=environment) as server:
        assert server.call("GET", "/rules?by=sorting")[0] == 500
        assert server.call("GET", "/rules?by=parsing")[0] == 500
        assert server.call("GET", "/rules")[0] == 200
    assert "RecursionError" in server.log.read_text()
