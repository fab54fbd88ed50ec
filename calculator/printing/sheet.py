"""What is printed, as HTML: for our renderer of PDFs, or for a browser's own printing.

A *sheet* is a match's score sheet, but the class `Sheet` holds any printed page. `rules.rounds` is
None for a match with no scheduled end. A `Result` is a scored match: `next` is None once it is
finished, `to_come` has the numbers of the rounds that are expected and not begun, and `settlement`
has its payments, if there are any.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, Self

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from calculator.printing import typefaces
from calculator.printing.chart import DASHES, SLOT_HEIGHT, chart, name_slots
from calculator.resources import TEMPLATES
from calculator.scoring.calls import possible_call_sums, score_call
from calculator.scoring.match import Match, tidy_names
from calculator.scoring.result import Result
from calculator.scoring.rules import Rules
from calculator.wording import template_globals
from calculator.wording.language import _
from calculator.wording.scores import remark_on

STYLE = Path(__file__).with_name("sheet.css")
PAPERS = ("a4", "letter")
ROUNDS_ON_ONE_PAGE = 8
# Heights on the page are counted in slots. A slot is the room for one name beside the chart.
_SLOTS_ON_A_PAGE = 22  # What is left beside the heading, the totals and the rules.
_SLOTS_OF_A_ROW = 1.8
_SLOTS_OF_A_REMARK = 0.9
_SLOTS_OF_A_PAYMENT = 0.65
_SMALLEST_CHART = 6
_LARGEST_CHART = 14
_CHART_OF_A_LONG_SHEET = 10
_FEWEST_EMPTY_ROWS = 3  # For a match with no scheduled end.
_EXAMPLE_CALL = 4
# Line breaks between tags are removed, as the renderer would spend time on laying out each.
_BETWEEN_TAGS = re.compile(r">\s*\n\s*<")

_NAME_SIZES = (13, 11, 9, 8, 7, 6, 5)  # In tenths of a rem. Each is a class of the stylesheet.


def _size_for(name: str, room: float, largest: int) -> str:
    """The CSS class of the largest size at which no word of a name is wider than `room` rem.

    `largest` limits the size. It is in tenths of a rem, like `_NAME_SIZES`.
    """
    width = typefaces.widest_word(name)
    sizes = (size for size in _NAME_SIZES if size <= largest and width * size <= 10 * room)
    return f"size-{next(sizes, _NAME_SIZES[-1])}"


_templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
    auto_reload=False,
)
_templates.filters.update(template_globals.FILTERS)
_templates.globals.update(
    template_globals.FUNCTIONS,
    chart=chart,
    name_slots=name_slots,
    DASHES=DASHES,
    SLOT_HEIGHT=SLOT_HEIGHT,
    size_for=_size_for,
)


class Content(Protocol):
    """Something to print: a template, the values for it, and whether to fit it on one page."""

    @property
    def template(self) -> str: ...

    @property
    def values(self) -> Mapping[str, object]: ...

    @property
    def one_page(self) -> bool: ...


@dataclass(frozen=True)
class Scored:
    """The sheet of a match, finished or not."""

    result: Result
    is_carried: bool = False  # Whether its money is settled with that of a whole evening.
    template = "printing/match.html"

    @property
    def match(self) -> Match:
        return self.result.match

    @property
    def _empty_rows(self) -> range:
        """The rounds to fill in by pen. With no scheduled end, they take the rest of the page."""
        rows = self.result.to_come
        if self.result.next and self.result.match.rules.rounds is None:
            return range(rows.start, max(rows.start + _FEWEST_EMPTY_ROWS, ROUNDS_ON_ONE_PAGE + 1))
        return rows

    @property
    def values(self) -> Mapping[str, object]:
        return vars(self) | {
            "match": self.result.match,
            "empty_rows": self._empty_rows,
            "chart_slots": self._chart_slots,
        }

    @property
    def _chart_slots(self) -> int:
        """The chart's height: the room that the rounds, remarks and payments leave on the page."""
        if not self.one_page:
            return _CHART_OF_A_LONG_SHEET
        result = self.result
        remarks = sum(bool(remark_on(result, round)) for round in result.rounds)
        rows = len(result.rounds) + len(self._empty_rows)
        # An unfinished match has one more row, for the final totals to be written in.
        if not result.finished:
            rows += 1
        # The payments take a line for each player, and two for their heading.
        payment_lines = len(result.match.players) + 2 if result.settlement else 0
        left = _SLOTS_ON_A_PAGE - _SLOTS_OF_A_ROW * rows
        left -= _SLOTS_OF_A_REMARK * remarks
        left -= _SLOTS_OF_A_PAYMENT * payment_lines
        return max(_SMALLEST_CHART, min(int(left), _LARGEST_CHART))

    @property
    def one_page(self) -> bool:
        return len(self.result.rounds) + len(self._empty_rows) <= ROUNDS_ON_ONE_PAGE


