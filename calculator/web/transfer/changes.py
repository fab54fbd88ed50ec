"""What the user has changed in the preview of an import, over all the times that it was drawn.

The preview is one form, and each correction sends it. A box counts only if it differs from what it
was drawn with, because a value of ours that came back untouched would overrule a better guess. The
page carries the earlier changes in a hidden field, so none is lost to a question, to another page
of the list, or to a change of language.
"""

from collections.abc import Mapping, Sequence

from calculator.files.decoding import parse_json
from calculator.files.limits import MEGABYTE
from calculator.files.match_file import compact
from calculator.web.common.errors import bad_request
from calculator.web.transfer.packing import packed, unpacked

Change = tuple[str, str]  # A box's name, and its new value.

_LARGEST = 4 * MEGABYTE
# These count even if no such box was drawn: they come from a button or a tapped cell.
_WITH_NO_BOX = ("rules", "dates", "page", "cells", "cell-")


def _pack(changes: Sequence[Change]) -> str:
    return packed(compact(changes).encode())


def _unpack(text: str) -> list[Change]:
    pairs = parse_json(unpacked(text, _LARGEST).decode(errors="replace")) if text else []
    if not isinstance(pairs, list):
        raise bad_request()
    for pair in pairs:
        if not isinstance(pair, list) or list(map(type, pair)) != [str, str]:
            raise bad_request()
    return [(name, value) for name, value in pairs]


class Changes:
    """The `history` of changes, oldest first. Those that the last sending added are also `new`."""

    def __init__(self, sent: Mapping[str, list[str]]) -> None:
        """Take in a form's values by name. Several boxes may have the same name."""
        drawn = dict(_unpack(sent.get("drawn", [""])[0]))
        self.new: list[Change] = []
        unasked = [name for name in sent if name.startswith(_WITH_NO_BOX) and name not in drawn]
        for name in (*drawn, *unasked):
            values = sent.get(name) or [""]  # A tick that is cleared is not sent at all.
            changed = [value for value in values if value != drawn.get(name)]
            if changed:
                self.new.append((name, changed[-1]))
        self.history = [*_unpack(sent.get("earlier", [""])[0]), *self.new]
        self._drawn: dict[str, str] = {}

    def get(self, name: str, default: str = "") -> str:
        """The latest value that the user gave to a box."""
        return next((value for each, value in reversed(self.history) if each == name), default)

    def draw(self, name: str, value: object) -> str:
        """Note that a box is being drawn with this value, and return that as text."""
        return self._drawn.setdefault(name, str(value or ""))

    def hidden_fields(self) -> dict[str, str]:
        """What the page must send back. Ask for it after the last box is drawn."""
        return {"earlier": _pack(self.history), "drawn": _pack(list(self._drawn.items()))}
