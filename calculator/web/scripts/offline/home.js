// Home: what is on this phone, and starting a match that needs no server.

/** @import {Match} from "../scoring/match.js" */
import { fill, h, startData } from "../common/dom.js";
import { keepPolling } from "../common/http.js";
import { isKeptOffline } from "../common/offline.js";
import { PATIENCE, isReachable, within } from "../common/waiting.js";
import { controlsOf, restoreControls } from "../grid/draft.js";
import { all } from "../grid/paper.js";
import { stepsOf } from "../match/desk.js";
import { about, note, read } from "../match/store.js";
import { $ } from "../morph.js";
import { _, isolate, joined, listed } from "../wording/language.js";
import { headline, stage } from "../wording/results.js";
import { boxOf, offerRules, readMatch } from "./forms.js";
import { keepForGood } from "./installing.js";
import { lastPressed, pointOut } from "./notices.js";
import { Held, hasChanges, ids, isOnlyHere } from "./shelf.js";
import { hasServer, longDate, pageAddress, shellPage } from "./site.js";
import { cannotKeep, start } from "./starting.js";

const SHOWN_ABOVE_THE_FORM = 4;
const DRAFT = "callbreak:start";

/** Those that have been listed as waiting stay in the list once they are sent. @type {Set<string>} */
const waited = new Set();
/** Whether the page has the server's own lists. */
let isCaughtUp = !shellPage;

/** What the server lacks of it. @param {Held} held */
function lacking({ about, ledger }) {
  if (!hasServer) return "";
  if (isOnlyHere(about)) return _("Only on this phone.");
  if (ledger.ready.length)
    return _("Only on this phone: %(what)s.", { what: stepsOf(ledger.ready) });
  return ledger.aside.length || ledger.held.length
    ? _("Some numbers on this phone need your decision.")
    : "";
}

/** @param {Held} held */
function entry(held) {
  const { id, about, ledger } = held;
  const { result } = ledger;
  const { title, players, played_on } = result.match;
  const lack = lacking(held);
  const state =
    joined([lack, lack && about.refusal?.message]) ||
    (waited.has(id) && _("Now saved on the server."));
  const link = h(
    "a",
    { href: lack && about.refusal ? pageAddress("choose", id) : held.address },
    h("b", {}, isolate(title || listed(players))),
    h("span", {}, joined([result.next && stage(result), headline(result)], " · ")),
    h(
      "small",
      {},
      joined([played_on && longDate(played_on), title && players.map(isolate).join(", ")], " · "),
    ),
    state &&
      h(
        "small",
        { class: lack && "waiting" },
        state,
        lack && about.refusal && ` ${_("Choose where it goes")}`,
      ),
  );
  if (!about.deleted || !isOnlyHere(about)) return h("li", {}, link);
  link.removeAttribute("href");
  return h("li", {}, link, h("button", { type: "button", "data-restore": id }, _("Bring it back")));
}

/** @param {Held[]} matches */
const list = (matches) => h("ul", { class: "matches" }, matches.map(entry));

/** @param {string} label @param {Held[]} matches */
function folded(label, matches) {
  return matches.length > 0 && h("details", {}, h("summary", {}, label), list(matches));
}

function draw() {
  const candidates = ids().filter(
    (id) => !isCaughtUp || waited.has(id) || isOnlyHere(about(id)) || hasChanges(id),
  );
  const all = candidates.flatMap((id) => Held.open(id) ?? []);
  const isDeleted = (/** @type {Held} */ { about }) => about.deleted && isOnlyHere(about);
  for (const held of all) if (lacking(held) && !isDeleted(held)) waited.add(held.id);
  const rank = (/** @type {Held} */ held) =>
    (waited.has(held.id) ? 0 : 2) + (held.ledger.result.next ? 0 : 1);
  const shown = all
    .filter((held) => waited.has(held.id) || (!isCaughtUp && !held.about.deleted))
    .sort((one, other) => rank(one) - rank(other));
  const [first, others] = [shown.slice(0, SHOWN_ABOVE_THE_FORM), shown.slice(SHOWN_ABOVE_THE_FORM)];
  fill(
    "on-this-phone",
    first.length > 0 && [h("h2", {}, _("On this phone")), list(first)],
    folded(_("%(count)s more", { count: others.length }), others),
  );
  fill("deleted-here", folded(_("Deleted matches"), all.filter(isDeleted)));
  for (const link of document.querySelectorAll(".matches a")) {
    const isStale = shown.some(({ address }) => address === link.getAttribute("href"));
    if (isStale && !link.closest("#on-this-phone")) link.closest("li")?.remove();
  }
  for (const list of document.querySelectorAll("section > .matches")) {
    if (!list.children.length) list.parentElement?.remove();
  }
  if (document.querySelector("section > .matches")) {
    document.body.classList.add("with-matches");
    $("to-new").hidden = false;
  }
  const isAtRisk = shown.some(({ about }) => isOnlyHere(about));
  if (isAtRisk) keepForGood().then((isSafe) => ($("at-risk").hidden = isSafe));
  else $("at-risk").hidden = true;
}

