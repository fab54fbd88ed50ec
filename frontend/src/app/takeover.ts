// Putting the app's page in place of the plain one that the server drew. On a slow link the user
// may have begun to fill in the plain page, so what they did there is carried over.

import { drawWith } from "../browser/page.ts";

/** An input, a text area or a drop-down list. Only the last has `options`. */
type Control = HTMLInputElement & { options?: HTMLOptionsCollection };

/** Whether the user has changed a control from how the server drew it. */
function isChanged({ type, checked, defaultChecked, value, defaultValue, options }: Control) {
  if (type === "radio") return checked && !defaultChecked;
  if (type === "checkbox") return checked !== defaultChecked;
  const preset = options && ([...options].find((each) => each.defaultSelected) ?? options[0]);
  return value !== (preset ? preset.value : defaultValue);
}

/** Make a selector that finds, on the app's page, what corresponds to a plain page's element. */
function selectorOf(element: Element | null) {
  const cell = element?.closest("[data-round] td");
  if (cell instanceof HTMLTableCellElement) {
    // The element is a link in the score sheet.
    const round = cell.parentElement?.dataset.round;
    return `[data-round="${round}"] td:nth-of-type(${cell.cellIndex}) a`;
  }
  const { name, type, value, id } = (element ?? {}) as Control;
  if (!name) return id ? `#${id}` : ":not(*)"; // The second selector matches nothing.
  const mayShareItsName = ["radio", "checkbox", "submit"].includes(type);
  return mayShareItsName ? `[name="${name}"][value="${value}"]` : `[name="${name}"]`;
}

/**
 * Replace the page's contents with `root`, and call `draw` to fill that. What was typed, the focus,
 * the open sections and the scrolling carry over. If drawing fails, the plain page comes back.
 */
export function takeOver(root: HTMLElement, draw: () => void) {
  const { body } = document;
  const all = (selector: string) => [...body.querySelectorAll<Control>(selector)];
  const counterpartOf = (element: Element | null) =>
    root.querySelector<Control>(selectorOf(element));

  const plainPage = [...body.children];
  const plainClass = body.className;
  const focused = document.activeElement;
  const controls = all("input[name]:not([type=hidden]), select[name], textarea[name]");
  const changed = controls.filter(isChanged);
  const openSections = all("details[open] > summary").map((summary) => summary.textContent);
  const top = scrollY;

  try {
    body.replaceChildren(root);
    draw();
  } catch (error) {
    // From now on, a request to draw the app's page again does nothing.
    drawWith(() => {});
    body.replaceChildren(...plainPage);
    body.className = plainClass;
    throw error;
  }

  for (const summary of all("summary")) {
    if (openSections.includes(summary.textContent)) summary.parentElement?.setAttribute("open", "");
  }
  for (const control of changed) {
    const counterpart = counterpartOf(control);
    if (!counterpart) continue;
    counterpart.value = control.value;
    counterpart.checked = control.checked;
    // The app's page learns of the new value as if the user had entered it there.
    for (const kind of ["input", "change"]) {
      counterpart.dispatchEvent(new Event(kind, { bubbles: true }));
    }
  }
  counterpartOf(focused)?.focus({ preventScroll: true });
  scrollTo(0, top);
}
