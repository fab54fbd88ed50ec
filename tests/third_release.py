"""What the files in `tests/released/3` hold. They are never made again.

- `sqlite.database`, `postgresql.sql`, `club.backup` and `scorebook.json` each hold "Friday club".
- `phone.json` is the storage of a phone of that club, which then played on with no signal.
- `keys.json` has the club's links, that phone's cookie, and the secret that signed the cookie.
- `site-phone.json` is a static site's storage, and `site-file.json` the file that it just saved.

Every figure here is worked out from the rules. In an evening, second place pays the winner one
stake, third place two and fourth place three.
"""

import json
from collections import Counter

from calculator import score_match
from calculator.files.match_file import match_data
from calculator.importing.reading import read_matches
from tests.helpers import ROOT

THIRD = ROOT / "tests/released/3"
KEYS = json.loads((THIRD / "keys.json").read_bytes())

WORKED_TOTALS = "Asha 13.2, Bikash 8.2, Chandra 1.7, Deepa 8.0"
CORRECTED_TOTALS = "Gita 3.1, Hari 3.0, Indra 2.1, दीपा 3.0"
CLUB_MATCHES = [
    # This one was imported from a spreadsheet.
    WORKED_TOTALS,
    # Gita's call was corrected from 4 to 3.
    CORRECTED_TOTALS,
    # "Winter league" is in week 2 of 3, and its last table has only called.
    "Kiran 8.0, Jaya 5.0, Mina 4.0",
    "Nabin 8.0, Om 5.0, Lila 4.0",
    "Jaya 7.0, Mina 6.0, Nabin 3.1",
    "Lila 0.0, Om 0.0, Kiran 0.0",
    # "Tihar cup" is over. Sita withdrew before play, so one table was set aside.
    "Puja 5.1, Kiran 4.0, Mina 2.0, Lila -3.0",
    "Nabin 5.1, Ravi 4.0, Om 2.0, Jaya -3.0",
    "Puja -2.0, Nabin 3.0, Ravi 4.0, Kiran 5.0",
    # The evening "Dashain" has a stake of 10. A match between these two was deleted, and Dipa was
    # then renamed Deepa.
    "Asha 5.1, Bikash 4.0, Chandra 2.0, Deepa -3.0",
    "Asha 2.0, Bikash 6.0, Deepa 3.1, Esha -2.0",
    # The practice game is in its second round.
    "Player -2.0, Myna 5.2, Koel 3.2, Bulbul -2.0",
]
DASHAIN_BALANCES = {"Asha": 40, "Bikash": 50, "Chandra": -20, "Deepa": -40, "Esha": -30}
# The first was proposed, and the second typed. Esha's 30 to Bikash was taken back.
DASHAIN_PAID = [("Deepa", "Asha", 40), ("Chandra", "Asha", 12.5)]

SITE_MATCHES = [
    WORKED_TOTALS,
    "Gita 4.0, Hari 3.0, Indra 2.1, दीपा 3.0",
    # The evening "Tihar" has a stake of 10.
    "Asha 5.1, Bikash 4.0, Chandra 2.0, Deepa -3.0",
    "Asha 2.0, Bikash 3.0, Chandra 4.0, Esha -5.0",
]
TIHAR_BALANCES = {"Asha": 40, "Bikash": -20, "Chandra": 40, "Deepa": -30, "Esha": -30}
# The first was proposed, and the second typed. Esha's 30 to Chandra was taken back.
TIHAR_PAID = [("Deepa", "Asha", 30), ("Chandra", "Asha", 2.5)]


def totals_in(file):
    """Count the matches of a scorebook's file, each written as its players and their totals."""
    lines = Counter()
    for reading in read_matches(file):
        result = score_match(match_data(reading.match))
        seats = zip(result["players"], result["totals"], strict=True)
        lines[", ".join(f"{name} {total:.1f}" for name, total in seats)] += 1
    return lines


def money_of(evening):
    """The balances and the recorded payments, from an evening's state in the API."""
    balances = {own["name"]: own["balance"] for own in evening["standings"]}
    paid = [(each["from"], each["to"], each["amount"]) for each in evening["paid"]]
    return balances, paid
