// Putting the script's page in place of the server's plain one, which may be in use already.

import { drawWith } from "../browser/page.ts";

export type Control = HTMLInputElement & { options?: HTMLOptionsCollection };

function isChanged({ type, checked, defaultChecked, value, defaultValue, options }: Control) {
  if (type === "radio") return checked && !defaultChecked;
  if (type === "checkbox") return checked !== defaultChecked;
  const preset = options && ([...options].find((each) => each.defaultSelected) ?? options[0]);
  return value !== (preset ? preset.value : defaultValue);
}

/** What finds the same control on both pages. */
function selectorOf(element: Element | null) {
  const { name, type, value, id } = (element ?? {}) as Control;
  const cell = element?.closest("[data-round] td");
  if (cell instanceof HTMLTableCellElement) {
    const round = cell.parentElement?.dataset.round;
    return `[data-round="${round}"] td:nth-of-type(${cell.cellIndex}) a`;
  }
  if (!name) return id ? `#${id}` : ":not(*)";
  const isBox = !["radio", "checkbox", "submit"].includes(type);
  return `[name="${name}"]${isBox ? "" : `[value="${value}"]`}`;
}

/** What was typed, the focus and the open sections carry over. If drawing fails, the plain page stays. */
export function takeOver(root: HTMLElement, draw: () => void) {
  const { body } = document;
  const [plain, bodyClass, focused] = [[...body.children], body.className, document.activeElement];
  const all = (selector: string) => [...body.querySelectorAll(selector)] as Control[];
  const twinOf = (element: Element | null) =>
    root.querySelector(selectorOf(element)) as Control | null;
  const changed = all("input[name]:not([type=hidden]), select[name], textarea[name]").filter(
    isChanged,
  );
  const [unfolded, top] = [all("details[open] > summary").map((each) => each.textContent), scrollY];
  try {
    body.replaceChildren(root);
    draw();
  } catch (error) {
    drawWith(() => {});
    body.replaceChildren(...plain);
    body.className = bodyClass;
    throw error;
  }
  for (const summary of all("summary"))
    if (unfolded.includes(summary.textContent)) summary.parentElement?.setAttribute("open", "");
  for (const control of changed) {
    const twin = twinOf(control);
    if (twin) Object.assign(twin, { value: control.value, checked: control.checked });
    for (const kind of ["input", "change"]) twin?.dispatchEvent(new Event(kind, { bubbles: true }));
  }
  twinOf(focused)?.focus({ preventScroll: true });
  scrollTo(0, top);
}
