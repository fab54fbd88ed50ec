// The buttons that copy a link or a text.

/** @param {MouseEvent} event */
function copy({ target }) {
  const button = /** @type {Element} */ (target).closest("[data-copy]");
  if (!(button instanceof HTMLElement)) return;
  /** @type {HTMLInputElement} */ (document.getElementById(`${button.dataset.copy}`)).select();
  // navigator.clipboard does not exist on a plain-http page.
  if (document.execCommand("copy"))
    /** @type {Text} */ (button.firstChild).data = `${button.dataset.done}`;
}

export const offerCopying = () => addEventListener("click", copy);
