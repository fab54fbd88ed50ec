"""Between the two steps of an import the page holds the matches, and nothing is stored."""

import base64
import zlib
from collections.abc import Iterator, Sequence

from calculator.files.decoding import parse_json
from calculator.files.limits import LARGEST_UNPACKED, MOST_MATCHES, too_large
from calculator.files.match_file import compact, expect, match_data, match_from_data
from calculator.files.scorebook_file import Heading, MatchRecord, heading
from calculator.web.common.errors import bad_request


def packed(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def unpacked(text: str, largest: int) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(text), largest)
    except (ValueError, zlib.error):
        raise bad_request() from None
    if not unpacker.eof:
        raise too_large() if unpacker.unconsumed_tail else bad_request()
    return data


def packed_records(records: Sequence[MatchRecord]) -> str:
    """A line for a scorebook file's heading, and one for each match file."""
    lines = [heading(records), *(match_data(record.match) for record in records)]
    return packed("\n".join(map(compact, lines)).encode())


def unpacked_records(text: str) -> Iterator[MatchRecord]:
    data = unpacked(text, LARGEST_UNPACKED)
    if data.count(b"\n") > MOST_MATCHES:
        raise too_large()
    first, *lines = data.decode(errors="replace").split("\n")
    about = Heading(expect(dict, "matches", parse_json(first)))
    for place, line in enumerate(lines):
        yield about.of(place, MatchRecord(match_from_data(parse_json(line))))
