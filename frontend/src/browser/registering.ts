// Starting the service worker, which keeps the site's files so that it opens with no signal.
//
// A page on plain http cannot have a service worker, and never fetches this file.

import { installation, isInstalledApp, protectStorage } from "./installing.ts";
import { hasServer } from "./page.ts";

/** Register the service worker, and wait for it. Resolves to whether one is at work. */
async function register(): Promise<boolean> {
  const { serviceWorker } = navigator;
  // Without a server the app is hosted as static files, which may be in any folder.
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

/** Start the service worker, and record in `installation` whether its files and data are safe. */
export async function install() {
  installation.isKept = await register();
  installation.isStorageSafe = await navigator.storage?.persisted?.().catch(() => false);
  if (isInstalledApp()) protectStorage();
}
