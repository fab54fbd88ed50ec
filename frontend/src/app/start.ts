// What happens when any page has loaded. The app draws the pages of `browser/routes.ts` in place of the
// server's plain forms, and on any page it sends what waits on this phone.

import { install } from "../browser/installing.ts";
import { loadTexts, settleLanguage } from "../browser/language.ts";
import { startData } from "../browser/page.ts";
import { noteScorebook, takeIn, watchOtherTabs } from "../phone/matches.ts";
import { keepSending } from "../phone/outbox.ts";
import { upgrade } from "../phone/upgrade.ts";
import { startRouter } from "./router.tsx";

const root = document.documentElement;

/** For the pages that stay the server's, by their `data-script`. */
const SERVED: Record<string, () => Promise<unknown>> = {
  plain: () => import("../pages/served/plain.ts"),
  following: () => import("../pages/served/following.ts"),
  poster: () => import("../pages/served/poster.tsx").then((it) => it.start()),
  keeping: () => import("../pages/served/keeping.ts"),
  scanning: () => import("../pages/served/scanning.ts"),
};

async function start() {
  root.classList.add("scripted");
  upgrade();
  watchOtherTabs(upgrade);
  await settleLanguage();
  await loadTexts();
  if (root.dataset.scorebook) noteScorebook(root.dataset.scorebook);
  if (startData.match) takeIn(startData.match);
  if (!(await startRouter())) await SERVED[root.dataset.script ?? "plain"]();
  keepSending();
  install();
}

export function startIfSupported() {
  // This selector arrived with Chrome 88 and Safari 14.1, the oldest browsers that we support.
  const isSupported = CSS.supports("selector(:is(a))");
  Promise.resolve(isSupported && start()).finally(() => (root.dataset.started = ""));
}
