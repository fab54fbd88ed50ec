// A result's picture and its text on a page, with buttons to share, save and copy them.

import { useState } from "preact/hooks";
import { offerCopying } from "../../browser/copying.ts";
import { download, offerToShare } from "../../browser/files.ts";
import { _ } from "../../wording/language.ts";
import type { Shared } from "./sharing.ts";

offerCopying(); // This makes the button with `data-copy` work.

/** A button that copies the picture, if the browser can. If copying fails, it saves the file. */
function CopyButton({ file }: { file: File }) {
  const [copied, setCopied] = useState<File | null>(null);
  if (!("ClipboardItem" in window)) return null;
  const copy = () =>
    navigator.clipboard.write([new window.ClipboardItem({ [file.type]: file })]).then(
      () => setCopied(file),
      () => download(file),
    );
  return (
    <button onClick={copy} aria-live="polite">
      {copied === file ? _("Copied") : _("Copy the picture")}
    </button>
  );
}

export function SharedResult({ shared }: { shared: Shared }) {
  // `source` is the picture as a data URL, and `file` is the same as a PNG file.
  const { source, file, text } = shared;
  async function share() {
    // `handOver` offers both to the phone's share sheet, and resolves to whether that opened.
    const isHanded = await shared.handOver();
    if (!isHanded) await offerToShare({ text }); // Some browsers can share a text but no file.
  }
  return (
    <>
      <img class="poster" src={source} alt={text} />
      <div class="actions">
        {"share" in navigator && (
          <button class="primary" onClick={share}>
            {_("Share the result")}
          </button>
        )}
        <a class="button" href={source} download={file.name}>
          {_("Save the picture")}
        </a>
        <CopyButton file={file} />
      </div>
      <p class="hint">{_("Hold a finger on the picture to share or save it.")}</p>
      <h2>
        <label for="result-text">{_("The result as text")}</label>
      </h2>
      <div class="copy">
        <textarea
          id="result-text"
          rows={Math.min(text.split("\n").length + 2, 12)}
          readonly
          value={text}
        />
        <button data-copy="result-text" data-done={_("Copied")} aria-live="polite">
          {_("Copy")}
        </button>
      </div>
    </>
  );
}
