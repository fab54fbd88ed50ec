// "Share the result": straight to the phone's share sheet, or else to a page with the picture.

/** @import {Shared} from "../picture/sharing.js" */
import { _ } from "../wording/language.js";
import { go, href } from "./navigation.js";

let isSharing = false;

/** `picture` fetches what draws it, so that nobody who only keeps score does. @param {{page: string, picture: () => Promise<Shared>}} props */
export function ShareButton({ page, picture }) {
  /** @param {Event} tap */
  async function share(tap) {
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
