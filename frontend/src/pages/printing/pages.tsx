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

export const prepare = loadReference;

const Scored = ({
  result,
  back,
  isCarried,
}: {
  result: Result;
  back: string;
  isCarried?: boolean;
}) => (
  <Paper title={titleOf(result.match)} back={back}>
    <PrintedSheet result={result} isCarried={isCarried} />
  </Paper>
);

export const MatchSheet = ({ match, address }: Opened) => (
  <Scored isCarried={match.isCarried} result={match.ledger.result} back={address} />
);

export function TypedSheet() {
  const match = store.get("calculator:printed")?.match;
  useLayoutEffect(() => void (match || go("/calculator", { replace: true })), []);
  return match ? <Scored result={score(match)} back="/calculator" /> : null;
}
