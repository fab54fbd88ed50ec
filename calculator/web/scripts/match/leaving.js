// Following a link out of a match. What waits is sent first, as the next page would lack it.

/** @import {Sync} from "./sync.js" */
import { today } from "../common/dom.js";
import { isKeptOffline, tellOfAbsence } from "../common/offline.js";
import { isReachable, within } from "../common/waiting.js";
import { $ } from "../morph.js";
import { _ } from "../wording/language.js";

const SEND_WITHIN = 1500;

/** @param {Sync} sync */
export function guardLinks(sync) {
  const { page, ledger } = sync;
  let isLeaving = false;

  /** Without a service worker, nothing stands between a link and the browser's error page. */
  async function isServerThere() {
    if (!isKeptOffline()) {
      if (!(await isReachable(page.address ? `${page.address}/live/poll` : location.pathname)))
        return false;
    } else if (sync.trouble === "") return false;
    await within(SEND_WITHIN, sync.flush());
    return true;
  }

  /** @param {HTMLAnchorElement | HTMLButtonElement} control */
  async function leaveBy(control) {
    const isLink = control instanceof HTMLAnchorElement;
    const target = isLink ? control.href : control.formAction;
    const isThere = await isServerThere();
    const lacksNumbers = page.address && control.closest("#outcome") && ledger.ready.length;
    // The pages that are kept on the phone have no token for a form.
    if (isThere && !lacksNumbers && (isLink || !page.onThePhone)) {
      isLeaving = true;
      if (isLink) return location.assign(target);
      /** @type {HTMLFormElement} */ (control.form).today.value = today();
      control.click();
    } else if ((isThere || isKeptOffline()) && tellOfAbsence(target, !isLink)) return;
    else if (isThere || !isLink) {
      sync.keypad.tell(_("That needs the server."));
      sync.changed();
    } else {
      $("leave").setAttribute("href", target);
      $("stranded").hidden = false;
    }
  }

  addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("a, #outcome button");
    $("stranded").hidden = true;
    const opensBeside = event.ctrlKey || event.metaKey || event.shiftKey;
    const isPressedAgain = isLeaving && !event.isTrusted;
    isLeaving = isPressedAgain || control?.id === "leave";
    if (!control || isLeaving || event.defaultPrevented || opensBeside) return;
    event.preventDefault();
    leaveBy(/** @type {HTMLAnchorElement} */ (control));
  });
  addEventListener("beforeunload", (event) => {
    if (sync.trouble === "" && !isKeptOffline() && !isLeaving) event.preventDefault();
  });
}
