// What the match page listens for while it keeps score: key presses, and being hidden.

import { redraw } from "../../browser/page.ts";
import type { Scorekeeper } from "./scorekeeper.ts";
import { keepScreenOn } from "../../browser/wake-lock.ts";

type KeyboardModule = { keyListener(scorekeeper: Scorekeeper): (event: KeyboardEvent) => void };

let keyboard: KeyboardModule | undefined;

/** Fetch the keyboard's code. A phone has no keyboard, so it is not in the first download. */
export async function loadKeyboard() {
  keyboard ??= await import("./keyboard.ts");
  return keyboard;
}

/**
 * Start listening. The function that is returned stops it, and leaves the keypad at rest: it drops
 * any half-made correction, does what hiding the page does, and clears the keypad's messages.
 */
export function listen(scorekeeper: Scorekeeper) {
  const { keypad } = scorekeeper;
  let handleKey = keyboard?.keyListener(scorekeeper);
  let earlyKeys: KeyboardEvent[] = [];

  /**
   * Handle a key press. Keys that are pressed before the keyboard's code has arrived are kept, and
   * handled in order once it has.
   */
  async function onKey(event: KeyboardEvent) {
    if (handleKey) return handleKey(event);
    earlyKeys.push(event);
    const loaded = await loadKeyboard().catch(() => undefined);
    handleKey ??= loaded?.keyListener(scorekeeper);
    for (const early of earlyKeys.splice(0)) handleKey?.(early);
  }

  /** When the page is hidden, stop asking for numbers that another phone has entered meanwhile. */
  function onHiding() {
    if (document.hidden) keypad.skip();
    redraw();
  }

  addEventListener("keydown", onKey);
  document.addEventListener("visibilitychange", onHiding);
  return () => {
    removeEventListener("keydown", onKey);
    document.removeEventListener("visibilitychange", onHiding);
    earlyKeys = [];
    keypad.cancel();
    keypad.skip();
    keypad.hush();
    keepScreenOn(false);
  };
}
