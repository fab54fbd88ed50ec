// The links for other phones.

import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../browser/server.ts";
import { _ } from "../wording/language.ts";
import { isOutOfReach } from "./frame.tsx";

/** The server draws the links and their QR codes: `templates/common/links.html`. */
export function Links({ address }: { address: string }) {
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
