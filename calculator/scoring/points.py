"""Points are counted in whole tenths: summed as floats, one tie in five goes unnoticed."""

from decimal import Decimal
from typing import TypeAlias

Tenths: TypeAlias = int
Hundredths: TypeAlias = int

MINUS = "\N{MINUS SIGN}"


def show_points(points: Tenths, *, signed: bool = False) -> str:
    """Always one decimal and a real minus sign; `signed` also puts a plus before a gain."""
    sign = MINUS if points < 0 else "+" if signed and points else ""
    return f"{sign}{abs(points) // 10}.{abs(points) % 10}"


def show_amount(amount: Hundredths) -> str:
    """The size of a payment, with decimals only when it has any."""
    whole, rest = divmod(abs(amount), 100)
    return f"{whole}.{rest:02}" if rest else str(whole)


def exactly(number: object, parts: int = 1) -> int | None:
    """How many wholes (or tenths, with 10 `parts`) a number is; None if it is no such number."""
    if type(number) is int:
        return number * parts
    if not isinstance(number, float | Decimal):
        return None
    value = Decimal(str(number))
    if not value.is_finite() or value.adjusted() > 18:
        return None
    return int(value * parts) if value * parts % 1 == 0 else None
