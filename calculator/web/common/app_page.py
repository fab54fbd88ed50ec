"""Answering a request for a page that only the phone's app draws.

The server sends a nearly empty page, which loads the app. Where the app cannot run, the page says
that it needs scripts. `frontend/src/browser/routes.ts` lists the app's pages.
"""

from typing import Literal

from flask import render_template

from calculator.storage.matches.matches import StoredMatch

Folder = Literal["evening", "grid", "menu", "play", "play/rooms"]  # Under `frontend/src/pages/`.

# The app would fetch these by itself. Naming them in the page saves a round trip.
_STYLESHEETS = {"evening": "club.css", "grid": "grid.css"}


def app_page(
    folder: Folder,
    title: str,
    *,
    start: dict[str, object] | None = None,
    stored: StoredMatch | None = None,
) -> str:
    """Render the page on which the app's scripts in `folder` will draw.

    `start` is data for the app, so that it need not ask for it. `stored` is the match that the
    page leads back to. Without one, it leads to Home.
    """
    return render_template(
        "common/app_page.html",
        entry=f"{folder}/pages",
        script="rooms" if folder == "play/rooms" else None,  # The app's router does not know these.
        title=title,
        stylesheet=_STYLESHEETS.get(folder),
        # The reference is a JSON file of rules and translations, which the page then preloads.
        needs_reference=folder != "play",
        start=start or {},
        stored=stored,
    )
