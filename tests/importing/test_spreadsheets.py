import csv
import io
import re
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator import score_match
from calculator.importing.reading import read_matches
from calculator.scoring.errors import Refusal
from calculator.scoring.rules import PRESETS
from tests.helpers import FILES, NAMES, TIE_BREAK, TIED, WORKED, read, workbook
from tests.strategies import played_rounds

TOTALS = [13.2, 8.2, 1.7, 8.0]
TABLES = {name: data for name, data in FILES.items() if name.endswith(".csv")}


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def text(rows, separator=","):
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(rows)
    return out.getvalue()


def each_cell(rows, pattern, replacement):
    return [[re.sub(pattern, replacement, cell) for cell in row] for row in rows]


def as_number(cell):
    return float(cell) if re.fullmatch(r"-?[0-9.]+", cell) else cell or None


DEVANAGARI = str.maketrans("0123456789", "०१२३४५६७८९")
SAVED_AS = {
    "semicolons and decimal commas": lambda r: text(each_cell(r, r"(?<=\d)\.(?=\d$)", ","), ";"),
    "quoted decimal commas": lambda r: text(each_cell(r, r"(?<=\d)\.(?=\d$)", ",")),
    "tabs in UTF-16": lambda r: text(r, "\t").encode("utf-16"),
    "UTF-16 with no mark": lambda r: text(r).encode("utf-16-le"),
    "capitals": lambda r: text(r).upper(),
    "a title and empty rows": lambda r: text(
        [["Our club"], [], *(x for row in r for x in (row, []))]
    ),
    "empty columns": lambda r: text([["", "", *row, "", ""] for row in r]),
    "Devanagari digits": lambda r: text(r).translate(DEVANAGARI),
    "real minus signs": lambda r: text(each_cell(r, "^'?-", "−")),
    "circled misses": lambda r: text(each_cell(r, "^'?-(.*)", r"(\1)")),
    "noise": lambda r: text(each_cell(r, r"^4\.2$", "4.199999999")),
    "R1": lambda r: text([[re.sub(r"^(\d)$", r"R\1", row[0]), *row[1:]] for row in r if row]),
    "Round 1": lambda r: text(
        [[re.sub(r"^(\d)$", r"Round \1", row[0]), *row[1:]] for row in r if row]
    ),
    "a workbook": lambda r: workbook([[as_number(cell) for cell in row] for row in r]),
}


@pytest.mark.parametrize("name", FILES)
def test_each_sample_gives_the_worked_example(name):
    match, _notices = read(FILES[name])
    assert (match["players"], score_match(match)["totals"]) == (NAMES, TOTALS)


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("name", TABLES)
def test_however_it_is_saved(name, way):
    match, notices = read(SAVED_AS[way](rows_of(TABLES[name])))
    assert score_match(match)["totals"] == TOTALS
    assert len([n for n in notices if "The line" not in n]) == len(read(TABLES[name])[1])


def test_wrong_arithmetic_is_pointed_out():
    assert read(FILES["wrong-arithmetic.csv"])[1] == [
        "Round 2: The file gives Bikash 4.0, but the score is 4.2.",
        "Round 5: The file gives Bikash a total of 8.0, but it is 8.2.",
    ]
    assert read(FILES["wide-with-bom.csv"])[1] == read(FILES["long-with-details.csv"])[1] == []
    _match, notices = read(FILES["long-with-details.csv"].replace(b"Deepa,3,8.0", b"Deepa,3,9.0"))
    assert notices == ["Round 5: The file gives Deepa a total of 9.0, but it is 8.0."]


def test_a_broken_formula_does_not_stop_calls_and_tricks_being_scored():
    match, notices = read(FILES["wide-with-bom.csv"].replace(b"4.2", b"#REF!"))
    assert score_match(match)["totals"] == TOTALS
    assert "Round 2: Bikash's points" in notices[0]


