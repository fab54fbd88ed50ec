"""Reading a file's bytes as text in any of our encodings, and its text as JSON."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.files.decoding import decode, parse_json, parse_stored_json
from calculator.scoring.errors import Refusal
from tests.helpers import WORKED

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Søren", "José Müller", "“Zoë”"]
OTHERS = ["₹100", "आशा", "চন্দ্রা", "محمد علی", "ශ්‍රියානි", "லட்சுமி", "Маша", "🂡♠️😀😀😀"]
SAVED = [(name, encoding) for name in WESTERN + OTHERS for encoding in UNICODE]
SAVED += [(name, "cp1252") for name in WESTERN]


@pytest.mark.parametrize(("name", "encoding"), SAVED)
def test_a_name_is_read_as_it_was_written(name, encoding):
    for text in (
        f"Round,{name},B,C,D\r\n1,4,3,2.1,3\r\n",
        json.dumps({"note": name, "base_revision": 1}, ensure_ascii=False),
        json.dumps(WORKED | {"title": name}, ensure_ascii=False),
    ):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("names", "encoding"), [("Маша,Иван,Ольга,Пётр", "cp1251"), ("محمد,علي,احمد,زينب", "cp1256")]
)
def test_the_cyrillic_and_arabic_code_pages_are_read(names, encoding):
    text = f"Round,{names}\r\n1,4,3,2.1,3\r\n"
    assert decode(text.encode(encoding)) == text


def nested(levels, words):
    """Lists and objects in turn, with `words` in a string before and after each."""
    value = words
    for level in range(levels):
        value = [words, value, words] if level % 2 else {words: value}
    return value


@pytest.mark.parametrize("parse", [parse_json, parse_stored_json])
@given(words=st.text('[]{}"\\\nआ', max_size=6), is_ascii=st.booleans())
def test_a_hundred_levels_are_read_and_no_more_whatever_the_strings_hold(parse, words, is_ascii):
    deepest = [nested(99, words), nested(99, words)]
    assert parse(json.dumps(deepest, ensure_ascii=is_ascii)) == deepest
    too_deep = [nested(99, words), nested(100, words)]
    with pytest.raises(Refusal, match="100 levels"):
        parse(json.dumps(too_deep, ensure_ascii=is_ascii))


@pytest.mark.parametrize("text", ['["' + "[" * 200, "[[1], [", "]" + "[" * 200, "[]" + "[" * 200])
def test_broken_json_is_not_mistaken_for_deep_json(text):
    with pytest.raises(Refusal, match="not JSON"):
        parse_json(text)
