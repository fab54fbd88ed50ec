// The button "Save as a match" of the page `/calculator`, where a whole score sheet is typed in.
// One typed sheet becomes one stored match, however often the button is pressed.

import { today } from "../../browser/page.ts";
import { store } from "../../browser/store.ts";
import { enter } from "../../parts/starting.ts";
import { eveningAddress } from "../../phone/evenings/addresses.ts";
import { begin, matchWithId } from "../../phone/matches.ts";
import type { Match } from "../../scoring/match.ts";
import { same } from "../../scoring/match.ts";
import { _ } from "../../wording/language.ts";

/** The key under which the store holds the id of the last match kept, and what was typed for it. */
const KEY = "calculator:kept";

/**
 * The match that the sheet was last kept as, and what was typed then. A match that has since been
 * deleted, or that the server refused, does not count.
 */
function lastKept() {
  const { id, typed } = store.get(KEY) ?? {};
  const kept = matchWithId(id);
  return kept && !kept.about.deleted && !kept.about.refusal ? { kept, typed } : undefined;
}

const numbersOf = ({ rounds }: Match) => rounds.map(({ calls, tricks }) => `${calls} ${tricks}`);

/** Whether a sheet with these players has been kept, and has been changed since. */
export function isChangedSinceKept(match?: Match) {
  const typed = lastKept()?.typed;
  if (!typed || !match || !same(typed.players, match.players)) return false;
  return !same(numbersOf(typed), numbersOf(match));
}

/**
 * Store the typed match and open it, or open the match that this very sheet was kept as before.
 * @param isExample Whether it is the worked example, which stays off the leaderboard.
 * @param evening The id of an evening. If it is given, the page that adds the match to it opens.
 */
export function keepAsAMatch(typed: Match, isExample: boolean, evening?: string) {
  function kept() {
    const last = lastKept();
    if (last && same(last.typed, typed)) return last.kept;
    const match = { ...typed, played_on: typed.played_on ?? today() };
    if (isExample) match.title ||= _("The worked example");
    const begun = begin(match, { isExample });
    store.set(KEY, { id: begun.id, typed });
    return begun;
  }
  // `enter` opens the address that its function returns, and ignores a double tap.
  if (!evening) return enter(kept);
  return enter(
    () => ({ address: `${eveningAddress(evening)}/add?typed&match=${kept().id}` }),
    true,
  );
}
