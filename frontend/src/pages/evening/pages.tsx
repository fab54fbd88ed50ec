// The pages of an evening.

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

export async function prepare() {
  await loadReference();
  if (startData.evening) takeInEvening(startData.evening);
  delete startData.evening;
}

showProgress();
