// Who has played lately on this phone, and under which rules, for a new match to start from.

import { reference } from "../browser/reference.ts";
import type { PhoneMatch } from "../phone/phone-match.ts";
import { isUnnamed, nameKey } from "../scoring/text.ts";

const RECENT_NAMES = 12;

const isReal = ({ about, ledger }: PhoneMatch) =>
  !about.isExample && !about.deleted && !ledger.shown.match.practice;

/** @param matches The newest first. */
export function recentNames(matches: PhoneMatch[]) {
  const named = matches.filter(isReal).flatMap(({ ledger }) => ledger.shown.match.players);
  const each = new Map(
    named.filter((name) => !isUnnamed(name)).map((name) => [nameKey(name), name]),
  );
  return [...each.values()].slice(0, RECENT_NAMES);
}

/**
 * Not a match that was only watched, nor a table of a hall.
 * @param matches The newest first.
 */
export function lastPlayed(matches: PhoneMatch[]) {
  const { ledger } =
    matches
      .filter(isReal)
      .filter(({ about }) => about.address || !about.watch)
      .find(({ ledger: { shown } }) => !shown.event || shown.event === "evening") ?? {};
  if (!ledger) return { names: ["", "", "", ""], rules: reference.presets.standard.rules };
  return {
    names: ledger.shown.match.players.map((name) => (isUnnamed(name) ? "" : name)),
    rules: { ...ledger.plannedRules, qualify: null },
  };
}
