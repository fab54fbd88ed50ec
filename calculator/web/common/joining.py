"""A script as a phone gets it: in its language, and joined with the modules that it imports.

The match page has over twenty modules. One by one, with a catalogue beside them, they would take
a quarter more bytes and several round trips. They stay plain modules that Node.js runs as they
are, and may use only `import { a, b } from "…";` and `export` before a declaration.
"""

import posixpath
import re
from collections.abc import Mapping

from calculator.files.match_file import compact
from calculator.wording.language import translated, translated_plural

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+?)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) ([\w$]+))", re.MULTILINE)
_TEXT = re.compile(r'\b_\(\s*"(.+?)"')
_PLURAL = re.compile(r'\bngettext\(\s*"(.+?)",\s*"(.+?)"')


def in_present_language(source: str) -> str:
    """Every count that a script words is 1 or more, so two forms serve all our languages."""

    def both_forms(found: re.Match[str]) -> str:
        forms = (compact(translated_plural(found[1], found[2], count)) for count in (1, 2))
        return f"ngettext({','.join(forms)}"

    source = _TEXT.sub(lambda found: f"_({compact(translated(found[1]))}", source)
    return _PLURAL.sub(both_forms, source)


def joined(name: str, sources: Mapping[str, str]) -> str:
    """Each imported module becomes a function that runs once, ahead of those that import it."""
    variables: dict[str, str] = {}
    parts: list[str] = []

    def linked(importer: str) -> str:
        def link(found: re.Match[str]) -> str:
            path = posixpath.normpath(posixpath.join(importer, "..", found[2]))
            if path not in variables:
                body, exports = linked(path), [each[1] for each in _EXPORT.findall(sources[path])]
                variables[path] = f"${len(variables)}"
                body = _EXPORT.sub(r"\1", body) + f"return {{{','.join(exports)}}};"
                parts.append(f"const {variables[path]} = (() => {{\n{body}}})();")
            return f"const {found[1]} = {variables[path]};"

        return _IMPORT.sub(link, sources[importer])

    script = linked(name)
    return "\n".join([*parts, script])
