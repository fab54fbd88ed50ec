"""The sample matches that come with the program."""

import json

from calculator.files.match_file import match_from_data
from calculator.resources import SAMPLE_MATCHES
from calculator.scoring.match import Match


def worked_example() -> Match:
    """The finished five-round match that Home offers as an example, and that the README names."""
    return match_from_data(json.loads((SAMPLE_MATCHES / "worked-example.json").read_bytes()))
