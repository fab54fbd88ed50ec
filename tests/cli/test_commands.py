import json
import socket
import subprocess
import sys

import pytest

from calculator import __version__
from calculator.cli import main
from tests.helpers import CASES, REFUSALS, ROOT, TIE_BREAK, WORKED, pdf_text, run

EXAMPLE = ROOT / "sample_matches" / "worked-example.json"


def python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)


@pytest.mark.parametrize(("name", "match"), [("worked-example", WORKED), ("tie-break", TIE_BREAK)])
def test_the_samples_are_the_cases(name, match):
    expected = next(case["result"] for case in CASES.values() if case["match"] is match)
    answer = run("score", "--json", ROOT / "sample_matches" / f"{name}.json")
    assert (json.loads(answer.stdout), answer.stderr) == (expected, "")


def test_score_prints_the_sheet_from_standard_input():
    lines = [
        line.split() for line in run("score", "-", input=json.dumps(WORKED)).stdout.split("\n")
    ]
    assert ["2", "2/2", "2.0", "4/6", "4.2", "4/3", "(−4.0)", "2/2", "2.0"] in lines
    assert ["Total", "13.2", "8.2", "1.7", "8.0"] in lines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_match_file_is_read_however_it_was_saved(encoding):
    text = json.dumps(WORKED | {"players": ["José", "B", "C", "D"]}, ensure_ascii=False)
    assert "José wins" in run("score", "-", input=text.encode(encoding)).stdout


def test_bad_input_names_the_file_the_round_and_the_player(tmp_path):
    file = tmp_path / "friday.json"
    file.write_text(json.dumps(REFUSALS["a call below the minimum"]["match"]))
    answer = run("score", file)
    assert (answer.exit_code, answer.stdout) == (1, "")
    assert "friday.json: Round 1: Bikash can call from 2 to 13, not 1." in answer.stderr
    assert run("score", file, "--rules", "fixed-five").exit_code == 0


def test_a_missing_file_is_one_line():
    answer = run("score", "nothing.json")
    assert (answer.exit_code, answer.stderr.count("\n")) == (1, 1)
    assert "nothing.json" in answer.stderr


def test_score_does_not_wait_for_the_heavy_libraries():
    code = """
import sys
from calculator.cli import main
main(["score", sys.argv[1]], standalone_mode=False)
print({"flask", "sqlalchemy", "weasyprint", "openpyxl", "babel"} & set(sys.modules))
"""
    assert python(code, EXAMPLE).stdout.endswith("set()\n")


@pytest.mark.parametrize("command", [[], *([name] for name in main.commands)])
def test_help_and_version_work_everywhere(command):
    assert "Usage:" in run(*command, "--help").stdout
    assert __version__ in run(*command, "--version").stdout


def test_pdf_writes_the_sheet_and_needs_no_database(tmp_path, pango):
    assert run("pdf", EXAMPLE, "-o", tmp_path / "sheet.pdf").exit_code == 0
    assert "Asha wins with 13.2." in pdf_text((tmp_path / "sheet.pdf").read_bytes())
    assert not (tmp_path / "data").exists()


@pytest.mark.long
def test_pdf_without_pango_says_what_to_install(tmp_path):
    code = """
import cffi
def missing(*arguments):
    raise OSError("no such library")
cffi.FFI.dlopen = missing
from calculator.cli import main
main()
"""
    answer = python(code, "pdf", EXAMPLE, "-o", tmp_path / "sheet.pdf")
    assert (answer.returncode, answer.stdout, answer.stderr.count("\n")) == (1, "", 1)
    assert "apt install libpango" in answer.stderr


def test_list_shows_the_hosts_scorebook_and_every_match(phone):
    key = phone.example().key
    text = run("list").stdout
    assert f"/m/{key}" in text
    link = text.splitlines()[0].split("8000")[1]
    assert phone.get(link).status == 200
    assert link in run("list").stdout


def test_a_busy_port_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        answer = run("serve", "--port", taken.getsockname()[1])
    assert (answer.exit_code, answer.stderr.count("\n")) == (1, 1)
    assert "is in use" in answer.stderr


def test_a_data_folder_that_cannot_be_made_is_one_line(tmp_path):
    (tmp_path / "data").write_text("a file is in the way")
    answer = run("serve", "--port", 0)
    assert (answer.exit_code, answer.stderr.count("\n")) == (1, 1)
    assert str(tmp_path / "data") in answer.stderr


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit a file's size.")
def test_a_full_data_folder_is_one_line():
    code = """
from resource import RLIMIT_FSIZE, setrlimit
from calculator.cli import main
setrlimit(RLIMIT_FSIZE, (100, 100))
main()
"""
    answer = python(code, "serve", "--port", 0)
    assert (answer.returncode, answer.stderr.count("\n")) == (1, 1)
    assert "full" in answer.stderr


@pytest.mark.long
def test_serve_keeps_the_scorebooks_link_out_of_a_log_and_stops_cleanly(server):
    assert server.call("GET", "/healthz") == (200, {"status": "ok"})
    assert "/b/" not in server.greeting
    assert f"{server.url}/b/" in run("list").stdout
    assert server.stop() == 0
    assert server.log.read_text() == ""
