"""The bundled fonts: Noto Sans, converted from Fontsource's WOFF2 files to TTF, which loads faster.

The Latin ones have had their kerning removed. It makes PDF readers break words apart, so that a
search for "Total" would miss "T otal". Their licence is `fonts/OFL.txt`.
"""

import unicodedata
from functools import cache
from pathlib import Path

SCRIPTS = ("latin", "latin-ext", "devanagari", "bengali", "sinhala", "tamil", "arabic")
FILES = {
    (script, weight): Path(__file__).with_name("fonts") / f"{script}-{weight}.ttf"
    for script in SCRIPTS
    for weight in (400, 700)
}
STAND_IN = "\N{REPLACEMENT CHARACTER}"

# Each script needs a family name of its own: one family split by unicode-range prints garbage.
FAMILIES = ", ".join(f"sheet-{script}" for script in SCRIPTS)
CSS = f"html {{ font-family: {FAMILIES} }}" + "".join(
    f"@font-face {{ font-family: sheet-{script}; font-weight: {weight};"
    f' src: url("{path.as_uri()}") }}'
    for (script, weight), path in FILES.items()
)


@cache
def _widths() -> dict[str, float]:
    """Of every character that the fonts have, in ems of bold type."""
    from fontTools.ttLib import TTFont

    widths: dict[str, float] = {}
    for script in reversed(SCRIPTS):
        with TTFont(FILES[script, 700], lazy=True) as font:
            advances, em = font["hmtx"], font["head"].unitsPerEm
            widths |= {chr(c): advances[glyph][0] / em for c, glyph in font.getBestCmap().items()}
    return widths


def widest_word(text: str) -> float:
    """In ems. Conjuncts and joined letters only make a word narrower than this."""
    return max((sum(_widths().get(c, 1) for c in word) for word in text.split()), default=0)


def _has_no_shape(character: str) -> bool:
    return unicodedata.category(character) in {"Cf", "Zs"} or "\ufe00" <= character <= "\ufe0f"


def lacking(text: str) -> list[str]:
    """The characters that no bundled font can draw, each once."""
    unusual = (c for c in dict.fromkeys(text) if not c.isascii() and not _has_no_shape(c))
    return [c for c in unusual if c not in _widths()]


def printable(text: str) -> str:
    """With a stand-in for whatever cannot be drawn, so that a sheet is the same on any machine."""
    replacements = dict.fromkeys(map(ord, lacking(text)), STAND_IN)
    for character in filter(_has_no_shape, set(text) - {" "}):
        if character not in _widths():
            replacements[ord(character)] = " " if character.isspace() else ""
    return text.translate(replacements)
