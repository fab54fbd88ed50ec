// "Keep it as a match": one typed sheet becomes one match, however often it is asked.

/** @import {Match} from "../scoring/match.js" */
import { today } from "../app/page.js";
import { begin, matchWithId } from "../phone/matches.js";
import { enter } from "../phone/starting.js";
import { store } from "../phone/store.js";
import { same } from "../scoring/match.js";
import { _ } from "../wording/language.js";

const KEY = "calculator:kept";

/** The match that the sheet was last kept as, and what was typed then. */
function lastKept() {
  const { id, typed } = store.get(KEY) ?? {};
  const kept = matchWithId(id);
  return kept && !kept.about.deleted && !kept.about.refusal ? { kept, typed } : undefined;
}

/** @param {Match} match */
const numbersOf = ({ rounds }) => rounds.map(({ calls, tricks }) => `${calls} ${tricks}`);

/** Whether a sheet with these players has been kept, and has been changed since. @param {Match} [match] */
export function isChangedSinceKept(match) {
  const typed = lastKept()?.typed;
  if (!typed || !match || !same(typed.players, match.players)) return false;
  return !same(numbersOf(typed), numbersOf(match));
}

/** @param {Match} typed @param {boolean} isExample The example stays off the leaderboard. */
export function keepAsAMatch(typed, isExample) {
  const last = lastKept();
  if (last && same(last.typed, typed)) return enter(() => last.kept);
  const match = { ...typed, played_on: typed.played_on ?? today() };
  if (isExample) match.title ||= _("The worked example");
  return enter(() => {
    const kept = begin(match, { isExample });
    store.set(KEY, { id: kept.id, typed });
    return kept;
  });
}
