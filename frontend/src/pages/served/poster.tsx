// The picture of a tournament or a league. The server says what is on it, and the phone draws it.

import { render } from "preact";
import { $, startData } from "../../browser/page.ts";
import { loadReference } from "../../browser/reference.ts";
import { Shared } from "../../parts/picture/sharing.ts";
import { SharedResult } from "../../parts/picture/shown.tsx";
import "./plain.ts";

export async function start() {
  await loadReference();
  const shared = new Shared(startData.poster, `${$("result-text").textContent}`);
  $("as-text").remove();
  render(<SharedResult shared={shared} />, $("poster"));
}
