// Keeping the screen on while a match is played.

const { wakeLock } = navigator;

let lock: Promise<WakeLockSentinel | void> | undefined;

/** A refused or released lock is forgotten, so that the next call asks again. */
export function keepScreenOn(isWanted: boolean) {
  if (!isWanted || document.hidden) {
    lock?.then((granted) => granted?.release());
    lock = undefined;
  } else if (!lock) {
    const forget = () => void (lock === asked && (lock = undefined));
    const asked = (lock = wakeLock?.request("screen").catch(forget));
    asked?.then((granted) => granted && (granted.onrelease = forget));
  }
}
