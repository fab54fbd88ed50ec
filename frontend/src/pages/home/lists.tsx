// Home's lists of matches and of events, which are evenings, tournaments and leagues.
//
// A match's `ledger` holds the changes that the server lacks. Those that are `ready` only wait to
// be sent. Those that are `aside` clash with the match, and those that are `early` are for a round
// that it has not reached. `ledger.shown` is the match with the ready changes, and `ledger.result`
// is its score, whose `next` is null once the match is over.
//
// A match `isOnlyHere` until a server is known to have it. Its `about` is what the phone knows of
// it beside its numbers.

import { hasServer } from "../../browser/page.ts";
import { longDate } from "../../browser/reference.ts";
import { stepsOf } from "../../keypad/news.ts";
import { ServerLink } from "../../parts/frame.tsx";
import type { Listing } from "../../parts/listing.ts";
import { listing } from "../../parts/listing.ts";
import { href } from "../../parts/navigation.ts";
import type { PhoneMatch } from "../../phone/phone-match.ts";
import { _, isolate, joined, showPoints } from "../../wording/language.ts";
import { headline, stage, titleOf } from "../../wording/results.ts";
import { hasNumbers } from "../../scoring/match.ts";

/** The ids of the matches that have been listed as unsaved. They say so once they are saved. */
const waited = new Set<string>();

/** What the server lacks of a match, in words, or "" if it lacks nothing. */
function lacking({ isOnlyHere, ledger }: PhoneMatch) {
  if (hasServer && isOnlyHere) return _("Only on this phone.");
  if (hasServer && ledger.ready.length)
    return _("Only on this phone: %(what)s.", { what: stepsOf(ledger.ready) });
  return ledger.aside.length || ledger.early.length
    ? _("Some numbers on this phone need your decision.")
    : "";
}

/**
 * Whether a match is listed as deleted. One that was deleted elsewhere while numbers waited on this
 * phone stays in view instead. `deletion` is set while this phone's own deletion has yet to be sent.
 */
function isPutAway({ about, isOnlyHere, ledger }: PhoneMatch) {
  const hasStrandedNumbers = !about.deletion && !isOnlyHere && ledger.ready.length > 0;
  return Boolean(about.deleted) && !hasStrandedNumbers;
}

const dayOf = ({ ledger, about }: PhoneMatch) => ledger.shown.match.played_on ?? about.day ?? "";

/**
 * The address that opens a match. If its link to keep score was replaced, that is its link to
 * watch, unless numbers still wait to be sent by the dead link.
 */
function workingAddress({ address, ledger, about }: PhoneMatch) {
  // `isOutdated` says that the link to keep score was replaced, and `watch` is the link to watch.
  const isDead = about.isOutdated && !ledger.changes.length;
  return isDead ? (about.watch ?? address) : address;
}

/**
 * Sort matches into Home's four lists. Each has first the matches that have been unsaved, and then
 * the newest. `others` are matches that were opened here, but belong to another scorebook. A
 * practice game is listed only if it has been unsaved.
 */
export function sortIntoLists(matches: PhoneMatch[]) {
  // `ids` are the matches in the server's last list. Those `elsewhere` are not in the scorebook,
  // the collection on the server, that this browser's new matches go into.
  const { others: elsewhere, ids } = listing();
  for (const match of matches) if (lacking(match)) waited.add(match.id);
  const all = matches
    .filter((match) => waited.has(match.id) || !match.about.hasCards)
    .sort(
      (one, other) =>
        Number(waited.has(other.id)) - Number(waited.has(one.id)) ||
        dayOf(other).localeCompare(dayOf(one)),
    );
  // A match that the server has not listed is our own if it was `begun` on this phone.
  const isOwn = ({ id, about }: PhoneMatch) =>
    ids.includes(id) ? !elsewhere.includes(id) : about.begun;
  const alive = all.filter((match) => !isPutAway(match));
  return {
    playing: alive.filter((match) => isOwn(match) && match.ledger.result.next),
    finished: alive.filter((match) => isOwn(match) && !match.ledger.result.next),
    others: alive.filter((match) => !isOwn(match)),
    // An event's match is not listed if it was deleted before it had any round, as happens when its
    // table is seated again.
    deleted: all
      .filter(isPutAway)
      .filter(({ ledger: { shown } }) => !shown.event || hasNumbers(shown.match)),
  };
}

