// Keeping the screen on while a match is played.

const { wakeLock } = navigator;

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

/** A refused or released lock is forgotten, so that the next call asks again. @param {boolean} isWanted */
export function keepScreenOn(isWanted) {
  if (!isWanted || document.hidden) {
    lock?.then((granted) => granted?.release());
    lock = undefined;
  } else if (!lock) {
    const forget = () => void (lock === asked && (lock = undefined));
    const asked = (lock = wakeLock?.request("screen").catch(forget));
    asked?.then((granted) => granted && (granted.onrelease = forget));
  }
}
