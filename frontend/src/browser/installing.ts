// Putting the site on the phone: its service worker, its place on the home screen, its storage.

import { hasServer, redraw } from "./page.ts";
import { store } from "./store.ts";

/** `isKept` is undefined until it is known, and on plain http, where no site can be kept. */
export const installation: {
  isKept?: boolean;
  isStorageSafe?: boolean;
  offer?: { prompt: () => void };
} = {};

// Safari 14 has none.
const { storage } = navigator;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation.offer = event as any;
  redraw();
});

/** @returns Whether a service worker is at work. */
async function register(): Promise<boolean> {
  const [{ serviceWorker }, scope] = [navigator, hasServer ? "/" : "./"];
  const registration = await serviceWorker
    .register(hasServer ? "/offline/worker.js" : "worker.js", { scope })
    .catch(() => serviceWorker.getRegistration(scope).catch(() => undefined));
  const coming = registration?.installing ?? registration?.waiting;
  if (!coming || registration?.active) return Boolean(registration?.active);
  return new Promise((resolve) =>
    coming.addEventListener("statechange", () => {
      if (["activated", "redundant"].includes(coming.state)) resolve(coming.state === "activated");
    }),
  );
}

/** Whether the site was opened from the home screen, and not in a browser's tab. */
export const isInstalledApp = () => matchMedia("(display-mode: standalone)").matches;

/** Ask the browser not to clear this site's storage. Chrome agrees only for an installed site. */
async function askToKeepStorage() {
  installation.isStorageSafe = await storage?.persist?.().catch(() => false);
  redraw();
}

addEventListener("appinstalled", askToKeepStorage);

/** Ask once in a browser's tab and once in the installed app, as Firefox asks the user each time. */
export function protectStorage() {
  const asked = store.get("persistence");
  const mark = isInstalledApp() ? "isAskedAsApp" : "isAsked";
  if (asked?.[mark]) return;
  const isNoted = store.set("persistence", { ...asked, [mark]: true });
  if (isNoted) askToKeepStorage();
}

export async function install() {
  if (!navigator.serviceWorker) return;
  installation.isKept = await register();
  installation.isStorageSafe = await storage?.persisted?.().catch(() => false);
  if (isInstalledApp()) protectStorage();
  redraw();
}
