// The one script that every page loads. It draws the pages of `app/routes.js` in place of the
// server's plain forms, and on any page it sends what waits on this phone.

import { install } from "./app/installing.js";
import { loadTexts, settleLanguage } from "./app/language.js";
import { startData } from "./app/page.js";
import { startRouter } from "./app/router.jsx";
import { noteScorebook, takeIn, watchOtherTabs } from "./phone/matches.js";
import { keepSending } from "./phone/outbox.js";
import { upgrade } from "./phone/upgrade.js";

const root = document.documentElement;

/** For the pages that stay the server's, by their `data-script`. @type {Record<string, () => Promise<unknown>>} */
const SERVED = {
  plain: () => import("./served/plain.js"),
  following: () => import("./served/following.js"),
  poster: () => import("./served/poster.jsx").then((it) => it.start()),
  keeping: () => import("./served/keeping.js"),
  scanning: () => import("./served/scanning.js"),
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

// This arrived with Chrome 88 and Safari 14.1, the oldest that the scripts are checked against.
const isSupported = CSS.supports("selector(:is(a))");
Promise.resolve(isSupported && start()).finally(() => (root.dataset.started = ""));
