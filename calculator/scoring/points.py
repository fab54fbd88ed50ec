"""Points and money as whole numbers, and how they are written.

Points are counted in tenths: summed as floats, one tie in five goes unnoticed. Money is counted in
hundredths.
"""

import unicodedata
from decimal import Decimal
from typing import TypeAlias

Tenths: TypeAlias = int
Hundredths: TypeAlias = int

MINUS = "\N{MINUS SIGN}"
# The highest power of ten that is accepted. Decimal's arithmetic is exact to 28 digits only.
_LARGEST_EXPONENT = 18


def show_points(points: Tenths, *, signed: bool = False) -> str:
    """Write points with one decimal and a real minus sign. `signed` puts a plus before a gain."""
    whole, tenths = divmod(abs(points), 10)
    if points < 0:
        return f"{MINUS}{whole}.{tenths}"
    if signed and points > 0:
        return f"+{whole}.{tenths}"
    return f"{whole}.{tenths}"


def show_amount(amount: Hundredths, currency: str | None = None) -> str:
    """The size of a payment, with decimals only when it has any: "12.50", "₹500" or "Rs 500"."""
    whole, rest = divmod(abs(amount), 100)
    number = f"{whole}.{rest:02}" if rest else str(whole)
    if not currency:
        return number
    # A symbol such as ₹ stands right before the number, and anything else has a space after it.
    is_symbol = unicodedata.category(currency[-1]) == "Sc"
    return f"{currency}{number}" if is_symbol else f"{currency} {number}"


def show_signed_amount(amount: Hundredths, currency: str | None = None) -> str:
    """Write money that is won or lost, with its sign. Zero has none."""
    size = show_amount(amount, currency)
    if amount < 0:
        return MINUS + size
    return f"+{size}" if amount else size


def exactly(number: object, parts: int = 1) -> int | None:
    """Convert a number to a whole count of units, of which `parts` make one: 4.2 in tenths is 42.

    It is None if the count is not whole, or if the value is no usable number. True and False do not
    count as numbers.
    """
    if type(number) is int:
        return number * parts
    if not isinstance(number, float | Decimal):
        return None
    value = Decimal(str(number))
    if not value.is_finite() or value.adjusted() > _LARGEST_EXPONENT:
        return None
    return int(value * parts) if value * parts % 1 == 0 else None
