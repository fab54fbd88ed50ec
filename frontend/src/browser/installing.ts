// Putting the site on the phone: its place on the home screen, and keeping its storage from being
// cleared. `registering.ts` starts the service worker, which keeps the site's files.

import { redraw } from "./page.ts";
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

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // Home has its own button for this.
  installation.offer = event as InstallOffer;
  redraw();
});

/** Whether the site was opened from the home screen, and not in a browser's tab. */
export const isInstalledApp = () => matchMedia("(display-mode: standalone)").matches;

/** Ask the browser not to clear this site's storage. Chrome agrees only for an installed site. */
async function askToKeepStorage() {
  // eslint-disable-next-line compat/compat -- Safari 14 has no `navigator.storage`, hence the `?.`.
  installation.isStorageSafe = await navigator.storage?.persist?.().catch(() => false);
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
