"""The Jinja filters and globals that all templates share: web pages and printed score sheets.

Each key is the name that a template uses. Each function is explained where it is defined.
"""

import json

from calculator.events.evenings.standings import winnings
from calculator.events.leagues.standings import league_points
from calculator.events.table_sizes import sizes_for
from calculator.resources import TEMPLATES
from calculator.scoring.points import show_points, show_signed_amount
from calculator.scoring.result import can_go_on
from calculator.scoring.statistics import gaps, player_statistics
from calculator.wording import (
    calendars,
    club,
    events,
    history,
    house_rules,
    payments,
    people,
    results,
    rules,
    scores,
)
from calculator.wording.language import _, isolate, language, long_date, ngettext
from calculator.wording.match_titles import stage_name

FILTERS = {
    "points": show_points,
    "won": scores.show_count,
    "place": results.place,
    "isolate": isolate,
    "long_date": long_date,
    "printed_date": calendars.printed_date,
    "day_of": results.day_of,
    "average": club.average,
    "rating": club.rating,
    "share_made": club.share_made,
    "book_title": club.book_title,
    "event_title": events.event_title,
    "money": show_signed_amount,
    "merit": events.merit,
    "league_points": events.league_points,
}
FUNCTIONS = {
    "_": _,
    # The phone's app draws its icons from the same file.
    "ICONS": json.loads((TEMPLATES / "common/icons.json").read_bytes()),
    "ngettext": ngettext,
    "language": language,
    "player_statistics": player_statistics,
    "gaps": gaps,
    "differences": history.differences,
    "explain": scores.explain,
    "winnings_of": payments.winnings_of,
    "remarks": scores.remarks,
    "match_title": results.title,
    "stage": results.stage,
    "headline": results.headline,
    "match_length": results.length,
    "payments": payments.payments,
    "can_go_on": can_go_on,
    "differences_from_standard": house_rules.differences_from_standard,
    "PRESET_WORDS": rules.PRESET_WORDS,
    "in_force": rules.in_force,
    "rating_in_words": club.rating,
    "scope": club.scope,
    "period_in_words": club.dates,
    "KIND_WORDS": events.KIND_WORDS,
    "stage_name": stage_name,
    "coming_absences": people.coming_absences,
    "week_name": events.week_name,
    "sizes_for": sizes_for,
    "pays": events.pays,
    "day_total": events.day_total,
    "has_paid": events.has_paid,
    "without_a_seat": events.without_a_seat,
    "week_by_week": events.week_by_week,
    "winnings": winnings,
    "league_points_of": league_points,
    "not_counted": events.not_counted,
    "open_questions": events.open_questions,
    "why_not_counted": events.why_not_counted,
    "left_out_as_damaged": club.left_out_as_damaged,
    "the_line": events.the_line,
    "corrections": events.corrections,
    "event_progress": events.progress,
    "event_as_text": events.event_as_text,
    "MOST_PLACES": club.MOST_PLACES,
}
