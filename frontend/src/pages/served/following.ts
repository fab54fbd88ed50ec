// A scorebook's or an event's page follows the play: it redraws the parts that the server sends.

import { $, startData } from "../../browser/page.ts";
import { ask } from "../../browser/server.ts";
import { follow } from "../../browser/stream.ts";
import { showHtml } from "./html.ts";
import "./plain.ts";

/** A hall changes many times a second, and its page is large. */
const REDRAW_EVERY = 1000;

let { marker } = startData;

async function refresh() {
  let answer = await ask(startData.poll);
  if (answer?.ok && answer.data.pulse !== marker) answer = await ask(startData.parts);
  const trouble = (answer ? answer.data.error?.message : startData.offline) ?? "";
  // Unchanged text is left, or a screen reader repeats it.
  if ($("connection").textContent !== trouble)
    Object.assign($("connection"), { textContent: trouble, hidden: !trouble });
  if (!answer?.data.html) return answer && answer.status < 429;
  marker = answer.data.pulse;
  for (const [id, html] of Object.entries<string>(answer.data.html))
    if ($(id)) showHtml($(id), html);
  return new Promise((resolve) => setTimeout(resolve, REDRAW_EVERY, true));
}

follow(() => startData.stream, refresh);
