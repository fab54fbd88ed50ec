// The little that every page knows of working with no connection. The rest is in `offline/`.

/** Whether a service worker answers for the server while that is away. */
export const isKeptOffline = () => Boolean(navigator.serviceWorker?.controller);

/**
 * Say that an address is out of reach. If `offline/` is loaded, it takes over from here.
 * @param {string} address @param {boolean} isPost @returns {boolean} Whether it did.
 */
export const tellOfAbsence = (address, isPost) =>
  !dispatchEvent(new CustomEvent("away", { detail: { address, isPost }, cancelable: true }));

/** Once the page is usable. On plain http there is no service worker, and only Home has a use for it. */
export function loadOffline(isHome = false) {
  if (isHome || "serviceWorker" in navigator)
    addEventListener("load", () => import("../offline/main.js").catch(() => {}));
}
