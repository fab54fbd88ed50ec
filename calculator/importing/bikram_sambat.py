"""Reading a date of Bikram Sambat, the Nepali calendar, whose month is written as a name."""

import re
from datetime import date

import nepali_datetime

# The spellings of each month in turn, in Latin letters and in Devanagari.
_SPELLINGS = (
    "baisakh baishakh vaishakh बैशाख वैशाख",
    "jestha jeth jeshtha jyeshtha जेठ जेष्ठ ज्येष्ठ",
    "asar ashar asadh ashadh असार आषाढ आषाढ़",
    "shrawan shravan srawan saun sawan साउन श्रावण सावन",
    "bhadra bhadau भदौ भाद्र",
    "asoj ashoj ashwin aswin असोज आश्विन",
    "kartik kattik कात्तिक कार्तिक",
    "mangsir mangshir marga मंसिर मङ्सिर मार्ग",
    "poush paush push pus पुस पुष पौष",
    "magh माघ",
    "falgun phalgun fagun फागुन फाल्गुन",
    "chaitra chait चैत चैत्र",
)
MONTHS = {name: number for number, names in enumerate(_SPELLINGS, 1) for name in names.split()}
LAST_GREGORIAN_YEAR = 2060  # A later year is one of Bikram Sambat, which runs 57 ahead.

_LONGEST = 60  # Characters. A longer text is no date.
_NEEDLESS = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|गते|साल|\bb\.?s\b")
_PART = re.compile(r"\d+|[^\s\d,./-]+")


def day_named_in(text: str) -> date | None:
    """The Gregorian day of a text such as "Magh 3 2082" or "२०८२ माघ ३ गते", or else None."""
    parts = _PART.findall(_NEEDLESS.sub("", text.lower())) if len(text) <= _LONGEST else []
    months = [MONTHS[part] for part in parts if part in MONTHS]
    numbers = sorted(int(part) for part in parts if part.isdecimal())
    if (len(parts), len(months), len(numbers)) != (3, 1, 2) or numbers[1] <= LAST_GREGORIAN_YEAR:
        return None
    day, year = numbers
    try:
        converted: date = nepali_datetime.date(year, months[0], day).to_datetime_date()
    except (ValueError, OverflowError):
        return None
    return converted
