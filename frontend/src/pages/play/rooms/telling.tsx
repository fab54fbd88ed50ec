// Telling a phone whose page is in the background that its player's turn has come.

/* eslint-disable compat/compat -- What an iPhone lacks is used here only where it exists. */

import { useLayoutEffect } from "preact/hooks";
import { assetAddress, redraw } from "../../../browser/page.ts";
import { _ } from "../../../wording/language.ts";

/** A new notification takes the place of an older one with the same tag. */
const TAG = "turn";
const BUZZ = 200;

/** A page on plain http has no notifications, and nor has an iPhone's outside the installed app. */
const permission = () => (window.isSecureContext ? window.Notification?.permission : undefined);

// Android shows notifications only through the service worker.
const worker = () => navigator.serviceWorker?.getRegistration();

async function notify() {
  navigator.vibrate?.(BUZZ);
  if (permission() !== "granted") return;
  const options = { tag: TAG, icon: assetAddress("icon-192.png"), data: location.href };
  await (await worker())?.showNotification(_("Your turn."), options);
}

async function takeBack() {
  const shown = await (await worker())?.getNotifications?.({ tag: TAG });
  for (const notification of shown ?? []) notification.close();
}

/** Notify once while it is the player's turn and the page is hidden. */
export function useTelling(isOwnTurn: boolean) {
  const isWanted = isOwnTurn && document.hidden;
  useLayoutEffect(() => {
    (isWanted ? notify() : takeBack()).catch(() => {});
  }, [isWanted]);
}

/** The button that asks the browser's leave to notify, if it has not been asked yet. */
export const OfferToTell = () =>
  permission() === "default" ? (
    <div class="links">
      <button class="quiet" onClick={() => Notification.requestPermission().then(redraw)}>
        {_("Tell me when it is my turn")}
      </button>
    </div>
  ) : null;
