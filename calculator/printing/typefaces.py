"""The bundled fonts, and which characters they can draw.

They are Noto Sans and Noto Emoji, converted from Fontsource's WOFF2 files to TTF, which loads
faster. The host's own fonts serve for any other character.

The Latin ones have had their kerning removed. It makes PDF readers break words apart, so that a
search for "Total" would miss "T otal". Their licence is `fonts/OFL.txt`.
"""

import unicodedata
from functools import cache
from pathlib import Path

SCRIPTS = ("latin", "latin-ext", "devanagari", "bengali", "sinhala", "tamil", "arabic")
_FOLDER = Path(__file__).with_name("fonts")
# The font files, by CSS family and weight. Each script needs a family name of its own: one family
# split by unicode-range prints garbage.
FILES = {
    (f"sheet-{script}", weight): _FOLDER / f"{script}-{weight}.ttf"
    for script in SCRIPTS
    for weight in (400, 700)
} | {("sheet-emoji", 400): _FOLDER / "emoji-400.ttf"}
# Each family's heaviest file, as that comes last in FILES.
_BOLDEST = {family: path for (family, _weight), path in FILES.items()}
# Pango, which lays out the PDF's text, looks for emoji in the family called "emoji", whichever
# families the text asks for. The text must not ask for that family: a host's coloured emoji font
# would then also print the digits.
_FACES = FILES | {("emoji", 400): FILES["sheet-emoji", 400]}

CSS = f"html {{ font-family: {', '.join(_BOLDEST)}, sans-serif }}" + "".join(
    f'@font-face {{ font-family: {family}; font-weight: {weight}; src: url("{path.as_uri()}") }}'
    for (family, weight), path in _FACES.items()
)


@cache
def _widths() -> dict[str, float]:
    """The width of every character that the fonts have, in ems of bold type."""
    from fontTools.ttLib import TTFont

    widths: dict[str, float] = {}
    for path in reversed(_BOLDEST.values()):  # The first family that has a character wins.
        with TTFont(path, lazy=True) as font:
            metrics = font["hmtx"]
            units_per_em = font["head"].unitsPerEm
            for code_point, glyph in font.getBestCmap().items():
                advance, _left_bearing = metrics[glyph]
                widths[chr(code_point)] = advance / units_per_em
    return widths


def widest_word(text: str) -> float:
    """The width of a text's widest word, in ems.

    It adds up single characters, so letters that join may print narrower. A character that no
    bundled font has counts as 1 em.
    """
    return max((sum(_widths().get(c, 1) for c in word) for word in text.split()), default=0)


def _has_no_shape(character: str) -> bool:
    """Whether a character is a format character, a space or a variation selector."""
    return unicodedata.category(character) in {"Cf", "Zs"} or "\ufe00" <= character <= "\ufe0f"


def lacking(text: str) -> list[str]:
    """The characters that no bundled font can draw, each once."""
    unusual = (c for c in dict.fromkeys(text) if not c.isascii() and not _has_no_shape(c))
    return [c for c in unusual if c not in _widths()]


def printable(text: str) -> str:
    """The text without unseen characters that no bundled font has. They would print as boxes."""
    unseen = (c for c in set(text) - {" "} if _has_no_shape(c) and c not in _widths())
    return text.translate({ord(c): " " if c.isspace() else "" for c in unseen})
