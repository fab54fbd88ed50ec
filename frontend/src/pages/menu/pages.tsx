// The pages that a match's menu leads to. The router fetches this file on demand, and finds each
// page by the name that `browser/routes.ts` gives it.

import { useLayoutEffect } from "preact/hooks";
import { showProgress } from "../../browser/progress.ts";
import { loadReference } from "../../browser/reference.ts";
import { isReachable, keepPolling } from "../../browser/server.ts";
import { AllExplained } from "../../parts/explanation.tsx";
import { Statistics } from "../../parts/figures/statistics.tsx";
import { Frame } from "../../parts/frame.tsx";
import type { Opened } from "../../parts/opening.tsx";
import { Unreached as Notice } from "../../parts/opening.tsx";
import { unmark } from "../../phone/evenings/marks.ts";
import { _ } from "../../wording/language.ts";

export { Choose } from "./choose.tsx";
export { More } from "./more.tsx";
export { Print } from "./print.tsx";
export { DetailsForm, RulesForm, SeatsForm } from "./repairs.tsx";
export { RoundForm } from "./round.tsx";
export { Share } from "./share.tsx";

/** Fetch the rules' descriptions and other texts. The router calls this before it draws a page. */
export const prepare = loadReference;

showProgress();

/**
 * The page "Chart and statistics". Nobody leads until a round is complete, and until then there is no
 * score to explain.
 */
export function Figures({ match, address }: Opened) {
  const { result } = match.ledger;
  return (
    <Frame title={_("Chart and statistics")} back={address}>
      <Statistics result={result} />
      {result.counted.length > 0 && <AllExplained result={result} />}
    </Frame>
  );
}

/**
 * The page that stands in for a page of the server's that could not be fetched. It loads that page
 * as soon as the server answers.
 */
export function Unreached() {
  async function tryAgain() {
    // The service worker opens an /e/ address as the app's if it is marked as an evening's. The
    // mark is taken off, so that the next load asks the server.
    if (location.pathname.startsWith("/e/")) await unmark(location.pathname);
    if (await isReachable()) location.reload();
  }
  useLayoutEffect(() => keepPolling(tryAgain), []);
  return <Notice />;
}
