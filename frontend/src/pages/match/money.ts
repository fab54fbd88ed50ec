// The money that the sheet shows under the totals of a finished match.
//
// A match `isCarried` if it is part of an evening: a series of matches with one account. The code
// that works out an evening is fetched only for such a match.

import { useLayoutEffect } from "preact/hooks";
import { redraw } from "../../browser/page.ts";
import type { Money } from "../../parts/sheet.tsx";
import type * as OfAnEvening from "../../phone/evenings/of-a-match.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { settle } from "../../scoring/result.ts";
import { showSigned } from "../../wording/results.ts";

let ofAnEvening: typeof OfAnEvening | undefined;

async function fetchItsEvening(match: PhoneMatch) {
  ofAnEvening = await import("../../phone/evenings/of-a-match.ts");
  redraw();
  await ofAnEvening.refreshEveningOf(match);
}

/** A hook that gives what each player has won or lost, once the match is over. */
export function useMoney(match: PhoneMatch): Money | undefined {
  const { result } = match.ledger;
  const { isCarried } = match;
  useLayoutEffect(() => {
    if (isCarried) fetchItsEvening(match).catch(() => {});
  }, [isCarried, !result.next]);
  if (result.next) return undefined;
  const inItsEvening = isCarried && ofAnEvening?.moneyOf(match);
  if (inItsEvening) return inItsEvening;
  // Only its evening knows whether a match that was stopped early counts for the money.
  if (isCarried && result.ending === "stopped") return undefined;
  const amounts = settle(result)?.amounts ?? [];
  const won = amounts.map((amount) => showSigned(amount, result.match.rules.currency));
  return { won, inTheEvening: [] };
}
