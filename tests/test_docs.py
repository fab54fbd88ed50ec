import doctest
import re

import calculator
from calculator.game.rules import KINDS, PRESETS
from tests.helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_docs_list_every_rule_and_preset():
    rows = re.findall(r"^\| `([\w-]+)` \|", page("house-rules.md"), re.MULTILINE)
    assert rows == [*KINDS, *PRESETS]


def test_the_python_apis_own_examples_run():
    assert tuple(doctest.testmod(calculator)) == (0, 3)


def test_the_examples_in_the_docs_run(server, pango, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page("api.md"), re.DOTALL))
    examples = examples.replace("http://127.0.0.1:8000", server.url)
    test = doctest.DocTestParser().get_doctest(examples, {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted > 15) == (0, True)
