// Putting the site on the phone: its service worker, its place on the home screen, its storage.

import { hasServer, redraw } from "./page.ts";
import { store } from "./store.ts";

/** Chrome's event that offers to put the site on the home screen. `prompt` asks the user. */
type InstallOffer = Event & { prompt: () => void };

/** What is known of how far the site is installed. Each field is undefined until it is known. */
export const installation: {
  /** Whether a service worker keeps the site's files. On plain http this stays undefined. */
  isKept?: boolean;
  /** Whether the browser has agreed not to clear the site's storage. */
  isStorageSafe?: boolean;
  offer?: InstallOffer;
} = {};

// Safari 14 has no `navigator.storage`.
const { storage } = navigator;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // Home has its own button for this.
  installation.offer = event as InstallOffer;
  redraw();
});

/** Register the service worker, and wait for it. Resolves to whether one is at work. */
async function register(): Promise<boolean> {
  const { serviceWorker } = navigator;
  const scope = hasServer ? "/" : "./";
  // With no signal registering may fail, though a worker from an earlier visit is at work.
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

/**
 * Ask the browser to keep this site's storage, unless it has been asked. It is asked once in a tab
 * and once in the installed app, and no more, because Firefox puts the question to the user.
 */
export function protectStorage() {
  const asked = store.get("persistence");
  const mark = isInstalledApp() ? "isAskedAsApp" : "isAsked";
  if (asked?.[mark]) return;
  const isNoted = store.set("persistence", { ...asked, [mark]: true });
  if (isNoted) askToKeepStorage();
}

/** Start the service worker, where the browser has one, and fill in `installation`. */
export async function install() {
  if (!navigator.serviceWorker) return;
  installation.isKept = await register();
  installation.isStorageSafe = await storage?.persisted?.().catch(() => false);
  if (isInstalledApp()) protectStorage();
  redraw();
}
