"""Whole seasons, written in each layout that clubs use, and read back."""

import json
import random
from datetime import date, timedelta
from decimal import Decimal

import pytest

from calculator.importing.reading import read_matches
from calculator.scoring.result import score
from tests.helpers import workbook
from tests.importing.test_spreadsheets import as_number, score_of, text

MEMBERS = ["Asha", "Bikash", "Chandra", "Deepa", "Gita", "Hari", "सीता", "Ram K", "Indra", "Jaya"]


class Played:
    def __init__(self, chance, day, among):
        self.day, self.names, self.rounds = day, chance.sample(among, 4), []
        while len(self.rounds) < 5:
            takers = chance.choices(range(4), k=13)
            won = [takers.count(seat) for seat in range(4)]
            self.rounds.append([(max(2, w + chance.choice([-1, -1, 0, 1])), w) for w in won])
        self.scores = [[score_of(*pair) for pair in round] for round in self.rounds]
        self.totals = [sum(map(Decimal, column)) for column in zip(*self.scores, strict=True)]
        self.numbered = list(enumerate(self.scores, 1))

    def paper(self, numbered=True):
        rows = [[n if numbered else "", *scores] for n, scores in self.numbered]
        return [["Round", *self.names], *rows, ["Total", *self.totals]]

    def long(self):
        return [
            [n, name, *pair]
            for n, round in enumerate(self.rounds, 1)
            for name, pair in zip(self.names, round, strict=True)
        ]

    def across(self):
        columns = zip(self.names, zip(*self.scores, strict=True), self.totals, strict=True)
        return [[name, *scores, total] for name, scores, total in columns]


def season(seed, *, one_table=False):
    """Some nights have two tables, or a second match. The first day shows the order of dates."""
    chance, matches = random.Random(seed), []
    for week in range(chance.randint(2, 7)):
        day = date(2026, 1, 17) + timedelta(weeks=week)
        for _table in range(chance.choice([1, 1, 2, 3])):
            matches.append(Played(chance, day, MEMBERS))
            if one_table:
                matches[-1].names = MEMBERS[:4]
    # With no round numbers, the rows after a tie are its tie-break.
    return [m for m in matches if not one_table or m.totals.count(max(m.totals)) == 1]


def by_member(match, cells, width):
    seats = {name: seat for seat, name in enumerate(match.names)}
    return [x for name in MEMBERS for x in (cells[seats[name]] if name in seats else [""] * width)]


def nights(matches):
    """Each match, and whether it is the first of its night."""
    return [(m, not n or matches[n - 1].day != m.day) for n, m in enumerate(matches)]


LONG = ["Date", "Round", "Player", "Call", "Won"]
ACROSS = ["Player", 1, 2, 3, 4, 5, "Total"]
LAYOUTS = {
    "a date above each": lambda s, d: [r for m in s for r in ([f"Date: {d(m)}"], *m.paper(), [])],
    "no empty rows": lambda s, d: [r for m in s for r in ([d(m)], *m.paper())],
    "a date below each": lambda s, d: [r for m in s for r in (*m.paper(), ["Date", d(m)], [])],
    "below, no empty rows": lambda s, d: [r for m in s for r in (*m.paper(), ["Date", d(m)])],
    "a date above each night": lambda s, d: [
        r for m, is_first in nights(s) for r in ([d(m)] * is_first, *m.paper(), [])
    ],
    "a date in each title": lambda s, d: [
        r for n, m in enumerate(s, 1) for r in ([f"Match {n} ({d(m)})"], *m.paper())
    ],
    "one header": lambda s, d: [
        s[0].paper()[0],
        *(r for m in s for r in ([d(m)], *m.paper()[1:], [])),
    ],
    "one header, no numbers": lambda s, d: [
        ["Date", *s[0].names],
        *(r for m in s for r in (*([d(m), *x] for x in m.scores), ["Total", *m.totals])),
    ],
    "long": lambda s, d: [LONG, *([d(m), *row] for m in s for row in m.long())],
    "long, merged cells": lambda s, d: [
        LONG,
        *(
            ["" if n else d(m), "" if n % 4 else row[0], *row[1:]]
            for m in s
            for n, row in enumerate(m.long())
        ),
    ],
    "long, by player": lambda s, d: [
        LONG,
        *([d(m), *r] for m in s for r in sorted(m.long(), key=lambda r: m.names.index(r[1]))),
    ],
    "long, scores alone": lambda s, d: [
        [*LONG[:3], "Score"],
        *([d(m), *row[:2], score_of(*row[2:])] for m in s for row in m.long()),
    ],
    "tables in turn": lambda s, d: [
        ["Table", *LONG],
        *sorted(
            ([n, d(m), *row] for n, m in enumerate(s, 1) for row in m.long()),
            key=lambda row: (s[row[0] - 1].day, row[2]),
        ),
    ],
    "a column a member": lambda s, d: [
        ["Date", "Round", *MEMBERS],
        *([d(m), n, *by_member(m, [[x] for x in r], 1)] for m in s for n, r in m.numbered),
    ],
    "two columns a member": lambda s, d: [
        ["Date", "Round", *(f"{name} {word}" for name in MEMBERS for word in ("call", "won"))],
        *([d(m), n, *by_member(m, r, 2)] for m in s for n, r in enumerate(m.rounds, 1)),
    ],
    "across": lambda s, d: [r for m in s for r in ([d(m)], ACROSS, *m.across(), [])],
    "across, the date in the corner": lambda s, d: [
        r for m in s for r in ([d(m), *ACROSS[1:]], *m.across())
    ],
    "across, one header": lambda s, d: [
        ["Date", "Match", *ACROSS],
        *([d(m), n, *row] for n, m in enumerate(s, 1) for row in m.across()),
    ],
}
SPELLINGS = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%d %B %Y"]


