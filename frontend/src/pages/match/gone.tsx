// What a match's address shows once the match is deleted, or once a tournament's organiser has
// seated its players at other tables.
//
// The page may find numbers that the server never got. `ledger.changes` are all the changes that
// wait on this phone, and `ledger.ready` are those of them that fit the match. `stepsOf` names them
// in words, such as "round 3 calls". `about` is what the phone knows of the match beside its
// numbers.

import { stepsOf } from "../../keypad/news.ts";
import { Frame } from "../../parts/frame.tsx";
import { href, submit } from "../../parts/navigation.ts";
import type { Opened } from "../../parts/opening.tsx";
import { bringBack } from "../../parts/opening.tsx";
import { forget } from "../../phone/matches.ts";
import { _ } from "../../wording/language.ts";
import { titleOf } from "../../wording/results.ts";

/**
 * The page of a deleted match, which offers to bring it back or to erase it for good. Erasing needs
 * a match that the server has, and the right to edit its scorebook, `about.menu.book`.
 */
function Deleted({ match, address }: Opened) {
  // `isOnlyHere` says that no server is known to have the match. `about.deletion` is set while
  // this phone's own deletion has yet to be sent, and then the changes go before it.
  const { ledger, about, isOnlyHere } = match;
  async function erase() {
    if (await submit(`${address}/erase`)) forget(match.id);
  }
  return (
    <Frame title={_("This match is deleted")}>
      <p dir="auto">{titleOf(ledger.shown.match)}</p>
      {!about.deletion && !isOnlyHere && ledger.ready.length > 0 && (
        <p class="notice">
          {_("Only on this phone: %(what)s.", { what: stepsOf(ledger.ready) })}{" "}
          <a class="quiet" href={href(`${address}/choose`)}>
            {_("Choose where it goes")}
          </a>
        </p>
      )}
      <div class="actions">
        <button class="primary" onClick={() => bringBack(match)}>
          {_("Bring it back")}
        </button>
        <a class="button" href={href("/")}>
          {_("Home")}
        </a>
      </div>
      {about.menu?.book?.mayEdit && !isOnlyHere && (
        <details>
          <summary>{_("Erase it for good")}</summary>
          <p>{_("The match, its history and its links go. This cannot be undone.")}</p>
          <button class="danger" onClick={erase}>
            {_("Yes, erase it")}
          </button>
        </details>
      )}
    </Frame>
  );
}

/** The page of a table that was seated again, with a link to where each player now sits. */
const Reseated = ({ match: { about, ledger }, address }: Opened) => (
  <Frame title={_("This table was seated again")}>
    <ul class="moved">
      {about.moved?.map(({ name, where, address }) => (
        <li>
          <a class="button" href={address} dir="auto">
            {name}: {where}
          </a>
        </li>
      ))}
    </ul>
    {ledger.changes.length > 0 && (
      <p class="notice">
        {_("Only on this phone: %(what)s.", { what: stepsOf(ledger.changes) })}{" "}
        <a class="quiet" href={`${address}/choose`}>
          {_("Choose where it goes")}
        </a>
      </p>
    )}
  </Frame>
);

/** The page for either case. A match has `about.moved` only if its table was seated again. */
export const Gone = (opened: Opened) =>
  opened.match.about.moved ? <Reseated {...opened} /> : <Deleted {...opened} />;
