"""The page for a TV, which a club, a tournament and a league share."""

from flask import render_template

from calculator.web.common.links import shareable_base


def tv_page(name: str, screen: str, watch_path: str, start: dict[str, str]) -> str:
    """Render the page. `watch_path` goes into its QR code, and `start` to its script."""
    base = shareable_base()
    link = base + watch_path if base else ""
    return render_template("common/tv.html", name=name, screen=screen, link=link, start=start)
