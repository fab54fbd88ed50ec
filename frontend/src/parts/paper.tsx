// The frame of a page that the browser prints, for when no server can make a PDF.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import ICONS from "../../../templates/common/icons.json";
import { _ } from "../wording/language.ts";
import { usePage } from "./frame.tsx";
import { go } from "./navigation.ts";

type PaperProps = {
  title: string;
  /** The path that the Back button leads to. */
  back: string;
  children: ComponentChildren;
};

export function Paper({ title, back, children }: PaperProps) {
  // Set the document's title, and give its body no class.
  usePage(title, "");
  // While this page is open, a phone lays it out as wide as the paper, and shrinks it to fit.
  useLayoutEffect(() => {
    const viewport = document.querySelector("[name=viewport]") as HTMLMetaElement;
    viewport.content = "width=720";
    return () => {
      viewport.content = "width=device-width, initial-scale=1";
    };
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
