// The score sheet for the browser to print: a match's, or the one typed on the editable sheet.

/** @import {Opened} from "../app/opening.jsx" */
/** @import {Result} from "../scoring/result.js" */
import { useLayoutEffect } from "preact/hooks";
import { go } from "../app/navigation.js";
import { loadReference } from "../app/reference.js";
import { store } from "../phone/store.js";
import { score } from "../scoring/result.js";
import { titleOf } from "../wording/results.js";
import { Paper } from "./paper.jsx";
import { PrintedSheet } from "./sheet.jsx";

export const prepare = loadReference;

/** @param {{result: Result, back: string, isCarried?: boolean}} props */
const Scored = ({ result, back, isCarried }) => (
  <Paper title={titleOf(result.match)} back={back}>
    <PrintedSheet result={result} isCarried={isCarried} />
  </Paper>
);

/** @param {Opened} opened */
export const MatchSheet = ({ match, address }) => (
  <Scored isCarried={match.isCarried} result={match.ledger.result} back={address} />
);

export function TypedSheet() {
  const match = store.get("calculator:printed")?.match;
  useLayoutEffect(() => void (match || go("/calculator", { replace: true })), []);
  return match ? <Scored result={score(match)} back="/calculator" /> : null;
}
