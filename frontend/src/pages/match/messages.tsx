// What the match page says under the score sheet: what has just happened, and what is not saved.
//
// A match's `ledger` holds the changes that the server lacks. Those that are `ready` fit the match,
// and only wait to be sent. `stepsOf` names changes in words, such as "round 3 calls". A match
// `isOnlyHere` until a server is known to have it. Its `about.refusal` is the server's reason for
// not storing it, or for no longer taking its changes.

import { hasServer } from "../../browser/page.ts";
import { server } from "../../browser/server.ts";
import { store } from "../../browser/store.ts";
import { stepsOf } from "../../keypad/news.ts";
import { href } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { bringBack } from "../../parts/opening.tsx";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { _, joined, keepsNothing } from "../../wording/language.ts";
import { useExtras } from "./extras.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

/** What the server lacks of the match, and why, in words. It is empty or null if all is well. */
function connectionText({ sync, ledger, about, isOnlyHere }: PhoneMatch) {
  // `trouble` is null if the last request worked, "" if it had no answer, and otherwise the
  // server's message. `stalled` says that something could not be sent. `isGone` says that the match
  // is deleted, or its link replaced.
  const { stalled, trouble, isGone } = sync;
  if (!hasServer) return "";
  // A match may belong to an evening, a series of matches that the server can refuse as a whole.
  const refusal = about.refusal ?? store.get(`evening:${about.evening}`)?.refusal;
  if (isOnlyHere && refusal) return joined([_("Only on this phone."), refusal.message]);
  if (isOnlyHere) return server.isAway ? _("On this phone until the server is back.") : "";
  if (!stalled || !ledger.ready.length)
    return trouble === ""
      ? _("No connection. Carry on: your numbers are kept on this phone.")
      : trouble;
  const what = stepsOf(ledger.ready);
  if (!isGone)
    return joined([
      _("Not saved yet: %(what)s. It is sent when the server is back.", { what }),
      trouble,
    ]);
  return joined([
    trouble,
    _(
      "Not saved: %(what)s. It is kept on this phone, for when the match can be opened here again.",
      { what },
    ),
  ]);
}

/** All the messages under the sheet. Someone who only watches has no `scorekeeper`. */
export function Messages({ match, address, scorekeeper }: Opened & { scorekeeper?: Scorekeeper }) {
  const { keypad, sync, about } = match;
  const { text, undoable } = keypad.notice;
  const watchersText =
    sync.trouble === "" ? _("No connection. This may be out of date.") : sync.trouble;
  const connection = scorekeeper
    ? joined([connectionText(match), store.isFull && keepsNothing()])
    : watchersText;
  const refusal = scorekeeper && about.refusal;
  // Changes are `aside` if they clash with another phone's, and `early` if they must wait for it.
  const { aside, early } = match.ledger;
  const extras = useExtras(Boolean(aside.length || early.length || about.hasRival));
  return (
    <>
      {scorekeeper && extras && <extras.Clash scorekeeper={scorekeeper} />}
      <div role="status">
        <div class="said">
          <p id="notice" class="notice" hidden={!text}>
            {text}
          </p>
          {scorekeeper && text && undoable && (
            <button
              id="undo-correction"
              aria-label={_("Undo this correction")}
              onClick={() => scorekeeper.act(() => scorekeeper.undoOrRedo("undo"))}
            >
              {_("Undo")}
            </button>
          )}
        </div>
        <p id="connection" class="notice" hidden={!connection}>
          {connection}
        </p>
        {refusal && refusal.code === "deleted" && (
          <button class="quiet" onClick={() => bringBack(match)}>
            {_("Bring it back")}
          </button>
        )}
        {refusal && (match.isOnlyHere || keypad.ledger.ready.length > 0) && (
          <a id="choose" class="quiet" href={href(`${address}/choose`)}>
            {_("Choose where it goes")}
          </a>
        )}
        {scorekeeper && extras && about.hasRival && <extras.Rival scorekeeper={scorekeeper} />}
        {scorekeeper && extras && <extras.Early scorekeeper={scorekeeper} />}
      </div>
    </>
  );
}
