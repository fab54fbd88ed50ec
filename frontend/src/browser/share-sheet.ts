// In an installed iPhone app a file opens with no way to print, share or go back. So it is fetched
// here, and handed to the share sheet, which can do all that.

import { _ } from "../wording/language.ts";
import { offerToShare } from "./files.ts";

function nameOf({ headers }: Response) {
  const said = headers.get("Content-Disposition") ?? "";
  const [, name] = /filename\*=UTF-8''(\S+)/.exec(said) ?? /filename="?([^";]+)/.exec(said) ?? [];
  return name && decodeURIComponent(name);
}

/** If the file took long, the tap that asked for it no longer opens the sheet. */
function askForATap(file: File) {
  const [notice, button] = [document.createElement("div"), document.createElement("button")];
  Object.assign(button, { className: "primary", textContent: _("Print or share the file") });
  button.onclick = () => offerToShare({ files: [file] }).then(() => notice.remove());
  document.getElementById("file-ready")?.remove();
  Object.assign(notice, { id: "file-ready", className: "actions" }).append(button);
  document.body.append(notice);
  addEventListener("click", () => notice.remove(), { once: true });
}

let isFetching = false;

/** @returns False if no file came, or none can be shared. Then open the address as usual. */
export async function shareFileAt(address: string, body?: URLSearchParams): Promise<boolean> {
  if (isFetching) return true;
  isFetching = true;
  try {
    const response = await fetch(address, body && { method: "POST", body });
    const [name, content] = [nameOf(response), await response.blob()];
    const files = name ? [new File([content], name, { type: content.type })] : [];
    if (!name || !navigator.canShare?.({ files })) return false;
    if (!(await offerToShare({ files }))) askForATap(files[0]);
    return true;
  } catch {
    return false;
  } finally {
    isFetching = false;
  }
}
