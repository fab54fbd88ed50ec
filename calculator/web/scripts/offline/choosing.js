// The server will not take a match where it was meant to go. The user chooses another place.

/** @import {Held} from "./shelf.js" */
import { fill, h } from "../common/dom.js";
import { ask } from "../common/http.js";
import { note } from "../match/store.js";
import { $, say } from "../morph.js";
import { _ } from "../wording/language.js";
import { headline } from "../wording/results.js";
import { enter } from "./sending.js";
import { fileAddress, pageAddress } from "./site.js";
import { cannotKeep } from "./starting.js";

/** @param {Held} held @param {string | null} scorebook Null to delete it. */
function move(held, scorebook) {
  held.store.load();
  const moved = held.beginAnew(scorebook ?? undefined, !scorebook);
  if (!moved) cannotKeep();
  else if (scorebook) enter(moved.id, true);
  else location.assign(pageAddress("home"));
}

/** @param {Held} held */
export async function openChoice(held) {
  const { address } = held.about;
  const polled = address && (await ask(`${address}/live/poll`));
  if (polled) note(held.id, { refusal: polled.data.error });
  const { refusal } = held.about;
  if (!refusal) return location.replace(held.address);
  say($("reason"), refusal.message);
  say($("standing"), headline(held.ledger.result));
  $("play-on").setAttribute("href", pageAddress("match", held.id));
  $("bring-back").hidden = refusal.code !== "deleted";
  /** @type {{id: string, name: string}[]} */
  const books = (await ask(fileAddress("scorebooks")))?.data.scorebooks ?? [];
  const choices = [
    ...books.map(({ id, name }) => [id, _("Put it in %(name)s", { name })]),
    ["new", _("Put it in a new scorebook")],
  ];
  fill(
    "scorebooks",
    choices.map(([value, label]) => h("button", { type: "button", value }, label)),
  );
  let isChosen = false;
  for (const button of [...$("scorebooks").children, $("discard")]) {
    button.addEventListener("click", () => {
      if (!isChosen) move(held, button.getAttribute("value"));
      isChosen = true;
    });
  }
}