@dataclass(frozen=True)
class Blank:
    """A sheet to fill in by pen, with rows to spare for tie-breaks."""

    match: Match
    names: tuple[str, ...]
    template = "printing/blank.html"

    @classmethod
    def of(cls, names: Sequence[str], rules: Rules) -> Self:
        """A blank sheet with a name for each seat, any of which may be empty."""
        # A match needs every name, so an empty one gets a stand-in that is not shown.
        seated = tidy_names([name.strip() or f"#{seat}" for seat, name in enumerate(names)])
        shown = (tidy if name.strip() else "" for name, tidy in zip(names, seated, strict=True))
        # A match also needs a first dealer, for which seat 0 stands in.
        return cls(Match(seated, 0, rules), tuple(shown))

    @property
    def _rounds(self) -> range:
        return range(1, max(self.match.rules.rounds or 0, ROUNDS_ON_ONE_PAGE) + 1)

    @property
    def values(self) -> Mapping[str, object]:
        """The template's values. `examples` are two sample scores, to show the scoring."""
        calls = self.match.allowed_calls
        call = min(max(_EXAMPLE_CALL, calls[0]), calls[-1])
        rules = self.match.rules
        sums = possible_call_sums(rules, call, len(self.match.players))
        # The sum of a round's calls decides whether it is *low*, and so not played, and whether it
        # is *exact*, so that a trick beyond the call (an overtrick) is a miss.
        exactness = {rules.is_exact([total]) for total in sums if not rules.is_low([total])}
        can_be_exact = True in exactness
        # One example wins two tricks over the call, and the other one under. Where it depends on
        # the others' calls whether overtricks are a miss, the first has none.
        counts = (call if len(exactness) > 1 else call + 2, call - 1)
        examples = [score_call(rules, call, won, exact=can_be_exact) for won in counts]
        return {
            "match": self.match,
            "names": self.names,
            "rounds": self._rounds,
            "examples": examples,
        }

    @property
    def one_page(self) -> bool:
        return len(self._rounds) <= ROUNDS_ON_ONE_PAGE


@dataclass(frozen=True)
class Sheet:
    """All that the renderer needs, in a form that can be sent to another process."""

    html: str
    paper: str = "a4"
    one_page: bool = False
    as_picture: bool = False


def font_notice(match: Match) -> str:
    """What to tell the user if some of their text is in no bundled font; otherwise nothing."""
    typed = "".join((match.title, *match.players, *(round.note for round in match.rounds)))
    missing = typefaces.lacking(typed)
    if not missing:
        return ""
    return _(
        "The PDF has %(characters)s only if the computer that makes it has a font for them.",
        characters=" ".join(missing[:10]),
    )


def _html(content: Content, **frame: object) -> str:
    """Render some content. `frame` has the values for the page around it."""
    frame = {"stylesheet": "", "notice": ""} | frame
    return _templates.get_template(content.template).render({**content.values, **frame})


def for_renderer(content: Content, paper: str = "a4", *, as_picture: bool = False) -> Sheet:
    html = _BETWEEN_TAGS.sub("><", _html(content))
    return Sheet(typefaces.printable(html), paper, content.one_page, as_picture)


def for_browser(content: Content, stylesheet: str, script: str, notice: str) -> str:
    """A page for a browser to print. The notice is shown on the screen and left off the paper."""
    return _html(content, stylesheet=stylesheet, script=script, notice=notice)
