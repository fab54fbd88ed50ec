// Under the sheet: where the match stands, and at its end the places and what to do next.

/** @import {Content} from "../common/dom.js" */
/** @import {Result} from "../scoring/result.js" */
/** @import {Page} from "./sheet.js" */
import { h } from "../common/dom.js";
import { callingOrder } from "../scoring/match.js";
import { canGoOn } from "../scoring/result.js";
import { _, showPoints } from "../wording/language.js";
import { headline, length, place, shortPayment } from "../wording/results.js";

/** @param {Content[]} content */
const actions = (...content) => h("div", { class: "actions" }, ...content);

/** Of one of the match's pages; "" if that needs a server. @param {Page} page @param {string} path */
export const addressOf = ({ address, onThePhone }, path) =>
  address || !onThePhone ? `${address}/${path}` : onThePhone(path);

/** @param {Page} page @param {string} path @param {string} label */
function link(page, path, label, kind = "button") {
  const href = addressOf(page, path);
  return href && h("a", { class: kind, href }, label);
}

/** @param {Page} page @param {string} path @param {string} label */
const button = ({ address, mayEdit }, path, label) =>
  mayEdit && h("button", { form: "actions", formaction: `${address}/${path}` }, label);

/** @param {Result} result */
function places(result) {
  const { match, standings, ranks, totals, winners } = result;
  const each = (winners.length ? standings : []).map((seat) => {
    const [rank, paid] = [place(ranks[seat]), shortPayment(result, seat)].map((text) =>
      h("span", {}, text),
    );
    return h(
      "li",
      {},
      rank,
      " ",
      h("bdi", {}, match.players[seat]),
      " ",
      paid,
      " ",
      h("b", {}, showPoints(totals[seat])),
    );
  });
  return h("ol", { class: "places" }, each);
}

/** @param {Page} page @param {Result} result @param {boolean} rematch @param {string | null} [event] @returns {Content} */
export function outcome(page, result, rematch, event) {
  const { match, next } = result;
  const follow = rematch && link(page, "next", _("Go to the rematch"));
  if (next) {
    const order = callingOrder(match, next.round).map((seat) => match.players[seat]);
    const deal = { dealer: order[order.length - 1], first: order[0] };
    return [
      (result.status === "tie_break" || !page.mayEdit) &&
        h("p", { class: page.mayEdit ? "notice" : "headline" }, headline(result)),
      !page.mayEdit &&
        h("p", { class: "hint" }, _("%(dealer)s deals, %(first)s calls first.", deal)),
      follow && actions(follow),
    ];
  }
  const goOn = match.stopped
    ? button(page, "resume", _("Resume"))
    : canGoOn(result) && button(page, "one-more", _("One more round"));
  const others = [
    link(page, "picture", _("As a picture"), "quiet"),
    page.address && link(page, "sheet", _("Print from the browser"), "quiet"),
    link(page, "figures", _("Chart and figures"), "quiet"),
  ];
  const isNext = event === "evening" && page.mayEdit;
  const onward = event && link(page, "event", isNext ? _("Next match") : _("Standings"));
  const mayBeginOne = !event && page.address && page.mayEdit && !page.isExample && !match.practice;
  return [
    h("p", { class: "headline band" }, `${headline(result)} `, h("small", {}, length(result))),
    places(result),
    actions(
      link(page, "sheet.pdf", _("Print the score sheet"), "button primary"),
      link(page, "share", _("Share the result")),
    ),
    actions(
      onward || follow || button(page, "rematch", _("Rematch")),
      event !== "tournament" && goOn,
    ),
    h(
      "div",
      { class: "links" },
      others,
      mayBeginOne && link(page, "evening", _("Play on with others"), "quiet"),
    ),
  ];
}
