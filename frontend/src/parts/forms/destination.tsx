// The lines on a form that say which scorebook a new match goes into. A scorebook is a collection
// of matches on the server, reached by a secret link.

import { store } from "../../browser/store.ts";
import { _ } from "../../wording/language.ts";
import { listing } from "../listing.ts";

export function Destination() {
  // This is what the server last told the home page: which scorebook new matches go into, and
  // whether someone has replaced the link of the one that was in use.
  const { book, isBookLost } = listing();
  // A page of the server's may have opened another scorebook since Home was last told. The store
  // has the id of the one that is in use now.
  const isCurrent = book && book.id === store.get("scorebook")?.id;
  const name = isCurrent && book.name;
  return (
    <>
      {isBookLost && (
        <p class="notice" role="status">
          {_("The link to your club has been replaced. Ask for the new one.")}{" "}
          {book
            ? _("Until you open it, matches go into %(name)s.", {
                name: book.name || _("Unnamed club"),
              })
            : _("Until you open it, matches go into a new club of your own.")}
        </p>
      )}
      {name && <p class="hint">{_("In the club: %(name)s", { name })}</p>}
    </>
  );
}
