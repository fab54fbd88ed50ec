"""The preset and the house rules, for starting a match and for changing its rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wtforms import HiddenField, StringField

from calculator.files.decoding import parse_json
from calculator.files.match_file import compact, expect
from calculator.scoring.errors import Refusal, quote
from calculator.scoring.numerals import read_typed
from calculator.scoring.rules import KINDS, PRESETS, STANDARD, Kind, Rules
from calculator.web.common.forms import Form
from calculator.wording.house_rules import WORDS
from calculator.wording.language import _

OWN = "own"
# To players the stake is no house rule: it has a box of its own, and no preset touches it.
HOUSE_RULES = [key for key in KINDS if key != "stake"]
MOST_CHANGED = ["min_call", "rounds", "min_call_sum", "big_call", "miss"]


class RuleBox(StringField):
    def process_formdata(self, valuelist: list[str]) -> None:
        """A rule that is a number or a word has a box and then a tick, which overrides it."""
        if valuelist:
            self.data = valuelist[-1].strip()


def texts(rules: Rules) -> dict[str, str]:
    """Every rule as its box shows it."""
    return {key: "" if value is None else quote(value) for key, value in rules.plain().items()}


def _plain(kind: Kind, text: str) -> object:
    if not text and kind.optional:
        return None
    number = read_typed(text)
    return {quote(word): word for word in kind.words}.get(text, text if number is None else number)


def _unstaked(rules: Rules) -> Rules:
    return replace(rules, stake=None)


class RulesForm(Form):
    """The rules are the chosen preset's, but for the boxes that were changed.

    `shown` names the preset that filled the boxes. With no script that may not be the chosen one.
    """

    preset = StringField()
    shown = HiddenField()
    own = HiddenField()

    words, kinds, house_rules, most_changed = WORDS, KINDS, HOUSE_RULES, MOST_CHANGED

    def __init__(self, own: Rules, **data: Any) -> None:
        """`own` is offered beside the presets: the last rules used, or the match's present ones."""
        name = next((name for name, rules in PRESETS.items() if rules == _unstaked(own)), OWN)
        start = {"preset": name, "shown": name, "own": compact(own.plain())}
        source = {"formdata": data.pop("formdata")} if "formdata" in data else {}
        super().__init__(data=texts(own) | start | data, **source)

    @property
    def _own(self) -> Rules:
        return STANDARD.but(expect(dict, "rules", parse_json(self.own.data or "{}")))

    @property
    def other_rules(self) -> list[str]:
        """A tournament sets `qualify` for its tables. Nobody goes through from any other match."""
        rest = (key for key in HOUSE_RULES if key not in MOST_CHANGED)
        return [key for key in rest if key != "qualify" or self._own.qualify or self[key].data]

    @property
    def offered(self) -> Mapping[str, Rules]:
        own = _unstaked(self._own)
        return PRESETS if own in PRESETS.values() else {OWN: own, **PRESETS}

    @property
    def offered_texts(self) -> dict[str, dict[str, str]]:
        each = {name: texts(rules) for name, rules in self.offered.items()}
        return {name: {key: boxes[key] for key in HOUSE_RULES} for name, boxes in each.items()}

    @property
    def changed(self) -> list[str]:
        shown = texts(self.offered.get(self.shown.data or "", STANDARD))
        return [key for key in HOUSE_RULES if self[key].raw_data and self[key].data != shown[key]]

    def refuse(self, refusal: Refusal, *, with_round: bool = True) -> None:
        """A file's key, such as min_call, means nothing here: the box has a label."""
        if refusal.field and refusal.field in KINDS:
            refusal.figures["rule"] = f"“{_(WORDS[refusal.field].label)}”"
            refusal.places.clear()
        super().refuse(refusal, with_round=with_round)

    def rules(self) -> Rules | None:
        """None if a box is wrong: then every such box has its message."""
        rules = replace(self.offered.get(self.preset.data or "", STANDARD), stake=self._own.stake)
        for key in self.changed + ["stake"] * bool(self["stake"].raw_data):
            try:
                rules = rules.but({key: _plain(KINDS[key], self[key].data)})
            except Refusal as refusal:
                self.refuse(refusal)
        return rules if self.status == 200 else None


for _key in KINDS:
    setattr(RulesForm, _key, RuleBox())
