"""The app factory, which puts the Flask app together from its areas."""

from collections.abc import Callable
from datetime import timedelta

from flask import Flask
from flask_wtf import CSRFProtect
from werkzeug.routing import IntegerConverter

from calculator.files.limits import LARGEST_FILE, MEGABYTE
from calculator.printing import renderer
from calculator.printing.sheet import Sheet
from calculator.resources import TEMPLATES
from calculator.settings import Settings
from calculator.storage.database.connections import Database
from calculator.web.api import bots as api_bots
from calculator.web.api import events as api_events
from calculator.web.api import rooms as api_rooms
from calculator.web.api import streams
from calculator.web.api import views as api
from calculator.web.club import keeping, members, players
from calculator.web.club import tv as club_tv
from calculator.web.club import views as club
from calculator.web.common import errors, lanes, languages, responses, templating
from calculator.web.common.cookie import CookieSessions
from calculator.web.common.services import Services
from calculator.web.events import evenings, organising, people, season, starting
from calculator.web.events import tv as event_tv
from calculator.web.events import views as events
from calculator.web.grid import views as grid
from calculator.web.home import opening
from calculator.web.home import views as home
from calculator.web.match import actions, live, printing, rounds
from calculator.web.match import views as match
from calculator.web.phone import assets
from calculator.web.phone import views as phone
from calculator.web.play import rooms
from calculator.web.play import views as play
from calculator.web.transfer import views as transfer
from calculator.work.backups import DailyBackups
from calculator.work.jobs import AtOnce, Runner
from calculator.work.sheets import Sheets

_VIEWS = (
    home,
    opening,
    match,
    rounds,
    actions,
    live,
    printing,
    grid,
    transfer,
    club,
    keeping,
    members,
    players,
    club_tv,
    starting,
    events,
    organising,
    people,
    season,
    event_tv,
    evenings,
    play,
    rooms,
    phone,
    api,
    api_events,
    api_bots,
    api_rooms,
    streams,
)


class _ShortNumber(IntegerConverter):
    """A number in an address, of nine digits at most, as `int` fails on thousands of digits."""

    regex = r"\d{1,9}"


def create_app(
    settings: Settings,
    database: Database,
    render: Callable[[Sheet], bytes] = renderer.render,
    *,
    runner: Runner | None = None,
) -> Flask:
    """Make the app. `render` turns a sheet, which is HTML to print, into a PDF or a picture.

    `runner` does the heavy work, such as printing and importing. Without one, that is done in the
    thread of the request.
    """
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.config.update(
        SECRET_KEY=settings.secret(),
        MAX_CONTENT_LENGTH=LARGEST_FILE + MEGABYTE,  # The largest file, and the form around it.
        MAX_FORM_MEMORY_SIZE=LARGEST_FILE,  # A previewed import comes back in one field.
        MAX_FORM_PARTS=5000,  # That preview has a box for each row, column and name that it shows.
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),  # As long as browsers allow.
        SESSION_COOKIE_NAME="callbreak",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,  # A match outlasts the default hour.
        WTF_CSRF_SSL_STRICT=False,  # Some browsers send no Referer. The token is enough.
        WTF_I18N_ENABLED=False,  # WTForms lacks our languages, so all messages are our own.
    )
    runner = runner or AtOnce(database)
    sheets = Sheets(runner, render)
    backups = DailyBackups(settings.backup_dir, database, runner)
    app.extensions["callbreak"] = Services(settings, database, runner, sheets, backups)
    app.json = responses.Json(app)
    app.url_map.converters["int"] = _ShortNumber
    app.url_map.merge_slashes = False
    app.session_interface = CookieSessions()
    for part in (templating, assets, errors, languages, responses, lanes):
        part.install(app)
    protection = CSRFProtect(app)
    # These need no CSRF token. The API reads no cookie, and the others accept nothing but JSON.
    for views in (live, phone, evenings, play, rooms, api, api_events, api_bots, api_rooms):
        protection.exempt(views.pages)
    for views in _VIEWS:
        app.register_blueprint(views.pages)
    return app
