// The links and QR codes with which other phones can watch or keep score.

import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../browser/server.ts";
import { _ } from "../wording/language.ts";
import { isOutOfReach } from "./frame.tsx";

/**
 * The links for the match, or the evening (a series of matches), at `address`. The server draws
 * them, from `templates/common/links.html`, and a placeholder stands in until they come.
 */
export function Links({ address }: { address: string }) {
  const [html, setHtml] = useState("");
  const isAway = isOutOfReach(address);
  const { lang } = document.documentElement;
  useLayoutEffect(() => {
    if (isAway) return;
    ask(`${address}/live/links?language=${lang}`).then((answer) => {
      if (answer?.ok) setHtml(answer.data.html);
    });
  }, [address, isAway, lang]);
  if (html) return <div dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <>
      <h2>{_("To watch")}</h2>
      <p class="hint">{isAway ? _("Links for other phones need the server.") : "…"}</p>
    </>
  );
}
