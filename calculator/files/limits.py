"""How large a file may be, and the refusals of one that is larger."""

from typing import IO

from calculator.scoring.errors import N_, Refusal

MEGABYTE = 1024 * 1024
LARGEST_FILE = 16 * MEGABYTE
LARGEST_UNPACKED = 64 * MEGABYTE  # A workbook is a zip file.
MOST_MATCHES = 50_000
# A file that has scores but no calls has a lower limit. Its rounds take few bytes each, and the
# time that an import takes depends on the number of rounds.
LARGEST_OF_SCORES_ALONE = 4 * MEGABYTE
MOST_ROWS = 1_048_576  # As in Excel.
DEEPEST_NESTING = 100  # Levels of JSON's lists and objects, or of XML's elements.


def too_large() -> Refusal:
    problem = N_("This is too large: a file or request can be %(most)s MB at most.")
    return Refusal("too_large", problem, most=LARGEST_FILE // MEGABYTE)


def too_deep() -> Refusal:
    problem = N_("This is nested too deeply: it can have %(most)s levels at most.")
    return Refusal("too_deep", problem, most=DEEPEST_NESTING)


def read_within_limit(stream: IO[bytes]) -> bytes:
    data = stream.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise too_large()
    return data


def check_match_count(count: int) -> None:
    if count > MOST_MATCHES:
        problem = N_("A file can hold %(most)s matches at most.")
        raise Refusal("too_large", problem, most=MOST_MATCHES)


def too_many_scores() -> Refusal:
    problem = N_("A file of scores alone can be %(most)s MB at most. Split it into several.")
    return Refusal("too_large", problem, most=LARGEST_OF_SCORES_ALONE // MEGABYTE)
