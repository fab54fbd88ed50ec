// The script of the page that shares an event's standings or a leaderboard as a picture. The server
// puts the picture's words and rows in `startData.poster`, and the phone draws it.

import { render } from "preact";
import { $, startData } from "../../browser/page.ts";
import { loadReference } from "../../browser/reference.ts";
import { Shared } from "../../parts/picture/sharing.ts";
import { SharedResult } from "../../parts/picture/shown.tsx";
import "./plain.ts";

/** Draw the picture with its buttons, in place of the plain text that the server has drawn. */
export async function start() {
  await loadReference();
  const shared = new Shared(startData.poster, `${$("result-text").textContent}`);
  $("as-text").remove();
  render(<SharedResult shared={shared} />, $("poster"));
}
