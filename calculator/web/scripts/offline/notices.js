// Saying something in place: beside the control that was pressed, or the box that is at fault.

import { h } from "../common/dom.js";
import { $ } from "../morph.js";

/** @type {HTMLElement | null} */
let pressed = null;
const said = h("p", { role: "alert" });

/** Safari 14 does not say which button has sent a form. */
export const lastPressed = () => /** @type {HTMLButtonElement | null} */ (pressed);

export function watchPresses() {
  addEventListener(
    "click",
    ({ target }) => {
      const control = /** @type {Element} */ (target).closest("a, button");
      if (!control || said.contains(control)) return;
      pressed = /** @type {HTMLElement} */ (control);
      said.remove();
      for (const box of document.querySelectorAll("[aria-describedby=said]")) {
        box.removeAttribute("aria-invalid");
        box.removeAttribute("aria-describedby");
      }
    },
    true,
  );
}

/** @param {(string | Node)[]} content */
export function sayInPlace(...content) {
  said.className = "notice";
  said.replaceChildren(...content);
  const beside = pressed?.closest("main .menu > *, main .actions, main .links, main li") ?? pressed;
  if ($("messages")) $("messages").prepend(said);
  else if (beside?.closest("main")) beside.after(said);
  else document.querySelector("main")?.prepend(said);
  said.scrollIntoView({ block: "nearest" });
}

/** @param {{box: HTMLInputElement, message: string}} fault */
export function pointOut({ box, message }) {
  Object.assign(said, { id: "said", className: "error", textContent: message });
  box.closest("details")?.setAttribute("open", "");
  const within = box.closest(".seat, .rule, .stake, .field, .top, .tools");
  if (within) within.append(said);
  else box.after(said);
  box.setAttribute("aria-invalid", "true");
  box.setAttribute("aria-describedby", "said");
  box.focus();
  box.scrollIntoView({ block: "center" });
}
