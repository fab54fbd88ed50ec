"""What the game page shows at one moment. A scene is made of the player's view, and so holds no
card that they may not see."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from calculator.cards.deck import TRICKS, Cards
from calculator.cards.game import PLAYER, Game
from calculator.cards.view import Trick, View
from calculator.storage.games import StoredGame
from calculator.wording.cards import spoken
from calculator.wording.language import _


@dataclass(frozen=True)
class Scene:
    """One that `is_passing` is shown for a moment, while the bots' moves appear one by one."""

    view: View
    names: tuple[str, ...]
    is_passing: bool = False

    @property
    def dealt(self) -> Cards:
        """A card that is played leaves its place empty, so that no other moves under a thumb."""
        return self.view.hand | self.view.table.spent[PLAYER]

    @property
    def shows_a_whole_trick(self) -> bool:
        table = self.view.table
        return self.is_passing and bool(table.played) and not table.trick.cards

    @property
    def _tricks(self) -> tuple[Trick, ...]:
        return self.view.table.tricks[: -1 if self.shows_a_whole_trick else None]

    @property
    def trick(self) -> Trick:
        return self._tricks[-1]

    @property
    def last_trick(self) -> Trick | None:
        return self._tricks[-2] if len(self._tricks) > 1 else None

    @property
    def turn(self) -> int | None:
        return None if self.shows_a_whole_trick else self.view.table.turn

    @property
    def calls(self) -> list[int]:
        return self.view.rules.playable_calls(TRICKS)

    def name(self, seat: int) -> str:
        return _("You") if seat == PLAYER else self.names[seat]

    def takes(self, trick: Trick) -> str:
        if trick.taker == PLAYER:
            return _("You take the trick.")
        return _("%(name)s takes the trick.", name=self.names[trick.taker])

    @property
    def news(self) -> str:
        """The move that led here, for a screen reader."""
        table = self.view.table
        if not table.played:
            callers = [seat for seat in table.calling_order if table.calls[seat] is not None]
            return " ".join(
                _("%(name)s: call %(call)s.", name=self.name(seat), call=table.calls[seat])
                for seat in callers[-1:]
            )
        *_earlier, (seat, card, _before) = self.trick.plays()
        said = f"{self.name(seat)}: {spoken(card)}."
        return f"{said} {self.takes(self.trick)}" if self.trick.is_whole else said


def resting(held: StoredGame) -> Scene | None:
    """None between two deals, and once the match is finished."""
    if not held.waits_for_a_move:
        return None
    return Scene(held.game.view(PLAYER, held.sheet), held.result.match.players)


def passing(before: StoredGame, first: int, after: Game) -> Iterator[Scene]:
    """A scene for each length of the deal's moves, from `first` on."""
    for moves in range(first, len(after.deal.moves) + 1):
        then = replace(after, deals=(after.deal.up_to(moves),))
        yield Scene(then.view(PLAYER, before.sheet), before.result.match.players, is_passing=True)
