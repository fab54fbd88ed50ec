// The picture of a tournament or a league. The server says what is on it, and the phone draws it.

import { render } from "preact";
import { $, startData } from "../app/page.ts";
import { loadReference } from "../app/reference.ts";
import { Shared } from "../picture/sharing.ts";
import { SharedResult } from "../picture/shown.tsx";
import "./plain.ts";

export async function start() {
  await loadReference();
  const shared = new Shared(startData.poster, `${$("result-text").textContent}`);
  $("as-text").remove();
  render(<SharedResult shared={shared} />, $("poster"));
}
