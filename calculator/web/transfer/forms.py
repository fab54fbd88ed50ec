"""The two steps of an import. Between them the page holds the matches; nothing is stored."""

import base64
import zlib
from collections.abc import Sequence

from flask import request
from wtforms import FileField, HiddenField, StringField

from calculator.files.decoding import parse_json
from calculator.files.limits import (
    LARGEST_FILE,
    LARGEST_UNPACKED,
    MEGABYTE,
    MOST_MATCHES,
    read_within_limit,
    too_large,
)
from calculator.files.match_file import compact, expect, match_data, match_from_data
from calculator.files.scorebook_file import Heading, MatchRecord, heading
from calculator.game.errors import N_, Refusal
from calculator.game.rules import PRESETS
from calculator.importing.dates import ORDERS
from calculator.importing.draft import Reading
from calculator.importing.reading import read_matches
from calculator.storage.imports import Choice
from calculator.storage.matches import StoredMatch
from calculator.web.common.errors import bad_request
from calculator.web.common.forms import Form

_LARGEST_KEPT = 2 * MEGABYTE


def _packed(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def _unpacked(text: str, largest: int) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(text), largest)
    except (ValueError, zlib.error):
        raise bad_request() from None
    if not unpacker.eof:
        raise too_large() if unpacker.unconsumed_tail else bad_request()
    return data


class UploadForm(Form):
    file = FileField()
    rules = StringField()
    dates = StringField()
    again = HiddenField()  # The file that a preview was of, to read anew in another language.

    def _content(self) -> bytes:
        if self.again.data:
            return _unpacked(self.again.data, LARGEST_FILE)
        if not self.file.data or isinstance(self.file.data, str):
            raise Refusal("no_file", N_("Choose a file first."))
        data = read_within_limit(self.file.data.stream)
        self.again.data = _packed(data) if len(data) <= _LARGEST_KEPT else ""
        return data

    def readings(self) -> list[Reading]:
        try:
            data = self._content()
            rules, day_first = PRESETS.get(self.rules.data or ""), ORDERS.get(self.dates.data or "")
            return list(read_matches(data, rules, day_first))
        except Refusal as refusal:
            refusal.field = "file"
            self.refuse(refusal)
            return []


def packed(readings: Sequence[Reading]) -> str:
    """A line for a scorebook file's heading and one for each match file, compressed."""
    lines = [heading(readings), *(match_data(reading.match) for reading in readings)]
    return _packed("\n".join(map(compact, lines)).encode())


class ConfirmForm(Form):
    matches = HiddenField()
    twins = StringField()  # For those that the preview has no room to show.

    def records(self) -> list[MatchRecord]:
        data = _unpacked(self.matches.data or "", LARGEST_UNPACKED)
        if data.count(b"\n") > MOST_MATCHES:
            raise too_large()
        first, *lines = data.decode(errors="replace").split("\n")
        about = Heading(expect(dict, "matches", parse_json(first)))
        matches = (match_from_data(parse_json(line)) for line in lines)
        return [about.of(place, MatchRecord(match)) for place, match in enumerate(matches)]

    def choice(self, place: int, twin: StoredMatch | None) -> Choice:
        """A twin is replaced only if it is the one that the preview showed."""
        chosen = request.form.get(f"match-{place}") or (self.twins.data if twin else "add")
        if twin and chosen in {"replace", f"replace {twin.id}"}:
            return "replace"
        return "add" if chosen == "add" else "skip"
