// The score sheet for the browser to print: a match's, or the one typed on the editable sheet.

import { useLayoutEffect } from "preact/hooks";
import { loadReference } from "../../browser/reference.ts";
import { store } from "../../browser/store.ts";
import { go } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { Paper } from "../../parts/paper.tsx";
import type { Result } from "../../scoring/result.ts";
import { score } from "../../scoring/result.ts";
import { titleOf } from "../../wording/results.ts";
import { PrintedSheet } from "./sheet.tsx";

/** The router calls this before it draws a page of this folder. */
export const prepare = loadReference;

type ScoredProps = {
  result: Result;
  /** The address that the page's way back leads to. */
  back: string;
  /** Whether the match's money is settled with an evening's, and not on its own. */
  isCarried?: boolean;
};

const Scored = ({ result, back, isCarried }: ScoredProps) => (
  <Paper title={titleOf(result.match)} back={back}>
    <PrintedSheet result={result} isCarried={isCarried} />
  </Paper>
);

/** The page that prints a stored match. */
export const MatchSheet = ({ match, address }: Opened) => (
  <Scored isCarried={match.isCarried} result={match.ledger.result} back={address} />
);

/** The page that prints the sheet typed at `/calculator`. If there is none, it goes back there. */
export function TypedSheet() {
  const match = store.get("calculator:printed")?.match;
  useLayoutEffect(() => {
    if (!match) go("/calculator", { replace: true });
  }, []);
  return match ? <Scored result={score(match)} back="/calculator" /> : null;
}
