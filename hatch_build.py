"""Compile the translations whenever the package is built or installed."""

import json
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_SCRIPTS = "frontend/src/"
# The match page needs no text of these folders and files, and must load in few bytes.
_LATER = tuple(
    _SCRIPTS + path
    for path in (
        *("pages/evening/", "pages/grid/", "pages/home/", "pages/menu/", "pages/printing/"),
        *("parts/files/", "parts/forms/", "parts/picture/", "parts/links.", "parts/paper."),
        *("parts/saving.", "phone/evenings/"),
    )
)
_OF_THE_GAME = tuple(
    _SCRIPTS + path for path in ("cards/", "pages/play/", "parts/starting-a-game.")
)


def _key(text: str) -> int:
    """As `keyOf` in `wording/language.ts`."""
    key = 0
    for letter in text:
        key = (key * 31 + ord(letter)) % 16_777_213
    return key


def _part_for(files: list[str]) -> str:
    if all(file.startswith(_OF_THE_GAME) for file in files):
        return "play"
    return "later" if all(file.startswith(_LATER + _OF_THE_GAME) for file in files) else "first"


def _for_the_scripts(catalogue: Catalog) -> dict[str, dict[int, str]]:
    parts: dict[str, dict[int, str]] = {"first": {}, "later": {}, "play": {}}
    for message in catalogue:
        files = [file for file, _line in message.locations if file.startswith(_SCRIPTS)]
        if files and message.string:
            part = parts[_part_for(files)]
            texts, translations = message.id, message.string
            if isinstance(texts, str):
                part[_key(texts)] = str(translations)
            else:
                part.update(zip(map(_key, texts), translations, strict=True))
    return parts


class CompileTranslations(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for source in Path(self.root, "calculator", "translations").glob("*/LC_MESSAGES/*.po"):
            with source.open("rb") as text:
                catalogue = read_po(text)
            with source.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, catalogue)
            texts = json.dumps(_for_the_scripts(catalogue), ensure_ascii=False)
            (source.parents[1] / "scripts.json").write_text(texts, "utf-8")
