"""Reading one cell of a spreadsheet: as a number, a round's label, or a match's status."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from calculator.importing.headings import Role, role_of
from calculator.scoring.numerals import read_number

NOTHING = {"", "-", "–", "—", "−"}  # What stands in a cell that has no value.
_ABSENT = {"absent", "abs", "away", "out", "dnp", "n/a", "na", "अनुपस्थित", "অনুপস্থিত"}
UNKNOWN = {"?", "x", "×", "✗", "miss", "missed"}  # A missed call, with its tricks not counted.

# Words for a match's status. Those of `_NOT_OVER` are written without their spaces.
_OVER = {"completed", "complete", "finished", "ended", "done", "over"}
_NOT_OVER = {
    *("inprogress", "unfinished", "notfinished", "incomplete", "ongoing", "playing", "active"),
    *("open", "started", "live", "paused", "pending", "abandoned", "cancelled", "canceled"),
}
_NOISE = Decimal("0.0001")  # A smaller difference from a tenth is a spreadsheet's rounding error.
_LONGEST = 50  # The most characters of a cell that are looked at.
_SCIENTIFIC = re.compile(r"(-?\d(?:[.,]\d+)?)[eE](-\d\d?|\+?0?\d)")
# A round's label has three parts: any words before the number, the number, and any remark after it.
_ROUND = re.compile(r"(\D*?)[\s#.:_-]*(\d{1,9})(?:[.,]0*|st|nd|rd|th|[:)])?\s*(\D*)", re.IGNORECASE)
# Labels of the first rounds that have no digits.
_ROUNDS_IN_WORDS = {
    word: number
    for number, words in enumerate(
        (
            "i first पहिलो पहला প্রথম",
            "ii second दोस्रो दूसरा দ্বিতীয়",
            "iii third तेस्रो तीसरा তৃতীয়",
            "iv fourth चौथो चौथा চতুর্থ",
            "v fifth पाँचौं पाँचवाँ পঞ্চম",
            "vi sixth छैटौं छठा ষষ্ঠ",
            "vii seventh",
        ),
        1,
    )
    for word in words.split()
}
# A call and its tricks in one cell, such as 4/5, 4-5 or 4 (5). Uncounted tricks are a mark.
_A_PAIR = re.compile(r"(\d\d?) *[/(–-] *(\d\d?|[?x])\)?", re.IGNORECASE)

# A player's name and their points in one cell, such as "Asha (13.2)" or "Asha: -4".
_NAME_AND_POINTS = re.compile(r"([^\d(:=]+?)[\s(:=]+([-−]?\d+(?:[.,]\d)?)\)?")


def is_empty(cell: str) -> bool:
    """Whether a cell says that a player has no number here."""
    return cell in NOTHING or cell.casefold() in _ABSENT


def is_away(cell: str) -> bool:
    """Whether a player's own cell has no number. An A there means absent, as in a register."""
    return is_empty(cell) or cell == "A"


def number(cell: str) -> Decimal | None:
    """The number in a cell, or None.

    A negative one may also be written '-4, (4) or 4-. A spreadsheet's 4.199999999 is read as 4.2.
    """
    return None if len(cell) > _LONGEST or cell[:1].isalpha() else _number(cell)


@lru_cache(maxsize=4096)
def _number(cell: str) -> Decimal | None:
    text = (
        unicodedata.normalize("NFKC", cell).strip().removeprefix("'").removeprefix("=").strip('"')
    )
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1].strip().lstrip("-−")
    elif text.endswith("-"):
        text = "-" + text[:-1]
    scientific = _SCIENTIFIC.fullmatch(text)
    value = read_number(scientific[1] if scientific else text)
    if value is None:
        return None
    value = value.scaleb(int(scientific[2]) if scientific else 0)
    rounded = round(value, 1)
    return rounded if abs(value - rounded) < _NOISE else value


def pair_in(cell: str) -> tuple[str, str] | None:
    """The two halves of a cell such as 4/5, or None."""
    found = _A_PAIR.fullmatch(cell[:_LONGEST])
    return (found[1], found[2]) if found else None


def name_and_points(cell: str) -> tuple[str, str] | None:
    """The two halves of a cell such as "Asha (13.2)", or None."""
    found = _NAME_AND_POINTS.fullmatch(cell[: 2 * _LONGEST])
    return (found[1], found[2]) if found and not role_of(found[1]) else None


def _round_in_words(cell: str) -> int | None:
    """The number in a label such as "IV", "First round" or "Round II", or else None."""
    words = cell[:_LONGEST].casefold().split()
    others = [word for word in words if role_of(word) is not Role.ROUND]
    return _ROUNDS_IN_WORDS.get(others[0].rstrip(".")) if len(others) == 1 else None


def round_number(cell: str) -> int | None:
    """The number in a round's label, such as 1, R1, Round 1, 1st, I or राउन्ड १, or else None.

    A remark may follow, as in "6 (tie-break)".
    """
    found = _ROUND.fullmatch(cell[:_LONGEST])
    if not found:
        return _round_in_words(cell) if cell else None
    before, digits, _remark = found.groups()
    before = before.casefold().removeprefix("after ")  # Running totals are headed "After R1".
    # The words before it must mean "round", or "game", as some tables call each round.
    return int(digits) if not before or role_of(before) in {Role.ROUND, Role.MATCH} else None


def is_over(status: str) -> bool | None:
    """Whether a match's status says that it is over. None if the text is no known status."""
    word = " ".join(re.findall("[^\\W_]+", status[:_LONGEST].casefold()))
    if word in _OVER:
        return True
    if word.replace(" ", "") in _NOT_OVER:
        return False
    return None
