"""What every template, of a page or of the sheet, may call on."""

from calculator.game.figures import figures, gaps
from calculator.game.points import show_points
from calculator.wording import payments, results, rules, scores, summaries
from calculator.wording.language import isolate, language, long_date

FILTERS = {
    "points": show_points,
    "place": results.place,
    "isolate": isolate,
    "long_date": long_date,
}
FUNCTIONS = {
    "language": language,
    "figures": figures,
    "gaps": gaps,
    "explain": scores.explain,
    "remarks": scores.remarks,
    "match_title": results.title,
    "stage": results.stage,
    "headline": results.headline,
    "match_length": results.length,
    "payments": payments.payments,
    "as_text": summaries.as_text,
    "in_force": rules.in_force,
}
