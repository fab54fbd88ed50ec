// The score sheet for the browser to print: a stored match's, or the one typed at `/calculator`.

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

/** Fetch the months' names and other texts. The router calls this before it draws a page. */
export const prepare = loadReference;

type ScoredProps = {
  result: Result;
  /** The address that the page's way back leads to. */
  back: string;
  /**
   * Whether the match is one of an evening: a series of matches whose money is settled together.
   */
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
  // That page stores its match under this key before it comes here.
  const match = store.get("calculator:printed")?.match;
  useLayoutEffect(() => {
    if (!match) go("/calculator", { replace: true });
  }, []);
  return match ? <Scored result={score(match)} back="/calculator" /> : null;
}