def as_read(data):
    readings = list(read_matches(data))
    assert [slip for reading in readings for slip in reading.slips] == []
    return [
        (r.match.played_on, dict(zip(r.match.players, score(r.match).totals, strict=True)))
        for r in readings
    ]


def as_played(matches):
    return [
        (m.day, {name: 10 * total for name, total in zip(m.names, m.totals, strict=True)})
        for m in matches
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_season_in_a_spreadsheet(layout, is_long):
    for seed in range(15 if is_long else 3):
        matches = season(seed, one_table=layout.startswith("one header"))
        rows = LAYOUTS[layout](matches, lambda m, seed=seed: f"{m.day:{SPELLINGS[seed % 5]}}")
        if seed % 4:
            data = text([["Friday club"]] * (seed % 2) + rows, ",;\t"[seed % 3]).encode()
        else:
            data = workbook(
                [[as_number(c) if str(c).count(".") < 2 else c for c in map(str, r)] for r in rows]
            )
        assert as_read(data) == as_played(matches), seed


def running(match):
    return [
        [float(sum(Decimal(r[s]) for r in match.scores[:n])) for s in range(4)] for n in range(1, 6)
    ]


def calls(match):
    return [[call for call, _won in round] for round in match.rounds]


def floats(match):
    return [list(map(float, round)) for round in match.scores]


SHAPES = {
    "lists of scores": lambda m: {"players": m.names, "rounds": floats(m)},
    "running lists": lambda m: {"players": m.names, "rounds": running(m)},
    "calls and scores": lambda m: {
        "playerNames": m.names,
        "rounds": [{"bids": c, "scores": s} for c, s in zip(calls(m), floats(m), strict=True)],
    },
    "calls and running scores": lambda m: {
        "players": m.names,
        "bids": calls(m),
        "scores": running(m),
    },
    "pairs": lambda m: {"players": m.names, "rounds": m.rounds},
    "by name": lambda m: {
        "players": [{"name": name} for name in m.names],
        "rounds": [dict(zip(m.names[::-1], s[::-1], strict=True)) for s in floats(m)],
    },
    "by player": lambda m: {
        "players": [
            {"name": name, "scores": list(map(float, scores)), "total": float(total)}
            for name, *scores, total in m.across()
        ]
    },
    "entries by id": lambda m: {
        "players": [{"id": 9 - seat, "name": name} for seat, name in enumerate(m.names)],
        "rounds": [
            {
                "index": n,
                "results": [{"playerId": 9 - s, "bid": c, "won": w} for s, (c, w) in enumerate(r)],
            }
            for n, r in enumerate(m.rounds)
        ],
    },
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_season_in_another_scorers_json(shape):
    for seed in range(10):
        matches = season(seed)
        since_1970 = [(m.day - date(1970, 1, 1)).days * 86_400_000 + 50_000_000 for m in matches]
        games = [
            SHAPES[shape](m) | {"createdAt": t} for m, t in zip(matches, since_1970, strict=True)
        ]
        file = [games, {"data": {"games": games}}, dict(enumerate(games))][seed % 3]
        assert as_read(json.dumps(file).encode()) == as_played(matches), seed


def test_a_list_of_records_is_a_table():
    matches = season(1)
    records = [
        dict(zip(LONG, [str(m.day), *row], strict=True)) for m in matches for row in m.long()
    ]
    assert as_read(json.dumps(records).encode()) == as_played(matches)
