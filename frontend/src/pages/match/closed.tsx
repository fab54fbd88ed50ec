// The notice on a match of a tournament or a league whose stage the organiser has closed.

import { submit } from "../../parts/navigation.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { _ } from "../../wording/language.ts";

/** The organiser's own phone gets a button. Only the server can tell whose phone that is. */
export function Closed({ match }: { match: PhoneMatch }) {
  const address = match.about.menu?.reopening;
  if (!address)
    return <p class="notice">{_("This stage is closed. The organiser can reopen it.")}</p>;
  return (
    <div class="notice">
      {_("This stage is closed.")}{" "}
      <button class="quiet" onClick={() => submit(address)}>
        {_("Reopen it to correct this match")}
      </button>
    </div>
  );
}
