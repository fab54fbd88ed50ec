import gzip

import brotli
import pytest

from calculator.web.phone import assets


@pytest.mark.parametrize(
    ("encoding", "decode"), [("gzip", gzip.decompress), ("br", brotli.decompress)]
)
def test_every_script_and_style_is_sent_compressed_and_is_the_same_inside(phone, encoding, decode):
    release = assets.release()
    names = [name for name in release.files if name.endswith((".js", ".css"))]
    assert {"built/main.js", "base.css", "sheet.css"} <= set(names)
    for name in names:
        answer = phone.client.get(
            f"/static/{release.version}/{name}", headers={"Accept-Encoding": encoding}
        )
        assert decode(answer.data) == release.files[name], name
