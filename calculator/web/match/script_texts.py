"""What the match page's script says, with the placeholders left for it to fill."""

from calculator.game.errors import N_
from calculator.game.match import CALL_OUT_OF_RANGE, LOW_ROUND, TRICKS_MISSING, TRICKS_OVER
from calculator.wording.language import translated

_WATCHING = {"offline": N_("No connection. This may be out of date.")}
_KEEPING_SCORE = {
    "calls": N_("%(name)s calls"),
    "tricks": N_("%(name)s won"),
    "callsHint": N_("%(sum)s called · %(name)s deals"),
    "tricksHint": N_("%(left)s of %(tricks)s tricks left"),
    "round": N_("Round %(round)s"),
    "edit": N_("Edit round %(round)s, %(name)s:"),
    "call": N_("call"),
    "called": N_("call %(call)s"),
    "calledWon": N_("call %(call)s, won %(won)s"),
    "deals": N_("deals"),
    "callTab": N_("Call %(call)s"),
    "wonTab": N_("Won %(won)s"),
    "unknown": N_("Missed, count unknown"),
    "missing": TRICKS_MISSING,
    "over": TRICKS_OVER,
    "tapToChange": N_("Tap a player’s number to change it."),
    "low": LOW_ROUND,
    "outOfRange": CALL_OUT_OF_RANGE,
    "saving": N_("Saving…"),
    "waiting": N_("The result comes when the server is back."),
    "offline": N_("No connection. Carry on: your numbers are kept on this phone."),
    "unsaved": N_("Not saved yet: %(what)s. It is sent when the server is back."),
    "unsaved_calls": N_("round %(round)s calls"),
    "unsaved_tricks": N_("round %(round)s tricks"),
    "andMore": N_("%(first)s and %(count)s more"),
    "needsServer": N_("That needs the server. Tap a number to correct it instead."),
    "overtaken": N_("The match has moved on. Finish this step, or discard it."),
    "finishFirst": N_("Finish or cancel this correction first."),
    "decideFirst": N_("First decide about the numbers that were not saved."),
    "noAnswer": N_("The server did not answer. Check the sheet before you go on."),
    "mine": N_("Mine"),
    "theirs": N_("Theirs"),
}


def texts(*, keeping_score: bool) -> dict[str, str]:
    return {k: translated(v) for k, v in (_KEEPING_SCORE if keeping_score else _WATCHING).items()}
