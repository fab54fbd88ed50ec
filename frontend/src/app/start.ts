// What happens when any page has loaded. The app draws the pages of `browser/routes.ts` in place of
// the server's plain ones. On every page, it sends the server what waits on this phone.

import { installation } from "../browser/installing.ts";
import { loadTexts, settleLanguage } from "../browser/language.ts";
import { redraw, startData } from "../browser/page.ts";
import { noteScorebook, takeIn, watchOtherTabs } from "../phone/matches.ts";
import { keepSending } from "../phone/outbox.ts";
import { upgrade } from "../phone/upgrade.ts";
import { startRouter } from "./router.tsx";

const root = document.documentElement;

/** The scripts for the pages that the server draws, by the name in a page's `data-script`. */
const SERVED: Record<string, () => Promise<unknown>> = {
  plain: () => import("../pages/served/plain.ts"),
  following: () => import("../pages/served/following.ts"),
  poster: () => import("../pages/served/poster.tsx").then((it) => it.start()),
  keeping: () => import("../pages/served/keeping.ts"),
  correcting: () => import("../pages/served/correcting.ts"),
  tv: () => import("../pages/served/tv.ts"),
  rooms: () => import("../pages/play/rooms/pages.tsx").then((it) => it.start()),
  scanning: () => import("../pages/served/scanning.ts"),
};

/**
 * Start the service worker, which keeps the site's files on the phone. Its code is fetched only
 * now, as a page on plain http has none.
 */
async function install() {
  const registering = await import("../browser/registering.ts").catch(() => null);
  if (registering) await registering.install();
  else installation.isKept = false;
  redraw();
}

async function start() {
  root.classList.add("scripted");
  // Convert any data that an earlier release left on the phone.
  await upgrade();
  watchOtherTabs(upgrade);
  await settleLanguage();
  await loadTexts();
  // The server's page may name the scorebook (collection of matches) that new matches go into, and
  // may bring a match with it. Both are stored on the phone.
  if (root.dataset.scorebook) noteScorebook(root.dataset.scorebook);
  if (startData.match) takeIn(startData.match);
  const isDrawnByTheApp = await startRouter();
  if (!isDrawnByTheApp) await SERVED[root.dataset.script ?? "plain"]();
  keepSending();
  if (navigator.serviceWorker) install();
}

/**
 * Start the app, unless the browser is too old for it, in which case the plain page stays.
 * Whatever happens, the page is marked with `data-started` once there is nothing more to wait for.
 */
export async function startIfSupported() {
  try {
    // This selector arrived with Chrome 88 and Safari 14.1, the oldest browsers that we support.
    if (CSS.supports("selector(:is(a))")) await start();
  } finally {
    root.dataset.started = "";
  }
}
