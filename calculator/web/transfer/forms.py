"""The two steps of an import. Between them the page holds the matches; nothing is stored."""

import base64
import zlib
from collections.abc import Sequence

from wtforms import FileField, HiddenField, StringField

from calculator.files.decoding import parse_json
from calculator.files.limits import LARGEST_UNPACKED, MOST_MATCHES, read_within_limit, too_large
from calculator.files.match_file import compact, match_data, match_from_data
from calculator.files.scorebook_file import MatchRecord
from calculator.game.errors import N_, Refusal
from calculator.game.rules import PRESETS
from calculator.importing.draft import Reading
from calculator.importing.reading import read_matches
from calculator.web.common.errors import bad_request
from calculator.web.common.forms import Form

_EXAMPLE = "*"


class UploadForm(Form):
    file = FileField()
    rules = StringField()

    def readings(self) -> list[Reading]:
        try:
            if not self.file.data or isinstance(self.file.data, str):
                raise Refusal("no_file", N_("Choose a file first."))
            data = read_within_limit(self.file.data.stream)
            return list(read_matches(data, PRESETS.get(self.rules.data or "")))
        except Refusal as refusal:
            refusal.field = "file"
            self.refuse(refusal)
            return []


def packed(readings: Sequence[Reading]) -> str:
    """A line for each match file, compressed."""
    lines = (_EXAMPLE * r.is_example + compact(match_data(r.match)) for r in readings)
    return base64.urlsafe_b64encode(zlib.compress("\n".join(lines).encode())).decode()


class ConfirmForm(Form):
    matches = HiddenField()

    def records(self) -> list[MatchRecord]:
        unpacker = zlib.decompressobj()
        try:
            packed = base64.urlsafe_b64decode(self.matches.data or "")
            data = unpacker.decompress(packed, LARGEST_UNPACKED)
        except (ValueError, zlib.error):
            raise bad_request() from None
        if unpacker.unconsumed_tail or data.count(b"\n") >= MOST_MATCHES:
            raise too_large()
        if not unpacker.eof:
            raise bad_request()
        return [
            MatchRecord(
                match_from_data(parse_json(line.removeprefix(_EXAMPLE))),
                is_example=line.startswith(_EXAMPLE),
            )
            for line in data.decode(errors="replace").split("\n")
        ]
