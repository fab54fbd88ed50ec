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
