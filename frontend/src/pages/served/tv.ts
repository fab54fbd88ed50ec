// The script of the page for a TV. It keeps the screen on, and turns the pages of any list that
// does not fit. `following.ts` keeps the lists up to date.

import { keepScreenOn } from "../../browser/wake-lock.ts";
import "./following.ts";

/** How long each page is shown, in milliseconds. */
const TURN_EVERY = 10_000;

/** How often the pages have been turned. Each list shows the page that this comes to. */
let turns = 0;

/** Divide a list's items into the pages that fit its height. They must all be showing. */
function pagesOf(list: HTMLElement) {
  const pages: Element[][] = [];
  let pageTop = -Infinity;
  for (const item of list.children) {
    const { top, bottom } = item.getBoundingClientRect();
    // Items side by side have the same top, and stay together even if they are too tall.
    if (top > pageTop && bottom - pageTop > list.clientHeight + 1) {
      pages.push([]);
      pageTop = top;
    }
    pages[pages.length - 1].push(item);
  }
  return pages;
}

/** Show only the present page of a panel's list, and say which that is. */
function showPage(panel: Element) {
  const list = panel.querySelector<HTMLElement>(":scope > ul, :scope > ol");
  if (!list) return;
  for (const item of list.children) item.removeAttribute("hidden");
  const pages = pagesOf(list);
  const shown = turns % pages.length;
  pages.forEach((items, page) => {
    for (const item of items) item.toggleAttribute("hidden", page !== shown);
  });
  const label = panel.querySelector(".page-number") as Element;
  label.textContent = pages.length > 1 ? `${shown + 1}/${pages.length}` : "";
}

function showPages() {
  document.querySelectorAll(".panel").forEach(showPage);
  keepScreenOn(true); // A browser may take the lock away at any time, so it is asked for again.
}

setInterval(() => {
  turns += 1;
  showPages();
}, TURN_EVERY);
for (const kind of ["redrawn", "resize", "visibilitychange"])
  addEventListener(kind, showPages, true);
showPages();
