"""From the bytes of a file to text, and from text to JSON."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import Any

import chardet

from calculator.files.limits import DEEPEST_NESTING, too_deep
from calculator.scoring.errors import N_, Refusal, quote

# Parsed JSON takes many times its size in memory, so its shape has limits of its own.
MOST_CONTAINERS = 500_000  # Lists and objects.
MOST_VALUES = 2_000_000
LONGEST_NUMBER = 30

# A file is in Unicode, or in the Windows code page of Latin, Cyrillic or Arabic letters. If chardet
# may choose among all that it knows, Søren becomes Sřren.
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
ENCODINGS = [*_UNICODE, "cp1252", "cp1251", "cp1256"]

_CHANGE_OF_DEPTH = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_ALL_BUT_BRACKETS_AND_QUOTES = bytes(byte for byte in range(256) if byte not in b'[]{}"')


def decode(data: bytes) -> str:
    """Turn a file's bytes into text, by whichever of our encodings fits them best."""
    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) or 1)
    try:
        return data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError:
        problem = N_("This is not text that can be read. Save it as UTF-8.")
        raise Refusal("bad_encoding", problem) from None


def _no_key_twice(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Make a dict of a JSON object's entries, and refuse a key that is repeated."""
    entries = dict(pairs)
    if len(entries) < len(pairs):
        seen = set()
        for key, _value in pairs:
            if key in seen:
                raise Refusal("key_twice", N_("The key “%(key)s” is given twice."), key=quote(key))
            seen.add(key)
    return entries


def _not_a_number(word: str) -> None:
    """Refuse NaN and Infinity, which Python's parser would take."""
    raise Refusal("not_json", N_("“%(value)s” is not a number."), value=word)


def _short_whole(digits: str) -> int:
    """Read a whole number, and refuse one with too many digits."""
    if len(digits) > LONGEST_NUMBER:
        problem = N_("A number has more than %(most)s digits.")
        raise Refusal("number_too_long", problem, most=LONGEST_NUMBER)
    return int(digits)


def _check_size(text: str) -> None:
    # The counts are estimates: each comma stands for a value, and those in strings count too.
    if text.count("[") + text.count("{") > MOST_CONTAINERS or text.count(",") > MOST_VALUES:
        problem = N_("This JSON holds more than %(lists)s lists or %(values)s values.")
        raise Refusal("too_large", problem, lists=MOST_CONTAINERS, values=MOST_VALUES)


def _brackets_outside_strings(text: str) -> Iterator[int]:
    """The brackets of a JSON text that are not inside strings, each as its byte's value.

    Methods of `bytes` do the work, because a Python loop over a file of 16 MB would take seconds.
    """
    data = bytes(text, "ascii", "ignore")
    # Once the escaped backslashes and quotes have gone, each quote starts or ends a string.
    data = data.replace(b"\\\\", b"")
    data = data.replace(b'\\"', b"")
    data = data.translate(None, _ALL_BUT_BRACKETS_AND_QUOTES)
    # Most strings are empty by now. Dropping them saves splitting into millions of pieces.
    data = data.replace(b'""', b"")
    outside_strings = data.split(b'"')[::2]
    return chain.from_iterable(outside_strings)


def _check_depth(text: str) -> None:
    """Refuse deep nesting before the parser meets it, as the parser recurses for each level."""
    depth = 0
    for bracket in _brackets_outside_strings(text):
        depth += _CHANGE_OF_DEPTH[bracket]
        if depth > DEEPEST_NESTING:
            raise too_deep()
        if depth <= 0:
            return  # The outermost value has ended, and the parser goes no further.


def parse_stored_json(text: str) -> Any:
    """Parse JSON from the database, which may be damaged or have come from any backup."""
    _check_depth(text)
    return json.loads(text)


def parse_json(text: str) -> object:
    """Parse JSON that a user has sent, or raise a `Refusal` that says what is wrong with it."""
    _check_size(text)
    _check_depth(text)
    try:
        return json.loads(
            text,
            object_pairs_hook=_no_key_twice,
            parse_constant=_not_a_number,
            parse_int=_short_whole,
        )
    except json.JSONDecodeError as error:
        problem = N_("This is not JSON: it breaks off at line %(line)s, column %(column)s.")
        raise Refusal("not_json", problem, line=error.lineno, column=error.colno) from None
