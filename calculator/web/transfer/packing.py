"""Packing a file or its matches into the text of a hidden field, and back.

Between the preview of an import and its confirmation the page holds the matches, and the server
stores nothing.
"""

import base64
import zlib
from collections.abc import Iterator, Sequence
from itertools import starmap

from calculator.files.decoding import parse_json
from calculator.files.limits import LARGEST_UNPACKED, MOST_MATCHES, too_large
from calculator.files.match_file import compact, expect, match_data, match_from_data, read_file_id
from calculator.files.scorebook_file import BookDetails, Heading, MatchRecord, heading
from calculator.web.common.errors import bad_request


def packed(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def unpacked(text: str, largest: int) -> bytes:
    """Reverse `packed`. Refuse a text that would unpack to more than `largest` bytes."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(text), largest)
    except (ValueError, zlib.error):
        raise bad_request() from None
    if not unpacker.eof:
        raise too_large() if unpacker.unconsumed_tail else bad_request()
    return data


def packed_records(details: BookDetails, records: Sequence[MatchRecord]) -> str:
    """Pack a line of JSON for a file's heading, and one for each match.

    The heading is all that the file holds beside the matches themselves, such as its events.
    """
    match_files = (match_data(record.match, record.id) for record in records)
    lines = [heading(details, records), *match_files]
    return packed("\n".join(map(compact, lines)).encode())


def unpacked_records(text: str) -> tuple[BookDetails, Iterator[MatchRecord]]:
    """Reverse `packed_records`. Each match is read only when the iterator reaches it."""
    data = unpacked(text, LARGEST_UNPACKED)
    if data.count(b"\n") > MOST_MATCHES:
        raise too_large()
    first, *lines = data.decode(errors="replace").split("\n")
    about = Heading(expect(dict, "matches", parse_json(first)))

    def record(place: int, line: str) -> MatchRecord:
        content = expect(dict, "match", parse_json(line))
        id = read_file_id(content.get("id"))
        # `of` adds what the heading says about the match at this position, such as its cards.
        return about.of(place, MatchRecord(match_from_data(content), id=id))

    return about.book, starmap(record, enumerate(lines))  # `about.book` is the `BookDetails`.
