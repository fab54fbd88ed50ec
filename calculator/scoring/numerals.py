"""Numbers as people write them, in the digits of any script."""

import re
from collections.abc import Mapping
from decimal import Decimal

import regex

from calculator.scoring.calls import MADE, Count

# The groups are the sign, the whole part and the decimals. ٫ is the Arabic decimal point.
_NUMBER = re.compile(r"([-+−–]?) ?(\d{1,18}|(?=[.,٫]\d))(?:[.,٫](\d{1,24}))?")
# Digits in groups, as in 1,000 or 1,00,000.
_GROUPED = re.compile(r"[-+−–]? ?(\d{1,3})(?:[, ]\d{2,3})*[, ]\d{3}(?:\.\d)?")
_THREE_DECIMALS = re.compile(r"[.,٫]\d{3}")
# An amount with a currency before or after it, and perhaps a closing "/-". Only known words count
# as a currency, as "5k" or "2 lakh" must not be read as 5 or 2.
_CURRENCY = r"(?:n?rs|npr|inr|bdt|tk|taka|rupees?|रुपैयाँ|रुपये|रु|रू|টাকা)\.?|\p{Sc}"
_LONGEST_AMOUNT = 50  # Characters.
_AMOUNT = regex.compile(rf"(?i)({_CURRENCY})? *(.*?) *(?:/[-=])? *({_CURRENCY})?")

# What people write for tricks that were not counted, and the value that is stored for each. None
# stands for a missed call, and MADE for a made one.
UNKNOWN_COUNTS: Mapping[str, Count] = {"?": None, "x": None, "✓": MADE, "+": MADE, MADE: MADE}


def read_number(text: str) -> Decimal | None:
    """Read a number such as 4, ४, −1.5 or 1,5, or return None.

    Unlike `int` and `float`, it takes no 1_0, 1e9 or nan.
    """
    found = _NUMBER.fullmatch(text.strip())
    if not found:
        return None
    sign, whole, fraction = found.groups()
    minus = "" if sign in {"", "+"} else "-"
    return Decimal(f"{minus}{whole or 0}.{fraction or 0}")


def read_typed(text: str) -> Decimal | None:
    """Read a number that was typed into a form, or return None.

    No form takes three decimals. So 1,000 is a thousand, and 1.000 is too unclear to be read.
    """
    grouped = _GROUPED.fullmatch(text.strip())
    # A number such as 0,500 is not in groups: its comma is a decimal point.
    if grouped and int(grouped[1]) != 0:
        return read_number(re.sub("[, ]", "", text))
    return None if _THREE_DECIMALS.search(text) else read_number(text)


def split_amount(text: str) -> tuple[str, str]:
    """Part an amount such as "Rs 500" or "500/-" into its number and any currency, both as text."""
    found = _AMOUNT.fullmatch(text.strip()) if len(text) <= _LONGEST_AMOUNT else None
    if not found:
        return text, ""
    before, number, after = found.groups("")
    return number or text, before or after
