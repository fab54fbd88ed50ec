// Two notices that only a second phone can bring about: numbers that are ahead of the match, and a
// rematch that both phones began.
//
// A match's ledger holds the changes that the server lacks, and `shown` is the match with those
// that fit. `stepsOf` names changes in words, such as "round 3 calls".

import { valuesOf } from "../../keypad/cells.ts";
import { stepsOf } from "../../keypad/news.ts";
import { ServerLink } from "../../parts/frame.tsx";
import { matchWithId } from "../../phone/matches.ts";
import { entered } from "../../wording/changes.ts";
import { _, inRound } from "../../wording/language.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

/** The notice for numbers that wait on this phone, as the match has not reached their round. */
export function Early({ scorekeeper }: { scorekeeper: Scorekeeper }) {
  const { early, shown } = scorekeeper.keypad.ledger;
  if (!early.length) return null;
  const [{ cells }] = early;
  const { round, field } = cells[0];
  // The rounds are left out, so that only the waiting numbers are listed.
  const numbers = valuesOf({ ...shown, match: { ...shown.match, rounds: [] } }, cells[0], cells);
  const what =
    early.length > 1 ? stepsOf(early) : inRound(round, entered(shown.match, field, numbers));
  return (
    <div id="early" class="notice said">
      <p>{_("Kept on this phone until the match gets there: %(what)s.", { what })}</p>
      <button id="discard" onClick={() => scorekeeper.act(() => scorekeeper.keypad.discard(early))}>
        {_("Discard")}
      </button>
    </div>
  );
}

/** The notice on a rematch that this phone began after another phone had begun one too. */
export function Rival({ scorekeeper }: { scorekeeper: Scorekeeper }) {
  const { match } = scorekeeper;
  // This is the earlier match, of which this one is the rematch.
  const played = matchWithId(match.about.follows);
  return (
    <div id="rival" class="notice">
      <p>
        {_(
          "Another phone began the rematch first. Your numbers are kept here, as a match of their own.",
        )}
      </p>
      <div class="actions">
        {played && <ServerLink to={`${played.address}/next`}>{_("Go to the rematch")}</ServerLink>}
        <button
          onClick={() => scorekeeper.act(() => match.note({ hasRival: false, follows: undefined }))}
        >
          {_("Play on here")}
        </button>
      </div>
    </div>
  );
}
