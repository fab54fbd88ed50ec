// Putting the site on the phone: its service worker, its place on the home screen, its storage.

import { $, say } from "../morph.js";
import { _ } from "../wording/language.js";
import { fileAddress, hasServer, language, shellPage } from "./site.js";

/** Ask the browser not to clear this site's storage. @returns {Promise<boolean>} Whether it will not. */
export const keepForGood = async () =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

/** Each release has a worker for each language. @returns {Promise<boolean>} Whether one is at work. */
export async function install() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return false;
  const scope = hasServer ? "/" : fileAddress(".");
  // Only the server knows the chosen language: a kept page may be an old tab in another.
  const kept = await serviceWorker.getRegistration(scope).catch(() => undefined);
  const registration =
    (hasServer && shellPage && kept) ||
    (await serviceWorker
      .register(fileAddress(`worker-${language}.js`), { scope })
      .catch(() => kept));
  const coming = registration?.installing ?? registration?.waiting;
  if (!coming || registration?.active) return Boolean(registration?.active);
  return new Promise((resolve) =>
    coming.addEventListener("statechange", () => {
      if (["activated", "redundant"].includes(coming.state)) resolve(coming.state === "activated");
    }),
  );
}

/** On Home. @param {Promise<boolean>} installed */
export async function offerInstalling(installed) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    $("install").hidden = false;
    $("install").onclick = () => {
      $("install").hidden = true;
      /** @type {any} */ (event).prompt();
    };
  });
  if (!navigator.serviceWorker) return;
  const isSafari = navigator.vendor.startsWith("Apple");
  $("safari").hidden = !isSafari || matchMedia("(display-mode: standalone)").matches;
  say(
    $("readiness"),
    (await installed)
      ? _("This phone can now keep the score with no signal.")
      : _("This site could not be kept on the phone, so it will not open with no signal."),
  );
}
