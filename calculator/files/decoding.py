"""From the bytes of a file to text, and from text to JSON."""

import json

import chardet

from calculator.game.errors import N_, Refusal, quote

# Parsed JSON takes many times its size in memory, so its shape has limits of its own.
MOST_CONTAINERS = 500_000
MOST_VALUES = 2_000_000
LONGEST_NUMBER = 30

# The Windows code pages of Latin, Cyrillic and Arabic letters. Allowed all, Søren becomes Sřren.
ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "cp1256"),
]


def decode(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) or 1)
    try:
        return data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError:
        problem = N_("This is not text that can be read. Save it as UTF-8.")
        raise Refusal("bad_encoding", problem) from None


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
    except RecursionError:
        raise Refusal("too_deep", N_("This JSON is nested too deeply.")) from None
