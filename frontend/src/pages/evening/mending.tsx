// The pages that put an evening right: one of its matches, a match played outside it, and its stake
// and rules.
//
// An evening is a series of matches among friends. A person is an index into its list of names,
// `evening.players`. A person has a text id from each phone that added them, and the first of their
// `evening.ids` stands for them. A change names a person by `who`, which is their name and that id.
//
// A seat is a place in one match. That match numbers its own players, and a player's number stays
// the same when seats are reordered. `ledger.shown` is the match as this phone has it, and its
// `seating` has the player's number in each seat.

import { useLayoutEffect, useState } from "preact/hooks";
import { longDate } from "../../browser/reference.ts";
import { FEWEST_PEOPLE, MOST_PEOPLE, personCalled, who } from "../../events/changes.ts";
import { FaultText, Select, instead, useForm } from "../../parts/forms/form.tsx";
import { RuleBoxes, Stake } from "../../parts/forms/rule-boxes.tsx";
import { differing, ruleValues, underRules } from "../../parts/forms/rules.ts";
import { Action, Page } from "../../parts/items.tsx";
import { fetchListing, listedMatches } from "../../parts/listing.ts";
import { go, href, presentPath } from "../../parts/navigation.ts";
import { newPersonId } from "../../phone/evenings/stored.ts";
import { matchName } from "../../phone/evenings/words.ts";
import { idsWith, matchWithId } from "../../phone/matches.ts";
import { flush } from "../../phone/outbox.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import type { Match } from "../../scoring/match.ts";
import { hasNumbers, same } from "../../scoring/match.ts";
import { _, isolate, joined, showPoints } from "../../wording/language.ts";
import { headline, showAmount, titleOf } from "../../wording/results.ts";
import type { Opened } from "./frame.tsx";
import { EveningFrame } from "./frame.tsx";
import { personWithId, sampleTable } from "./names.ts";
import { dropUnplayed, ownUnplayed } from "./unplayed.ts";

/** The choice "Someone new", in a list whose other values are people's ids. */
const NEW = "new";

const Back = ({ address }: Opened) => (
  <div class="links">
    <a class="quiet" href={href(address)}>
      {_("Back to the evening")}
    </a>
  </div>
);

/**
 * The page for one match of the evening: who sat where, whether it counts, and taking it out. It
 * goes back to the evening once the match is no longer part of it.
 */
export function Mend(opened: Opened) {
  const { report, stored, address, part, change } = opened;
  const { evening, rows } = report;
  // `part` is the path after the evening's address, and ends with the match's id.
  const row = rows.find(({ id }) => part.endsWith(id));
  useLayoutEffect(() => {
    if (!row) go(address, { replace: true });
  }, [!row]);
  if (!row) return null;
  const { id, match, played } = row;
  // `people` has the person in each seat, and `stage` is the evening's entry for the match. That is
  // `void` if the match does not count for the money when it is stopped early.
  const { result, people, stage } = played;
  /** Say who sat in a seat. By `was`, the server can tell if another phone changed it meanwhile. */
  function giveSeat(seat: number, person: number) {
    change({
      do: "seat",
      match: id,
      player: match.ledger.shown.seating[seat],
      who: who(evening, person),
      was: who(evening, people[seat]),
    });
  }
  /** Take the match out of the evening. One with no numbers is dropped altogether. */
  function takeOut() {
    if (!hasNumbers(result.match)) return change({ do: "drop", match: id });
    change({ do: "take_out", match: id });
    stored.tell(_("It is out of the evening, and stays among your matches. You can add it again."));
  }
  function remove() {
    match.setDeleted(true);
    flush();
    go(match.address, { replace: true });
  }
  return (
    <EveningFrame {...opened}>
      <div class="narrow">
        <h2>{matchName(row.number)}</h2>
        <p>{headline(result)}</p>
        <h3>{_("Who really sat in each seat")}</h3>
        {people.map((person, seat) => (
          <div class="field">
            <label for={`seat-${seat}`}>
              {_("Seat %(number)s", { number: seat + 1 })} · {showPoints(result.totals[seat])}
            </label>
            <select
              id={`seat-${seat}`}
              value={person}
              onChange={(event) => giveSeat(seat, Number(event.currentTarget.value))}
            >
              {evening.players.map((name, other) => (
                <option value={other}>{name}</option>
              ))}
            </select>
          </div>
        ))}
        {result.ending === "stopped" && result.match.rules.stake && (
          <label class="choice">
            <input
              type="checkbox"
              checked={!stage.void}
              onChange={() => change({ do: "void", match: id, void: !stage.void })}
            />
            {_("It was stopped early, and counts for the money")}
          </label>
        )}
        <div class="menu">
          <Page icon="grid" label={_("Correct its numbers")} to={match.address} />
          <Page icon="rules" label={_("Change its stake or rules")} to={`${match.address}/rules`} />
          <Action icon="minus" label={_("Remove from the evening")} does={takeOut} />
          <Action icon="bin" label={_("Delete the match")} kind="danger" does={remove} />
        </div>
        <Back {...opened} />
      </div>
    </EveningFrame>
  );
}

