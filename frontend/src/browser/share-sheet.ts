// Fetching a file from the server and handing it to the phone's share sheet.
//
// In an installed iPhone app a file opens with no way to print, share or go back. The share sheet
// can do all that.

import { _ } from "../wording/language.ts";
import { offerToShare } from "./files.ts";

/** The name of the file that a response carries, or undefined if it is no file. */
function nameOf({ headers }: Response) {
  const header = headers.get("Content-Disposition") ?? "";
  const found = /filename\*=UTF-8''(\S+)/.exec(header) ?? /filename="?([^";]+)/.exec(header);
  return found ? decodeURIComponent(found[1]) : undefined;
}

/**
 * Show a button that shares a file, until the next tap anywhere. A browser opens the share sheet
 * only just after a tap, so a file that took long needs another.
 */
function askForATap(file: File) {
  document.getElementById("file-ready")?.remove();
  const notice = document.createElement("div");
  notice.id = "file-ready";
  notice.className = "actions";
  const button = document.createElement("button");
  button.className = "primary";
  button.textContent = _("Print or share the file");
  button.onclick = () => offerToShare({ files: [file] }).then(() => notice.remove());
  notice.append(button);
  document.body.append(notice);
  addEventListener("click", () => notice.remove(), { once: true });
}

let isFetching = false;

/**
 * Fetch a file, with a POST if there is a body, and offer to share it. One is fetched at a time.
 * @returns False if no file came, or none can be shared. The caller then opens the address.
 */
export async function shareFileAt(address: string, body?: URLSearchParams): Promise<boolean> {
  if (isFetching) return true;
  isFetching = true;
  try {
    const response = await fetch(address, body && { method: "POST", body });
    const name = nameOf(response);
    const content = await response.blob();
    if (!name) return false;
    const file = new File([content], name, { type: content.type });
    if (!navigator.canShare?.({ files: [file] })) return false;
    const hasOpened = await offerToShare({ files: [file] });
    if (!hasOpened) askForATap(file);
    return true;
  } catch {
    return false;
  } finally {
    isFetching = false;
  }
}
