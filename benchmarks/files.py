"""Measures import and export as scorebooks grow, and how soon a file past a limit is refused."""

import io
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from benchmarks.clubs import random_matches
from benchmarks.measure import medians, report, seconds
from calculator.files import exports
from calculator.files.limits import LARGEST_FILE, MEGABYTE
from calculator.files.samples import worked_example
from calculator.files.scorebook_file import MatchRecord
from calculator.importing.reading import read_matches
from calculator.settings import Settings
from calculator.storage import scorebooks
from calculator.storage.club import listing
from calculator.storage.database.upgrade import open_database
from calculator.storage.imports import imports


def _there_and_back(count: int, kind: str) -> tuple[float, float]:
    """Return the seconds to import `count` matches into an empty database, and to export them."""
    files = exports.scorebook_files(map(MatchRecord, random_matches(count)), kind)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_database(Settings(Path(folder)))) as database,
    ):
        book = scorebooks.host(database)
        importing = seconds(lambda: [imports.store(database, book, read_matches(f)) for f in files])
        exporting = seconds(
            lambda: exports.scorebook_files(listing.to_export(database, book), kind)
        )
        return importing, exporting


def growth() -> None:
    """Compare importing and exporting 10,000 matches with the median of three runs of 1,000."""
    for kind in ("json", "xlsx"):
        _there_and_back(10, kind)  # This run only warms up.
        few = [_there_and_back(1000, kind) for _ in range(2)]
        many = _there_and_back(10_000, kind)
        few.append(_there_and_back(1000, kind))
        for index, what in enumerate(("Importing", "Exporting")):
            middle = sorted(run[index] for run in few)[1]
            report(f"{what} 10,000 matches ÷ 1,000, {kind}", many[index], middle, 12, "s")


def _workbook(rows: bytes) -> bytes:
    """Return the worked example as an XLSX file, with this XML added after each sheet's rows."""
    original = exports.match_file(MatchRecord(worked_example()), "xlsx")
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(original)) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", rows + b"</sheetData>"))
    return out.getvalue()


def _many_rounds() -> bytes:
    row = b"<row><c><v>%d</v></c><c t='str'><v>Asha</v></c><c><v>2</v></c><c><v>2</v></c></row>"
    return _workbook(b"".join(row % number for number in range(6, 600_000)))


# For each limit, a function that makes a file which is past it.
_PAST_A_LIMIT: dict[str, Callable[[], bytes]] = {
    "size": lambda: b"1" * 4 * LARGEST_FILE,
    "unpacked size": lambda: _workbook(b" " * 100 * MEGABYTE),
    "nesting": lambda: b"[" * 400_000,
    "lists": lambda: b"[" + b"[]," * (LARGEST_FILE // 4),
    "digits": lambda: b'{"stopped":%s}' % (b"9" * (LARGEST_FILE - 99)),
    "name": lambda: b'{"players":["A","B","%s"]}' % ("é".encode() * (LARGEST_FILE // 2 - 99)),
    "rounds, JSON": lambda: (
        b'{"players":["A","B","C"],"rounds":[%s{}]}' % (b'{"calls":[2,2,2]},' * 240_000)
    ),
    "rounds, CSV": lambda: b"A,B,C,D\n" + b"4,3,2.1,3\n3,4,3,2.1\n3,3,4,2.1\n" * 500_000,
    "rounds, XLSX": _many_rounds,
    "rows": lambda: b"\n" * LARGEST_FILE,
}
# The command prints its own status as it exits, where VmHWM is its peak memory in kB. Measured
# from here, a child's peak would start at that of this process.
_PEAK = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read()))"


def refusals() -> None:
    """Print the time and the memory that `callbreak score` takes to refuse each of those files."""
    code = f"{_PEAK}; from calculator.cli import main; main()"
    with tempfile.TemporaryDirectory() as folder:
        for name, make in _PAST_A_LIMIT.items():
            file = Path(folder, "file")
            file.write_bytes(make())
            start = time.perf_counter()
            done = subprocess.run(
                [sys.executable, "-c", code, "score", file], capture_output=True, text=True
            )
            took = time.perf_counter() - start
            peak = int(done.stdout.split("VmHWM:")[1].split()[0])
            cause = done.stderr.split(f"{os.fspath(file)}: ")[1].strip()
            print(f"Refusing ({name}): {took:.2f} s, {peak / 1024:.0f} MB; {cause}", flush=True)


def _read(data: bytes) -> Callable[[], object]:
    return lambda: list(read_matches(data))


def far_empty_cells() -> None:
    """Check that an empty cell in a sheet's last column, XFD, costs no more than a near one."""

    def with_empty_cells(column: bytes) -> bytes:
        row = b"<row r='%d'><c r='%s%d' s='0'/></row>"
        return _workbook(b"".join(row % (number, column, number) for number in range(99, 5000)))

    took = medians({"F": _read(with_empty_cells(b"F")), "XFD": _read(with_empty_cells(b"XFD"))}, 5)
    report("Empty cells in column XFD ÷ in column F", took["XFD"], took["F"], 1.2)


def scores_alone() -> None:
    """Time a CSV file that has only scores, from which calls and tricks must be worked out."""
    match = b"Round,A,B,C,D\n1,4.1,3,2,3\n2,3,-4,3.1,2.1\n3,5,2.1,-3,3\n4,2,3,4.1,3\n5,4,3,3,2.1\n"
    small = seconds(_read(match * (300_000 // len(match))))
    large = seconds(_read(match * (3_000_000 // len(match))))
    report("3 MB of scores alone ÷ 0.3 MB", large, small, 12, "s")
    header = ",".join(["Round", *(f"{name} {what}" for name in "ABCD" for what in ("call", "won"))])
    rounds = [
        "4,5,3,3,2,2,3,3",
        "3,3,4,3,3,4,2,3",
        "5,5,2,3,3,2,3,3",
        "2,2,3,3,4,5,3,3",
        "4,4,3,3,3,3,2,3",
    ]
    counted = "\n".join([header, *(f"{n},{row}" for n, row in enumerate(rounds, 1)), ""]).encode()
    with_calls = seconds(_read(counted * (3_000_000 // len(match))))
    report("3 MB of scores alone ÷ the same with calls and tricks", large, with_calls, 2, "s")


BENCHMARKS = (refusals, far_empty_cells, scores_alone, growth)