/** @param {HTMLFormElement} form @returns {Match | void} */
function typedMatch(form) {
  const [boxes, count] = [all(form, ".seat [name^=players]"), Number(form.seats.value)];
  const box = boxes.slice(count).find(({ value }) => value.trim());
  if (box)
    return pointOut({
      box,
      message: _("%(count)s players are chosen. Choose more, or clear this name.", { count }),
    });
  return readMatch(
    form,
    boxes.slice(0, count).map(({ value }) => value),
    () => ({}),
  );
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (lastPressed()?.name === "language" || !(shellPage || isKeptOffline())) return;
  const isExample = form === $("example");
  if (!isExample && form !== $("form")) return;
  const match = isExample
    ? { ...startData().example, title: _("The worked example"), played_on: undefined }
    : typedMatch(form);
  const scorebook = boxOf(/** @type {HTMLFormElement} */ ($("form")), "scorebook")?.value;
  const isBegun = match && start(match, { isExample, ...(scorebook && { scorebook }) });
  if (match && !isBegun && !shellPage) return; // The server may still take the form.
  event.preventDefault();
  if (isBegun) keepTyped(null);
  else if (match) cannotKeep();
}

/** @param {object | null} controls */
function keepTyped(controls) {
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify(controls));
  } catch {
    // Starting the match says that nothing can be kept.
  }
}

/** The server draws the names and the rules of last time; here the phone knows them. @param {HTMLFormElement} form */
function recallLastTime(form) {
  const own = ids()
    .filter((id) => !about(id).isExample && !about(id).deleted)
    .slice(0, 6);
  const matches = own
    .flatMap((id) => Held.open(id)?.ledger.shown.match ?? [])
    .filter(({ practice }) => !practice);
  offerRules(form, matches[0]);
  const names = [...new Set(matches.flatMap(({ players }) => players))];
  $("recent").append(...names.map((value) => h("option", { value })));
  for (const chip of all(form, "[data-name]")) {
    chip.textContent = names.shift() ?? "";
    if (!chip.textContent) chip.remove();
  }
}

/** Once the server answers, take in what only it knows: the scorebook and its matches. */
async function catchUp() {
  if (isCaughtUp) return;
  const answer = await within(
    PATIENCE,
    fetch("/")
      .then((r) => r.text())
      .catch(() => ""),
  );
  const page = new DOMParser().parseFromString(answer ?? "", "text/html");
  const parts = [...page.querySelectorAll("[data-of-the-server]")];
  $("out-of-reach").hidden = isCaughtUp ||= parts.length > 0;
  for (const part of parts) $(part.id).replaceWith(part);
  if (parts.length) draw();
}

export function openHome() {
  const form = /** @type {HTMLFormElement} */ ($("form"));
  if (shellPage) recallLastTime(form);
  const typed = read(DRAFT, "sessionStorage");
  const isUntouched = all(form, ".seat [name^=players]").every(({ value }) => !value);
  if (typed && isUntouched) restoreControls(form, typed);
  if (shellPage || isKeptOffline()) {
    for (const kind of ["input", "change", "click"])
      form.addEventListener(kind, () => keepTyped(controlsOf(form)));
  }
  draw();
  for (const kind of ["shelf", "storage", "pageshow"]) addEventListener(kind, draw);
  addEventListener("submit", submit);
  $("deleted-here").onclick = ({ target }) => {
    const id = /** @type {HTMLElement} */ (target).dataset.restore;
    if (id && note(id, { deleted: false })) Held.open(id)?.show();
  };
  if (shellPage && hasServer) {
    isReachable("/healthz").then((isThere) => ($("out-of-reach").hidden = isThere || isCaughtUp));
    catchUp();
    keepPolling(catchUp);
  }
}
