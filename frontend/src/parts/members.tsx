// The names that a form offers: the latest players, and then the other members of the club that
// new matches go into. The server's last list of members is stored, for when it is out of reach.

import { useLayoutEffect } from "preact/hooks";
import { redraw } from "../browser/page.ts";
import { ask } from "../browser/server.ts";
import { store } from "../browser/store.ts";
import type { PhoneMatch } from "../phone/phone-match.ts";
import { nameKey } from "../scoring/text.ts";
import { listedMatches, listing } from "./listing.ts";
import { recentNames } from "./recent.ts";

/** Ask the server for the members, store them and draw the page again. */
export async function fetchMembers() {
  const book = listing().book?.id;
  const answer = book && (await ask("/offline/members"));
  if (!answer || !answer.ok) return;
  store.set("members", { book, names: answer.data.names });
  redraw();
}

/** The names to offer, each once. `matches` must have the newest first. */
export function knownNames(matches: PhoneMatch[]) {
  const recent = recentNames(matches);
  const taken = new Set(recent.map(nameKey));
  const stored = store.get("members");
  const members: string[] = stored && stored.book === listing().book?.id ? stored.names : [];
  return [...recent, ...members.filter((name) => !taken.has(nameKey(name)))];
}

/** The list from which every box for a player's name makes its suggestions, `first` at the top. */
export function Suggestions({ first = [] }: { first?: string[] }) {
  const book = listing().book?.id;
  useLayoutEffect(() => {
    fetchMembers();
  }, [book]);
  return (
    <datalist id="known">
      {[...new Set([...first, ...knownNames(listedMatches())])].map((name) => (
        <option value={name} />
      ))}
    </datalist>
  );
}
