"""The forms that start a game and make a move in it."""

from collections.abc import Mapping
from dataclasses import replace

from wtforms import StringField

from calculator.cards.deck import SEATS, card_named
from calculator.cards.game import PLAYER, Game
from calculator.cards.tricks import PLAY_RULES, PlayRules
from calculator.files.cards import read_level
from calculator.game.errors import N_, Refusal, quote
from calculator.game.match import Match
from calculator.game.rules import STANDARD
from calculator.game.text import name_key
from calculator.storage.games import StoredGame
from calculator.storage.schema import new_key
from calculator.web.common.errors import bad_request
from calculator.web.common.forms import Form, whole
from calculator.web.common.rules_form import RulesForm
from calculator.wording.cards import LEVEL_WORDS, why
from calculator.wording.language import _

# Birds, so that nobody takes them for people. The fourth is for a player who has such a name.
_BOTS = (N_("Myna"), N_("Koel"), N_("Bulbul"), N_("Shikra"))


def play_rule_texts(rules: PlayRules) -> dict[str, str]:
    return {key: quote(value) for key, value in rules.plain().items()}


def play_rules_from(texts: Mapping[str, str]) -> PlayRules:
    """Those that are not named are the standard ones."""
    words = {quote(word): word for kind in PLAY_RULES.values() for word in kind.words}
    return PlayRules.of(
        {key: words.get(texts[key].lower(), texts[key]) for key in PLAY_RULES if key in texts}
    )


class StartForm(RulesForm):
    """Whatever is not sent is as in the `last` game, so that one button can deal."""

    name = StringField()
    level = StringField()
    must_beat = StringField()
    trumping = StringField()
    redeal = StringField()

    def __init__(self, last: StoredGame | None) -> None:
        match = last.result.match if last else None
        super().__init__(
            replace(match.rules, stake=None) if match else STANDARD,
            name=match.players[PLAYER] if match else "",
            level=last.game.level if last else "easy",
            **play_rule_texts(last.game.play_rules if last else PlayRules()),
        )

    def refuse(self, refusal: Refusal, *, with_round: bool = True) -> None:
        refusal.field = "name" if refusal.field == "players" else refusal.field
        super().refuse(refusal, with_round=with_round)

    def game(self) -> tuple[Match, Game] | None:
        if (rules := self.rules()) is None:
            return None
        try:
            level, name = read_level(self.level.data), (self.name.data or "").strip() or _("Player")
            bots = [_(bot) for bot in _BOTS if name_key(_(bot)) != name_key(name)]
            title = _("Practice: %(level)s", level=_(LEVEL_WORDS[level][0]))
            players = (name, *bots[: SEATS - 1])
            match = Match(players, SEATS - 1, rules, title=title, played_on=self.day, practice=True)
            return match, Game(new_key(), level, play_rules_from(self.data))
        except Refusal as refusal:
            self.refuse(refusal)
            return None


class MoveForm(Form):
    call = StringField()
    card = StringField()
    do = StringField()

    def applied(self, held: StoredGame) -> Game:
        """Before the bots have answered."""
        game, sheet = held.game, held.sheet
        if held.result.finished:
            raise Refusal("finished", N_("The match is finished."))
        if self.do.data == "deal":
            return game.dealt_again(sheet)
        if self.do.data == "undo":
            return game.taken_back()
        if (call := whole(self.call.data)) is not None:
            return game.called(call, sheet)
        if not self.card.data:
            raise bad_request()
        try:
            return game.played(card_named(self.card.data, "card"), sheet)
        except Refusal as refusal:
            if refusal.code == "illegal_card":
                refusal.within("%(message)s %(place)s", why(game.view(PLAYER, sheet).ruling))
            raise
