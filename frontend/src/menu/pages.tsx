// The pages that a match's menu leads to.

import { useLayoutEffect } from "preact/hooks";
import { Frame } from "../app/frame.jsx";
import { Unreached as Notice } from "../app/opening.jsx";
import { loadReference } from "../app/reference.js";
import { isReachable, keepPolling } from "../app/server.js";
import { unmark } from "../evening/marks.js";
import { Statistics } from "../figures/statistics.jsx";
import { AllExplained } from "../match/explanation.jsx";
import { showProgress } from "../served/progress.js";
import { _ } from "../wording/language.js";

export { Choose } from "./choose.jsx";
export { More } from "./more.jsx";
export { Print } from "./print.jsx";
export { DetailsForm, RulesForm, SeatsForm } from "./repairs.jsx";
export { RoundForm } from "./round.jsx";
export { Share } from "./share.jsx";

export const prepare = loadReference;

showProgress();

/** @param {import("../app/opening.jsx").Opened} props */
export function Figures({ match, address }) {
  const { result } = match.ledger;
  return (
    <Frame title={_("Chart and figures")} back={address}>
      <Statistics result={result} />
      {result.leaders.length > 0 && <AllExplained result={result} />}
    </Frame>
  );
}

/** The service worker has opened this in place of a page of the server's. */
export function Unreached() {
  async function tryAgain() {
    if (location.pathname.startsWith("/e/")) await unmark(location.pathname);
    if (await isReachable()) location.reload();
  }
  useLayoutEffect(() => keepPolling(tryAgain), []);
  return <Notice />;
}
