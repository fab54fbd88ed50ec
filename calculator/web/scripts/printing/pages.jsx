// The score sheet for the browser to print: a match's, or the one typed on the editable sheet.

/** @import {Opened} from "../app/opening.jsx" */
/** @import {Result} from "../scoring/result.js" */
import { useLayoutEffect } from "preact/hooks";
import ICONS from "../../../../templates/common/icons.json";
import { usePage } from "../app/frame.jsx";
import { go } from "../app/navigation.js";
import { loadReference } from "../app/reference.js";
import { store } from "../phone/store.js";
import { score } from "../scoring/result.js";
import { _ } from "../wording/language.js";
import { titleOf } from "../wording/results.js";
import { PrintedSheet } from "./sheet.jsx";

export const prepare = loadReference;

/** @param {{result: Result, back: string}} props */
function Paper({ result, back }) {
  usePage(titleOf(result.match), "");
  useLayoutEffect(() => {
    const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("[name=viewport]"));
    viewport.content = "width=720";
    return () => void (viewport.content = "width=device-width, initial-scale=1");
  }, []);
  return (
    <>
      <p class="notice">
        <button onClick={() => go(back)}>{_("Back")}</button>{" "}
        <button onClick={() => print()}>{_("Print the score sheet")}</button>{" "}
        {_("The browser can also save it as a PDF.")}
      </p>
      <svg class="mark" viewBox="0 0 24 24" role="img">
        <title>{_("Callbreak")}</title>
        <path d={ICONS.spade} />
      </svg>
      <main id="printed">
        <PrintedSheet result={result} />
      </main>
    </>
  );
}

/** @param {Opened} opened */
export const MatchSheet = ({ match, address }) => (
  <Paper result={match.ledger.result} back={address} />
);

export function TypedSheet() {
  const match = store.get("calculator:printed")?.match;
  useLayoutEffect(() => void (match || go("/calculator", { replace: true })), []);
  return match ? <Paper result={score(match)} back="/calculator" /> : null;
}
