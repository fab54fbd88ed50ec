// The script of the page that offers ways to keep a scorebook's link: sending it, saving it and
// printing it. A scorebook is a collection of matches, and its secret link is the only way to it.
// Taking any of these ways ends Home's reminder to keep the link.

import { offerToShare } from "../../browser/files.ts";
import { keeping, noteKeeping } from "../../phone/keeping.ts";
import "./plain.ts";

/**
 * Note which scorebook's link is being kept. A control with `data-share` opens the phone's share
 * sheet if it can, and otherwise follows its own link.
 */
async function keepTheLink(event: MouseEvent) {
  const control = (event.target as Element).closest("[data-keeps] :is(a, button)");
  if (!(control instanceof HTMLElement)) return;
  const mark = `${control.closest("section")?.dataset.keeps}`; // It stands for the scorebook.
  const noteKept = () => noteKeeping({ kept: [...new Set([...keeping().kept, mark])] });
  const text = control.dataset.share;
  if (!text || !("share" in navigator)) return noteKept();
  event.preventDefault();
  if (await offerToShare({ text }, noteKept)) return;
  noteKept();
  location.assign(`${control.getAttribute("href")}`);
}

/**
 * Ask the browser to save the link as a password, and then send the form. Unless it is asked,
 * Chrome offers to save only a password that was typed.
 */
function saveAsAPassword(event: SubmitEvent) {
  const { PasswordCredential } = window as any;
  if (!PasswordCredential) return;
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  navigator.credentials.store(new PasswordCredential(form)).finally(() => form.submit());
}

addEventListener("click", keepTheLink);
addEventListener("submit", saveAsAPassword);