@pytest.mark.parametrize("name", ["scores-only.csv", "wide-misses-as-zero.csv"])
def test_the_count_of_a_miss_is_never_invented(name):
    assert read(FILES[name])[0]["rounds"][2]["tricks"] == [None, 2, 8, None]


def score_of(call, won):
    return f"{call + (won - call) / 10:.1f}" if won >= call else f"-{call}"


WORDS = [
    ("Round", "Player", "Call", "Won", "Score"),
    ("#", "Name", "bid", "tricks", "points"),
    ("Deal", "Player name", "Bid", "Hands", "Pts"),
    ("राउन्ड", "खेलाडी", "कल", "हात", "अङ्क"),
    ("राउंड", "खिलाड़ी", "बोली", "हाथ", "अंक"),
    ("রাউন্ড", "খেলোয়াড়", "ডাক", "পিঠ", "পয়েন্ট"),
]


def family(kind, names, rounds, words=WORDS[0], order=(0, 1, 2)):
    round_word, player_word, *own = words
    own = [own[i] for i in order]
    cells = [
        [
            [(c, w, score_of(c, w))[i] for i in order]
            for c, w in zip(r["calls"], r["tricks"], strict=True)
        ]
        for r in rounds
    ]
    flat = [[n, *(x for entry in row for x in entry)] for n, row in enumerate(cells, 1)]
    scores = [[n, *map(score_of, r["calls"], r["tricks"])] for n, r in enumerate(rounds, 1)]
    long = [
        [*row[s], "x", name, n] for n, row in enumerate(cells, 1) for s, name in enumerate(names)
    ]
    return {
        "wide": [[round_word, *(f"{name} {word}" for name in names for word in own)], *flat],
        "word first": [
            [round_word, *(f"{word} ({name})" for name in names for word in own)],
            *flat,
        ],
        "two rows": [
            ["", *(x for name in names for x in (name, "", ""))],
            [round_word, *own * len(names)],
            *flat,
        ],
        "long": [[*own, "Mood", player_word, round_word], *long],
        "scores": [[round_word, *(f"{name} {words[4]}" for name in names)], *scores],
    }[kind]


@pytest.mark.long
@given(st.data())
def test_random_matches_in_every_family_separator_and_encoding_are_read_back(data):
    def one_of(*values):
        return data.draw(st.sampled_from(values))

    size = data.draw(st.integers(3, 5))
    encoding = one_of("utf-8", "utf-8-sig", "utf-16", "cp1252")
    western = encoding == "cp1252"
    pool = ["José", "Ram Kumar", "O'Neil, Jr", "Müller", "Player 5"]
    names = data.draw(st.permutations(pool if western else [*pool, "सीता", "রহিম"]))[:size]
    rounds = data.draw(st.lists(played_rounds(size, {"min_call": 2}), min_size=1, max_size=12))
    words, order = one_of(*(WORDS[:3] if western else WORDS)), data.draw(st.permutations(range(3)))
    expected = [
        float(sum(Decimal(score_of(r["calls"][seat], r["tricks"][seat])) for r in rounds))
        for seat in range(size)
    ]
    # Ten overtricks carry into the call, and a score alone can then be read in two ways.
    carries = any(w - c >= 10 for r in rounds for c, w in zip(r["calls"], r["tricks"], strict=True))
    for kind in ("wide", "word first", "two rows", "long", *([] if carries else ["scores"])):
        match, _ = read(
            text(family(kind, names, rounds, words, order), one_of(*",;\t")).encode(encoding)
        )
        assert (match["players"], score_match(match)["totals"]) == (names, expected), kind
        assert kind == "scores" or match["rounds"] == rounds


def test_ten_overtricks_in_a_score_are_read_only_if_one_player_alone_can_have_them():
    match, _notices = read("Round,A,B,C,D\n1,3.0,-2,-2,-2\n")
    assert match["rounds"] == [{"calls": [2, 2, 2, 2], "tricks": [12, None, None, None]}]
    with pytest.raises(Refusal, match="Row 2: Round 1"):
        read("Round,A,B,C\n1,-2,2.0,3.3\n")


