"""The API's schemas are written apart from the reader. These hold the two together."""

import jsonschema_rs
import pytest
from hypothesis import given

from calculator import Refusal, score_match
from calculator.files.match_file import MATCH_KEYS, ROUND_KEYS
from calculator.web.api.schemas import named, schemas
from tests.helpers import NAMES
from tests.strategies import match_files

SCHEMAS = schemas()
# Of every JSON type, and on both sides of each limit that a schema states.
VALUES = [None, True, "", "x", [], {}, -1001, -1000, -1, 0, 0.5, 1, 1.5, 2, 3, 4, 5, 17, 18]
VALUES += [100, 101, 1000, 1001, 10_000, 10_001, 10**9, 10**9 + 1]


def validator(name):
    return jsonschema_rs.Draft202012Validator(named(name) | {"components": {"schemas": SCHEMAS}})


def refusal_code(match):
    try:
        score_match(match)
    except Refusal as refusal:
        return refusal.code
    return None


def test_the_schemas_have_the_keys_that_are_read_and_written():
    assert set(SCHEMAS["Match"]["properties"]) == set(MATCH_KEYS)
    assert set(SCHEMAS["Round"]["properties"]) == set(ROUND_KEYS)
    assert set(SCHEMAS["RoundChange"]["properties"]) == {*ROUND_KEYS, "base_revision", "request_id"}
    assert set(SCHEMAS["Result"]["properties"]) == set(score_match({"players": NAMES}))


@pytest.mark.long
@given(match_files())
def test_a_match_that_is_read_fits_the_schema_and_so_does_its_result(match):
    validator("Match").validate(match)
    validator("Result").validate(score_match(match))


@pytest.mark.parametrize("rule", SCHEMAS["Rules"]["properties"])
def test_a_rule_takes_the_same_values_in_both(rule):
    described = validator("Rules")
    for value in [*VALUES, "share", "match", "award", "shortfall", "two_over"]:
        code = refusal_code({"players": NAMES, "rules": {rule: value}})
        is_read = code not in {"bad_rule", "too_long"}
        assert described.is_valid({rule: value}) == is_read, value


def test_whatever_the_schema_rules_out_is_refused():
    described, round = validator("Match"), {"calls": [4, 3, 2, 3], "tricks": [4, 3, 3, 3]}
    changes = [{key: value} for key in (*MATCH_KEYS, "other") for value in VALUES]
    changes += [
        {"rounds": [round | {key: given}]}
        for key in (*ROUND_KEYS, "other")
        for value in VALUES
        for given in (value, [value, 3, 3, 3])
    ]
    matches = [{"players": NAMES} | change for change in changes]
    ruled_out = [match for match in matches if not described.is_valid(match)]
    assert len(ruled_out) > 300
    assert [match for match in ruled_out if not refusal_code(match)] == []
