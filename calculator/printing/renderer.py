"""From a sheet's HTML to a PDF, with WeasyPrint.

A `Sheet` is anything that we print, such as a score sheet or a leaderboard. It has its `html`, the
size of its `paper`, and whether to shrink it to `one_page`.

WeasyPrint spends most of a render on the table, cell by cell. Leaving out the chart, the players'
figures, the borders or the PDF's tags was tried, and saves a tenth or less each.
"""

import io
import threading
import warnings
import weakref
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from calculator.printing import typefaces
from calculator.printing.sheet import STYLE, Sheet
from calculator.scoring.errors import N_, Refusal

NO_PANGO = N_(
    "A PDF needs Pango, which is not installed. Debian or Ubuntu: %(debian)s. "
    "macOS: %(macos)s, and on Apple Silicon also %(apple_silicon)s. Windows, in MSYS2: %(windows)s."
)
INSTALL_PANGO = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "macos": "brew install pango",
    "apple_silicon": "export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib",
    "windows": "pacman -S mingw-w64-ucrt-x86_64-pango",
}
# The font sizes, in points, that are tried until a sheet fits its page. All of the sheet is
# measured in rem, so this alone scales it.
_SIZES = (10, 9, 8, 7, 6)

# A font configuration that two threads use at once corrupts memory.
_lock = threading.Lock()


def _weasyprint() -> ModuleType:
    """Import WeasyPrint, which takes a second, and so is done late.

    Without Pango the import fails and prints about it. We hide that, and refuse in our own words.
    """
    try:
        with redirect_stdout(io.StringIO()), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "No fonts configured")  # We bring our own.
            import weasyprint
    except OSError:
        raise no_pango() from None
    module: ModuleType = weasyprint
    return module


def no_pango() -> Refusal:
    """The error that says how to install Pango. Its `figures` fill the message's placeholders."""
    refusal = Refusal("no_pango", NO_PANGO)
    refusal.figures.update(INSTALL_PANGO)
    return refusal


def _drop_empty_strings(_document: object, pdf: Any) -> None:
    """Remove the empty strings that WeasyPrint writes among the glyphs of a conjunct.

    A conjunct is a cluster of joined Indic consonants. The empty strings make PDFium, which is
    Chrome's viewer and draws our pictures, lose its place and pile up the letters of চন্দ্রা.
    """
    for part in pdf.objects:
        for index, operation in enumerate(getattr(part, "stream", ())):
            # In a PDF, TJ draws an array of strings, and <> is an empty string.
            if isinstance(operation, bytes) and operation.endswith(b"] TJ"):
                part.stream[index] = operation.replace(b"<>", b" ")


class _Renderer:
    """The fonts and the parsed styles, which take longer to prepare than a sheet does to print."""

    def __init__(self) -> None:
        library = _weasyprint()
        self.library = library
        allowed = {path.as_uri(): path for path in typefaces.FILES.values()}

        class BundledFilesOnly(library.URLFetcher):  # type: ignore[name-defined,misc]
            def fetch(self, url: str, headers: object = None) -> object:
                if url not in allowed:
                    raise ValueError("The sheet loads nothing but its own fonts.")
                return library.urls.URLFetcherResponse(url, allowed[url].read_bytes())

        # WeasyPrint copies the fonts into the system's temporary folder. This empty folder is made
        # first, so whatever cleans up there removes it no later than the fonts.
        self._marker = TemporaryDirectory(prefix="callbreak-")
        weakref.finalize(self, self._marker.cleanup)
        self.fetcher = BundledFilesOnly()
        self.fonts = library.text.fonts.FontConfiguration()
        self.style = self._css(STYLE.read_text(encoding="utf-8") + typefaces.CSS)

    def _css(self, text: str) -> Any:
        return self.library.CSS(string=text, font_config=self.fonts, url_fetcher=self.fetcher)

    def has_its_fonts(self) -> bool:
        """Whether WeasyPrint's copies of the fonts are still in the temporary folder.

        If that folder has been cleaned, names print blank.
        """
        return Path(self._marker.name).exists()

    def print(self, sheet: Sheet) -> bytes:
        page = self.library.HTML(string=sheet.html, url_fetcher=self.fetcher)
        for size in _SIZES:
            scale = self._css(f"@page {{ size: {sheet.paper} }} html {{ font-size: {size}pt }}")
            options = {"stylesheets": [self.style, scale], "pdf_variant": "pdf/ua-1"}
            document = page.render(font_config=self.fonts, **options)
            if not sheet.one_page or len(document.pages) == 1:
                break
        pdf: bytes = document.write_pdf(finisher=_drop_empty_strings, **options)
        return pdf


_renderer = cache(_Renderer)


def render(sheet: Sheet) -> bytes:
    """Print a sheet as a PDF, or as a PNG if it is wanted as a picture."""
    with _lock:
        if not _renderer().has_its_fonts():
            _renderer.cache_clear()
        pdf = _renderer().print(sheet)
        if not sheet.as_picture:
            return pdf
        from calculator.printing.picture import picture

        return picture(pdf)
