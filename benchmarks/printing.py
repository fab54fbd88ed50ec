"""Measures printing a score sheet: against Chromium, as matches grow, and over many prints."""

import os
import shutil
import statistics
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.measure import medians, report, seconds
from benchmarks.phone import Phone
from benchmarks.server import serving
from calculator.files.match_file import match_data
from calculator.files.samples import worked_example
from calculator.printing import typefaces
from calculator.printing.renderer import render
from calculator.printing.sheet import STYLE, Scored, for_renderer
from calculator.scoring.match import Match
from calculator.scoring.result import score


def _pdf(match: Match) -> bytes:
    return render(for_renderer(Scored(score(match))))


def _resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def _after_the_last_tap() -> float:
    """Return the median seconds to fetch a PDF two seconds after its match has finished.

    The server prints a finished match ahead, so the sheet should be waiting by then.
    """
    match = match_data(worked_example())
    *played, last = match["rounds"]
    with serving(1) as server:
        phone = Phone(server.port)
        took = []
        for number in range(7):
            begun = match | {"title": f"Table {number}", "rounds": played}
            key = phone.ask("POST", "/api/v1/matches", begun).json()["edit_key"]
            for step in ("calls", "tricks"):
                phone.save_cells(key, len(played) + 1, step, [""] * 4, last[step])
            time.sleep(2)
            took.append(seconds(partial(phone.ask, "GET", f"/m/{key}/sheet.pdf")))
    return statistics.median(took)


def against_chromium() -> None:
    """Compare our PDF with Chromium's own printing of the same HTML."""
    example = worked_example()
    style = f"<style>{STYLE.read_text()}{typefaces.CSS}</style></head>"
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "sheet.html")
        file.write_text(for_renderer(Scored(score(example))).html.replace("</head>", style))
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=path).new_page()

        def chromium() -> None:
            page.goto(file.as_uri())
            page.pdf(format="A4", tagged=True)

        took = medians({"ours": lambda: _pdf(example), "chromium": chromium}, 21)
    report("The worked example's PDF ÷ Chromium", took["ours"], took["chromium"], 1)
    report(
        "The same, 2 s after the last tap ÷ Chromium", _after_the_last_tap(), took["chromium"], 0.1
    )


def as_matches_grow() -> None:
    five = worked_example()
    fifty = replace(five, rules=replace(five.rules, rounds=50), rounds=five.rounds * 10)
    took = medians({"five": lambda: _pdf(five), "fifty": lambda: _pdf(fifty)}, 5)
    report("A sheet of 50 rounds ÷ of 5", took["fifty"], took["five"], 10)


def memory() -> None:
    """Check that memory stops growing as one process prints many sheets."""
    example = worked_example()
    held = {}
    for number in range(1, 501):
        _pdf(replace(example, title=f"Match {number}"))
        held[number] = _resident_megabytes()
    report("Memory after 500 sheets ÷ after 50", held[500], held[50], 1.1, "MB")


BENCHMARKS = (memory, against_chromium, as_matches_grow)
