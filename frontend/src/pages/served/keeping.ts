// The ways of keeping a scorebook's link. Taking any of them ends Home's reminder.

import { offerToShare } from "../../browser/files.ts";
import { keeping, noteKeeping } from "../../phone/keeping.ts";
import "./plain.ts";

addEventListener("click", async (event) => {
  const control = (event.target as Element).closest("[data-keeps] :is(a, button)");
  if (!(control instanceof HTMLElement)) return;
  const mark = `${control.closest("section")?.dataset.keeps}`;
  const note = () => noteKeeping({ kept: [...new Set([...keeping().kept, mark])] });
  const text = control.dataset.share;
  if (!text || !("share" in navigator)) return note();
  event.preventDefault();
  if (await offerToShare({ text }, note)) return;
  note();
  location.assign(`${control.getAttribute("href")}`);
});

// Chrome offers to save only a password that was typed, unless it is asked to.
addEventListener("submit", (event) => {
  const [form, { PasswordCredential }] = [event.target as any, window as any];
  if (!PasswordCredential) return;
  event.preventDefault();
  navigator.credentials.store(new PasswordCredential(form)).finally(() => form.submit());
});
