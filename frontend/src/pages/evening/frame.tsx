// Finding the evening that an address names, keeping it up to date, and what its pages share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hasServer, redraw } from "../../browser/page.ts";
import type { Route } from "../../browser/routes.ts";
import { ask, server } from "../../browser/server.ts";
import { store } from "../../browser/store.ts";
import { follow } from "../../browser/stream.ts";
import type { Change } from "../../events/changes.ts";
import { Frame } from "../../parts/frame.tsx";
import { go, href, presentPath } from "../../parts/navigation.ts";
import { Message } from "../../parts/opening.tsx";
import type { Report } from "../../phone/evenings/report.ts";
import { reportOf } from "../../phone/evenings/report.ts";
import { fetchEvening, tryAgain } from "../../phone/evenings/sending.ts";
import type { PhoneEvening } from "../../phone/evenings/stored.ts";
import { eveningAt } from "../../phone/evenings/stored.ts";
import { eveningTitle } from "../../phone/evenings/words.ts";
import { flush } from "../../phone/outbox.ts";
import { _, keepsNothing } from "../../wording/language.ts";

/** What each page of an evening is given. */
export type Opened = {
  stored: PhoneEvening;
  report: Report;
  address: string;
  /** What follows the address. */
  part: string;
  mayEdit: boolean;
  change: (...changes: Change[]) => void;
};

const FOR_WATCHING = /^(\/share|\/sheet)?$/;

async function refresh(stored: PhoneEvening | undefined, address: string) {
  if (!stored?.about.watch || stored.about.refusal) return true;
  let answer = await ask(`${address}/live/poll`);
  if (answer && answer.data.pulse !== stored.about.pulse) answer = await fetchEvening(address);
  return answer && answer.status < 429;
}

export function OfAnEvening({ route, Page }: { route: Route; Page: (props: Opened) => any }) {
  const [visit] = useState({ address: route.address });
  const stored = eveningAt(visit.address);
  const isWatching = Boolean(stored && visit.address === stored.about.watch);
  if (stored && !isWatching && stored.address !== visit.address) {
    // An old link to watch must not turn into the organiser's.
    const isOurs = visit.address.startsWith("/phone/") || stored.about.own?.includes(visit.address);
    const address = isOurs ? stored.address : visit.address;
    history.replaceState(history.state, "", href(presentPath().replace(visit.address, address)));
    visit.address = address;
  }
  const { address } = visit;
  useLayoutEffect(() => {
    stored?.note({ time: Date.now() });
    if (stored) tryAgain(stored);
    if (stored?.about.watch) fetchEvening(address);
    return follow(
      () =>
        visit.address.startsWith("/e/") ? `/api/v1/events${visit.address.slice(2)}/stream` : "",
      () => refresh(eveningAt(visit.address), visit.address),
    );
  }, []);
  if (!stored)
    return <Message title={_("Not found")} text={_("That evening is not on this phone.")} />;
  const mayEdit = stored.mayEdit && address === stored.address;
  if (!mayEdit && !FOR_WATCHING.test(route.part))
    return (
      <Message
        title={_("That did not work")}
        text={_("This link is for watching. Only the organiser can do that.")}
      />
    );
  function change(...changes: Change[]) {
    stored?.change(...changes);
    flush();
  }
  return (
    <Page {...{ stored, address, mayEdit, change }} part={route.part} report={reportOf(stored)} />
  );
}

function Refused({ stored }: Opened) {
  const { refusal, secret } = stored.about;
  function intoANewScorebook() {
    stored.note({ scorebook: "new", first: undefined, refusal: undefined });
    tryAgain(stored);
    flush();
  }
  async function forget() {
    await go("/", { replace: true });
    stored.forget();
    redraw();
  }
  return (
    <div class="notice">
      <p>{refusal?.message}</p>
      <p>
        {_("The evening stays on this phone. If there is a new link, open it, and all is sent.")}
      </p>
      <div class="actions">
        {secret && <button onClick={intoANewScorebook}>{_("Put it in a new scorebook")}</button>}
        <button class="danger" onClick={forget}>
          {_("Forget it, and keep its matches")}
        </button>
      </div>
    </div>
  );
}

function Status(opened: Opened) {
  const { stored, mayEdit } = opened;
  const { notes = [], refusal } = stored.about;
  const isAway = hasServer && server.isAway;
  const offline = mayEdit
    ? _("No connection. Carry on: everything is kept on this phone.")
    : _("No connection. This may be out of date.");
  return (
    <div role="status" class="narrow">
      {refusal && <Refused {...opened} />}
      {isAway && (
        <p id="connection" class="hint">
          {offline}
        </p>
      )}
      {store.isFull && <p class="notice">{keepsNothing()}</p>}
      {notes.length > 0 && (
        <div id="news" class="notice said">
          <p>{notes.join(" ")}</p>
          <button onClick={() => (stored.note({ notes: [] }), redraw())}>{_("OK")}</button>
        </div>
      )}
    </div>
  );
}

export function EveningFrame({ children, ...opened }: Opened & { children: ComponentChildren }) {
  const { report, address, part, mayEdit } = opened;
  const title = eveningTitle(report.evening);
  const tabs = [
    ["", _("Matches")],
    ...(mayEdit ? [["/people", _("People")]] : []),
    ["/share", _("Share")],
  ];
  return (
    <Frame title={title} heading={false} width="wide">
      <div class="masthead">
        <h1 dir="auto" tabindex={-1}>
          {title}
        </h1>
        <nav class="tabs" aria-label={_("An evening")}>
          {tabs.map(([page, label]) => (
            <a href={href(address + page)} aria-current={page === part ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </div>
      <Status {...opened} />
      {children}
    </Frame>
  );
}

/** For a button whose place the next one takes, so that a double tap does not press both. */
export const oneTap = (action: () => unknown) => (tap: MouseEvent) => tap.detail > 1 || action();
