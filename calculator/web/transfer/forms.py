"""The form of an import: first with the file to upload, and then as its preview."""

from flask import request
from wtforms import FileField, HiddenField

from calculator.files.limits import LARGEST_FILE, read_within_limit
from calculator.scoring.errors import N_, Refusal
from calculator.web.common.forms import Form
from calculator.web.transfer.changes import Changes
from calculator.web.transfer.packing import unpacked
from calculator.web.transfer.sheet_corrections import is_about_the_sheet


class ImportForm(Form):
    file = FileField()
    again = HiddenField()  # In the preview, the file as `packing.packed` writes it.

    def content(self) -> bytes:
        if self.again.data:
            return unpacked(self.again.data, LARGEST_FILE)
        if not self.file.data or isinstance(self.file.data, str):
            raise Refusal("no_file", N_("Choose a file first."))
        return read_within_limit(self.file.data.stream)

    def changes(self) -> Changes:
        """All that the user has chosen and corrected. Undo drops the sheet's last correction."""
        changes = Changes(request.form.to_dict(flat=False))
        history = enumerate(changes.history)
        of_the_sheet = [
            position for position, (name, _value) in history if is_about_the_sheet(name)
        ]
        if "undo" in request.form and of_the_sheet:
            del changes.history[of_the_sheet[-1]]
        return changes
