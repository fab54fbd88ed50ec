"""The score sheet as HTML, ready for the renderer or for a browser's own printing."""

from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from calculator.game.match import Match
from calculator.game.result import Result
from calculator.printing import typefaces
from calculator.printing.chart import DASHES, chart
from calculator.resources import TEMPLATES
from calculator.wording import vocabulary
from calculator.wording.language import _, ngettext

STYLE = Path(__file__).with_name("sheet.css")
PAPERS = ("a4", "letter")
ROUNDS_ON_ONE_PAGE = 8

_templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
    auto_reload=False,
)
_templates.filters.update(vocabulary.FILTERS)
_templates.globals.update(vocabulary.FUNCTIONS, _=_, ngettext=ngettext, chart=chart, DASHES=DASHES)


@dataclass(frozen=True)
class Sheet:
    html: str
    paper: str
    one_page: bool


def font_notice(match: Match) -> str:
    """What to tell the user if some of their text cannot be printed; otherwise nothing."""
    texts = (match.title, *match.players, *(round.note for round in match.rounds))
    if not (missing := typefaces.lacking("".join(texts))):
        return ""
    return _(
        "The sheet's fonts lack %(characters)s, so it prints %(mark)s there.",
        characters=" ".join(missing[:10]),
        mark=typefaces.STAND_IN,
    )


def _empty_rows(result: Result) -> range:
    """Room to finish by pen. With no scheduled end, that is the rest of the page."""
    rows = result.to_come
    if rows.start and result.match.rules.rounds is None:
        return range(rows.start, max(rows.start + 3, ROUNDS_ON_ONE_PAGE + 1))
    return rows


def sheet_html(result: Result, *, stylesheet: str = "", notice: str = "") -> str:
    """With a `stylesheet` address and a `notice`, it is a page for the browser to print."""
    return _templates.get_template("sheet/match.html").render(
        result=result,
        match=result.match,
        empty_rows=_empty_rows(result),
        lacks_characters=not stylesheet and bool(font_notice(result.match)),
        stylesheet=stylesheet,
        notice=notice,
    )


def match_sheet(result: Result, paper: str = "a4") -> Sheet:
    rows = len(result.rounds) + len(_empty_rows(result))
    return Sheet(typefaces.printable(sheet_html(result)), paper, rows <= ROUNDS_ON_ONE_PAGE)
