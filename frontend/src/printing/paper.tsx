// A page for the browser's own printing.

import { useLayoutEffect } from "preact/hooks";
import ICONS from "../../../templates/common/icons.json";
import { usePage } from "../app/frame.jsx";
import { go } from "../app/navigation.js";
import { _ } from "../wording/language.js";

/** @param {{title: string, back: string, children: import("preact").ComponentChildren}} props */
export function Paper({ title, back, children }) {
  usePage(title, "");
  useLayoutEffect(() => {
    const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("[name=viewport]"));
    viewport.content = "width=720";
    return () => void (viewport.content = "width=device-width, initial-scale=1");
  }, []);
  return (
    <>
      <p class="notice">
        <button onClick={() => go(back)}>{_("Back")}</button>{" "}
        <button onClick={() => print()}>{_("Print the score sheet")}</button>{" "}
        {_("The browser can also save it as a PDF.")}
      </p>
      <svg class="mark" viewBox="0 0 24 24" role="img">
        <title>{_("Callbreak")}</title>
        <path d={ICONS.spade} />
      </svg>
      <main id="printed">{children}</main>
    </>
  );
}
