// The pages of an evening.

import { startData } from "../app/page.js";
import { loadReference } from "../app/reference.js";
import { showProgress } from "../served/progress.js";
import { takeInEvening } from "./stored.js";

export { OfAnEvening } from "./frame.jsx";
export { Add, Mend, Rules } from "./mending.jsx";
export { EveningPage } from "./page.jsx";
export { People } from "./people.jsx";
export { Share, Sheet } from "./sharing.jsx";
export { FromAMatch, NewEvening } from "./starting.jsx";

export async function prepare() {
  await loadReference();
  if (startData.evening) takeInEvening(startData.evening);
  delete startData.evening;
}

showProgress();
