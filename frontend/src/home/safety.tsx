// What Home says and offers so that no match is lost with the phone.

/** @import {PhoneMatch} from "../phone/phone-match.js" */
import { installation } from "../app/installing.js";
import { hasServer } from "../app/page.js";
import { server } from "../app/server.js";
import { allEvenings } from "../evening/stored.js";
import { KeepOffer } from "../match/keep-offer.jsx";
import { keeping } from "../phone/keeping.js";
import { listing } from "../phone/listing.js";
import { _ } from "../wording/language.js";
import { saveAll } from "./all-matches.js";
import { areFiled, moneyMarksOf } from "./filed.js";

/** A link leads to later matches too, and a file does not. @param {PhoneMatch[]} finished */
function needsKeeping(finished) {
  const { isDeclined, kept } = keeping();
  const real = finished.filter(
    ({ about, ledger }) => !about.isExample && !ledger.shown.match.practice,
  );
  if (isDeclined || !real.length) return false;
  if (hasServer) return listing().toKeep.some((mark) => !kept.includes(mark));
  const money = allEvenings().flatMap(({ shown }) => moneyMarksOf(shown));
  return !areFiled([...real.map(({ ledger }) => ledger.shown.match), ...money]);
}

/** @param {{playing: PhoneMatch[], finished: PhoneMatch[]}} props */
export function Reminders({ playing, finished }) {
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
