"""Numbers as people write them, in the digits of any script."""

import re
from collections.abc import Mapping
from decimal import Decimal

from calculator.scoring.calls import MADE, Count

_NUMBER = re.compile(r"([-+−–]?) ?(\d{1,18}|(?=[.,٫]\d))(?:[.,٫](\d{1,24}))?")
# As in 1,000 or 1,00,000.
_GROUPED = re.compile(r"[-+−–]? ?(\d{1,3})(?:[, ]\d{2,3})*[, ]\d{3}(?:\.\d)?")
_THREE_DECIMALS = re.compile(r"[.,٫]\d{3}")

UNKNOWN_COUNTS: Mapping[str, Count] = {"?": None, "x": None, "✓": MADE, "+": MADE, MADE: MADE}


def read_number(text: str) -> Decimal | None:
    """Such as 4, ४, −1.5 or 1,5. Unlike `int` and `float`, it takes no 1_0, 1e9 or nan."""
    if not (found := _NUMBER.fullmatch(text.strip())):
        return None
    sign, whole, fraction = found.groups()
    return Decimal(f"{'-' if sign not in {'', '+'} else ''}{whole or 0}.{fraction or 0}")


def read_typed(text: str) -> Decimal | None:
    """A number from a box. None takes three decimals, so 1,000 is a thousand, and 1.000 unclear."""
    if (grouped := _GROUPED.fullmatch(text.strip())) and int(grouped[1]):
        return read_number(re.sub("[, ]", "", text))
    return None if _THREE_DECIMALS.search(text) else read_number(text)
