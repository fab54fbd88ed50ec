import json

import pytest

from calculator.files.decoding import decode
from tests.helpers import WORKED

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Søren", "José Müller", "“Zoë”"]
OTHERS = ["₹100", "आशा", "চন্দ্রা", "محمد علی", "ශ්‍රියානි", "லட்சுமி", "Маша", "🂡♠️😀😀😀"]
SAVED = [(name, encoding) for name in WESTERN + OTHERS for encoding in UNICODE]
SAVED += [(name, "cp1252") for name in WESTERN]


@pytest.mark.parametrize(("name", "encoding"), SAVED)
def test_a_name_is_read_as_it_was_written(name, encoding):
    for text in (
        f"Round,{name},B,C,D\r\n1,4,3,2.1,3\r\n",
        json.dumps({"note": name, "base_revision": 1}, ensure_ascii=False),
        json.dumps(WORKED | {"title": name}, ensure_ascii=False),
    ):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("names", "encoding"), [("Маша,Иван,Ольга,Пётр", "cp1251"), ("محمد,علي,احمد,زينب", "cp1256")]
)
def test_the_cyrillic_and_arabic_code_pages_are_read(names, encoding):
    text = f"Round,{names}\r\n1,4,3,2.1,3\r\n"
    assert decode(text.encode(encoding)) == text
