// Playing from the keyboard: the arrows choose, digits call, H is Hint and U is Undo.

const SECOND_DIGIT = 800;

const all = (selector: string) =>
  [...document.querySelectorAll(`#game :is(${selector})`)] as HTMLButtonElement[];

/** The focus may have been on a card that has gone. */
export function focusOnAChoice() {
  const [first] = [...all(".hinted, .offered"), ...all("#hand .legal, #keys :enabled, .primary")];
  first?.focus({ preventScroll: true });
}

function moveFocus(step: number) {
  const choices = all("#hand .legal, #hand .barred, #keys :enabled");
  const place = choices.indexOf(document.activeElement as HTMLButtonElement);
  if (place < 0) focusOnAChoice();
  else choices[(place + step + choices.length) % choices.length].focus();
}

/** @returns Stops it. */
export function listenToKeys(): () => void {
  let [digits, timer] = ["", 0];

  function call() {
    all(`#keys [value="${digits}"]`)[0]?.click();
    digits = "";
  }

  function press(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    if (ctrlKey || metaKey || altKey || repeat) return;
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    const tool = { h: "#hint", u: "#undo" }[key];
    if (step && all("#hand").length) {
      event.preventDefault();
      moveFocus(step);
    } else if (tool) all(tool)[0]?.click();
    else if (/^\d$/.test(key)) {
      clearTimeout(timer);
      // A 1 waits a moment, as it may be the start of 10.
      if ((digits += key) === "1") timer = window.setTimeout(call, SECOND_DIGIT);
      else call();
    }
  }

  addEventListener("keydown", press);
  return () => {
    clearTimeout(timer);
    removeEventListener("keydown", press);
  };
}
