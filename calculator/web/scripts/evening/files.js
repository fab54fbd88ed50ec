// The evenings in the file that a phone saves. It is a scorebook file, which a server can import.

/** @import {PhoneMatch} from "../phone/phone-match.js" */
/** @import {Evening} from "./changes.js" */
import { reference } from "../app/reference.js";
import { isDay } from "../forms/match-file.js";
import { ruleValues, underRules } from "../forms/rules.js";
import { same } from "../scoring/match.js";
import { tidied } from "../scoring/text.js";
import { hundredths } from "./account.js";
import { FEWEST_PEOPLE, LARGEST_PAYMENT, MOST_FROM_TWO_PHONES, stageOf, who } from "./changes.js";
import { reportOf } from "./report.js";
import { allEvenings, beginEvening } from "./stored.js";

/** Their tables name matches by position, and have their people by seat. @param {PhoneMatch[]} matches */
export const eveningsToSave = (matches) =>
  allEvenings().map((stored) => {
    const { evening, rows } = reportOf(stored);
    const { name, day, seed, players, ids, away, rules, paid, ended } = evening;
    const stages = rows.map(({ match, played }, n) => ({
      tables: [{ people: played.people, match: `${matches.indexOf(match)}` }],
      closed: n < rows.length - 1,
      void: Boolean(played.stage.void),
    }));
    return { kind: "evening", name, day, seed, players, ids, away, rules, paid, ended, stages };
  });

/** Whether it is as this program writes it. @param {any} data @param {{players: string[]}[]} matches */
export function isSoundEvening(data, matches) {
  try {
    const { players, name, rules, ids, away, paid, stages } = /** @type {Evening} */ (data);
    const { match, problem } = tidied({ ...reference.example, players, title: name });
    const arePeople = (/** @type {number[]} */ people) =>
      people.every((person) => Number.isInteger(person) && players[person]) &&
      new Set(people).size === people.length;
    const isId = (/** @type {string} */ id) => id === id.match(/[\w-]{1,100}/)?.[0];
    const isAmount = (/** @type {number} */ amount) =>
      amount > 0 && amount <= LARGEST_PAYMENT && hundredths(amount) / 100 === amount;
    return Boolean(
      data.kind === "evening" &&
      isDay(data.day) &&
      Number.isInteger(data.seed) &&
      !problem &&
      same(match.players, players) &&
      players.length >= FEWEST_PEOPLE &&
      players.length <= MOST_FROM_TWO_PHONES &&
      players.every((player, person) => player && ids[person].length && ids[person].every(isId)) &&
      same(underRules(ruleValues(rules), reference.example).match?.rules, rules) &&
      arePeople(away) &&
      paid.every(
        ({ id, payer, payee, amount }) => isId(id) && arePeople([payer, payee]) && isAmount(amount),
      ) &&
      stages.every(
        ({ tables: [{ people, match: position }] }) =>
          arePeople(people) && people.length === matches[Number(position)].players.length,
      ),
    );
  } catch {
    return false; // A part is missing, or of another type.
  }
}

/** One that the phone has gains the matches and payments that it lacks. @param {Evening} saved @param {PhoneMatch[]} matches */
export function openEvening(saved, matches) {
  const { name, day, seed, players, ids, rules } = saved;
  const known = allEvenings().find(({ shown }) => same([shown.day, shown.seed], [day, seed]));
  const stored = known ?? beginEvening({ name, day, seed, players, ids, rules });
  const { ended } = known?.shown ?? saved;
  for (const { tables, void: isVoid } of saved.stages) {
    const match = matches[Number(tables[0].match)];
    if (match.about.evening || stageOf(stored.shown, match.id)) continue;
    const { seating } = match.ledger.shown;
    const people = seating.map((_id, player) =>
      who(saved, tables[0].people[seating.indexOf(player)]),
    );
    stored.change({ do: "match", match: match.id, people });
    stored.change({ do: "void", match: match.id, void: Boolean(isVoid) });
  }
  for (const { id, payer, payee, amount } of saved.paid)
    stored.change({
      do: "pay",
      payment: id,
      from: who(saved, payer),
      to: who(saved, payee),
      amount,
    });
  for (const person of known ? [] : saved.away)
    stored.change({ do: "person", who: who(saved, person), away: true });
  stored.change({ do: "end", ended });
}
