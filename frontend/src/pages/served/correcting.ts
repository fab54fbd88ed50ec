// The script of an import's preview. A correction is sent at once, a cell of the sheet can be
// tapped to edit it, and the import is confirmed patiently. The page works without all of that.

import { confirmPatiently } from "./confirming.ts";
import "./plain.ts";

const form = document.getElementById("form") as HTMLFormElement;
const address = form.getAttribute("action");
const tally = document.getElementById("tally");
const importButton = document.getElementById("import");
/** Where the page and the sheet were scrolled to when a correction was sent. */
const PLACE = "place in the preview";

const scroller = () => document.querySelector(".cells");

/** Send the form, so that the next page has this control at the same spot of the screen. */
function sendFrom(control: Element) {
  const anchor = control.closest("[id]") as Element;
  const { top } = anchor.getBoundingClientRect();
  const left = scroller()?.scrollLeft ?? 0;
  sessionStorage.setItem(PLACE, JSON.stringify({ id: anchor.id, top, left }));
  if (tally) tally.textContent = `${tally.dataset.reading}`;
  form.action = `${address}`;
  form.submit();
}

function returnToThePlace() {
  const { id, top, left } = JSON.parse(sessionStorage.getItem(PLACE) ?? "{}");
  sessionStorage.removeItem(PLACE);
  if (!id) return;
  const anchor = document.getElementById(id);
  // A control is gone once its mistake is corrected, or its row has become something else.
  const instead = document.getElementById(id.startsWith("what-is") ? "form" : "your-sheet");
  if (!anchor) return instead?.scrollIntoView();
  scroller()?.scrollTo(left, 0);
  scrollBy(0, anchor.getBoundingClientRect().top - top);
  if (anchor instanceof HTMLSelectElement) anchor.focus({ preventScroll: true });
}

/** Put a box into a cell of the sheet. It has a name, and so is sent, only once it is changed. */
function edit(cell: HTMLElement) {
  if (cell.querySelector("input")) return;
  const box = document.createElement("input");
  box.value = cell.textContent ?? "";
  box.setAttribute("aria-label", cell.id);
  box.dataset.corrects = "";
  box.oninput = () => (box.name = `${cell.dataset.box}`);
  cell.replaceChildren(box);
  box.focus();
  box.select();
}

form.addEventListener("change", ({ target }) => {
  if ((target as Element).matches("[data-corrects]")) sendFrom(target as Element);
});
for (const cell of document.querySelectorAll<HTMLElement>("[data-box]")) {
  cell.onclick = () => edit(cell);
  // An empty cell is left out of the keyboard's way. It is still reached through a match's boxes.
  if (cell.textContent) cell.tabIndex = 0;
  cell.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (event.target === cell) edit(cell);
    else sendFrom(cell);
  };
}
if (importButton instanceof HTMLButtonElement)
  confirmPatiently(importButton, document.getElementById("no-answer-yet") as HTMLElement);
returnToThePlace();
