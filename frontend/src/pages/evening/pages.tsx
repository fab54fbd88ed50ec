// The pages of an evening, which is a series of matches among friends who take turns at one table.
// The router fetches this file on demand, and finds each page by the name that `browser/routes.ts`
// gives it.

import { startData } from "../../browser/page.ts";
import { showProgress } from "../../browser/progress.ts";
import { loadReference } from "../../browser/reference.ts";
import { takeInEvening } from "../../phone/evenings/stored.ts";

export { OfAnEvening } from "./frame.tsx";
export { Add, Mend, Rules } from "./mending.tsx";
export { EveningPage } from "./page.tsx";
export { People } from "./people.tsx";
export { Share, Sheet } from "./sharing.tsx";
export { FromAMatch, NewEvening } from "./starting.tsx";

/**
 * Fetch what the forms need, and store the evening if the server sent one with the page. The router
 * calls this before it draws a page of this folder.
 */
export async function prepare() {
  await loadReference();
  const record = startData.evening;
  if (record) {
    const evening = takeInEvening(record);
    // `said` is a message from the server, which `tell` keeps for the evening's page to show.
    if (record.said) evening.tell(record.said);
  }
  delete startData.evening;
}

showProgress();
