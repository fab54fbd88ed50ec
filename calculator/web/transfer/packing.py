"""Packing a file into the text of a hidden field, and back.

Between the preview of an import and its confirmation the page holds the file, and the server stores
nothing.
"""

import base64
import io
import zipfile
import zlib

from calculator.files.limits import too_large
from calculator.web.common.errors import bad_request

_NEVER_READ = ("xl/media/", "xl/embeddings/")  # A workbook's pictures and attached files.


def packed(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def unpacked(text: str, largest: int) -> bytes:
    """Reverse `packed`. Refuse a text that would unpack to more than `largest` bytes."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(text), largest)
    except (ValueError, zlib.error):
        raise bad_request() from None
    if not unpacker.eof:
        raise too_large() if unpacker.unconsumed_tail else bad_request()
    return data


def without_pictures(workbook: bytes) -> bytes:
    """A workbook without its pictures, which would make each correction a large upload."""
    old = zipfile.ZipFile(io.BytesIO(workbook))
    kept = [name for name in old.namelist() if not name.startswith(_NEVER_READ)]
    if len(kept) == len(old.namelist()):
        return workbook
    smaller = io.BytesIO()
    with zipfile.ZipFile(smaller, "w", zipfile.ZIP_DEFLATED) as new:
        try:
            for name in kept:
                new.writestr(name, old.read(name))
        except (zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError):
            return workbook  # A part that we do not read is damaged or locked.
    return smaller.getvalue()
