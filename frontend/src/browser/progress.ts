// Showing how far the server is with a print, an export or an import, on the page that asked.
//
// The link or the form is given a ticket, a random number, in its address. While the browser waits
// for the answer, the page asks the server about the work that has that ticket.

import { ask } from "./server.ts";

/**
 * What the server says of a piece of work: `step` is what it is doing, in words for the user. The
 * object is empty if the server knows of no such work.
 */
type Progress = { step?: string; done?: number; total?: number };

/** Matches the paths whose answers take long. */
const HEAVY = /(\.(pdf|png|xlsx|json)|\/picture|\/import(\/confirm)?)$/;
/** The time between two questions, in milliseconds. */
const ASK_EVERY = 700;
/** After this many answers that know of no work, a link's ticket is given up. */
const GIVE_UP_AFTER = 4;

/** The ticket of the work whose progress is shown. Newer work takes the place of older. */
let newestTicket = "";

function wordsFor({ step, done, total }: Progress) {
  if (!done) return `${step}…`;
  return total ? `${step}: ${done}/${total}` : `${step}: ${done}`;
}

/**
 * Show a ticket's progress under the link or form that was used, until the work ends.
 * @param isUpload An upload may take any time to arrive, so its ticket is never given up.
 */
async function follow(control: Element, ticket: string, isUpload: boolean) {
  const line = document.createElement("p");
  line.className = "notice progress";
  line.role = "status";
  const bar = document.createElement("progress");
  let misses = 0;
  while (newestTicket === ticket && (misses < GIVE_UP_AFTER || isUpload)) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY));
    const answer = await ask(`/live/progress?ticket=${ticket}`);
    const progress: Progress = answer?.data ?? {};
    if (!progress.step) {
      if (line.isConnected) break; // The work was under way, and has ended.
      misses += 1;
      continue;
    }
    if (progress.total) {
      bar.max = progress.total;
      bar.value = progress.done as number;
    } else {
      bar.removeAttribute("value"); // The bar then shows only that something is going on.
    }
    line.replaceChildren(wordsFor(progress), bar);
    if (!line.isConnected) {
      const group = control.closest(".actions, .links, .menu") ?? control;
      group.after(line);
      line.scrollIntoView({ block: "nearest" });
    }
  }
  line.remove();
}

/**
 * Show the progress of a print, an export or an import that this link or form asks for. Its address
 * gets a ticket, which is an id by which the page can ask the server how far the work is.
 */
function track(control: Element, attribute: "href" | "action" | "formaction") {
  const address = new URL(control.getAttribute(attribute) ?? "", location.href);
  const opensTheImportForm = attribute === "href" && address.pathname === "/import";
  if (!HEAVY.test(address.pathname) || opensTheImportForm) return;
  newestTicket = crypto.getRandomValues(new Uint32Array(2)).join("");
  address.searchParams.set("ticket", newestTicket);
  control.setAttribute(attribute, address.pathname + address.search + address.hash);
  follow(control, newestTicket, attribute !== "href");
}

function trackLink({ target }: MouseEvent) {
  // A link is dimmed while the server is out of reach.
  const link = (target as Element).closest("a[href^='/']:not(.dimmed)");
  if (link) track(link, "href");
}

/** From now on, show the progress of the heavy work that this page's links and forms ask for. */
export function showProgress() {
  addEventListener("click", trackLink, true);
  addEventListener("submit", ({ target, submitter }) => {
    const form = target as HTMLFormElement;
    if (form.method !== "post") return;
    if (submitter?.hasAttribute("formaction")) track(submitter, "formaction");
    else track(form, "action");
  });
  addEventListener("pagehide", () => {
    newestTicket = "";
  });
}
