// What Home says and offers so that no match is lost with the phone.
//
// A scorebook is a collection of matches on the server, which is reached only by its secret link.
// An evening is a series of matches among friends, with the payments between them. `shown` is a
// match or an evening as this phone has it, and `about.isExample` marks the ready-made example.

import { installation } from "../../browser/installing.ts";
import { hasServer } from "../../browser/page.ts";
import { server } from "../../browser/server.ts";
import { saveAll } from "../../parts/files/all-matches.ts";
import { areFiled, moneyMarksOf } from "../../parts/files/filed.ts";
import { listing } from "../../parts/listing.ts";
import { allEvenings } from "../../phone/evenings/stored.ts";
import { keeping } from "../../phone/keeping.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { _ } from "../../wording/language.ts";
import { KeepOffer } from "./keep-offer.tsx";

/**
 * Whether to remind the user to keep a way back to their finished matches. With a server, that is
 * each scorebook's link, which leads to later matches too. Without one it is a saved file, which
 * must be saved again after any new match or payment.
 */
function needsKeeping(finished: PhoneMatch[]) {
  // A mark stands for a scorebook's link. `kept` has those that the user has sent, saved or
  // printed, and `toKeep` has those of all the scorebooks in which this browser keeps score.
  const { isDeclined, kept } = keeping();
  const real = finished.filter(
    ({ about, ledger }) => !about.isExample && !ledger.shown.match.practice,
  );
  if (isDeclined || !real.length) return false;
  if (hasServer) return listing().toKeep.some((mark) => !kept.includes(mark));
  // `areFiled` says whether each match, and each evening's money, is in a saved file as it is now.
  const money = allEvenings().flatMap(({ shown }) => moneyMarksOf(shown));
  return !areFiled([...real.map(({ ledger }) => ledger.shown.match), ...money]);
}

type RemindersProps = { playing: PhoneMatch[]; finished: PhoneMatch[] };

/**
 * The reminder to keep a link or a file, and a warning while the only copy of a match is in storage
 * that the browser may clear.
 */
export function Reminders({ playing, finished }: RemindersProps) {
  // `isStorageSafe` says that the browser has agreed not to clear the site's storage. A match
  // `isOnlyHere` until a server is known to have it.
  const isAtRisk =
    hasServer &&
    server.isAway &&
    !installation.isStorageSafe &&
    [...playing, ...finished].some((each) => each.isOnlyHere);
  return (
    <>
      {needsKeeping(finished) && <KeepOffer />}
      {isAtRisk && (
        <p class="hint">
          {_("A browser may clear what is only on the phone.")}{" "}
          <button class="quiet" onClick={saveAll}>
            {_("Save all matches as a file")}
          </button>
        </p>
      )}
    </>
  );
}
