// Putting an evening right: one of its matches, a match played outside it, its stake and its rules.

import { useLayoutEffect, useState } from "preact/hooks";
import { longDate } from "../../browser/reference.ts";
import { MOST_PEOPLE, personCalled, who } from "../../events/changes.ts";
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
import { _, isolate, joined, showPoints } from "../../wording/language.ts";
import { headline, titleOf } from "../../wording/results.ts";
import type { Opened } from "./frame.tsx";
import { EveningFrame } from "./frame.tsx";
import { dropUnplayed, ownUnplayed } from "./unplayed.ts";

const NEW = "new";

const Back = ({ address }: Opened) => (
  <div class="links">
    <a class="quiet" href={href(address)}>
      {_("Back to the evening")}
    </a>
  </div>
);

export function Mend(opened: Opened) {
  const { report, stored, address, part, change } = opened;
  const { evening, rows } = report;
  const row = rows.find(({ id }) => part.endsWith(id));
  useLayoutEffect(() => void (row || go(address, { replace: true })), [!row]);
  if (!row) return null;
  const { id, match, played } = row;
  const { result, people, stage } = played;
  function giveSeat(seat: number, { target }: Event) {
    const [player, person] = [match.ledger.shown.seating[seat], (target as any).value];
    const [now, was] = [who(evening, Number(person)), who(evening, people[seat])];
    change({ do: "seat", match: id, player, who: now, was });
  }
  function takeOut() {
    change({ do: result.match.rounds.length ? "take_out" : "drop", match: id });
    if (result.match.rounds.length)
      stored.tell(
        _("It is out of the evening, and stays among your matches. You can add it again."),
      );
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
            <select id={`seat-${seat}`} value={person} onChange={(event) => giveSeat(seat, event)}>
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
          <Action icon="minus" label={_("Take it out of the evening")} does={takeOut} />
          <Action icon="bin" label={_("Delete the match")} kind="danger" does={remove} />
        </div>
        <Back {...opened} />
      </div>
    </EveningFrame>
  );
}

export const mayJoin = ({ about, ledger: { shown }, isOnlyHere }: PhoneMatch) =>
  Boolean(about.address || isOnlyHere) &&
  !(about.deleted || about.isExample || shown.event || shown.match.practice);

const dayOf = ({ ledger }: PhoneMatch) => ledger.shown.match.played_on ?? "";

function Matching({ match, ...opened }: Opened & { match: PhoneMatch }) {
  const { report, address, change } = opened;
  const [{ evening }, { result, shown }] = [report, match.ledger];
  const { players, rules } = result.match;
  const idOf = (name: string) => evening.ids[personCalled(evening, name)]?.[0] ?? NEW;
  const form = useForm(() => ({
    ...Object.fromEntries(players.map((name, seat) => [`seat-${seat}`, idOf(name)])),
    stake: evening.rules.stake && !rules.stake ? "y" : "",
  }));
  function add() {
    const named = players.map((name, seat) => {
      const person = evening.ids.findIndex((ids) => ids.includes(form.values[`seat-${seat}`]));
      return person < 0 ? { name, id: newPersonId() } : who(evening, person);
    });
    const count = evening.players.length + named.filter(({ name }) => idOf(name) === NEW).length;
    const figures = { low: 3, high: MOST_PEOPLE, count };
    const message =
      (new Set(named.map(({ id }) => id)).size < named.length && _("Give each player one seat.")) ||
      (count > Math.max(MOST_PEOPLE, evening.players.length) &&
        _("An evening is for %(low)s to %(high)s people, not %(count)s.", figures));
    if (message) return form.refuse({ box: "", message });
    const people = named.map((_who, player) => named[shown.seating.indexOf(player)]);
    if (form.values.stake) setStake(match, evening.rules.stake);
    change({ do: "match", match: match.id, people });
    go(address, { replace: true });
  }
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
          {_("Count it at the evening’s stake of %(amount)s", { amount: evening.rules.stake })}
        </label>
      )}
      <FaultText form={form} of="" />
      <button class="primary">{_("Add it to the evening")}</button>
    </form>
  );
}

function setStake(match: PhoneMatch, stake: number | null) {
  const own = match.ledger.shown.match;
  match.keypad.edit({ ...own, rules: { ...own.rules, stake } });
  match.keypad.hush();
  match.save();
}

export function Add(opened: Opened) {
  const [wanted, choose] = useState(() => /[?&]match=(\w+)/.exec(presentPath())?.[1]);
  useLayoutEffect(() => void fetchListing(), []);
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
          <Matching key={match.id} {...opened} match={match} />
        ) : (
          <>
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
            <p class="hint">
              {_(
                "These are the matches on this phone. For another, open it first. For one on paper, type its sheet first.",
              )}
            </p>
          </>
        )}
        <Back {...opened} />
      </div>
    </EveningFrame>
  );
}

export function Rules(opened: Opened) {
  const { report, address, change } = opened;
  const [{ rules: was }] = useState(report.evening);
  const form = useForm(() => ruleValues(was));
  const earlier = report.rows.filter((row) => !ownUnplayed(report).includes(row));
  function save() {
    const players = report.evening.players.slice(0, 4);
    const { match, fault } = underRules(form.values, {
      players,
      first_dealer: 0,
      rounds: [],
      stopped: false,
    });
    if (!match) return form.refuse(fault);
    const changed = differing(was, match.rules).map(({ key }) => [key, match.rules[key]]);
    for (const row of form.values.earlier ? earlier : []) setStake(row.match, match.rules.stake);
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
