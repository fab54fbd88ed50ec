// The script that keeps the page of a scorebook (a collection of matches) or of an event, such as a
// tournament, up to date. The server draws those pages, and announces each change on a stream. This
// script then fetches the page's parts again and swaps them in.
//
// `startData` comes with the page. It has three addresses: the `stream`, `poll` for the pulse
// alone, and `parts` for the HTML by element id. It also has the first pulse (`marker`), and the
// text for "no connection" (`offline`).

import { $, startData } from "../../browser/page.ts";
import { ask } from "../../browser/server.ts";
import { follow } from "../../browser/stream.ts";
import { showHtml } from "./html.ts";
import "./plain.ts";

/**
 * The least time between two redrawings, in milliseconds. A big tournament changes many times a
 * second, and its page is large.
 */
const REDRAW_EVERY = 1000;
/** The lowest status that means a busy or failed server, which is worth asking again. */
const TOO_MANY_REQUESTS = 429;

/** The pulse of what is on the screen. A pulse is a text that changes whenever the page would. */
let shownPulse = startData.marker;

/** Say what is wrong with the connection, or with "" hide that notice. */
function showTrouble(trouble: string) {
  const notice = $("connection");
  // Unchanged text is left, or a screen reader repeats it.
  if (notice.textContent === trouble) return;
  notice.textContent = trouble;
  notice.hidden = !trouble;
}

/** Redraw the page if it has changed. Resolves to whether the server gave a final answer. */
async function refresh(): Promise<boolean> {
  let answer = await ask(startData.poll);
  if (answer?.ok && answer.data.pulse !== shownPulse) answer = await ask(startData.parts);
  const trouble = answer ? answer.data.error?.message : startData.offline;
  showTrouble(trouble ?? "");
  if (!answer) return false;
  if (!answer.data.html) return answer.status < TOO_MANY_REQUESTS;
  shownPulse = answer.data.pulse;
  for (const [id, html] of Object.entries<string>(answer.data.html)) {
    if ($(id)) showHtml($(id), html);
  }
  dispatchEvent(new Event("redrawn")); // The page for a TV then divides its lists into pages anew.
  await new Promise((resolve) => setTimeout(resolve, REDRAW_EVERY));
  return true;
}

follow(() => startData.stream, refresh);
