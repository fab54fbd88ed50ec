// While the server works on a print, an export or an import, the page that asked says how far it is.

import { ask } from "./server.ts";

const HEAVY = /(\.(pdf|png|xlsx|json)|\/picture|\/import(\/confirm)?)$/;
const ASK_EVERY = 700;
const GIVE_UP_AFTER = 4; // Answers that know of no work. An upload may not have arrived yet.

let newest = "";

async function follow(control: Element, ticket: string, isUpload: boolean) {
  const [line, bar] = [document.createElement("p"), document.createElement("progress")];
  Object.assign(line, { className: "notice progress", role: "status" });
  for (let misses = 0; newest === ticket && (misses < GIVE_UP_AFTER || isUpload);) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY));
    const { step, done, total } = (await ask(`/live/progress?ticket=${ticket}`))?.data ?? {};
    if (!step && line.isConnected) break;
    misses += Number(!step);
    if (!step) continue;
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
    line.replaceChildren(done ? `${step}: ${done}${total ? `/${total}` : ""}` : `${step}…`, bar);
    if (line.isConnected) continue;
    (control.closest(".actions, .links, .menu") ?? control).after(line);
    line.scrollIntoView({ block: "nearest" });
  }
  line.remove();
}

function track(control: Element, attribute: "href" | "action") {
  const address = new URL(control.getAttribute(attribute) ?? "", location.href);
  if (!HEAVY.test(address.pathname) || (attribute === "href" && address.pathname === "/import"))
    return;
  address.searchParams.set(
    "ticket",
    (newest = crypto.getRandomValues(new Uint32Array(2)).join("")),
  );
  control.setAttribute(attribute, address.pathname + address.search);
  follow(control, newest, attribute === "action");
}

function trackLink({ target }: MouseEvent) {
  const link = (target as Element).closest("a[href^='/']:not(.dimmed)");
  if (link) track(link, "href");
}

export function showProgress() {
  addEventListener("click", trackLink, true);
  addEventListener("submit", ({ target }) => {
    const form = target as HTMLFormElement;
    if (form.method === "post") track(form, "action");
  });
  addEventListener("pagehide", () => (newest = ""));
}
