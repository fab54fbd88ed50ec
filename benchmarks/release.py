"""Version 2.0, whose pages polled each second, served beside the present program."""

import atexit
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent
_COMMIT, _ITS_SERVER = "e2e2cb9", "waitress==3.0.2"


@cache
def version_2_0() -> Path:
    """A folder from which `python -m calculator` runs it."""
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", "."]
    release = f"git+{ROOT.as_uri()}@{_COMMIT}"
    subprocess.run([*install, release, _ITS_SERVER], cwd=folder.name, check=True)
    return Path(folder.name)
