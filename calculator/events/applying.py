"""Applying a named change to an event. `changes.py` says what each change means.

Nothing here reads or stores anything. `results` has the result of each table's match, by the
match's id. A new table has no match yet: it gets one when the event is stored.
"""

from dataclasses import replace

from calculator.events import changes
from calculator.events.changes import Change
from calculator.events.competitions import seating, stages
from calculator.events.competitions.competition import AnyCompetition
from calculator.events.evenings import matches, money, people, turns
from calculator.events.evenings.evening import Evening
from calculator.events.event import Event
from calculator.events.kinds import check_can_start
from calculator.events.leagues import running as leagues
from calculator.events.leagues import season
from calculator.events.leagues.league import League, only_for_a_league
from calculator.events.report import Results
from calculator.events.tournaments import plan
from calculator.events.tournaments import running as tournaments
from calculator.events.tournaments.tournament import Tournament
from calculator.scoring.errors import N_, Refusal

_OF_A_LEAGUE = (
    changes.MarkAbsent,
    changes.MarkPresent,
    changes.SetBestWeeks,
    changes.SetWeeks,
    changes.MoveWeek,
    changes.CloseTable,
    changes.CancelTable,
    changes.WithFixtures,
)


def apply(event: Event, results: Results, change: Change) -> Event:
    """The event after a change. A change that the event's rules do not allow is refused."""
    is_for_a_league = isinstance(change, _OF_A_LEAGUE) or change == changes.Advance(postpone=True)
    if is_for_a_league and not isinstance(event, League):
        raise only_for_a_league()
    if isinstance(event, Evening):
        return _to_an_evening(event, results, change)
    if isinstance(event, Tournament):
        return _to_a_tournament(event, results, change)
    assert isinstance(event, League)
    return _to_a_league(event, results, change)


def not_an_evening() -> Refusal:
    return Refusal("not_an_evening", N_("That is only for an evening."))


def _to_an_evening(evening: Evening, results: Results, change: Change) -> Evening:
    match change:
        case changes.AddPeople(names):
            return people.add(evening, names)
        case changes.Arrive(who):
            return people.arrive(evening, who)
        case changes.Leave(who, keeps_seat):
            evening, person = people.leave(evening, who)
            return evening if keeps_seat else turns.unseat(evening, results, person)
        case changes.Rename(who, name):
            return people.rename(evening, who, name)
        case changes.StrikeOff(who):
            return people.strike_off(evening, who)
        case changes.MergePeople(who, into):
            return people.merge(evening, who, into)
        case changes.Advance():
            return turns.seat_next(evening, results)
        case changes.StartMatch(named):
            return turns.start(evening, results, named)
        case changes.AddMatch(match, named, was_begun_outside):
            return matches.add(evening, match, named, was_begun_outside=was_begun_outside)
        case changes.TakeOutMatch(match):
            return matches.take_out(evening, match)
        case changes.DropMatch(match):
            return matches.drop_unless_begun(evening, results, match)
        case changes.RemoveMatchAt(position):
            return matches.remove_at(evening, results, position)
        case changes.DeleteMatch(match):
            return matches.delete(evening, match)
        case changes.SetVoid(match, is_void):
            return matches.set_void(evening, match, is_void=is_void)
        case changes.GiveSeat(match, player, who):
            return matches.give_seat(evening, match, player, who)
        case changes.RecordPayment(id, payer, payee, amount, seen):
            return money.record_payment(evening, id, (payer, payee), amount, seen)
        case changes.DecidePayment(id, is_same):
            return money.decide(evening, id, is_same=is_same)
        case changes.TakeBackRecord(id):
            return money.take_back(evening, id)
        case changes.TakeBackPayment(id):
            return money.take_back_payment(evening, id)
        case changes.ChangeRules(rules):
            return evening.with_rules(evening.rules.but(rules))
        case changes.SetEnded(is_ended):
            return replace(evening, ended=is_ended)
    raise Refusal("wrong_kind", N_("That is only for a tournament or a league."))


def _to_a_tournament(tournament: Tournament, results: Results, change: Change) -> Tournament:
    match change:
        case changes.AddPeople(names):
            return tournaments.add(tournament, results, names)
        case changes.Arrive(who):
            return tournaments.arrive(tournament, results, who.name)
        case changes.Leave(who):
            return tournaments.withdraw(tournament, results, tournament.must_be_listed(who.name))
        case changes.Advance():
            return tournaments.advance(tournament, results)
        case changes.ChangePlan(wishes):
            return plan.with_plan(tournament, wishes)
        case changes.ChangeStageRules(position, rules):
            return plan.with_rules(tournament, position, rules)
        case changes.SetTableSize(size):
            return plan.with_plan(replace(tournament, table_size=size), tournament.plan)
    return _to_a_competition(tournament, results, change)


def _to_a_league(league: League, results: Results, change: Change) -> League:
    match change:
        case changes.AddPeople(names):
            return leagues.add(league, results, names)
        case changes.Arrive(who):
            return leagues.arrive(league, results, who.name)
        case changes.Leave(who):
            return leagues.withdraw(league, results, league.must_be_listed(who.name))
        case changes.Rename(who, name):
            return leagues.rename(league, league.must_be_listed(who.name), name)
        case changes.Advance(postpone):
            return leagues.advance(league, results, postpone=postpone)
        case changes.UndoSeating():
            return leagues.undo_seating(league, results)
        case changes.MarkAbsent(who, guest, position):
            return leagues.excuse(league, results, league.must_be_listed(who.name), guest, position)
        case changes.MarkPresent(who, position):
            person = league.must_be_listed(who.name)
            return leagues.take_back_absence(league, results, person, position)
        case changes.SetWeeks(count):
            return season.with_weeks(league, count)
        case changes.MoveWeek(position, day, moves_later_weeks):
            return season.with_date(league, position, day, moves_later_weeks=moves_later_weeks)
        case changes.CloseTable(position, number):
            return season.close_table(league, results, position, number)
        case changes.CancelTable(position, number):
            return season.cancel_table(league, results, position, number)
        case changes.SetTableSize(size):
            resized = replace(league, table_size=size)
            check_can_start(resized)
            return resized
        case changes.SetBestWeeks(count):
            return replace(league, best_weeks=count)
        case changes.WithFixtures(of_people, fixtures):
            return _to_a_league(league, results, of_people).with_weeks_to_come(fixtures)
    return _to_a_competition(league, results, change)


def _to_a_competition(event: AnyCompetition, results: Results, change: Change) -> AnyCompetition:
    """Apply a change that is the same in a tournament and in a league."""
    match change:
        case changes.Rename(who, name):
            return event.renamed(event.must_be_listed(who.name), name)
        case changes.StrikeOff(who):
            return event.without(event.must_be_listed(who.name))
        case changes.SwapSeats(one, other):
            pair = event.must_be_listed(one.name), event.must_be_listed(other.name)
            return seating.swap(event, results, *pair)
        case changes.UndoSeating():
            return stages.undraw(event, results)
        case changes.ReopenStage(position):
            return stages.reopen(event, position)
    raise not_an_evening()
