"""The one way in for a user's file. Its kind is told by its content, never by its name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from calculator.files.dates import possible_dates
from calculator.files.decoding import decode, parse_json
from calculator.files.limits import check_match_count
from calculator.files.match_file import FORMAT, check_format, check_keys, expect, match_from_data
from calculator.files.scorebook_file import SCOREBOOK_FORMAT, SCOREBOOK_KEYS
from calculator.game.errors import N_, Refusal, quote
from calculator.game.rules import Rules
from calculator.importing import blocks, own_spreadsheet
from calculator.importing.draft import Draft, Reading
from calculator.importing.inference import infer_match
from calculator.importing.other_json import is_foreign, json_draft
from calculator.importing.rows import Row, csv_rows
from calculator.wording.language import _

_IN_MATCH = N_("Match %(place)s: %(message)s")
_IN_SHEET = N_("Sheet “%(place)s”: %(message)s")
_OR_HIDE_IT = N_("%(message)s To import the rest, hide the sheet “%(place)s”.")
_STATE = ("revision", "match", "result", "watch_key", "edit_key", "links")
_NOT_FOR_US = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"SQLite format")


def _one_json(data: object, rules: Rules | None) -> Reading:
    if isinstance(data, dict) and data.get("format") != FORMAT:
        inner = data["match"] if isinstance(data.get("match"), dict) else data
        if is_foreign(inner):
            return infer_match(json_draft(inner), rules)
        if inner is not data:  # What the API answers.
            check_keys(data, _STATE)
        data = inner
    return Reading(match_from_data(data, rules))


def _json(data: Any, rules: Rules | None) -> Iterator[Reading]:
    examples: set[object] = set()
    if isinstance(data, dict) and data.get("format") == SCOREBOOK_FORMAT:
        check_format(data, SCOREBOOK_FORMAT)
        check_keys(data, SCOREBOOK_KEYS)
        examples = {
            expect(int, "examples", n) for n in expect(list, "examples", data.get("examples", []))
        }
    elif isinstance(data, dict) and "matches" not in data:
        yield _one_json(data, rules)
        return
    items = expect(list, "matches", data.get("matches") if isinstance(data, dict) else data)
    for index, item in enumerate(items):
        try:
            yield replace(_one_json(item, rules), is_example=index in examples)
        except Refusal as refusal:
            raise refusal.within(_IN_MATCH, index + 1) from None


def _matches_of(drafts: Iterable[Draft], rules: Rules | None, tab: str = "") -> Iterator[Reading]:
    for draft in drafts:
        if own_spreadsheet.is_ours(draft):
            yield own_spreadsheet.read_ours(draft, rules)
        elif draft.rounds:
            if possible_dates(tab):
                draft.details.append(Row(0, [tab]))
            yield infer_match(draft, rules)


def _workbook(data: bytes, rules: Rules | None) -> Iterator[Reading]:
    from calculator.importing.xlsx import xlsx_sheets  # Slow to import.

    sheets = iter(xlsx_sheets(data))
    passed_over, last, nothing_found = [], None, None
    for name, rows in sheets:
        found = False
        try:
            if not (first := next(rows, None)):
                continue
            drafts = blocks.drafts(chain([first], rows))
            if own_spreadsheet.is_workbook(first):
                drafts = own_spreadsheet.workbook_drafts(
                    first, rows, next(sheets, ("", iter(())))[1]
                )
            for reading in _matches_of(drafts, rules, name):
                if last:
                    yield last
                last, found = reading, True
        except Refusal as refusal:
            refusal.within(_IN_SHEET, quote(name))
            if last and not found and refusal.code != "no_table":
                refusal.within(_OR_HIDE_IT, quote(name))
            if found or refusal.code != "no_table":
                raise
            nothing_found = nothing_found or refusal
        if not found:
            passed_over.append(
                _("Sheet “%(name)s” has no scores that can be read.", name=quote(name))
            )
    if last:
        yield replace(last, notices=(*last.notices, *passed_over))
    elif nothing_found:
        raise nothing_found


def _any_kind(data: bytes, rules: Rules | None) -> Iterator[Reading]:
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data, rules)
    if data.startswith(_NOT_FOR_US):
        raise Refusal("wrong_kind", N_("This kind of file cannot be read. Use CSV, XLSX or JSON."))
    text = decode(data)
    start = "".join(text[:1000].split())[:2]
    if start[:1] == "{" or start in {"[{", "[[", "[]", '["'}:
        return _json(parse_json(text), rules)
    return _matches_of(blocks.drafts(csv_rows(text)), rules)


def read_matches(data: bytes, rules: Rules | None = None) -> Iterator[Reading]:
    """Every match in a file: at least one. `rules` overrides what the file says or suggests."""
    count = 0
    for count, reading in enumerate(_any_kind(data, rules), 1):
        check_match_count(count)
        yield reading
    if not count:
        problem = N_(
            "No scores were found. A table needs a heading row with the players' names, "
            "or with Round, Player, Call and Won."
        )
        raise Refusal("no_match", problem)
