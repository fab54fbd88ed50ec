// Fetching style sheets, and turning them on and off as one page takes another's place.

import { assetAddress } from "./page.ts";

const styleLinks = () => [...document.querySelectorAll<HTMLLinkElement>("[rel=stylesheet]")];

/** Fetch a style sheet, unless the page has it. It stays off until `applyStyles` turns it on. */
export function loadStyle(name: string) {
  const address = assetAddress(`${name}.css`);
  if (styleLinks().some((link) => link.href === address && link.sheet)) return;
  return new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.media = "not all";
    link.href = address;
    link.onload = resolve;
    link.onerror = (error) => {
      link.remove();
      reject(error);
    };
    // The other style sheets override the base, so that must come first.
    if (name === "base") document.head.prepend(link);
    else document.head.append(link);
  });
}

/** Turn on these style sheets, and turn off all others. */
export function applyStyles(styles: string[]) {
  const wanted = styles.map((name) => assetAddress(`${name}.css`));
  for (const link of styleLinks()) link.media = wanted.includes(link.href) ? "all" : "not all";
}
