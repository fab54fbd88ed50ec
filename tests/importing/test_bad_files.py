import json
import zipfile
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from calculator.files import exports
from calculator.files.match_file import match_from_data
from calculator.files.scorebook_file import MatchRecord
from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from tests.helpers import FILES, NAMES, WORKED, read, run, workbook

MB = 1024 * 1024
HEADER = b"Round,A call,A won,B call,B won,C call,C won,D call,D won\n"
SEEDS = [
    *FILES.values(),
    *(exports.match_file(MatchRecord(match_from_data(WORKED)), k) for k in ("json", "csv")),
]
PIECES = [
    piece.encode()
    for piece in [
        "",
        ",",
        ";",
        "\n",
        '"',
        "-",
        "0",
        "?",
        "()",
        "{",
        "[",
        "null",
        "true",
        "1e400",
        "9999999999",
        "\x00",
        "\x1b[2J",
        "Total",
        "Round",
        "call",
        "format",
        "४",
    ]
]


def with_part(name, content):
    out = BytesIO()
    with (
        zipfile.ZipFile(BytesIO(workbook([[1]]))) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in {*old.namelist(), name}:
            new.writestr(part, content if part == name else old.read(part))
    return out.getvalue()


SHEET = "xl/worksheets/sheet1.xml"
PAST_A_LIMIT = {
    "size": (lambda: b" " * (16 * MB + 1), "16 MB"),
    "unpacked size": (lambda: with_part(SHEET, b" " * 65 * MB), "64 MB"),
    "one endless row": (lambda: with_part(SHEET, b"<row>" + b"<c/>" * MB), "over 2 MB"),
    "nesting": (lambda: b"[" * 100_000, "100 levels"),
    "nesting in a workbook": (lambda: with_part(SHEET, b"<a>" * 101 + b"</a>" * 101), "100 levels"),
    "lists": (lambda: b"[" + b"[]," * MB, "500000 lists"),
    "digits in JSON": (lambda: b'{"first_dealer":' + b"9" * 5000 + b"}", "30 digits"),
    "digits in CSV": (lambda: HEADER + b"1," + b"9" * 5000 + b",4,3,3,3,3,3,3", "far too large"),
    "rounds": (
        lambda: HEADER + b"".join(b"%d,4,4,3,3,3,3,3,3\n" % n for n in range(1, 9999)),
        "200 rounds",
    ),
    "name": (
        lambda: HEADER.replace(b"A ", b"A" * 41 + b" ") + b"1,4,4,3,3,3,3,3,3",
        "40 characters",
    ),
    "columns": (lambda: b"a," * MB, "500 columns"),
    "rows": (lambda: b"\n" * 2 * MB, "1048576 rows"),
    "no table": (lambda: b"some,words\n" * MB, "No table of scores"),
    "an old workbook": (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "This is an XLS file"),
    "a broken workbook": (lambda: with_part(SHEET, b"<row"), "damaged"),
    "no text": (lambda: bytes(range(256)), "UTF-8"),
    "a key twice": (lambda: b'{"players": [], "players": []}', "given twice"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_by_name_in_one_short_line(name):
    make, words = PAST_A_LIMIT[name]
    answer = run("score", "-", input=make())
    assert (answer.exit_code, answer.stdout) == (1, "")
    assert words in answer.stderr
    assert answer.stderr.strip().isprintable()
    assert len(answer.stderr) < 250


def read_or_refuse(data):
    try:
        assert list(read_matches(data))
    except Refusal as refusal:
        message = str(refusal)
        assert len(message) < 400
        assert not any(ord(c) < 32 or 126 < ord(c) < 160 for c in message)


@pytest.mark.long
@settings(max_examples=400)
@given(st.sampled_from(SEEDS), st.data())
def test_a_mangled_file_gives_a_match_or_our_own_error(seed, data):
    for _ in range(data.draw(st.integers(1, 4))):
        at, cut = data.draw(st.integers(0, len(seed))), data.draw(st.integers(0, 12))
        seed = (
            seed[:at]
            + data.draw(st.sampled_from(PIECES) | st.binary(max_size=3))
            + seed[at + cut :]
        )
    read_or_refuse(seed)


def test_a_long_run_of_spaces_inside_a_heading_does_not_hang_the_reader():
    header = HEADER.replace(b"A ", b"A" + b" " * 38 + b"Z ")
    (reading,) = read_matches(header + b"1,4,4,3,3,3,3,3,3")
    assert reading.match.players[0].split() == ["A", "Z"]


def test_nothing_unknown_hides_beside_a_match_in_the_apis_answer():
    state = {"revision": 1, "match": {"players": ["A", "B", "C"]}}
    assert read(json.dumps(state))[0]["players"] == ["A", "B", "C"]
    with pytest.raises(Refusal, match="version"):
        read(json.dumps(state | {"version": 9}))


def test_scores_alone_past_their_limit_are_refused():
    match = b"Round,A,B,C,D\n1,4.1,3,2,3\n2,3,-4,3.1,2.1\n"
    with pytest.raises(Refusal, match="scores alone can be 4 MB at most"):
        list(read_matches(match * (5 * 2**20 // len(match))))


def test_a_workbook_with_an_empty_cell_in_the_last_column_reads():
    book = Workbook()
    for row in [["Round", *NAMES], [1, 4.1, 3, 2, 3]]:
        book.active.append(row)
    for cell in ("XFD1", "XFD2"):
        book.active[cell].number_format = "0.0"
    book.save(data := BytesIO())
    assert read(data.getvalue())[0]["rounds"][0]["calls"] == [4, 3, 2, 3]
