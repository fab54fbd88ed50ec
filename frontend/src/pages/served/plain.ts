// Conveniences for the pages that the server draws. Each page works without them.

import { offerCopying } from "../../browser/copying.ts";
import { today } from "../../browser/page.ts";
import { showProgress } from "../../browser/progress.ts";
import { store } from "../../browser/store.ts";
import { isDeadEnd, shareFile, whyNoPage } from "../../parts/navigation.ts";

const all = (selector: string) => [...document.querySelectorAll(selector)] as HTMLInputElement[];

offerCopying();
showProgress();
for (const button of all("[data-print]"))
  Object.assign(button, { hidden: false, onclick: () => print() });

// The server may be in another time zone than the table.
addEventListener("submit", () => all("[name=today]").forEach((box) => (box.value = today())));

addEventListener("click", async (event) => {
  const address = (event.target as Element).closest("a")?.getAttribute("href") ?? "";
  if (!isDeadEnd(address)) return;
  event.preventDefault();
  if (!(await shareFile(address))) location.assign(address);
});

addEventListener("submit", async (event) => {
  const form = event.target as HTMLFormElement;
  const action = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  if (!isDeadEnd(action)) return;
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(form) as any);
  const isShared =
    form.method === "get" ? shareFile(`${action}?${fields}`) : shareFile(action, fields);
  if (!(await isShared)) Object.assign(form, { action }).submit();
});

// The server leaves names out of the title of a page with a key, for a chat to show none.
document.title = document.documentElement.dataset.title ?? document.title;

// The app's pages open from the phone, which must know of the choice too.
for (const choice of all(".languages [lang]"))
  choice.addEventListener("click", () => store.set("language", { code: choice.lang }));

// A browser knows the months in few of our languages, so the page brings its own.
for (const time of all("time[data-utc]")) {
  const months = JSON.parse(time.closest("[data-months]")?.getAttribute("data-months") ?? "[]");
  const then = new Date(`${time.dataset.utc}`);
  const clock = then.toTimeString().slice(0, 5);
  time.textContent = `${then.getDate()} ${months[then.getMonth()]} ${then.getFullYear()}, ${clock}`;
}

for (const preset of all("[data-boxes]")) {
  preset.onchange = () => {
    for (const [key, value] of Object.entries<string>(JSON.parse(`${preset.dataset.boxes}`))) {
      const [box, tick] = all(`.rule [name=${key}]`);
      if (!box) continue;
      if (tick) tick.checked = tick.value === value;
      box.value = tick?.checked ? "" : value;
    }
    all("[name=shown]")[0].value = preset.value;
  };
}

// The service worker keeps this page, with all that was typed, when the next one does not come.
const notice = Object.assign(document.createElement("p"), { className: "notice" });
notice.setAttribute("role", "alert");
addEventListener("click", () => notice.remove());
navigator.serviceWorker?.addEventListener("message", (message) => {
  notice.textContent = whyNoPage(message);
  document.querySelector("main")?.prepend(notice);
  notice.scrollIntoView({ block: "nearest" });
});
