"""`callbreak site`. The browser tests play on what it writes."""

import json
import re

from bs4 import BeautifulSoup

from calculator.wording.language import LANGUAGES
from tests.helpers import run


def test_every_link_is_relative_and_leads_to_a_file(tmp_path):
    assert run("site", "-o", tmp_path / "site").exit_code == 0
    site = tmp_path / "site"
    page = BeautifulSoup((site / "index.html").read_text("utf-8"), "html.parser")
    links = {element[name] for name in ("href", "src") for element in page.select(f"[{name}]")}
    for code in LANGUAGES:
        manifest = json.loads((site / f"manifest-{code}.webmanifest").read_bytes())
        links |= {icon["src"] for icon in manifest["icons"]}
    links |= set(
        json.loads(re.findall(r'"files":(\[.*?\])', (site / "worker.js").read_text("utf-8"))[0])
    )
    links = [link for link in links if not link.startswith("data:")]
    assert len(links) > 30
    assert [link for link in links if link.startswith("/") or not (site / link).is_file()] == []
    assert not (tmp_path / "data").exists()


def test_it_writes_over_its_own_files_but_not_another_sites(tmp_path):
    assert [run("site", "-o", tmp_path / "ours").exit_code for _time in range(2)] == [0, 0]
    (tmp_path / "index.html").write_text("The club's page")
    result = run("site", "-o", tmp_path)
    assert (result.exit_code, "another site’s index.html" in result.stderr) == (1, True)
    assert (tmp_path / "index.html").read_text() == "The club's page"
