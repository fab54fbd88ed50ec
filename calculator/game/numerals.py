"""Numbers as people write them, in the digits of any script."""

import re
from decimal import Decimal

_NUMBER = re.compile(r"([-+−–]?) ?(\d{1,18}|(?=[.,٫]\d))(?:[.,٫](\d{1,24}))?")


def read_number(text: str) -> Decimal | None:
    """Such as 4, ४, −1.5 or 1,5. Unlike `int` and `float`, it takes no 1_0, 1e9 or nan."""
    if not (found := _NUMBER.fullmatch(text.strip())):
        return None
    sign, whole, fraction = found.groups()
    return Decimal(f"{'-' if sign not in {'', '+'} else ''}{whole or 0}.{fraction or 0}")
