import doctest
import re

import click
import pytest

import calculator
from calculator.cards.bots import LEVELS
from calculator.cards.tricks import PLAY_RULES
from calculator.cli import main
from calculator.printing.renderer import INSTALL_PANGO
from calculator.scoring.rules import KINDS, PRESETS
from calculator.web.common.rate_limits import PER_MINUTE
from tests.helpers import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_docs_list_every_rule_and_preset():
    rows = re.findall(r"^\| `([\w-]+)` \|", page("house-rules.md"), re.MULTILINE)
    assert rows == [*KINDS, *PRESETS]


def test_the_docs_list_every_play_rule_and_level():
    rows = re.findall(r"^\| `(\w+)`", page("learning.md"), re.MULTILINE)
    assert rows == [*PLAY_RULES, *LEVELS]


def test_the_python_apis_own_examples_run():
    assert tuple(doctest.testmod(calculator)) == (0, 4)


def test_the_examples_in_the_docs_run(server, pango, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page("api.md"), re.DOTALL))
    examples = examples.replace("http://127.0.0.1:8000", server.url)
    test = doctest.DocTestParser().get_doctest(examples, {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted > 15) == (0, True)


def test_the_docs_name_every_command_and_option():
    for name, command in main.commands.items():
        (row,) = re.findall(rf"^\|.*`callbreak {name}\b.*", page("files.md"), re.MULTILINE)
        for option in command.params:
            if isinstance(option, click.Option) and option.name != "version":
                assert any(re.search(rf"{flag}\b", row) for flag in option.opts), (name, option)


def test_the_docs_name_every_setting():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "calculator").rglob("*.py"))
    rows = re.findall(r"^\| `(CALLBREAK_\w+)` \|", page("hosting-for-experts.md"), re.MULTILINE)
    assert set(rows) == set(re.findall(r"CALLBREAK_\w+", source))


def spelt_out(rule):
    """Each address that a rule stands for, as the docs write it."""
    if choice := re.search(r"<any\((.+?)\):\w+>", rule):
        return [rule.replace(choice[0], word) for word in choice[1].split(", ")]
    rule = re.sub("^/static/.*", "/static/…", rule).replace("<path:page>", "…")
    rule = re.sub(r"<int:\w+>", "N", rule)
    return [re.sub(r"<(\w+)>", lambda name: name[1].upper(), rule)]


def test_the_docs_name_every_route_and_no_other(app):
    routes = {
        a for rule in app.url_map.iter_rules() for b in spelt_out(rule.rule) for a in spelt_out(b)
    }
    named = set()
    for heading, rows in re.findall(r"^(\|.*)\n\|-.*\n((?:\|.*\n)+)", page("api.md"), re.MULTILINE):
        prefix = "".join(re.findall("under `(.+?)`", heading))
        named |= {prefix + path for path in re.findall(r"`(?:[A-Z]+ )?(/.*?)`", rows)}
        named |= {prefix} - {"", "/api/v1"}
    assert named == routes


def test_the_docs_give_the_rate_limits_and_the_way_to_install_pango():
    limits = re.findall(r"^\| [^|`]+ \| (\d+) \|$", page("hosting-for-experts.md"), re.MULTILINE)
    assert list(map(int, limits)) == list(PER_MINUTE.values())
    assert all(f"`{line}`" in PAGES[0].read_text("utf-8") for line in INSTALL_PANGO.values())


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_every_link_leads_somewhere(file):
    for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', file.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = file.parent / name if name else file
        assert target.is_file(), link
        if anchor:
            headings = re.findall("^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            # An anchor is its heading in small letters, with no commas, and hyphens for spaces.
            anchors = [each.lower().replace(",", "").replace(" ", "-") for each in headings]
            assert anchor in anchors, link
