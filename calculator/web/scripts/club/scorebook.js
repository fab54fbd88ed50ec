// A scorebook's or an event's page follows the play: it redraws the parts that the server sends.

import { startData } from "../common/dom.js";
import { ask, keepPolling } from "../common/http.js";
import { $, morph, parse, say } from "../morph.js";

/** @type {{poll: string, parts: string, marker: string, offline: string}} */
const start = startData();
let { marker } = start;

keepPolling(async () => {
  let answer = await ask(start.poll);
  if (answer?.ok && answer.data.pulse !== marker) answer = await ask(start.parts);
  say($("connection"), answer ? answer.data.error?.message : start.offline);
  if (!answer?.data.html) return;
  marker = answer.data.pulse;
  for (const [id, html] of Object.entries(answer.data.html)) if ($(id)) morph($(id), parse(html));
});
