"""Recognising what a column's heading or a JSON key means, in English, Nepali, Hindi or Bengali."""

import re
import unicodedata
from enum import IntEnum, auto
from functools import lru_cache

from calculator.scoring.errors import N_

MEANT_TWICE = N_("Two columns have the meaning of “%(heading)s”. Rename or remove one.")


class Role(IntEnum):
    """The meaning of a heading. `SCORE` is one round's points, and `TOTAL` is their sum so far.

    Roles are integers only because those are quicker as the keys of a dictionary.
    """

    ROUND = auto()
    PLAYER = auto()
    CALL = auto()
    TRICKS = auto()
    CALL_AND_TRICKS = auto()  # Both in one cell, as in 4/5. No heading says so.
    NAME_AND_SCORE = auto()  # The same for a cell such as "Asha (13.2)".
    SCORE = auto()
    TOTAL = auto()
    ADJUSTMENT = auto()
    PENALTY = auto()
    BONUS = auto()
    NOTE = auto()
    DEALER = auto()
    MATCH = auto()  # A match's title or number.
    DATE = auto()
    ROUND_COUNT = auto()  # How many rounds the match has.
    STATUS = auto()  # Whether the match is over.
    TARGET = auto()  # The total at which the match ends.
    SCORING = auto()  # The name of a set of rules.
    TABLE = auto()  # The card table at which the match was played.
    WINNER = auto()
    RANK = auto()
    OTHER = auto()  # A heading that is of no use, but must not be taken for a player's name.


_SYNONYMS = {
    Role.ROUND: """round, rounds, r, rd, rnd, round no, round number, roundnumber, no, sn, s n,
        s no, sl no, sr no, deal, deal no, hand no, round details, round data, baazi, baaji,
        राउन्ड, राउण्ड, राउंड, चरण, दौर, चक्र, क्र सं, क्रमांक, क्रम संख्या,
        রাউন্ড, দান, ক্রমিক, ক্রমিক নং""",
    Role.PLAYER: """player, players, name, player name, player id, player names, names,
        who, खेलाडी, खिलाड़ी, खिलाडी, नाम, খেলোয়াড়, নাম""",
    Role.CALL: """call, calls, called, bid, bids, bidding, contract, tricks called, tricks bid,
        hands called, boli, daak, कल, कॉल, काल, बोली, बोल, बिड, ডাক, কল, বিড""",
    Role.TRICKS: """won, win, wins, trick, tricks, hand, hands, tricks won, hands won, won tricks,
        taken, tricks taken, hands taken, tricks made, hands made, made, got, actual, हात, हाथ,
        haat, haath, pith,
        जित, जीत, जीते, जितेको, खाएको, जितेको हात, जितेका हात, खाएको हात, जीते हाथ, जीते हुए हाथ,
        जीते गए हाथ, ट्रिक, ट्रिक्स, পিঠ, পিট, হাত, জেতা, জিত, জয়, কৌশল, জেতা কৌশল, জেতা পিঠ,
        জেতা হাত, ট্রিক""",
    Role.SCORE: """score, scores, point, points, pts, round score, round points, round total, अङ्क,
        अंक, स्कोर, पोइन्ट, पॉइंट, पॉइंट्स, राउन्ड स्कोर, राउंड स्कोर, राउन्डको अङ्क, राउंड का स्कोर,
        স্কোর, পয়েন্ট, নম্বর, রাউন্ডের স্কোর""",
    Role.TOTAL: """total, totals, sum, running, running total, running score, cumulative, cum,
        cumulative score, cumulative total, cumulative points, total score, total points,
        grand total, subtotal, sub total, final, final score, final total, total so far, जम्मा,
        कुल, योग, कुल योग, जोड, जोड़, कुल अङ्क, कुल अंक, जम्मा अङ्क, जम्मा अंक, कुल स्कोर, जम्मा स्कोर,
        মোট, সর্বমোট, যোগফল, মোট স্কোর, সর্বমোট স্কোর, মোট পয়েন্ট""",
    Role.ADJUSTMENT: "adjustment, adjustments, adj, थपघट",
    Role.PENALTY: "penalty, penalties, fine, fines, foul, जरिवाना, जुर्माना, पेनल्टी, জরিমানা, পেনাল্টি",
    Role.BONUS: "bonus, bonuses, बोनस, বোনাস",
    Role.NOTE: "note, notes, comment, comments, remark, remarks, नोट, टिप्पणी, कैफियत, নোট, মন্তব্য",
    Role.DEALER: "dealer, dealt, dealt by, first dealer, डीलर, डिलर, बाँड्ने, ডিলার, বাঁটা",
    Role.MATCH: """match, game, title, match name, game name, match no, game no, match id, game id,
        खेल, मैच, म्याच, गेम, शीर्षक, ম্যাচ, খেলা, গেম, শিরোনাম""",
    Role.DATE: """date, day, played, played on, played at, created, created at, started,
        started at, began, start, start time, start date, timestamp, date played, match date,
        game date, मिति, तारीख, तारीख़, दिनांक, তারিখ""",
    Role.ROUND_COUNT: """total rounds, number of rounds, round count, rounds played, max rounds,
        कुल राउंड, जम्मा राउन्ड, মোট রাউন্ড""",
    Role.STATUS: "status, state, game status, match status, स्थिति, অবস্থা",
    Role.TARGET: """target, target score, target points, goal, play to, playing to, first to,
        game to, race to, winning score, points to win, लक्ष्य, লক্ষ্য""",
    Role.SCORING: """scoring, scoring id, scoring mode, scoring rule, scoring system, scoring type,
        rule, rules, ruleset, rule set, variant, नियम, নিয়ম""",
    Role.TABLE: "table, table no, table number, टेबल, टेबुल, টেবিল",
    Role.RANK: """rank, ranks, place, position, standing, standings, final standings, स्थान, रैंक,
        স্থান, অবস্থান, র‍্যাঙ্ক""",
    Role.WINNER: """winner, winners, won by, leader, result, outcome, विजेता, नतिजा, परिणाम,
        বিজয়ী, জয়ী, ফলাফল""",
    Role.OTHER: """check, checksum, average, avg, time, id, team,
        seat, venue, location, overtricks, extra, extras, missed, difference, diff, all,
        sum of""",
}
# These headings are also people's names or initials. Where a name can stand, they are read as one.
_ALSO_NAMES = "जित, जीत, জিত, জয়, জয়ী, r, rd, sn"
# These headings count only where no clearer one has the same meaning.
_VAGUE = """no, sn, s n, s no, sl no, sr no, क्र सं, day, created, created at, timestamp, start time,
    started, started at, start, began, क्रमांक, क्रम संख्या, ক্রমিক, ক্রমিক নং"""