@pytest.mark.parametrize(
    "table",
    [
        "Asha,Bikash,Chandra,Deepa\n4,3,2.1,3\n2,4.2,-4,2\n-4,2,2.6,-2\n3.2,-3,3,3\n8,2,-2,2\n13.2,8.2,1.7,8",
        "Player,R1,R2,R3,R4,R5,Total\nAsha,4,2,-4,3.2,8,13.2\nBikash,3,4.2,2,-3,2,8.2\n"
        "Chandra,2.1,-4,2.6,3,-2,1.7\nDeepa,3,2,-2,3,2,8",
        "Game,Asha,Bikash,Chandra,Deepa,Winner\n1,4,3,2.1,3,Asha\n2,2,4.2,-4,2,Bikash\n3,-4,2,2.6,-2\n"
        "Subtotal,2,9.2,0.7,3\n4,3.2,-3,3,3\n5,8,2,-2,2\n6\n7\nRank,1,2,4,3",
        re.sub(r"(?m)^(\d|Total),", ",", FILES["scores-only.csv"].decode()),
        FILES["scores-only.csv"].decode().replace("\n5,", "\n,").replace("Total", ""),
    ],
    ids=[
        "no round column",
        "rounds across",
        "subtotal and spare rows",
        "no numbers",
        "one unnumbered",
    ],
)
def test_other_paper_habits(table):
    match, notices = read(table)
    assert (match["players"], score_match(match)["totals"]) == (NAMES, TOTALS)
    assert len(notices) == (3 if "Winner" in table else 1)  # That column, and the row of ranks.


def test_merged_round_cells_and_a_dealer_column():
    rows = [["Round", "Dealer", "Player", "Call", "Won"]]
    for number, round in enumerate(WORKED["rounds"], 1):
        for seat, name in enumerate(NAMES):
            lead = [None, None] if seat else [number, NAMES[number % 4]]
            rows.append([*lead, name, round["calls"][seat], round["tricks"][seat]])
    match, _ = read(workbook(rows))
    assert (match["rounds"], match["first_dealer"]) == (WORKED["rounds"], 1)


def test_running_totals_are_not_taken_for_scores():
    totals = [[4, 3, 2.1, 3], [6, 7.2, -1.9, 5], [2, 9.2, 0.7, 3], [5.2, 6.2, 3.7, 6], TOTALS]
    match, notices = read(text([["Round", *NAMES], *([n, *t] for n, t in enumerate(totals, 1))]))
    assert score_match(match)["totals"] == TOTALS
    assert "running totals" in notices[0]


def test_points_that_can_be_either_are_refused_until_a_total_settles_it():
    table = "Round,A,B,C,D\n1,3,3,-5,-5\n2,6,6,-10,-10\n"
    with pytest.raises(Refusal, match=r"Row 3: .*scores or running totals"):
        read(table)
    assert score_match(read(table + "Total,9,9,-15,-15")[0])["totals"] == [9, 9, -15, -15]
    assert score_match(read(table + "Total,6,6,-10,-10")[0])["totals"] == [6, 6, -10, -10]


@pytest.mark.parametrize(
    ("rounds", "rules"),
    [
        (WORKED["rounds"] * 2, {"rounds": 10}),
        (TIED["rounds"], {"tie": "share"}),
        (TIE_BREAK["rounds"], {}),
        (TIE_BREAK["rounds"][:6], {"rounds": 6, "tie": "share"}),
        ([{"calls": [1, 4, 2, 5], "tricks": [0, 5, 2, 6]}] * 5, {"min_call": 1}),
        (WORKED["rounds"] * 21, {"rounds": None}),
    ],
)
def test_the_nearest_rules_make_every_round_count(rounds, rules):
    match, notices = read(text(family("wide", NAMES, rounds)))
    assert match["rules"] == PRESETS["standard"].plain() | rules
    assert score_match(match)["status"] == "finished"
    assert ["Rules fitted" in notice for notice in notices] == [True] * bool(rules)


