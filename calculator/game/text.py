"""Names, titles and notes: how they are tidied, and how long they may be."""

import re
import unicodedata

from calculator.game.errors import N_, Refusal, quote

LONGEST_NAME = 40
LONGEST_TITLE = 120
LONGEST_NOTE = 200

_BREAKS = re.compile("[\t\n\r\u2028\u2029]+")
# These come along unseen when a name is pasted from a chat, and would turn the sheet around.
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069\ufeff]")
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def tidy(
    text: str, longest: int, *, field: str, round: int | None = None, seat: int | None = None
) -> str:
    """One trimmed line in Unicode's NFC form, within its limit."""
    text = text.strip()
    if len(text) <= 8 * longest and not (text.isascii() and text.isprintable()):
        text = _BREAKS.sub(" ", _DIRECTION_MARKS.sub("", text))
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
    return " ".join(unicodedata.normalize("NFC", name.casefold()).split())
