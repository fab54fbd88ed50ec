// Home, and the rules of the game.

import { useLayoutEffect } from "preact/hooks";
import { Frame, ServerLink } from "../app/frame.jsx";
import { fileInLanguage } from "../app/language.js";
import { href } from "../app/navigation.js";
import { classes, hasServer } from "../app/page.js";
import { loadReference, reference } from "../app/reference.js";
import { keepPolling } from "../app/server.js";
import { dropOldEvenings } from "../evening/stored.js";
import { fetchListing, listedMatches, listing, takeInFirstListing } from "../phone/listing.js";
import { makeRoom } from "../phone/matches.js";
import { lastDelivery } from "../phone/outbox.js";
import { start } from "../phone/starting.js";
import { _ } from "../wording/language.js";
import { OtherPages, Tiles } from "./elsewhere.jsx";
import { listedEvents } from "./events.js";
import { Installing } from "./installing.jsx";
import { Folded, Section, sorted } from "./lists.jsx";
import { OpenAFile } from "./open-a-file.jsx";
import { Reminders } from "./safety.jsx";
import { StartForm } from "./start.jsx";

const [MOST_PLAYING, MOST_FINISHED, MOST_OPENED] = [3, 3, 6];

/** The outbox's delivery that the lists are up to date with, if they are. @type {unknown} */
let upTo = false;
let guide = "";

/** @param {string} page */
export async function prepare(page) {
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

/** Its text is `templates/home/guide.html`, as the server has drawn it. @param {{address?: string}} props That of a game's match. */
export function Guide({ address }) {
  const back = address && `${address}/play`;
  /** @param {MouseEvent} event */
  function press(event) {
    if (!(/** @type {Element} */ (event.target).closest("#example"))) return;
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
