"""From the bytes of a file to text, and from text to JSON."""

import codecs
import json
import re
from collections.abc import Sequence

from calculator.game.errors import N_, Refusal, quote

# Parsed JSON takes many times its size in memory, so its shape has limits of its own.
MOST_CONTAINERS = 500_000
MOST_VALUES = 2_000_000
LONGEST_NUMBER = 30

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NON_ASCII_RUN = re.compile(rb"[\x80-\xff]{4}")
# Maps every digit to 0, so that a long number is found by one plain search.
_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)


def _encodings(data: bytes) -> Sequence[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    head = data[:4096]
    if head.count(0) > len(head) // 20:
        return ["utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"]
    # Western words have an accent here and there. A run of them is some other code page.
    return ["utf-8"] if _NON_ASCII_RUN.search(data) else ["utf-8", "cp1252"]


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a mark, or Windows-1252."""
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeError:
            continue
    raise Refusal("bad_encoding", N_("This is not text that can be read. Save it as UTF-8."))


def _no_key_twice(pairs: list[tuple[str, object]]) -> dict[str, object]:
    entries = dict(pairs)
    if len(entries) < len(pairs):
        twice = next(key for key, _value in pairs if entries.pop(key, pairs) is pairs)
        raise Refusal("key_twice", N_("The key “%(key)s” is given twice."), key=quote(twice))
    return entries


def _not_a_number(word: str) -> None:
    raise Refusal("not_json", N_("“%(value)s” is not a number."), value=word)


def _short_whole(digits: str) -> int:
    if len(digits) > LONGEST_NUMBER:
        problem = N_("A number has more than %(most)s digits.")
        raise Refusal("number_too_long", problem, most=LONGEST_NUMBER)
    return int(digits)


def fits_json_limits(text: str) -> bool:
    return text.count("[") + text.count("{") <= MOST_CONTAINERS and text.count(",") <= MOST_VALUES


def parse_json(text: str) -> object:
    if not fits_json_limits(text):
        problem = N_("This JSON holds more than %(lists)s lists or %(values)s values.")
        raise Refusal("too_large", problem, lists=MOST_CONTAINERS, values=MOST_VALUES)
    # Checking each number is slow, so it is done only if there is a long one to find.
    suspect = b"0" * LONGEST_NUMBER in text.encode("ascii", "replace").translate(_ZEROS)
    try:
        return json.loads(
            text,
            object_pairs_hook=_no_key_twice,
            parse_constant=_not_a_number,
            parse_int=_short_whole if suspect else None,
        )
    except json.JSONDecodeError as error:
        problem = N_("This is not JSON: it breaks off at line %(line)s, column %(column)s.")
        raise Refusal("not_json", problem, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Refusal("too_deep", N_("This JSON is nested too deeply.")) from None
