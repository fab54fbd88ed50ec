"""The forms of the two steps of an import: uploading a file, and confirming its preview."""

from flask import request
from wtforms import FileField, HiddenField, StringField

from calculator.files.limits import LARGEST_FILE, MEGABYTE, read_within_limit
from calculator.scoring.errors import N_, Refusal
from calculator.web.common.forms import Form
from calculator.web.transfer.packing import packed, unpacked

_LARGEST_KEPT = 2 * MEGABYTE  # A larger file is not carried in its preview's page.


class UploadForm(Form):
    file = FileField()
    rules = StringField()  # The name of a set of rules, or nothing for whatever fits the file.
    dates = StringField()  # Whether the day or the month comes first, or nothing.
    again = HiddenField()  # The previewed file, packed as text, to read anew with another choice.

    def content(self) -> bytes:
        """Return the file's bytes, and keep them in `again` for the preview's page."""
        if self.again.data:
            return unpacked(self.again.data, LARGEST_FILE)
        if not self.file.data or isinstance(self.file.data, str):
            raise Refusal("no_file", N_("Choose a file first."))
        data = read_within_limit(self.file.data.stream)
        self.again.data = packed(data) if len(data) <= _LARGEST_KEPT else ""
        return data


class ConfirmForm(Form):
    matches = HiddenField()  # The previewed matches, as `packing.packed_records` writes them.

    @property
    def choices(self) -> dict[str, str]:
        """All that was chosen or typed in the preview."""
        return {name: value for name, value in request.form.items() if name != "matches"}