def test_chosen_rules_override_the_fitting():
    match, notices = read(text(family("wide", NAMES, WORKED["rounds"] * 2)), PRESETS["standard"])
    assert score_match(match)["totals"] == TOTALS
    assert "after round 5 do not count" in notices[0]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((d, "2026-10-21") for d in ("21/10/2026", "10/21/26", "21.10.2026", "२०२६-१०-२१")),
        *(
            (d, "2026-10-21")
            for d in ("21 Oct 2026", '"Wed, October 21st, 2026"', "21-Oct-26 7:30 PM")
        ),
        *((d, None) for d in ("01/02/2026", "2083-07-34", "4 July 2083", "last Friday")),
    ],
)
def test_dates(written, meant):
    match, notices = read(f"Date,{written}\n".encode() + FILES["wide-with-bom.csv"][3:])
    assert match.get("played_on") == meant
    assert [n.startswith("Row 1:") and "left out" in n for n in notices] == [True] * (not meant)


def test_several_matches_stacked_on_sheets_or_named_in_a_column():
    one, two = (family("wide", NAMES, match["rounds"]) for match in (WORKED, TIE_BREAK))
    named = [["Match", *one[0]], *(["Mon", *r] for r in one[1:]), *(["Tue", *r] for r in two[1:])]
    for data in (
        text([["Mon"], *one, [], ["Tue"], *two]).encode(),
        workbook([["Mon"], *one], [["Shopping"], ["rice", 2]], [["Tue"], *two]),
        text(named).encode(),
    ):
        assert [(r.match.title, len(r.match.rounds)) for r in read_matches(data)] == [
            ("Mon", 5),
            ("Tue", 7),
        ]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (
            "two-header-rows.csv",
            "2,2,2,4,6",
            "2,2,2,4,5",
            "Row 6: Round 2: The tricks add up to 12",
        ),
        ("two-header-rows.csv", "2,2,2,4,6", "2,2,2,four,6", "Row 6: Round 2: Bikash's call"),
        (
            "two-header-rows.csv",
            "2,2,2,4,6",
            "2,2,2,4,",
            "Row 6: Round 2: Bikash's tricks are missing",
        ),
        ("two-header-rows.csv", "\n3,", "\n2,", "Row 7: Round 2: Asha has this round twice"),
        ("two-header-rows.csv", "\n5,", "\n6,", "Round 5: This round is missing"),
        ("two-header-rows.csv", "\n5,", "\nlast,", "Row 9: “last” is not a round"),
        ("two-header-rows.csv", "Round,Call,Won", "Round,Call,Call", "Row 4: Two columns"),
        ("wide-with-bom.csv", "Deepa tricks", "Deepa mood", "Row 1: Deepa lacks a column"),
        ("scores-only.csv", "4.2", "4,2", "Row 3: There is a number under no heading"),
        ("scores-only.csv", "3,-4,2", "3,-4.5,2", "Row 4: Round 3: No call and tricks give Asha"),
        ("scores-only.csv", "2.1", "2.4", "Row 2: Round 1: The tricks add up to 16"),
        ("long-with-details.csv", "2,Deepa,2,2,2.0,5.0", "", "Round 2: There is nothing for Deepa"),
        ("long-with-details.csv", "2,Deepa", "2,", "Row 15: The player's name is missing"),
        ("long-with-details.csv", "3,Asha", '3,"Asha', "quotation mark"),
        (
            "nested.json",
            '"playerId": "p3"',
            '"playerId": "p9"',
            "Round 1: “p9” is not one of the players",
        ),
    ],
)
def test_a_file_that_cannot_be_read_names_the_row_and_the_cause(name, old, new, message):
    with pytest.raises(Refusal, match=re.escape(message)):
        read(FILES[name].replace(old.encode(), new.encode(), 1))