/**
 * Whether a match can be added to an evening. This phone must be able to change it, and it must be
 * a real match that is not deleted and is part of no event. It can change a match if it has the
 * edit link, `about.address`, or if no server has the match yet (`isOnlyHere`).
 */
export function mayJoin({ about, ledger: { shown }, isOnlyHere }: PhoneMatch) {
  if (about.deleted || about.isExample || shown.event || shown.match.practice) return false;
  return Boolean(about.address) || isOnlyHere;
}

const dayOf = ({ ledger }: PhoneMatch) => ledger.shown.match.played_on ?? "";

/** The form that adds a chosen match, and asks which of the evening's people each player is. */
function WhoIsWho({ match, ...opened }: Opened & { match: PhoneMatch }) {
  const { report, address, change } = opened;
  const { evening } = report;
  const { result, shown } = match.ledger;
  const { players, rules } = result.match;
  const idOf = (name: string) => evening.ids[personCalled(evening, name)]?.[0] ?? NEW;
  const form = useForm(() => ({
    ...Object.fromEntries(players.map((name, seat) => [`seat-${seat}`, idOf(name)])),
    stake: evening.rules.stake && !rules.stake ? "y" : "",
  }));
  function add() {
    const bySeat = players.map((name, seat) => {
      const person = personWithId(evening, form.values[`seat-${seat}`]);
      return person < 0 ? { name, id: newPersonId() } : who(evening, person);
    });
    if (new Set(bySeat.map(({ id }) => id)).size < bySeat.length) {
      return form.refuse({ box: "", message: _("Give each player one seat.") });
    }
    const count = evening.players.length + bySeat.filter(({ name }) => idOf(name) === NEW).length;
    // Two phones with no signal may have filled the list past its limit. It must not grow further.
    if (count > Math.max(MOST_PEOPLE, evening.players.length)) {
      const figures = { low: FEWEST_PEOPLE, high: MOST_PEOPLE, count };
      const message = _("An evening is for %(low)s to %(high)s people, not %(count)s.", figures);
      return form.refuse({ box: "", message });
    }
    // The evening lists a match's people in the order of the players' numbers, and not of the
    // seats.
    const people = bySeat.map((_who, player) => bySeat[shown.seating.indexOf(player)]);
    const { stake, currency } = evening.rules;
    if (form.values.stake) setMoney(match, { stake, currency });
    // An evening has one account, so all its matches show the same currency.
    else if (currency && currency !== rules.currency) setMoney(match, { currency });
    change({ do: "match", match: match.id, people });
    go(address, { replace: true });
  }
  useLayoutEffect(() => {
    // A match that was just typed for this evening needs no question if every name is known.
    const wasTypedForIt = /[?&]typed\b/.test(presentPath());
    if (wasTypedForIt && players.every((name) => idOf(name) !== NEW)) add();
  }, []);
  return (
    <form onSubmit={instead(add)}>
      <p>{joined([headline(result), dayOf(match) && longDate(dayOf(match))])}</p>
      {players.map((name, seat) => (
        <div class="field">
          <label for={`seat-${seat}`}>{_("Who is %(name)s?", { name })}</label>
          <Select form={form} name={`seat-${seat}`}>
            {idOf(name) === NEW && <option value={NEW}>{_("Someone new")}</option>}
            {evening.players.map((player, person) => (
              <option value={evening.ids[person][0]}>{player}</option>
            ))}
          </Select>
        </div>
      ))}
      {evening.rules.stake && evening.rules.stake !== rules.stake && (
        <label class="choice">
          <input {...form.choice("stake")} />
          {_("Count it at the evening’s stake of %(amount)s", {
            amount: showAmount(100 * evening.rules.stake, evening.rules.currency),
          })}
        </label>
      )}
      <FaultText form={form} of="" />
      <button class="primary">{_("Add it to the evening")}</button>
    </form>
  );
}

