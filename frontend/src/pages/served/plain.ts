// Conveniences for the pages that the server draws. Each page works without them.

import { offerCopying } from "../../browser/copying.ts";
import { today } from "../../browser/page.ts";
import { showProgress } from "../../browser/progress.ts";
import { store } from "../../browser/store.ts";
import { isDeadEnd, shareFile, whyNoPage } from "../../parts/navigation.ts";

const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];

/** Show the buttons that open the browser's own printing. They are hidden while scripts are off. */
function showPrintButtons() {
  for (const button of all("[data-print]")) {
    button.hidden = false;
    button.onclick = () => print();
  }
}

/** Give a form the phone's date, as the server may be in another time zone than the table. */
function fillInToday() {
  for (const box of all("[name=today]")) box.value = today();
}

/**
 * Hand a linked file to the phone's share sheet, if the link is a dead end. It is one when the site
 * is installed on an iPhone, which would open the file with no way back.
 */
async function shareLinkedFile(event: MouseEvent) {
  const address = (event.target as Element).closest("a")?.getAttribute("href") ?? "";
  if (!isDeadEnd(address)) return;
  event.preventDefault();
  if (!(await shareFile(address))) location.assign(address);
}

/** Do what `shareLinkedFile` does, for a file that a form asks for. */
async function shareFormsFile(event: SubmitEvent) {
  const form = event.target as HTMLFormElement;
  const action = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  if (!isDeadEnd(action)) return;
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(form) as any);
  const sharing =
    form.method === "get" ? shareFile(`${action}?${fields}`) : shareFile(action, fields);
  if (await sharing) return;
  form.action = action;
  form.submit();
}

/**
 * Give the tab its full title. The server leaves names out of the title of a page whose address
 * holds a key, so that a chat's preview of the link shows none. The key is the secret that gives
 * access to the page.
 */
function showFullTitle() {
  document.title = document.documentElement.dataset.title ?? document.title;
}

/** Store a choice of language on the phone too, as the app's pages open without the server. */
function rememberLanguageChoices() {
  for (const choice of all(".languages [lang]")) {
    choice.addEventListener("click", () => store.set("language", { code: choice.lang }));
  }
}

/**
 * Show times in the phone's time zone. A browser knows the months in few of our languages, so the
 * page brings its own.
 */
function showLocalTimes() {
  for (const time of all("time[data-utc]")) {
    const months = JSON.parse(time.closest("[data-months]")?.getAttribute("data-months") ?? "[]");
    const then = new Date(`${time.dataset.utc}`);
    const day = `${then.getDate()} ${months[then.getMonth()]} ${then.getFullYear()}`;
    const clock = then.toTimeString().slice(0, "HH:MM".length);
    time.textContent = `${day}, ${clock}`;
  }
}

/**
 * Fill in the boxes of the house rules from a preset's radio button, which carries their values.
 */
function fillInPreset(preset: HTMLInputElement) {
  for (const [key, value] of Object.entries<string>(JSON.parse(`${preset.dataset.boxes}`))) {
    // Beside its box, a rule may have a checkbox for a value that is a word and not a number.
    const [box, tick] = all(`.rule [name=${key}]`);
    if (!box) continue;
    if (tick) tick.checked = tick.value === value;
    box.value = tick?.checked ? "" : value;
  }
  // This hidden field tells the server which preset the boxes were filled in from.
  all("[name=shown]")[0].value = preset.value;
}

/**
 * Say so when the next page does not come. The service worker then keeps this page, with all that
 * was typed, and sends it a message.
 */
function explainMissingPages() {
  const notice = document.createElement("p");
  notice.className = "notice";
  notice.setAttribute("role", "alert");
  addEventListener("click", () => notice.remove());
  navigator.serviceWorker?.addEventListener("message", (message) => {
    notice.textContent = whyNoPage(message);
    document.querySelector("main")?.prepend(notice);
    notice.scrollIntoView({ block: "nearest" });
  });
}

/** Count the ticks in a list of members, and offer to tick or clear them all. */
function helpWithTicks(list: HTMLElement) {
  const ticks = [...list.querySelectorAll("input")];
  const label = list.querySelector("[data-ticked]") as HTMLElement;
  const button = list.querySelector("[data-tick-all]") as HTMLElement;
  const ticked = () => ticks.filter(({ checked }) => checked).length;
  function count() {
    label.textContent = `${label.dataset.ticked} ${ticked()}`;
    button.textContent = `${ticked() < ticks.length ? button.dataset.tickAll : button.dataset.clear}`;
  }
  button.hidden = false;
  button.onclick = () => {
    const isWanted = ticked() < ticks.length;
    for (const tick of ticks) tick.checked = isWanted;
    count();
  };
  list.onchange = count;
  addEventListener("pageshow", count); // Back brings the ticks back after this script has run.
  count();
}

offerCopying();
all(".ticks").forEach(helpWithTicks);
showProgress();
showPrintButtons();
addEventListener("submit", fillInToday);
addEventListener("click", shareLinkedFile);
addEventListener("submit", shareFormsFile);
showFullTitle();
rememberLanguageChoices();
showLocalTimes();
for (const preset of all("[data-boxes]")) preset.onchange = () => fillInPreset(preset);
explainMissingPages();
