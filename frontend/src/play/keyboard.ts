// Playing from the keyboard: the arrows choose, digits call, H is Hint and U is Undo.

const SECOND_DIGIT = 800;

/** @param {string} selector */
const all = (selector) =>
  /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(`#game :is(${selector})`)]);

/** The focus may have been on a card that has gone. */
export function focusOnAChoice() {
  const [first] = [...all(".hinted, .offered"), ...all("#hand .legal, #keys :enabled, .primary")];
  first?.focus({ preventScroll: true });
}

/** @param {number} step */
function moveFocus(step) {
  const choices = all("#hand .legal, #hand .barred, #keys :enabled");
  const place = choices.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  if (place < 0) focusOnAChoice();
  else choices[(place + step + choices.length) % choices.length].focus();
}

/** @returns {() => void} Stops it. */
export function listenToKeys() {
  let [digits, timer] = ["", 0];

  function call() {
    all(`#keys [value="${digits}"]`)[0]?.click();
    digits = "";
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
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
