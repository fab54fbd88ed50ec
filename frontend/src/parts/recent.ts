// Who has played lately on this phone, and under which rules, for a new match to start from. A
// match's `ledger.shown` is its present state, with any changes that are not yet sent.

import { reference } from "../browser/reference.ts";
import type { PhoneMatch } from "../phone/phone-match.ts";
import { isUnnamed, nameKey } from "../scoring/text.ts";

const RECENT_NAMES = 12;

/**
 * Whether people really played a match: it is not the sample for newcomers, deleted, or for
 * practice. `about` is the match's record on the phone.
 */
const isReal = ({ about, ledger }: PhoneMatch) =>
  !about.isExample && !about.deleted && !ledger.shown.match.practice;

/** The names of the latest players, each once. `matches` must have the newest first. */
export function recentNames(matches: PhoneMatch[]) {
  const names = matches
    .filter(isReal)
    .flatMap(({ ledger }) => ledger.shown.match.players)
    .filter((name) => !isUnnamed(name));
  // Names that differ only in case or spacing have the same key.
  const byKey = new Map(names.map((name) => [nameKey(name), name]));
  return [...byKey.values()].slice(0, RECENT_NAMES);
}

/**
 * The names and rules of the last match played, or else four blanks and the standard rules. A match
 * that was only watched does not count, nor does a table of a tournament or a league. `matches`
 * must have the newest first.
 */
export function lastPlayed(matches: PhoneMatch[]) {
  const last = matches.filter(isReal).find(({ about, ledger: { shown } }) => {
    // `address` is the link for editing. An evening is a friendly series of matches, so it counts.
    const isOnlyWatched = about.watch && !about.address;
    return !isOnlyWatched && (!shown.event || shown.event === "evening");
  });
  if (!last) return { names: ["", "", "", ""], rules: reference.presets.standard.rules };
  // The planned rules leave out any rounds that were added after the match had ended. `qualify`
  // says how many go through from a tournament's table, so it is not carried over.
  const { shown, plannedRules } = last.ledger;
  return {
    names: shown.match.players.map((name) => (isUnnamed(name) ? "" : name)),
    rules: { ...plannedRules, qualify: null },
  };
}

/** The standard rules, with the currency that was last used. `matches` must have the newest first. */
export const standardRules = (matches: PhoneMatch[]) => ({
  ...reference.presets.standard.rules,
  currency: lastPlayed(matches).rules.currency,
});
