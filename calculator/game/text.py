"""Names, titles and notes: how they are tidied, and how long they may be."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

from calculator.game.errors import N_, Refusal, quote

LONGEST_NAME = 40
LONGEST_TITLE = 120
LONGEST_NOTE = 200

_BREAKS = re.compile("[\t\n\r\u2028\u2029]+")
# These come along unseen from a chat, and would make one person two or turn the sheet around.
# U+200C and U+200D shape Indic letters, and stay.
_INVISIBLE = re.compile(
    "[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u206f\ufeff]"
)
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# What a seat with no name is called, in each of our languages.
_UNNAMED = re.compile("(player|खेलाडी|खिलाड़ी|খেলোয়াড়) [1-5]")


def tidy(
    text: str, longest: int, *, field: str, round: int | None = None, seat: int | None = None
) -> str:
    """One trimmed line in Unicode's NFC form, within its limit."""
    text = text.strip()
    if len(text) <= 8 * longest and not (text.isascii() and text.isprintable()):
        text = _BREAKS.sub(" ", _INVISIBLE.sub("", text))
        text = unicodedata.normalize("NFC", text).strip()
        if all(unicodedata.category(c) in {"Cf", "Zs"} for c in text):
            return ""
    if len(text) > longest:
        code, problem = "too_long", N_("“%(text)s” is too long: %(most)s characters at most.")
    elif _NOT_TEXT.search(text):
        code, problem = "not_text", N_("“%(text)s” holds a control character. Type it again.")
    else:
        return text
    raise Refusal(
        code, problem, round=round, seat=seat, field=field, text=quote(text, 20), most=longest
    )


def name_key(name: str) -> str:
    """What two spellings of one name have in common, whatever their case."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", name).casefold()).split())


def is_unnamed(name: str) -> bool:
    """Whether it is only "Player 1" or the like, and so is no one person."""
    return bool(_UNNAMED.fullmatch(name_key(name)))


def told_apart(names: Sequence[str]) -> list[str]:
    """Of names that differ by invisible characters alone, as stored ones may, all but the first
    get a number. Others stay as they are."""
    apart = list(names)
    for place, name in enumerate(names if any(map(_INVISIBLE.search, names)) else ()):
        taken = set(map(name_key, apart))
        if name_key(name) in map(name_key, apart[:place]) and name not in names[:place]:
            stem = _INVISIBLE.sub("", name).strip()[: LONGEST_NAME - len(" (999)")]
            numbered = (f"{stem} ({number})" for number in count(2))
            has_marks = any(_INVISIBLE.search(n) for n in names if name_key(n) == name_key(name))
            if stem and has_marks:
                apart[place] = next(each for each in numbered if name_key(each) not in taken)
    return apart