/** Change a match's stake or currency, and leave no notice of that on the match's page. */
function setMoney(match: PhoneMatch, money: Partial<Match["rules"]>) {
  const own = match.ledger.shown.match;
  match.keypad.edit({ ...own, rules: { ...own.rules, ...money } });
  match.keypad.hush();
  match.save();
}

/** The page "Add a match that was played". With `?match=ID` that match is chosen already. */
export function Add(opened: Opened) {
  const [wanted, choose] = useState(() => /[?&]match=(\w+)/.exec(presentPath())?.[1]);
  useLayoutEffect(() => {
    fetchListing();
  }, []);
  // These are the matches that Home lists, and all others in the store. Each has an "about" key.
  const known = new Set([
    ...listedMatches(),
    ...idsWith("about").flatMap((id) => matchWithId(id) ?? []),
  ]);
  const matches = [...known]
    .filter(mayJoin)
    .sort((one, other) => dayOf(other).localeCompare(dayOf(one)));
  const match = matches.find((each) => each === matchWithId(wanted));
  return (
    <EveningFrame {...opened}>
      <div class="narrow">
        <h2>{_("Add a match that was played")}</h2>
        {match ? (
          <WhoIsWho key={match.id} {...opened} match={match} />
        ) : (
          <>
            <div class="actions">
              <a class="button primary" href={href(`/calculator?evening=${opened.stored.id}`)}>
                {_("Type a sheet from paper")}
              </a>
              <a class="button" href={href(`/calculator/totals?evening=${opened.stored.id}`)}>
                {_("Type only the totals")}
              </a>
            </div>
            {matches.length > 0 && <h3>{_("Or choose a match on this phone")}</h3>}
            <div class="menu" hidden={!matches.length}>
              {matches.map((each) => (
                <button key={each.id} onClick={() => choose(each.id)}>
                  <span>
                    <b>{isolate(titleOf(each.ledger.shown.match))}</b>
                    <br />
                    {joined([headline(each.ledger.result), dayOf(each) && longDate(dayOf(each))])}
                  </span>
                </button>
              ))}
            </div>
            <p class="hint">{_("For a match from another phone, open its link here first.")}</p>
          </>
        )}
        <Back {...opened} />
      </div>
    </EveningFrame>
  );
}

/** The page "The stake and the rules". Only a new currency applies to earlier matches by itself. */
export function Rules(opened: Opened) {
  const { report, address, change } = opened;
  // Only what differs from the rules that the page opened with is saved. Those go with the change
  // as `was`, so that the server can tell if another phone has changed them meanwhile.
  const [was] = useState(report.evening.rules);
  const form = useForm(() => ruleValues(was));
  // `ownUnplayed` are the matches that this phone started and left with no numbers.
  const earlier = report.rows.filter((row) => !ownUnplayed(report).includes(row));
  function save() {
    const { match, fault } = underRules(form.values, sampleTable(report.evening.players));
    if (!match) return form.refuse(fault);
    const changed = differing(was, match.rules).map(({ key }) => [key, match.rules[key]]);
    const { stake, currency } = match.rules;
    for (const row of earlier) {
      if (form.values.earlier) setMoney(row.match, { stake, currency });
      // An evening has one account, so all its matches show the same currency.
      else if (!same({ currency }, { currency: was.currency })) setMoney(row.match, { currency });
    }
    // A match that was started under the old rules, and not played, is no longer wanted.
    if (changed.length) dropUnplayed(opened);
    change({ do: "rules", rules: Object.fromEntries(changed), was });
    go(address, { replace: true });
  }
  return (
    <EveningFrame {...opened}>
      <form class="narrow" onSubmit={instead(save)}>
        <h2>{_("The stake and the rules")}</h2>
        <p class="hint">{_("They hold for the matches to come.")}</p>
        <Stake form={form} />
        {earlier.length > 0 && (
          <label class="choice">
            <input {...form.choice("earlier")} />
            {_("Use this stake for the earlier matches too")}
          </label>
        )}
        <RuleBoxes form={form} own={was} ownLabel={_("As now")} />
        <button class="primary">{_("Save")}</button>
        <Back {...opened} />
      </form>
    </EveningFrame>
  );
}
