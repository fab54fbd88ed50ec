"""The leaderboard. It is derived from the matches every time, so a correction corrects it.

A player is known by the *key* of their name, which is what its spellings have in common.

A `Performance` is one player's part in one match, and a match's *result* here is the list of them
by seat. A `Player` is one player's record over all the matches. A *scorebook* is a collection of
matches.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import permutations

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from calculator.club.performances import Performance
from calculator.club.players import Meetings, Player
from calculator.scoring.errors import N_, Refusal, quote
from calculator.scoring.text import is_unnamed, name_key

# How much a result varies at equal skill: three times openskill's default, as cards are dealt at
# random. With the default, a guest who wins twice passes the best of a season.
_LUCK = 12.5


_LAST = Decimal("-Infinity")
# What the board can be sorted by. More is better. `calls.percent` is the share of calls that were
# made. It is None if no call was played, and -1 sorts such a player last.
COLUMNS: Mapping[str, Callable[[Player], int | Decimal]] = {
    "rating": lambda player: player.rating,
    "matches": lambda player: player.matches,
    "wins": lambda player: player.wins,
    "rank": lambda player: -player.average_rank,
    "score": lambda player: _LAST if player.average_score is None else player.average_score,
    "calls": lambda player: -1 if player.calls.percent is None else player.calls.percent,
}
BY_NAME = "name"


@dataclass(frozen=True)
class Leaderboard:
    """The players of some matches, by key, with their records and ratings.

    `matches` is how many matches were counted. Only those who have played `least` matches or more
    get a place. The others still count as opponents. `sort` is a key of `COLUMNS`, or `BY_NAME`.
    """

    matches: int
    players: Mapping[str, Player]
    sort: str = "rating"
    least: int = 1
    damaged: int = 0  # Matches that should count, and could not be read.

    @cached_property
    def places(self) -> list[tuple[int, Player]]:
        """The rows of the board: each listed player, with their place.

        Equal values share a place. When the board is sorted by name, the places are by rating.
        """
        merit = COLUMNS.get(self.sort, COLUMNS["rating"])
        listed = [player for player in self.players.values() if player.matches >= self.least]
        listed.sort(key=lambda player: (-merit(player), -player.rating, -player.wins, player.key))
        place_by_merit: dict[object, int] = {}
        places = []
        for position, player in enumerate(listed, 1):
            place = place_by_merit.setdefault(merit(player), position)
            places.append((place, player))
        if self.sort == BY_NAME:
            places.sort(key=lambda row: row[1].key)
        return places

    def player(self, name: str) -> Player:
        found = self.players.get(name_key(name))
        if found is None:
            problem = N_("“%(name)s” has no finished match in this club.")
            raise Refusal("unknown_player", problem, name=quote(name))
        return found

    def opponents(self, player: Player) -> list[tuple[Player, Meetings]]:
        """Everyone whom a player has met, and the record against each. The most met come first."""
        met = sorted(player.against.items(), key=lambda item: (-item[1].matches, item[0]))
        return [(self.players[key], meetings) for key, meetings in met]

    def strangers(self, player: Player) -> list[Player]:
        """The players who never sat at a table with this one, and so might be the same person."""
        keys = self.players.keys() - {player.key, *player.against}
        return [self.players[key] for key in sorted(keys)]


def _names(result: Sequence[Performance], merged: Mapping[str, str]) -> dict[str, str]:
    """Each seat's name by its key, in seat order, with misspelt names replaced as `merged` says.

    Two names at one table always stay two people.
    """
    written = {name_key(performance["name"]): performance["name"] for performance in result}
    if written.keys().isdisjoint(merged):
        return written
    meant_keys = [name_key(merged.get(key, key)) for key in written]
    names = {}
    for meant_key, (key, name) in zip(meant_keys, written.items(), strict=True):
        if meant_keys.count(meant_key) == 1:
            names[meant_key] = merged.get(key, name)
        else:
            names[key] = name
    return names


def leaderboard(results: Iterable[Sequence[Performance]], merged: Mapping[str, str]) -> Leaderboard:
    """Work out the leaderboard from the `results` of some matches, which come oldest first.

    `merged` maps a misspelt name's key to the name that it stands for.
    """
    # openskill's usual model, Plackett-Luce, rates two who share a win below the third player.
    model = BradleyTerryFull(beta=_LUCK)
    count = 0
    players: dict[str, Player] = {}
    # openskill rates teams, so each player is a team of one.
    skills: dict[str, list[BradleyTerryFullRating]] = {}
    for result in results:
        count += 1
        names = _names(result, merged)
        known = [key for key in names if not is_unnamed(key)]
        for key in known - players.keys():
            players[key] = Player(key)
            skills[key] = [model.rating()]
        ranks = {key: performance["rank"] for key, performance in zip(names, result, strict=True)}
        # An unnamed seat, such as "Player 1", starts from a new rating each time.
        table = [skills.get(key) or [model.rating()] for key in names]
        rated = model.rate(table, ranks=list(ranks.values()))
        for key, performance, skill in zip(names, result, rated, strict=True):
            if key in known:
                skills[key] = skill
                # The rating is openskill's cautious estimate of the skill, in tenths.
                players[key].add(performance, names[key], round(10 * skill[0].ordinal()))
        for key, other in permutations(known, 2):
            players[key].against[other].add(ranks[key], ranks[other])
    return Leaderboard(count, players)
