// The "Share the result" button. It goes straight to the phone's share sheet, or else to a page
// that shows the result's picture.

import { _ } from "../wording/language.ts";
import { go, href } from "./navigation.ts";
import type { Shared } from "./picture/sharing.ts";

type ShareButtonProps = {
  /** The path of the page with the picture. */
  page: string;
  /** Fetches the code that draws the picture, and draws it. Only a tap pays for that download. */
  picture: () => Promise<Shared>;
  /** Whether it is the page's main button, as it is by default. */
  isMain?: boolean;
};

/** Whether a share is under way, so that a double tap shares only once. */
let isSharing = false;

export function ShareButton({ page, picture, isMain = true }: ShareButtonProps) {
  async function share(tap: Event) {
    if (!("canShare" in navigator)) return; // The link is then followed as usual.
    tap.preventDefault();
    if (isSharing) return;
    isSharing = true;
    // `handOver` offers the picture to the share sheet, and resolves to whether that opened.
    const isHanded = await picture().then(
      (shared) => shared.handOver(),
      () => false,
    );
    isSharing = false;
    if (!isHanded) go(page);
  }
  return (
    <a class={isMain ? "button primary" : "button"} href={href(page)} onClick={share}>
      {_("Share the result")}
    </a>
  );
}
