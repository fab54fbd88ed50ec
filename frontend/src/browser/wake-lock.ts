// Keeping the screen on while a match is played, or while a TV shows the play.

const { wakeLock } = navigator;

/** The request for the lock that is held or awaited. A browser with no wake locks never has one. */
let lock: Promise<WakeLockSentinel | void> | undefined;

/**
 * Ask for the wake lock, or release it. A lock that the browser refuses or releases is forgotten,
 * so that the next call asks again.
 */
export function keepScreenOn(isWanted: boolean) {
  if (!isWanted || document.hidden) {
    lock?.then((granted) => granted?.release());
    lock = undefined;
  } else if (!lock) {
    const forget = () => {
      if (lock === asked) lock = undefined;
    };
    const asked = wakeLock?.request("screen").catch(forget);
    lock = asked;
    asked?.then((granted) => {
      if (granted) granted.onrelease = forget;
    });
  }
}
