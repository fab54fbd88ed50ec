// The phone's side of the site. The pages of the shell, which are kept on the phone, are drawn by
// this. The server's own pages load it once they are usable, to send what waits and to carry on
// when the connection goes.

import { fill, startData } from "../common/dom.js";
import { keepPolling } from "../common/http.js";
import { PATIENCE } from "../common/waiting.js";
import { note, read } from "../match/store.js";
import { $ } from "../morph.js";
import { score } from "../scoring/result.js";
import { _, listed } from "../wording/language.js";
import { listenForAbsence } from "./absence.js";
import { WAIT, pathOf, standIn } from "./addresses.js";
import { openChoice } from "./choosing.js";
import { TO_PRINT, openCalculator, openEditor } from "./grid.js";
import { openHome } from "./home.js";
import { install, keepForGood, offerInstalling } from "./installing.js";
import { settleLanguage } from "./languages.js";
import { openHeldMatch } from "./match.js";
import { watchPresses } from "./notices.js";
import { frame, openFigures, openMore, openShare } from "./pages.js";
import { printedSheet } from "./printed.js";
import { isServerThere, keepSending } from "./sending.js";
import { Held, isOnlyHere, noteScorebook, tidyShelf } from "./shelf.js";
import { followRematches } from "./starting.js";
import { hasServer, pageAddress, shellPage } from "./site.js";

/** @param {import("../scoring/result.js").Result} result */
function drawSheet(result) {
  fill("printed", ...printedSheet(result));
  $("back").onclick = () => history.back(); // Installed, the site has no other Back.
}

/** The pages of the shell that are about one match. @type {Record<string, (held: Held) => unknown>} */
const OF_A_MATCH = {
  match: openHeldMatch,
  more: openMore,
  share: openShare,
  figures: openFigures,
  edit: openEditor,
  choose: openChoice,
  sheet: (held) => drawSheet(held.ledger.result),
};

/** @param {string} address Where to go once the server answers. */
function awaitServer(address) {
  keepPolling(async () => {
    if (await isServerThere(PATIENCE)) location.replace(address);
  });
}

/** @param {string} name */
function openShellPage(name) {
  const held = name in OF_A_MATCH && Held.here();
  const isOfTheServer = hasServer && !location.pathname.endsWith(".html");
  const typed = name === "sheet" && !location.search && !isOfTheServer && read(TO_PRINT)?.match;
  if (typed) drawSheet(score(typed));
  else if (held && held.about.deleted && isOnlyHere(held.about))
    location.replace(pageAddress("home"));
  else if (held) {
    const { title, players } = held.ledger.shown.match;
    document.title = `${title || listed(players)} · ${_("Callbreak")}`;
    frame(held);
    OF_A_MATCH[name](held);
  } else if (name === "match" && isOfTheServer && !location.search) {
    location.replace(`${location.pathname}${WAIT}`); // The phone has nothing to show meanwhile.
  } else if (name in OF_A_MATCH) {
    location.replace(`${pageAddress("away")}${isOfTheServer ? `#${location.pathname}` : ""}`);
  } else if (name === "away") {
    const wanted = isOfTheServer
      ? location.pathname + location.search
      : /^#(\/m\/[\w/.]+)$/.exec(location.hash)?.[1];
    $(wanted ? "needs-server" : "not-here").hidden = false;
    if (wanted) awaitServer(standIn(wanted).page === "match" ? wanted + WAIT : wanted);
  } else if (hasServer) history.replaceState(null, "", pathOf(name));
  if (held && name !== "edit") {
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }
}

function start() {
  const { dataset } = document.documentElement;
  $("unsupported")?.remove();
  watchPresses();
  noteScorebook(dataset.scorebook);
  if ($("deleted")) note(`${$("deleted").dataset.id}`, { deleted: true });
  if (shellPage) openShellPage(shellPage);
  // A reload must not send a choice of language again.
  else if (location.search === WAIT || /^\?language=\w+$/.test(location.search)) {
    history.replaceState(null, "", location.pathname);
  }
  if (document.body.matches(".calculator")) openCalculator();
  listenForAbsence();
  const installed = install();
  if (document.body.matches(".home")) {
    tidyShelf();
    openHome();
    offerInstalling(installed);
  }
  const isKeepingScore = document.body.matches(".match:not(.watching)");
  if (isKeepingScore) keepForGood();
  const open = isKeepingScore && (shellPage ? Held.here()?.id : startData().id);
  followRematches(open);
  if (hasServer) keepSending(open);
}

if (CSS.supports("selector(:is(a))") && (hasServer || settleLanguage())) start();
