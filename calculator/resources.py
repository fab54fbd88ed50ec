"""Where the top-level folders are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
MIGRATIONS = _ROOT / "migrations"
SAMPLE_MATCHES = _ROOT / "sample_matches"
TRANSLATIONS = PACKAGE / "translations"
