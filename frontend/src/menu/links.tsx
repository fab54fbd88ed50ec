// The links for other phones.

import { useLayoutEffect, useState } from "preact/hooks";
import { isOutOfReach } from "../app/frame.jsx";
import { ask } from "../app/server.js";
import { _ } from "../wording/language.js";

/** The server draws the links and their QR codes: `templates/common/links.html`. @param {{address: string}} props */
export function Links({ address }) {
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
