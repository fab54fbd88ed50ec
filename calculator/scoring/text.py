"""Names, titles and notes: how they are tidied and compared, and how long they may be.

`frontend/src/scoring/text.ts` does the same on the phone, and must agree with this file.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

import regex

from calculator.scoring.errors import N_, Refusal, quote

LONGEST_NAME = 40
LONGEST_TITLE = 120
LONGEST_NOTE = 200
_NO_NAME = "?"
_HOPELESSLY_LONG = 8  # A text of so many times its limit is refused without being tidied.

_BREAKS = re.compile("[\t\n\r\u2028\u2029]+")
# Unicode calls a character that is drawn as nothing "default ignorable". Such characters come
# along unseen from a chat, and would make one person two or turn the sheet around.
_IGNORABLE = r"\p{Default_Ignorable_Code_Point}"
# The Braille cell with no dots is a symbol to Unicode, and no property says that it is blank.
# It is drawn as a gap, so it counts as a space.
_EMPTY_BRAILLE = "\u2800"
_UNSEEN = regex.compile(rf"[{_IGNORABLE}{_EMPTY_BRAILLE}]")
_BLANK = regex.compile(rf"[{_IGNORABLE}{_EMPTY_BRAILLE}\p{{Cf}}\s]*")
# Every release has refused a name of only spaces and format characters, so none is stored.
_NEVER_A_NAME = regex.compile(r"[\p{Cf}\s]*")

# Each of the next three patterns matches what is dropped, except for its group, which is kept.
# A text keeps the ignorables that shape a neighbour: Indic joiners, and the parts of an emoji.
_DROPPED_FROM_TEXT = regex.compile(
    rf"(\p{{Emoji}}\ufe0f)|\ufe0f|(?![\p{{Grapheme_Extend}}\p{{Join_Control}}]){_IGNORABLE}"
)
# A `name_key` keeps only the joiners, and the tags that tell Scotland's flag from England's.
_DROPPED_FROM_KEY = regex.compile(
    rf"(\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f)|(?!\p{{Join_Control}}){_IGNORABLE}"
)
# A joiner shows only inside a word, before a mark, an emoji or a letter of a script with no case.
_IDLE_JOINER = regex.compile(
    r"(^|\s)\p{Join_Control}+|\p{Join_Control}(?![\p{Lo}\p{M}\p{Extended_Pictographic}])"
)
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# What a seat with no name is called, in each of our languages.
_UNNAMED = re.compile("(player|खेलाडी|खिलाड़ी|খেলোয়াড়) [1-5]")


def visible(text: str) -> str:
    """The text without its needless invisible characters. It is empty if nothing of it shows."""
    if _BLANK.fullmatch(text):
        return ""
    return _DROPPED_FROM_TEXT.sub(r"\1", text).replace(_EMPTY_BRAILLE, " ")


def tidy(
    text: str, longest: int, *, field: str, round: int | None = None, seat: int | None = None
) -> str:
    """Make a text one trimmed line in Unicode's NFC form. Refuse one too long or unprintable.

    `field`, `round` and `seat` only tell the refusal where the text came from.
    """
    text = text.strip()
    if len(text) <= _HOPELESSLY_LONG * longest and not (text.isascii() and text.isprintable()):
        text = _BREAKS.sub(" ", visible(text))
        text = unicodedata.normalize("NFC", text).strip()
    if len(text) > longest:
        code = "too_long"
        problem = N_("“%(text)s” is too long: %(most)s characters at most.")
    elif _NOT_TEXT.search(text):
        code = "not_text"
        problem = N_("“%(text)s” holds a control character. Type it again.")
    else:
        return text
    # The message quotes only the first 20 characters.
    raise Refusal(
        code, problem, round=round, seat=seat, field=field, text=quote(text, 20), most=longest
    )


def name_key(name: str) -> str:
    """What two spellings of one name have in common, whatever their case and unseen characters."""
    if not name.isascii():
        name = _DROPPED_FROM_KEY.sub(r"\1", name).replace(_EMPTY_BRAILLE, " ")
        name = _IDLE_JOINER.sub(r"\1", name.casefold())
    return " ".join(unicodedata.normalize("NFC", name.casefold()).split())


def is_unnamed(name: str) -> bool:
    """Whether a name is only "Player 1" or the like, and so stands for no one person."""
    return bool(_UNNAMED.fullmatch(name_key(name)))


def _shown(name: str) -> str:
    """The name, or "?" for one that shows nothing and that an earlier release may have stored."""
    is_lost = _BLANK.fullmatch(name) and not _NEVER_A_NAME.fullmatch(name)
    return _NO_NAME if is_lost else name


def told_apart(names: Sequence[str]) -> list[str]:
    """The names of one match or event, mended so that whatever an earlier release stored opens.

    A name that shows nothing becomes "?". Of names that differ by invisible characters alone, all
    but the first get a number. The other names stay as they are, even if they are the same.
    """
    if not _UNSEEN.search("".join(names)):
        return list(names)
    apart = [_shown(name) for name in names]
    keys = [name_key(name) for name in apart]
    with_unseen = {key for key, name in zip(keys, names, strict=True) if _UNSEEN.search(name)}
    taken = set(keys)
    for place, key in enumerate(keys):
        only_looks_alike = key in keys[:place] and names[place] not in names[:place]
        if key and key in with_unseen and only_looks_alike:
            stem = visible(apart[place]).strip()[: LONGEST_NAME - len(" (999)")]
            numbered = (f"{stem} ({number})" for number in count(2))
            apart[place] = next(each for each in numbered if name_key(each) not in taken)
            taken.add(name_key(apart[place]))
    return apart
