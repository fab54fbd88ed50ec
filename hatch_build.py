"""Compile the translations whenever the package is built or installed.

Each language's `.po` file becomes a `.mo` file for Python, and a `scripts.json` for the phone's
app. The app's texts come in four parts, which it loads as it needs them: "first" for the match
page, "later" for the other pages, "play" for the card game, and "rooms" for playing it with
friends.
"""

import json
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_SCRIPTS = "frontend/src/"
# The match page needs no text of these folders and files, and must load in few bytes. Each is the
# start of a path, so one that ends in a dot is a file with any extension.
_LATER = tuple(
    _SCRIPTS + path
    for path in (
        "pages/evening/",
        "pages/grid/",
        "pages/home/",
        "pages/menu/",
        "pages/printing/",
        "parts/files/",
        "parts/forms/",
        "parts/picture/",
        "parts/links.",
        "parts/paper.",
        "parts/saving.",
        "phone/evenings/",
    )
)
_OF_THE_GAME = tuple(
    _SCRIPTS + path for path in ("cards/", "pages/play/", "parts/starting-a-game.")
)


def _key(text: str) -> int:
    """Hash an English text into the key of its translation, which is shorter than the text.

    It must agree with `keyOf` in `frontend/src/wording/language.ts`.
    """
    key = 0
    for letter in text:
        key = (key * 31 + ord(letter)) % 16_777_213
    return key


def _part_for(files: list[str]) -> str:
    """The part for a text that is used in these source files."""
    if all(file.startswith(_SCRIPTS + "pages/play/rooms/") for file in files):
        return "rooms"
    if all(file.startswith(_OF_THE_GAME) for file in files):
        return "play"
    if all(file.startswith(_LATER + _OF_THE_GAME) for file in files):
        return "later"
    return "first"


def _for_the_scripts(catalogue: Catalog) -> dict[str, dict[int, str]]:
    """The translations that the app uses, by part and then by key."""
    parts: dict[str, dict[int, str]] = {"first": {}, "later": {}, "play": {}, "rooms": {}}
    for message in catalogue:
        files = [file for file, _line in message.locations if file.startswith(_SCRIPTS)]
        if files and message.string:
            part = parts[_part_for(files)]
            if isinstance(message.id, str):
                part[_key(message.id)] = str(message.string)
            else:  # A singular and a plural.
                part.update(zip(map(_key, message.id), message.string, strict=True))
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