/**
 * One match of a list. If the server has refused its numbers, it links to the page that resolves
 * that. An unfinished match shows its `stage`, such as "Round 4 of 5".
 */
function Entry({ match }: { match: PhoneMatch }) {
  const { result } = match.ledger;
  const { refusal, deleted } = match.about;
  const { title, players, practice, played_on: day } = result.match;
  const lack = isPutAway(match) ? "" : lacking(match);
  const mustChoose = lack && (refusal || deleted);
  const hasTotals = !result.next && result.leaders.length > 0;
  const names = title && !hasTotals && players.map(isolate).join(", ");
  return (
    <li>
      <a href={href(mustChoose ? `${match.address}/choose` : workingAddress(match))}>
        <b>{isolate(titleOf(result.match))}</b>
        <span>{joined([result.next && stage(result), headline(result)], " · ")}</span>
        {hasTotals && (
          <small class="everyone">
            {result.standings.map((seat, place) => (
              <>
                {place > 0 && " · "}
                <span>
                  <bdi>{players[seat]}</bdi> {showPoints(result.totals[seat])}
                </span>
              </>
            ))}
          </small>
        )}
        <small>
          {joined([day ? longDate(day) : _("no date"), practice && _("practice"), names], " · ")}
        </small>
        {lack && (
          <small class="waiting">
            {joined([lack, refusal?.message, mustChoose && _("Choose where it goes")])}
          </small>
        )}
        {!lack && !deleted && hasServer && waited.has(match.id) && (
          <small>{_("Now saved on the server.")}</small>
        )}
      </a>
    </li>
  );
}

const List = ({ matches }: { matches: PhoneMatch[] }) => (
  <ul class="matches">
    {matches.map((match) => (
      <Entry key={match.id} match={match} />
    ))}
  </ul>
);

/** A list of matches that is folded away under a label, or nothing if there are none. */
export const Folded = ({ label, matches }: { label: string; matches: PhoneMatch[] }) =>
  matches.length ? (
    <details>
      <summary>{label}</summary>
      <List matches={matches} />
    </details>
  ) : null;

type SectionProps = {
  title: string;
  matches?: PhoneMatch[];
  events?: Listing["events"];
  /** How many of the matches are in view. The rest are folded away. */
  most?: number;
  /** The section's class. */
  kind?: string;
};

/** A heading with its events and matches, or nothing if there are none. */
export const Section = ({ title, matches = [], events = [], most = 0, kind }: SectionProps) =>
  matches.length + events.length ? (
    <section class={kind}>
      <h2>{title}</h2>
      {events.length > 0 && <Events events={events} />}
      {matches.length > 0 && <List matches={matches.slice(0, most)} />}
      <Folded
        label={_("%(count)s more", { count: matches.length - most })}
        matches={matches.slice(most)}
      />
    </section>
  ) : null;

/**
 * A list of events. One that `isHere` opens without the server, and one that `isWaiting` has
 * something that the server lacks.
 */
const Events = ({ events }: { events: Listing["events"] }) => (
  <ul class="matches">
    {events.map(({ address, title, day, players, isHere, isWaiting }) => (
      <li>
        <ServerLink class="" to={address} instead={isHere ? address : undefined}>
          <b dir="auto">{title}</b>
          <small>
            {longDate(day)} · {_("%(count)s players", { count: players })}
          </small>
          {isWaiting && <small class="waiting">{_("Only on this phone.")}</small>}
        </ServerLink>
      </li>
    ))}
  </ul>
);
