// What Home says about putting the site on the phone, so that it opens with no signal.

import { installation, isInstalledApp } from "../../browser/installing.ts";
import { redraw } from "../../browser/page.ts";
import { _ } from "../../wording/language.ts";

/** Says whether the site works offline, warns Safari's users, and offers to install the site. */
export function Installing() {
  // `isKept` says whether a service worker keeps the site's files, and is undefined until that is
  // known. `offer` is the browser's own prompt to install.
  const { isKept, offer } = installation;
  const readiness = isKept
    ? _("This phone can now keep the score with no signal.")
    : _("This site could not be kept on the phone, so it will not open with no signal.");
  const isSafariTab =
    navigator.serviceWorker && navigator.vendor.startsWith("Apple") && !isInstalledApp();
  function install() {
    installation.offer = undefined;
    offer?.prompt();
    redraw();
  }
  return (
    <>
      <p class="hint" role="status">
        {isKept !== undefined && readiness}
      </p>
      {isSafariTab && (
        <p class="hint">
          {_(
            "Safari deletes a site’s matches after a week with no visit. Before you play, tap Share and then Add to Home Screen.",
          )}{" "}
          {_("The installed site starts empty, so open it once while you have a signal.")}
        </p>
      )}
      {offer && (
        <div class="actions">
          <button onClick={install}>{_("Add to the home screen")}</button>
        </div>
      )}
    </>
  );
}
