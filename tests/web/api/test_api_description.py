import subprocess
import sys

import pytest

from tests.helpers import WORKED

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "unsupported_method",
]


@pytest.mark.long
def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_description(
    server, tmp_path, pango, is_long
):
    _status, state = server.call("POST", "/api/v1/matches", WORKED)
    # With a real key it reaches past the 404.
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\nkey = "{state["edit_key"]}"\n')
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/openapi.json"]
    command += [
        f"--checks={','.join(CHECKS)}",
        "--seed=1",
        f"--max-examples={25 if is_long else 3}",
    ]
    command += ["--exclude-path-regex=/stream$"]  # Their answers never end.
    command += [f"--phases=examples,{'coverage,' * is_long}fuzzing", "--generation-database=none"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Tested: 32" in done.stdout
    assert server.log.read_text() == ""
