// Playing a practice game from the keyboard: the arrows choose, digits call, H is Hint and U is
// Undo. Each key works by moving the focus to one of the page's buttons, or by clicking one.
//
// The page has a button for each card in `#hand`, and one for each call in `#keys`. A card is
// `.legal` or `.barred` on the player's turn. A hint marks a card as `.hinted`, or a call as
// `.offered`.

/** How long a typed 1 waits for a second digit, in milliseconds. */
const SECOND_DIGIT = 800;
/** How far each arrow key moves the focus. */
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** The button that each letter presses. */
const TOOLS: Record<string, string> = { h: "#hint", u: "#undo" };

/** The game's elements that match a selector. */
const all = (selector: string) => [
  ...document.querySelectorAll<HTMLElement>(`#game :is(${selector})`),
];

/**
 * Put the focus on the hinted move, or else on the first thing that can be chosen. The focus may
 * have been on a card that has since been played.
 */
export function focusOnAChoice() {
  const [first] = [...all(".hinted, .offered"), ...all("#hand .legal, #keys :enabled, .primary")];
  first?.focus({ preventScroll: true });
}

/** Move the focus to the next or the previous card or call, and wrap round at the ends. */
function moveFocus(step: number) {
  const choices = all("#hand .legal, #hand .barred, #keys :enabled");
  const place = choices.indexOf(document.activeElement as HTMLElement);
  if (place < 0) focusOnAChoice();
  else choices[(place + step + choices.length) % choices.length].focus();
}

/** Start listening to the keyboard. Returns the function that stops it. */
export function listenToKeys(): () => void {
  let digits = "";
  let timer = 0;

  function call() {
    all(`#keys [value="${digits}"]`)[0]?.click();
    digits = "";
  }

  function press(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    if (ctrlKey || metaKey || altKey || repeat) return;
    const step = STEPS[key];
    const tool = TOOLS[key];
    if (step && all("#hand").length) {
      event.preventDefault();
      moveFocus(step);
    } else if (tool) {
      all(tool)[0]?.click();
    } else if (/^\d$/.test(key)) {
      clearTimeout(timer);
      digits += key;
      // A 1 waits a moment, as it may be the start of 10.
      if (digits === "1") timer = window.setTimeout(call, SECOND_DIGIT);
      else call();
    }
  }

  addEventListener("keydown", press);
  return () => {
    clearTimeout(timer);
    removeEventListener("keydown", press);
  };
}
