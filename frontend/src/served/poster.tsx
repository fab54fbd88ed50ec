// The picture of a tournament or a league. The server says what is on it, and the phone draws it.

import { render } from "preact";
import { $, startData } from "../app/page.js";
import { loadReference } from "../app/reference.js";
import { Shared } from "../picture/sharing.js";
import { SharedResult } from "../picture/shown.jsx";
import "./plain.js";

export async function start() {
  await loadReference();
  const shared = new Shared(startData.poster, `${$("result-text").textContent}`);
  $("as-text").remove();
  render(<SharedResult shared={shared} />, $("poster"));
}