_A_SEASON = """season seasons overall year league सिजन सीजन सीज़न वर्ष साल लिग लीग সিজন মরসুম মৌসুম
    বছর লিগ"""
_A_WEEK = {"week", "wk", "हप्ता", "हफ्ता", "सप्ताह", "সপ্তাহ"}
_A_LAST_NUMBER = re.compile(r"\d{1,9}$")  # In the digits of any script.
_LONGEST = 100  # Characters in a heading.
_MOST_WORDS = 3  # The most words for the role in a heading that also has a name.
_WORD = re.compile(r"[^\s_\-–—:.,;/|()\[\]#*]+")
_CAMEL = re.compile(r"(?<=[a-z\d])(?=[A-Z])")
# The punctuation, or the "of", around a name. Each character can match in one way only, or a run of
# spaces would take for ever.
_AROUND_A_NAME = re.compile(r"^(?:[\s_\-–—:./|(\[]|of )+|[\s_\-–—:/|(\[]+$|\.$")
# The possessive ending of "Asha's", or a word that follows a name likewise in Nepali or Hindi.
# Nepali joins its word to the name, as in आशाको.
_OWNER = re.compile(r"(?:['’]s|\s(?:को|का|की|के|ने)|(?<=\S\S)को)$", re.IGNORECASE)


def _key(text: str) -> str:
    """A heading in lower case, with single spaces in place of its punctuation."""
    return " ".join(_WORD.findall(unicodedata.normalize("NFC", text.casefold())))


_ROLES = {_key(word): role for role, words in _SYNONYMS.items() for word in words.split(",")}
_SEASON_WORDS = tuple(_key(_A_SEASON).split())


@lru_cache(maxsize=2048)
def _role(heading: str) -> Role | None:
    if heading.strip() == "#":
        return Role.ROUND
    return _ROLES.get(_key(heading)) or _ROLES.get(_key(_CAMEL.sub(" ", heading)))


def role_of(heading: str) -> Role | None:
    """The meaning of a heading, or None if it is not one that we know."""
    return _role(heading) if len(heading) <= _LONGEST else None


def is_vague(heading: str) -> bool:
    """Whether a heading, such as "No" or "Created", gives way to a clearer one of its role."""
    return _key(_CAMEL.sub(" ", heading[:_LONGEST])) in {"", *map(_key, _VAGUE.split(","))}


def is_a_seasons_total(label: str) -> bool:
    """Whether a label, such as "Season total", heads the sums of many matches."""
    words = _key(label[:_LONGEST]).split()
    # A word may have an ending, as in the Nepali for "of the season".
    names_a_season = any(word.startswith(_SEASON_WORDS) for word in words)
    return names_a_season and Role.TOTAL in map(role_of, words)


def names_a_match(heading: str) -> bool:
    """Whether a heading is such as "Match", "Game 2" or "Week 3"."""
    words = _key(_A_LAST_NUMBER.sub("", heading[:_LONGEST]))
    return role_of(words) is Role.MATCH or words in _A_WEEK


def may_be_a_name(text: str) -> bool:
    return not role_of(text) or _key(text) in _key(_ALSO_NAMES).split()


def _name(text: str) -> str:
    """The name in part of a heading, without the punctuation around it or an ending such as 's."""
    name = _AROUND_A_NAME.sub("", text)
    return _OWNER.sub("", name.removesuffix(")") if "(" not in name else name)


def name_and_role(heading: str, roles: frozenset[Role]) -> tuple[str, Role] | None:
    """Split a heading such as "Asha tricks won", "Call (Asha)" or "AshaBid" into a name and a role.

    Returns None if neither end of it has one of these `roles`.
    """
    heading = heading[-_LONGEST * 4 :]  # This leaves ample room for a name, and bounds the work.
    for text in (heading, _CAMEL.sub("_", heading)):
        words = list(_WORD.finditer(text))
        for count in range(min(_MOST_WORDS, len(words) - 1), 0, -1):
            cut = words[-count].start()
            role = role_of(text[cut:])
            if role and role in roles:
                return _name(text[:cut]), role
            cut = words[count - 1].end()
            role = role_of(text[:cut])
            if role and role in roles and not role_of(words[-1][0]):
                return _name(text[cut:]), role
    return None
