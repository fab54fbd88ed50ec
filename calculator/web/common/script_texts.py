"""The scripts' texts: for each language, a module that fills their catalogue."""

import re
from collections.abc import Iterable
from pathlib import Path

from calculator.files.match_file import compact
from calculator.wording.language import LANGUAGES, in_language, translated, translated_plural

# Babel's extractor would add a second to every start. A test holds these equal to it.
_TEXT = re.compile(r'\b_\(\s*"(.+?)"')
_PLURAL = re.compile(r'\bngettext\(\s*"(.+?)",\s*"(.+?)"')


def _catalogue(source: str) -> dict[str, str]:
    """Every count that a script words is 1 or more, so two forms serve all our languages."""
    texts = {text: translated(text) for text in _TEXT.findall(source)}
    for forms in _PLURAL.findall(source):
        texts |= {text: translated_plural(forms[0], forms[1], n) for n, text in enumerate(forms, 1)}
    return texts


def modules(paths: Iterable[Path]) -> dict[str, bytes]:
    source = "".join(path.read_text(encoding="utf-8") for path in paths if path.suffix == ".js")
    found = {}
    for code in sorted(LANGUAGES.keys() - {"en"}):
        with in_language(code):
            texts = compact(_catalogue(source))
        module = f'import{{catalogue}}from"../wording/language.js";Object.assign(catalogue,{texts})'
        found[f"texts/{code}.js"] = module.encode()
    return found
