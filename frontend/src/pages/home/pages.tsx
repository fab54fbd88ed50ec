// The home page, and the page that explains the rules of the game. The router fetches this file on
// demand, and finds each page by the name that `browser/routes.ts` gives it.
//
// The server's lists, or `listing`, name this browser's matches and events, and its scorebook
// (`book`), which is the collection that new matches go into. An event is a tournament, a league,
// or an evening of matches among friends. The static site has no server, and so no such lists.

import { useLayoutEffect } from "preact/hooks";
import { fileInLanguage } from "../../browser/language.ts";
import { classes, hasServer, redraw } from "../../browser/page.ts";
import { loadReference, reference } from "../../browser/reference.ts";
import { keepPolling } from "../../browser/server.ts";
import { Frame, ServerLink, WhyDimmed } from "../../parts/frame.tsx";
import { fetchListing, listedMatches, listing, takeInFirstListing } from "../../parts/listing.ts";
import { href } from "../../parts/navigation.ts";
import { start } from "../../parts/starting.ts";
import { lastDelivery } from "../../phone/deliveries.ts";
import { eveningIds } from "../../phone/evenings/addresses.ts";
import { idsWith, makeRoom } from "../../phone/matches.ts";
import { _ } from "../../wording/language.ts";
import { BackToARoom, Tiles } from "./elsewhere.tsx";
import { Installing } from "./installing.tsx";
import { Folded, Section, sortIntoLists } from "./lists.tsx";
import type * as Returning from "./returning.ts";
import { StartForm } from "./start.tsx";

// How many matches each of Home's lists shows before it folds the rest away.
const MOST_PLAYING = 3;
const MOST_FINISHED = 3;
const MOST_OPENED = 6;

/**
 * What `lastDelivery()` was when the server's lists were fetched, or false if they must be fetched
 * again. That mark changes whenever this phone gives the server a match or deletes one.
 */
let listedAfter: string | null | false = false;
/** The rules of the game, as HTML. */
let guide = "";

/** The parts of Home that a first visit does without. They are undefined until they are fetched. */
let returning: typeof Returning | undefined;

async function loadReturning() {
  const isFirstVisit = hasServer && !idsWith("about").length && !eveningIds().length;
  if (!isFirstVisit) returning ??= await import("./returning.ts");
}

async function loadGuide() {
  const file = await fileInLanguage("guide");
  guide = file.guide;
}

/** Fetch what a page needs. The router calls this before it draws the page. */
export async function prepare(page: string) {
  await Promise.all([loadReference(), page === "Guide" && loadGuide()]);
  // A home page that the server has drawn brings the lists with it.
  if (page !== "Home") return;
  listedAfter = takeInFirstListing() ? lastDelivery() : false;
  await loadReturning().catch(() => {});
}

/** Start and open a copy of the worked example, a ready-made match whose scores are explained. */
const loadExample = () =>
  start(
    { ...reference.example, title: _("The worked example"), played_on: undefined },
    { isExample: true },
  );

/** Fetch the server's lists, unless they are up to date. */
async function refresh() {
  if (listedAfter === lastDelivery()) return;
  const isFetched = await fetchListing();
  if (isFetched) listedAfter = lastDelivery();
  if (!returning) await loadReturning().then(redraw, () => {});
}

/** The home page. On opening it also clears long-unused evenings and matches from the phone. */
export function Home() {
  useLayoutEffect(() => {
    function askAgain() {
      listedAfter = false;
    }
    returning?.dropOldEvenings();
    // The matches that the server lists are spared.
    makeRoom(listing().ids);
    refresh();
    const stop = keepPolling(refresh);
    document.addEventListener("visibilitychange", askAgain);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", askAgain);
    };
  }, []);
  const matches = listedMatches();
  const events = returning?.listedEvents() ?? listing().events;
  const { book } = listing();
  const { playing, finished, others, deleted } = sortIntoLists(matches);
  const goingOn = events.filter((event) => event.isGoingOn);
  const earlier = events.filter((event) => !event.isGoingOn);
  const hasPlayed = playing.length + finished.length + others.length + events.length > 0;
  const example = (
    <button id="example" class="quiet" onClick={loadExample}>
      {_("Load the worked example")}
    </button>
  );
  return (
    <Frame
      title=""
      heading={false}
      kind={classes({ home: true, "with-matches": hasPlayed })}
      width="wide"
    >
      <div class="hero">
        <div>
          <h1 tabindex={-1}>{_("Callbreak score calculator")}</h1>
          <p>{_("Tap in the calls and tricks as you play. It adds up.")}</p>
        </div>
        <div dangerouslySetInnerHTML={{ __html: reference.sample }} />
      </div>
      <div class="columns">
        <div>
          <BackToARoom />
          <Section
            title={_("Still playing")}
            kind="going-on"
            events={goingOn}
            matches={playing}
            most={MOST_PLAYING}
          />
          <StartForm matches={matches} />
          <div class="links">
            {!hasPlayed && example}
            {hasServer ? (
              <ServerLink class="quiet" to="/open">
                {_("Open a link")}
              </ServerLink>
            ) : (
              returning && <returning.OpenAFile />
            )}
          </div>
        </div>
        <div>
          {returning && <returning.Reminders playing={playing} finished={finished} />}
          <Section title={_("Finished")} matches={finished} most={MOST_FINISHED} />
          {book && (
            <div class="links">
              <ServerLink class="quiet" to={book.address}>
                {_("All matches and the leaderboard")}
              </ServerLink>
            </div>
          )}
          <Section title={_("Opened on this phone")} matches={others} most={MOST_OPENED} />
          <Tiles />
          <WhyDimmed />
          <Section title={_("Events")} events={earlier} />
          {!hasServer && matches.length + events.length > 0 && (
            <div class="links">
              <button class="quiet" onClick={returning?.saveAll}>
                {_("Save all matches as a file")}
              </button>
            </div>
          )}
          {hasPlayed && <div class="links">{example}</div>}
          <Installing />
          <Folded label={_("Deleted matches")} matches={deleted} />
        </div>
      </div>
    </Frame>
  );
}

/**
 * The page "How Callbreak is played". Its text is `templates/home/guide.html`, as the server has
 * drawn it. If the page is opened from a practice game, `address` is that of the game's match.
 */
export function Guide({ address }: { address?: string }) {
  const back = address && `${address}/play`;
  /** The text has a button for the worked example, which gets its action here. */
  function press(event: MouseEvent) {
    if (!(event.target as Element).closest("#example")) return;
    event.preventDefault();
    loadExample();
  }
  return (
    <Frame title={_("How Callbreak is played")} width="lesson" back={back}>
      <div
        class={classes({ "in-a-game": back })}
        onClick={press}
        dangerouslySetInnerHTML={{ __html: guide }}
      />
      {back && (
        <div class="actions">
          <a class="button primary" href={href(back)}>
            {_("Back to the game")}
          </a>
        </div>
      )}
    </Frame>
  );
}
