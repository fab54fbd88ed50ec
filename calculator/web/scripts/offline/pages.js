// A match's other pages, drawn from what this phone keeps: More, Share, and its figures.

/** @import {Result} from "../scoring/result.js" */
/** @import {Held} from "./shelf.js" */
import { fill, h } from "../common/dom.js";
import { all } from "../grid/paper.js";
import { allExplained } from "../match/sheet.js";
import { statistics } from "../match/statistics.js";
import { note } from "../match/store.js";
import { $ } from "../morph.js";
import { canGoOn } from "../scoring/result.js";
import { _, isolate, joined, listed, showPoints } from "../wording/language.js";
import { headline, length, payments } from "../wording/results.js";
import { inForce } from "../wording/scores.js";
import { press } from "./absence.js";
import { isOnlyHere } from "./shelf.js";
import { longDate, pageAddress } from "./site.js";

/** To paste into a chat. @param {Result} result */
export function asText(result) {
  const { match, standings, ranks, totals } = result;
  const places = standings.map(
    (seat) => `${ranks[seat]}. ${isolate(match.players[seat])} ${showPoints(totals[seat])}`,
  );
  const heading = [
    isolate(match.title || _("Callbreak")),
    match.played_on && longDate(match.played_on),
  ];
  const lines = [joined(heading, " · "), joined([headline(result), length(result)]), "", ...places];
  return [...lines, "", ...payments(result)].join("\n").trim();
}

/** @param {Held} held */
function saveFile({ ledger }) {
  const { match } = ledger.shown;
  const file = JSON.stringify(match, null, 1);
  const words = joined(["callbreak", match.played_on, match.title || match.players.join(" ")]);
  const stem = words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-");
  const href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
  h("a", { href, download: `${[...`${stem}`].slice(0, 70).join("")}.json` }).click();
}

/** @param {Held} held @param {string} name */
function act(held, name) {
  held.store.load();
  if (name === "file") saveFile(held);
  else if (name !== "delete") press(held, name);
  else if (note(held.id, { deleted: true })) location.assign(pageAddress("home"));
}

/** What these pages share. The template marks what applies when, and where each link leads. @param {Held} held */
export function frame(held) {
  const { about, ledger, mayEdit } = held;
  const { match, next } = ledger.result;
  /** @type {Record<string, unknown>} */
  const holds = {
    editing: mayEdit,
    stopped: match.stopped,
    playing: next,
    extendable: !match.stopped && canGoOn(ledger.result),
    stored: !isOnlyHere(about),
    "only-here": isOnlyHere(about),
    "no-ones": match.rules.min_call > 1,
  };
  for (const part of all(document, "[data-when]"))
    if (!holds[`${part.dataset.when}`]) part.remove();
  for (const link of all(document, "[data-page]")) {
    const [page, place] = `${link.dataset.page}`.split("#");
    link.setAttribute(
      "href",
      page === "match" ? held.address : joined([pageAddress(page, held.id), place], "#"),
    );
  }
  for (const link of all(document, "[data-part]"))
    link.setAttribute("href", `${held.address}/${link.dataset.part}`);
  for (const button of all(document, "[data-do]"))
    button.onclick = () => act(held, `${button.dataset.do}`);
  for (const name of all(document, "[data-title]"))
    name.textContent = match.title || listed(match.players);
}

/** @param {Held} held */
export function openMore({ ledger }) {
  $("in-force").textContent = inForce(ledger.shown.match);
}

/** @param {Held} held */
export function openShare({ ledger }) {
  const text = asText(ledger.result);
  Object.assign($("result-text"), { value: text, rows: text.split("\n").length + 2 });
  $("send").hidden = !navigator.share;
  $("send").onclick = () => navigator.share({ text }).catch(() => {});
}

/** @param {Held} held */
export function openFigures({ ledger: { result } }) {
  fill("figures", statistics(result), ...(result.leaders.length ? allExplained(result) : []));
}
