"""Use an installed copy as a new user would: serve the pages, load the example, and print it."""

import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from urllib.parse import urlencode


def use(home: str) -> None:
    browser = urllib.request.build_opener(
        urllib.request.HTTPCookieProcessor(), urllib.request.ProxyHandler({})
    )
    token = re.findall(r'name="csrf_token" value="(.+?)"', browser.open(home).read().decode())[0]
    match = browser.open(f"{home}/example", urlencode({"csrf_token": token}).encode())
    page = match.read().decode()
    assert "Asha wins with 13.2." in page
    assets = re.findall(r'"(/static/.+?)"', page)
    assert assets
    assert all(browser.open(home + asset).read() for asset in assets)
    assert browser.open(f"{match.url}/sheet.pdf").read().startswith(b"%PDF")
    assert browser.open(f"{match.url}/sheet.png").read().startswith(b"\x89PNG")
    hand = [f"{rank}S" for rank in (*range(2, 11), *"JQKA")]
    view = {"seat": 0, "dealer": 3, "hand": hand, "calls": [None] * 4}
    hint = browser.open(
        f"{home}/api/v1/bot-move", json.dumps({"view": view, "hint": True}).encode()
    )
    assert json.load(hint)["move"] == 13
    assert "नियम" in browser.open(f"{home}/language/ne").read().decode()


def main() -> None:
    command = [
        str(Path(sys.executable).with_name("callbreak")),
        "serve",
        "--port=0",
        "--no-browser",
    ]
    with tempfile.TemporaryDirectory() as folder:
        environment = {k: v for k, v in os.environ.items() if not k.startswith("CALLBREAK_")}
        environment["CALLBREAK_DATA_DIR"] = folder
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                use(re.findall(r"(http://\S+)/", server.stdout.readline())[0])
            finally:
                server.terminate()
        subprocess.run([command[0], "site", "-o", "site"], cwd=folder, check=True)
        (texts,) = Path(folder).glob("site/static/*/texts-ne.json")
        assert "नियम" in texts.read_text("utf-8")
        assert list(Path(folder).glob("site/static/*/icon-512.png"))
    print("It serves the pages, prints the example, gives a hint and writes the static site.")


if __name__ == "__main__":
    main()
