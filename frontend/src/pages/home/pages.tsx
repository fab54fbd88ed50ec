// Home, and the rules of the game.

import { useLayoutEffect } from "preact/hooks";
import { fileInLanguage } from "../../browser/language.ts";
import { classes, hasServer } from "../../browser/page.ts";
import { loadReference, reference } from "../../browser/reference.ts";
import { keepPolling } from "../../browser/server.ts";
import { Frame, ServerLink } from "../../parts/frame.tsx";
import { fetchListing, listedMatches, listing, takeInFirstListing } from "../../parts/listing.ts";
import { href } from "../../parts/navigation.ts";
import { start } from "../../parts/starting.ts";
import { lastDelivery } from "../../phone/deliveries.ts";
import { dropOldEvenings } from "../../phone/evenings/stored.ts";
import { makeRoom } from "../../phone/matches.ts";
import { _ } from "../../wording/language.ts";
import { OtherPages, Tiles } from "./elsewhere.tsx";
import { listedEvents } from "./events.ts";
import { Installing } from "./installing.tsx";
import { Folded, Section, sorted } from "./lists.tsx";
import { OpenAFile } from "./open-a-file.tsx";
import { Reminders } from "./safety.tsx";
import { StartForm } from "./start.tsx";

const [MOST_PLAYING, MOST_FINISHED, MOST_OPENED] = [3, 3, 6];

/** The outbox's delivery that the lists are up to date with, if they are. */
let upTo: unknown = false;
let guide = "";

export async function prepare(page: string) {
  const loadGuide = async () => ({ guide } = await fileInLanguage("guide"));
  await Promise.all([loadReference(), page === "Guide" && loadGuide()]);
  if (page === "Home") upTo = takeInFirstListing() && lastDelivery();
}

const loadExample = () =>
  start(
    { ...reference.example, title: _("The worked example"), played_on: undefined },
    { isExample: true },
  );

async function refresh() {
  if (upTo !== lastDelivery() && (await fetchListing())) upTo = lastDelivery();
}

export function Home() {
  useLayoutEffect(() => {
    const askAgain = () => (upTo = false);
    dropOldEvenings();
    makeRoom(listing().ids);
    refresh();
    const stop = keepPolling(refresh);
    document.addEventListener("visibilitychange", askAgain);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", askAgain);
    };
  }, []);
  const [matches, events, { book }] = [listedMatches(), listedEvents(), listing()];
  const { playing, finished, others, deleted } = sorted(matches);
  const [goingOn, earlier] = [true, false].map((is) => events.filter((it) => !it.isGoingOn !== is));
  const isBack = playing.length + finished.length + others.length + events.length > 0;
  const example = (
    <button id="example" class="quiet" onClick={loadExample}>
      {_("Load the worked example")}
    </button>
  );
  return (
    <Frame
      title=""
      heading={false}
      kind={classes({ home: true, "with-matches": isBack })}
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
          <Section
            title={_("Still playing")}
            kind="going-on"
            events={goingOn}
            matches={playing}
            most={MOST_PLAYING}
          />
          <StartForm matches={matches} />
          <div class="links">
            {!isBack && example}
            {hasServer ? (
              <ServerLink class="quiet" to="/open">
                {_("Open a link")}
              </ServerLink>
            ) : (
              <OpenAFile />
            )}
          </div>
        </div>
        <div>
          <Reminders playing={playing} finished={finished} />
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
          <Section title={_("Events")} events={earlier} />
          <OtherPages />
          {isBack && <div class="links">{example}</div>}
          <Installing />
          <Folded label={_("Deleted matches")} matches={deleted} />
        </div>
      </div>
    </Frame>
  );
}

/**
 * Its text is `templates/home/guide.html`, as the server has drawn it.
 * @param props That of a game's match.
 */
export function Guide({ address }: { address?: string }) {
  const back = address && `${address}/play`;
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
