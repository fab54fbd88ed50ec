// Home, and the rules of the game.

/** @import {IconName} from "../app/frame.jsx" */
import { useLayoutEffect } from "preact/hooks";
import { Frame, Icon, ServerLink, WhyDimmed } from "../app/frame.jsx";
import { installation } from "../app/installing.js";
import { fileInLanguage } from "../app/language.js";
import { href, submit } from "../app/navigation.js";
import { $, classes, redraw } from "../app/page.js";
import { loadReference, reference } from "../app/reference.js";
import { keepPolling, server } from "../app/server.js";
import { fetchListing, listedMatches, listing, takeInFirstListing } from "../phone/listing.js";
import { makeRoom } from "../phone/matches.js";
import { lastDelivery } from "../phone/outbox.js";
import { start } from "../phone/starting.js";
import { _ } from "../wording/language.js";
import { Events, Folded, Section, sorted } from "./lists.jsx";
import { StartForm } from "./start.jsx";

const [MOST_PLAYING, MOST_FINISHED] = [6, 3];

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

function Elsewhere() {
  const { book } = listing();
  /** @type {[IconName, string, string | undefined][]} */
  const items = [
    ["chart", _("All matches and the leaderboard"), book?.address],
    ["seats", _("An evening"), "/events/evening"],
    ["grid", _("A tournament"), "/events/tournament"],
    ["cards", _("Practice games"), "/play"],
    ["question", _("Was that card legal?"), "/legal"],
    ["book", _("Scorebooks"), "/scorebooks"],
    ["import", _("Import and export"), "/import"],
    ["page", _("A blank sheet"), "/blank"],
  ];
  return (
    <div id="elsewhere" class="menu">
      {items.map(
        ([icon, label, to]) =>
          to && (
            <ServerLink to={to}>
              <Icon name={icon} />
              <span>{label}</span>
            </ServerLink>
          ),
      )}
    </div>
  );
}

function Installing() {
  const { isKept, offer } = installation;
  const readiness = isKept
    ? _("This phone can now keep the score with no signal.")
    : _("This site could not be kept on the phone, so it will not open with no signal.");
  function install() {
    installation.offer = undefined;
    offer?.prompt();
    redraw();
  }
  return (
    <>
      <p class="hint" role="status">
        {isKept !== undefined && readiness}
      </p>
      {offer && (
        <div class="actions">
          <button onClick={install}>{_("Add to the home screen")}</button>
        </div>
      )}
    </>
  );
}

export function Home() {
  useLayoutEffect(() => {
    const askAgain = () => (upTo = false);
    makeRoom(listing().ids);
    refresh();
    const stop = keepPolling(refresh);
    document.addEventListener("visibilitychange", askAgain);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", askAgain);
    };
  }, []);
  const [matches, { game }] = [listedMatches(), listing()];
  const { playing, finished, others, deleted } = sorted(matches);
  const hasMatches = playing.length + finished.length + others.length > 0;
  const isAtRisk =
    server.isAway &&
    !installation.isStorageSafe &&
    [...playing, ...finished].some((each) => each.isOnlyHere);
  const isSafariTab =
    navigator.serviceWorker &&
    navigator.vendor.startsWith("Apple") &&
    !matchMedia("(display-mode: standalone)").matches;
  const opened = <Section title={_("Opened on this phone")} matches={others} most={MOST_PLAYING} />;
  const hasOwn = playing.length + finished.length > 0;
  return (
    <Frame
      title={_("Keep the score")}
      heading={false}
      kind={classes({ home: true, "with-matches": hasMatches })}
      width="wide"
    >
      <div class="columns">
        <div>
          <div class="hero">
            <h1 tabindex={-1}>{_("The Callbreak score sheet that adds itself up.")}</h1>
            <div dangerouslySetInnerHTML={{ __html: reference.sample }} />
          </div>
          <Section title={_("Still playing")} matches={playing} most={MOST_PLAYING} />
          <Section title={_("Finished")} matches={finished} most={MOST_FINISHED} />
          {!hasOwn && opened}
          {isAtRisk && (
            <p class="hint">
              {_(
                "A browser may clear what is only on the phone. Add this site to the home screen, or save a match’s file under Share.",
              )}
            </p>
          )}
          {isSafariTab && (
            <p class="hint">
              {_(
                "Safari deletes a site’s matches after a week with no visit. Before you play, tap Share and then Add to Home Screen.",
              )}
            </p>
          )}
          <div class="actions ways">
            {hasMatches && (
              <a class="button primary" href="#new" onClick={() => $("new").focus()}>
                {_("New match")}
              </a>
            )}
            <a class="button" href={href("/calculator")}>
              {_("Type a sheet")}
            </a>
            <button id="example" onClick={loadExample}>
              {_("Load the worked example")}
            </button>
            {game ? (
              <ServerLink to={game}>{_("Back to the bots")}</ServerLink>
            ) : (
              <button class={classes({ dimmed: server.isAway })} onClick={() => submit("/play")}>
                {_("Play the bots")}
              </button>
            )}
          </div>
        </div>
        <StartForm matches={matches} />
        <div>
          {hasOwn && opened}
          <Events />
          <Elsewhere />
          <WhyDimmed />
          <Installing />
          <Folded label={_("Deleted matches")} matches={deleted} />
        </div>
      </div>
    </Frame>
  );
}

/** Its text is `templates/home/guide.html`, as the server has drawn it. */
export function Guide() {
  /** @param {MouseEvent} event */
  function press(event) {
    if (!(/** @type {Element} */ (event.target).closest("#example"))) return;
    event.preventDefault();
    loadExample();
  }
  return (
    <Frame title={_("How Callbreak is played")} width="lesson">
      <div
        class={classes({ away: server.isAway })}
        onClick={press}
        dangerouslySetInnerHTML={{ __html: guide }}
      />
    </Frame>
  );
}
