// A page for the browser's own printing.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import ICONS from "../../../templates/common/icons.json";
import { _ } from "../wording/language.ts";
import { usePage } from "./frame.tsx";
import { go } from "./navigation.ts";

export function Paper({
  title,
  back,
  children,
}: {
  title: string;
  back: string;
  children: ComponentChildren;
}) {
  usePage(title, "");
  useLayoutEffect(() => {
    const viewport = document.querySelector("[name=viewport]") as HTMLMetaElement;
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
