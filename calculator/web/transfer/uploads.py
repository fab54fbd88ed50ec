"""Reading an uploaded file with all that the user has chosen and corrected in its preview.

The preview and the import itself both read the file so, and therefore find the same matches. A
`Reading` is one match of the file, and `details` are what the file holds beside its matches.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from calculator.files.scorebook_file import NO_DETAILS, BookDetails
from calculator.importing.dates import ORDERS
from calculator.importing.draft import Reading
from calculator.importing.faults import Fault, Findings
from calculator.importing.reading import read_matches, with_its_details
from calculator.scoring.errors import Refusal
from calculator.scoring.rules import PRESETS
from calculator.web.transfer.changes import Change
from calculator.web.transfer.match_corrections import corrected
from calculator.web.transfer.sheet_corrections import corrections_in


class Upload(NamedTuple):
    data: bytes
    changes: Sequence[Change]  # Each box of the preview that the user has changed, oldest first.


class Read(NamedTuple):
    details: BookDetails
    readings: list[Reading]
    findings: Findings  # A spreadsheet's layouts, and its matches that cannot be scored.
    wrong: dict[int, Refusal]  # By a match's position, why what was typed for it is refused.


def read_upload(upload: Upload, watch: Callable[[Iterable[Reading]], Iterator[Reading]]) -> Read:
    """Read a file. It is refused only if it has no cells to show, or is past a limit.

    `watch` passes the matches through, and reports the progress.
    """
    typed = dict(upload.changes)
    corrections = corrections_in(upload.changes)
    rules = PRESETS.get(typed.get("rules", ""))
    day_first = ORDERS.get(typed.get("dates", ""))
    findings = Findings()
    try:
        found = read_matches(upload.data, rules, day_first, corrections, findings)
        details, readings = with_its_details(watch(found))
    except Refusal as refusal:
        has_cells = any(layout.rows for layout in findings.layouts)
        if refusal.code == "too_large" or not (has_cells or corrections.cells):
            raise
        findings.faults = [Fault([refusal])]
        details, readings = NO_DETAILS, []
    readings, wrong = corrected(readings, typed)
    return Read(details, readings, findings, wrong)
