// A scorebook's or an event's page follows the play: it redraws the parts that the server sends.

import { $, startData } from "../app/page.js";
import { ask, keepPolling } from "../app/server.js";
import { showHtml } from "./html.js";
import "./plain.js";

let { marker } = startData;

keepPolling(async () => {
  let answer = await ask(startData.poll);
  if (answer?.ok && answer.data.pulse !== marker) answer = await ask(startData.parts);
  const trouble = (answer ? answer.data.error?.message : startData.offline) ?? "";
  // Unchanged text is left, or a screen reader repeats it.
  if ($("connection").textContent !== trouble)
    Object.assign($("connection"), { textContent: trouble, hidden: !trouble });
  if (!answer?.data.html) return;
  marker = answer.data.pulse;
  for (const [id, html] of Object.entries(answer.data.html)) if ($(id)) showHtml($(id), html);
});
