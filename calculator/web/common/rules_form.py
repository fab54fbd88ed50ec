"""The part of a form that chooses the rules: a preset, a box for each house rule, and a stake.

A house rule is one option of the scoring, and a preset is a named set of them. The stake is the
money that is played for. A box is a field of the form.

`KINDS` has each rule's `Kind`, which says what `words` and numbers the rule allows. `Rules.plain`
gives the rules as a match file writes them, and `Rules.but` makes a copy with some changed. `quote`
writes a value as text.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wtforms import HiddenField, StringField

from calculator.files.decoding import parse_json
from calculator.files.match_file import compact, expect
from calculator.scoring.errors import Refusal, quote
from calculator.scoring.numerals import read_typed, split_amount
from calculator.scoring.rules import KINDS, PRESETS, STANDARD, Kind, Rules
from calculator.web.common.forms import Form
from calculator.wording.house_rules import WORDS
from calculator.wording.language import _

OWN = "own"  # The name under which rules that are no preset's are offered beside the presets.
# To players these two are no house rules: they have boxes of their own, and no preset touches them.
_MONEY = ("stake", "currency")
HOUSE_RULES = [key for key in KINDS if key not in _MONEY]
CURRENCIES = ["Rs", "रु", "₹", "৳", "$", "£", "€"]  # These are offered. Any other can be typed.
# These house rules are shown first. The rest are under "More rules".
MOST_CHANGED = ["min_call", "rounds", "min_call_sum", "big_call", "miss"]


class RuleBox(StringField):
    """The field of one rule."""

    def process_formdata(self, valuelist: list[str]) -> None:
        """Take the last value that was sent.

        A rule that may be a number or a word has a box and then a tick. The tick overrides the box.
        """
        if valuelist:
            self.data = valuelist[-1].strip()


def texts(rules: Rules) -> dict[str, str]:
    """Return every rule as the text that its box shows."""
    return {key: "" if value is None else quote(value) for key, value in rules.plain().items()}


def _plain(kind: Kind, text: str) -> object:
    """Turn the text in a rule's box into its value in a match file. It is checked later."""
    if not text and kind.optional:
        return None
    if kind.longest_text:
        return text
    for word in kind.words:
        if quote(word) == text:
            return word
    number = read_typed(text)
    return text if number is None else number


def _unstaked(rules: Rules) -> Rules:
    return replace(rules, stake=None, currency=None)


class RulesForm(Form):
    """A form that chooses rules. They are the chosen preset's, but for boxes that were changed.

    The field of each rule is added at the end of this module.
    """

    preset = StringField()
    # The preset that filled the boxes. With no script, choosing another does not fill them again.
    shown = HiddenField()
    own = HiddenField()  # The rules that the form was opened with, as JSON.

    # These are for `templates/common/rules.html`.
    words = WORDS
    kinds = KINDS
    house_rules = HOUSE_RULES
    most_changed = MOST_CHANGED
    currencies = CURRENCIES

    def __init__(self, own: Rules, **data: Any) -> None:
        """Open the form with the rules `own`, such as the last that were used.

        If they are no preset's, they are offered beside the presets. `data` fills other fields.
        """
        name = next((name for name, rules in PRESETS.items() if rules == _unstaked(own)), OWN)
        start = {"preset": name, "shown": name, "own": compact(own.plain())}
        source = {"formdata": data.pop("formdata")} if "formdata" in data else {}
        super().__init__(data=texts(own) | start | data, **source)

    @property
    def _own(self) -> Rules:
        return STANDARD.but(expect(dict, "rules", parse_json(self.own.data or "{}")))

    @property
    def other_rules(self) -> list[str]:
        """The rules under "More rules".

        `qualify` is how many players go through to a tournament's next stage. It is left out unless
        it is set already, as nobody goes through from any other match.
        """
        rest = (key for key in HOUSE_RULES if key not in MOST_CHANGED)
        return [key for key in rest if key != "qualify" or self._own.qualify or self[key].data]

    @property
    def offered(self) -> Mapping[str, Rules]:
        """The sets of rules to choose from, by name."""
        own = _unstaked(self._own)
        return PRESETS if own in PRESETS.values() else {OWN: own, **PRESETS}

    @property
    def offered_texts(self) -> dict[str, dict[str, str]]:
        """What each choice puts in the boxes, for the script that fills them in."""
        each = {name: texts(rules) for name, rules in self.offered.items()}
        return {name: {key: boxes[key] for key in HOUSE_RULES} for name, boxes in each.items()}

    @property
    def changed(self) -> list[str]:
        """The house rules whose boxes were sent with something other than they were filled with."""
        shown = texts(self.offered.get(self.shown.data or "", STANDARD))
        return [key for key in HOUSE_RULES if self[key].raw_data and self[key].data != shown[key]]

    @property
    def stake_shown(self) -> str:
        """The stake as it was typed, with its currency, such as "Rs 500"."""
        number, typed_currency = split_amount(self["stake"].data or "")
        return f"{typed_currency or self['currency'].data or ''} {number}".strip()

    def refuse(self, refusal: Refusal, *, with_round: bool = True) -> None:
        """Show a refusal, naming a rule by its label and not by its key, such as min_call."""
        if refusal.field and refusal.field in KINDS:
            # `figures` are the values that fill the message, and `places` are prefixes that say
            # where in a file the fault is.
            refusal.figures["rule"] = f"“{_(WORDS[refusal.field].label)}”"
            refusal.places.clear()
        super().refuse(refusal, with_round=with_round)

    def rules(self) -> Rules | None:
        """Return the chosen rules. If any box is wrong, mark each such box and return None."""
        chosen = self.offered.get(self.preset.data or "", STANDARD)
        rules = replace(chosen, stake=self._own.stake, currency=self._own.currency)
        sent = [*self.changed, *(key for key in _MONEY if self[key].raw_data)]
        typed = {key: self[key].data for key in sent}
        if "stake" in typed:
            typed["stake"], currency = split_amount(typed["stake"])
            if currency and len(currency) <= KINDS["currency"].longest_text:
                typed["currency"] = currency
        for key, text in typed.items():
            try:
                rules = rules.but({key: _plain(KINDS[key], text)})
            except Refusal as refusal:
                self.refuse(refusal)
        # `refuse` changes the status, so 200 means that no box was wrong.
        return rules if self.status == 200 else None


for _key in KINDS:
    setattr(RulesForm, _key, RuleBox())
