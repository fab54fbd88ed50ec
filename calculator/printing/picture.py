"""A PDF as one picture, to share in a chat."""

import io
from contextlib import closing

import pypdfium2
from PIL import Image

_DOTS_PER_POINT = 2  # A PDF's point is 1/72 inch.
_TALLEST = 16_000  # The greatest height in pixels. Phones refuse to show much more.


def picture(pdf: bytes) -> bytes:
    """Draw a PDF's pages one under another, as a PNG. Two threads must not use PDFium at once."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        _width, height = document.get_page_size(0)
        scale = min(_DOTS_PER_POINT, _TALLEST / (height * len(document)))
        pages = [page.render(scale=scale, grayscale=True).to_pil() for page in document]
        # "L" is Pillow's mode for 8-bit greyscale.
        whole = Image.new("L", (pages[0].width, pages[0].height * len(pages)))
        for number, page in enumerate(pages):
            whole.paste(page, (0, number * page.height))
    png = io.BytesIO()
    whole.save(png, "PNG")
    return png.getvalue()
