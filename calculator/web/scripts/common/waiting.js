// Not waiting for ever. The service worker uses this too.

const HANGS_AFTER = 3000;
/** For a page that the phone has nothing in place of. */
export const PATIENCE = 20_000;

/** A promise's value, or undefined if that takes longer. @template T @param {number} time @param {Promise<T>} promise */
export const within = (time, promise) =>
  /** @type {Promise<T | undefined>} */ (
    Promise.race([promise, new Promise((resolve) => setTimeout(resolve, time))])
  );

/** A connection that hangs counts as none. @param {string} address */
export async function isReachable(address, time = HANGS_AFTER) {
  const asked = fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return ((await within(time, asked))?.status ?? 500) < 500;
}
