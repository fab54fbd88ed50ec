// "Share the result": straight to the phone's share sheet, or else to a page with the picture.

import { _ } from "../wording/language.ts";
import { go, href } from "./navigation.ts";
import type { Shared } from "./picture/sharing.ts";

let isSharing = false;

/** `picture` fetches what draws it, so that nobody who only keeps score does. */
export function ShareButton({ page, picture }: { page: string; picture: () => Promise<Shared> }) {
  async function share(tap: Event) {
    if (!("canShare" in navigator)) return;
    tap.preventDefault();
    if (isSharing) return;
    isSharing = true;
    const isHanded = await picture().then(
      (shared) => shared.handOver(),
      () => false,
    );
    isSharing = false;
    if (!isHanded) go(page);
  }
  return (
    <a class="button primary" href={href(page)} onClick={share}>
      {_("Share the result")}
    </a>
  );
}
