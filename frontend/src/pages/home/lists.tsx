// Home's lists of matches and events.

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

/** Those that have been listed as waiting say so once they are sent. */
const waited: Set<string> = new Set();

/** What the server lacks of it. */
function lacking({ isOnlyHere, ledger }: PhoneMatch) {
  if (hasServer && isOnlyHere) return _("Only on this phone.");
  if (hasServer && ledger.ready.length)
    return _("Only on this phone: %(what)s.", { what: stepsOf(ledger.ready) });
  return ledger.aside.length || ledger.early.length
    ? _("Some numbers on this phone need your decision.")
    : "";
}

const dayOf = ({ ledger, about }: PhoneMatch) => ledger.shown.match.played_on ?? about.day ?? "";

/** A dead link is kept only for the numbers that wait on it. */
const workingAddress = ({ address, ledger, about: { isOutdated, watch = address } }: PhoneMatch) =>
  isOutdated && !ledger.changes.length ? watch : address;

/** Each list has what waits first, and then the newest. */
export function sorted(matches: PhoneMatch[]) {
  const { others: elsewhere, ids } = listing();
  for (const match of matches) if (lacking(match)) waited.add(match.id);
  const all = matches
    .filter((match) => waited.has(match.id) || !match.about.hasCards)
    .sort(
      (one, other) =>
        Number(waited.has(other.id)) - Number(waited.has(one.id)) ||
        dayOf(other).localeCompare(dayOf(one)),
    );
  const isOwn = ({ id, about }: PhoneMatch) =>
    ids.includes(id) ? !elsewhere.includes(id) : about.begun;
  const alive = all.filter(({ about }) => !about.deleted);
  return {
    playing: alive.filter((match) => isOwn(match) && match.ledger.result.next),
    finished: alive.filter((match) => isOwn(match) && !match.ledger.result.next),
    others: alive.filter((match) => !isOwn(match)),
    // A table that was seated again before it began was never a match.
    deleted: all.filter(
      ({ about, ledger: { shown } }) =>
        about.deleted && (!shown.event || shown.match.rounds.length),
    ),
  };
}

function Entry({ match }: { match: PhoneMatch }) {
  const [{ result }, { refusal, deleted }] = [match.ledger, match.about];
  const { title, players, practice, played_on: day } = result.match;
  const lack = deleted ? "" : lacking(match);
  const hasTotals = !result.next && result.leaders.length > 0;
  const names = title && !hasTotals && players.map(isolate).join(", ");
  return (
    <li>
      <a href={href(lack && refusal ? `${match.address}/choose` : workingAddress(match))}>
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
            {joined([lack, refusal?.message, refusal && _("Choose where it goes")])}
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

export const Folded = ({ label, matches }: { label: string; matches: PhoneMatch[] }) =>
  matches.length ? (
    <details>
      <summary>{label}</summary>
      <List matches={matches} />
    </details>
  ) : null;

export const Section = ({
  title,
  matches = [],
  events = [],
  most = 0,
  kind,
}: {
  title: string;
  matches?: PhoneMatch[];
  events?: Listing["events"];
  most?: number;
  kind?: string;
}) =>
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
