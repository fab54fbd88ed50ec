// What a match's page shows of its evening, which is a series of matches with one account.
//
// A match's `about.evening` is the id of its evening, if this phone has that. Otherwise the server
// may have given the evening's address, as `about.menu.evening`.

import { loadReference } from "../../browser/reference.ts";
import { winnings } from "../../events/account.ts";
import type { PhoneMatch } from "../phone-match.ts";
import { reportOf } from "./report.ts";
import { fetchEvening } from "./sending.ts";
import { eveningWithId } from "./stored.ts";
import { signed } from "./words.ts";

/** Ask the server for a finished match's evening, as other phones may have added matches to it. */
export async function refreshEveningOf({ about, ledger }: PhoneMatch) {
  const stored = eveningWithId(about.evening);
  // An evening has a link to `watch` only once the server has it.
  const address = stored?.about.watch ? stored.address : about.menu?.evening;
  if (!address || ledger.result.next) return;
  await loadReference(); // It has the texts for the evening's news.
  await fetchEvening(address);
}

/**
 * What each seat has won or lost in a match, and in its evening so far. It is undefined if this
 * phone lacks the evening.
 */
export function moneyOf({ id, about }: PhoneMatch) {
  const stored = eveningWithId(about.evening);
  const report = stored && reportOf(stored);
  const played = report?.rows.find((row) => row.id === id)?.played;
  if (!report || !played) return undefined;
  const { evening, standings, hasMoney } = report;
  const balanceOf = (person: number) =>
    standings.find((own) => own.person === person)?.balance ?? 0;
  return {
    // Each seat's winnings are in `whole` hundredths, and `people` has the person in each seat.
    won: winnings(played).map(({ whole }) => signed(evening, whole)),
    inTheEvening: hasMoney ? played.people.map((person) => signed(evening, balanceOf(person))) : [],
  };
}
