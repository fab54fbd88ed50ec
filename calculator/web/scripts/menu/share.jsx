// Sharing a match: its result as text, its links, and its file.

/** @import {Opened} from "../app/opening.jsx" */
/** @import {PhoneMatch} from "../phone/phone-match.js" */
/** @import {Result} from "../scoring/result.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { Frame, ServerLink, WhyDimmed, isOutOfReach } from "../app/frame.jsx";
import { submit } from "../app/navigation.js";
import { classes } from "../app/page.js";
import { longDate } from "../app/reference.js";
import { ask } from "../app/server.js";
import { offerCopying } from "../served/copying.js";
import { _, isolate, joined, showPoints } from "../wording/language.js";
import { headline, length, payments } from "../wording/results.js";

offerCopying();

/** To paste into a chat. @param {Result} result */
function asText(result) {
  const { match, standings, ranks, totals } = result;
  const places = standings.map(
    (seat) => `${ranks[seat]}. ${isolate(match.players[seat])} ${showPoints(totals[seat])}`,
  );
  const heading = [
    isolate(match.title || _("Callbreak")),
    match.played_on && longDate(match.played_on),
  ];
  const lines = [joined(heading, " · "), joined([headline(result), length(result)]), "", ...places];
  return [...lines, "", ...payments(result)].join("\n").trim();
}

/** @param {PhoneMatch} match */
export function saveFile({ ledger }) {
  const { match } = ledger.shown;
  const words = joined(["callbreak", match.played_on, match.title || match.players.join(" ")]);
  const stem = words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-");
  const file = new Blob([JSON.stringify(match, null, 1)], { type: "application/json" });
  const link = {
    href: URL.createObjectURL(file),
    download: `${[...`${stem}`].slice(0, 70).join("")}.json`,
  };
  Object.assign(document.createElement("a"), link).click();
}

/** The server draws the links and their QR codes: `templates/common/links.html`. @param {{address: string}} props */
function Links({ address }) {
  const [html, setHtml] = useState("");
  const [isAway, { lang }] = [isOutOfReach(address), document.documentElement];
  useLayoutEffect(() => {
    if (!isAway)
      ask(`${address}/live/links?language=${lang}`).then(
        (answer) => answer?.ok && setHtml(answer.data.html),
      );
  }, [address, isAway, lang]);
  if (html) return <div dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <>
      <h2>{_("To watch")}</h2>
      <p class="hint">{isAway ? _("Links for other phones need the server.") : "…"}</p>
    </>
  );
}

/** @param {Opened} opened */
export function Share({ match, address, mayEdit }) {
  const { result } = match.ledger;
  const text = asText(result);
  const theResult = (
    <>
      <h2>
        <label for="result-text">{_("The result as text")}</label>
      </h2>
      <div class="copy">
        <textarea id="result-text" rows={text.split("\n").length + 3} readonly value={text} />
        <button data-copy="result-text" data-done={_("Copied")} aria-live="polite">
          {_("Copy")}
        </button>
      </div>
      <div class="actions">
        {"share" in navigator && (
          <button class="primary" onClick={() => navigator.share({ text }).catch(() => {})}>
            {_("Share the result")}
          </button>
        )}
        <ServerLink to={`${address}/picture`}>{_("The sheet as a picture")}</ServerLink>
        <button onClick={() => saveFile(match)}>{_("Save the match file")}</button>
      </div>
      <p class="hint">{_("The file holds the whole match. Any Callbreak server can import it.")}</p>
    </>
  );
  return (
    <Frame title={_("Share")} back={address}>
      {!result.next && theResult}
      <Links address={address} />
      {result.next && theResult}
      {mayEdit && !match.about.numbersOnly && (
        <>
          <h2>{_("Shared with the wrong person?")}</h2>
          <p>{_("Both links get a new address, and the old ones stop working.")}</p>
          <button
            class={classes({ danger: true, dimmed: isOutOfReach(address) })}
            onClick={() => submit(`${address}/new-links`)}
          >
            {_("Replace the links")}
          </button>
        </>
      )}
      <WhyDimmed to={address} />
    </Frame>
  );
}
