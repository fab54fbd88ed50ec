"""`callbreak site`. The browser tests play on what it writes."""

import json
import re

from bs4 import BeautifulSoup

from calculator.wording.language import LANGUAGES
from tests.helpers import run


def test_every_link_is_relative_and_leads_to_a_file(tmp_path):
    assert run("site", "-o", tmp_path / "site").exit_code == 0
    pages = list((tmp_path / "site").glob("*.html"))
    assert {f"match-{code}.html" for code in LANGUAGES} | {"index.html"} <= {p.name for p in pages}
    links = set()
    for page in pages:
        soup = BeautifulSoup(page.read_text("utf-8"), "html.parser")
        assert not re.search("PDF|Import|Scorebook", soup.text) or page.name.startswith("sheet")
        for name in ("href", "src", "action", "formaction"):
            found = (element[name] for element in soup.select(f"[{name}]"))
            links |= {page.name + link if link.startswith("#") else link for link in found}
    for manifest in (tmp_path / "site").glob("*.webmanifest"):
        links |= {icon["src"] for icon in json.loads(manifest.read_bytes())["icons"]}
    for name, _sign, anchor in (link.partition("#") for link in links):
        assert (tmp_path / f"site/{name}").is_file(), name
        assert not anchor or f'id="{anchor}"' in (tmp_path / "site" / name).read_text("utf-8")
    assert not (tmp_path / "data").exists()


def test_it_writes_over_its_own_files_but_not_another_sites(tmp_path):
    assert [run("site", "-o", tmp_path / "ours").exit_code for _time in range(2)] == [0, 0]
    (tmp_path / "index.html").write_text("The club's page")
    result = run("site", "-o", tmp_path)
    assert (result.exit_code, "another site’s index.html" in result.stderr) == (1, True)
    assert (tmp_path / "index.html").read_text() == "The club's page"
