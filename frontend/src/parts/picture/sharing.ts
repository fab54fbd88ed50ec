// A result's picture and its text, ready for the phone's share sheet.

import { fileName, offerToShare } from "../../browser/files.ts";
import type { Poster } from "./drawing.ts";
import { drawPoster } from "./drawing.ts";

export class Shared {
  text: string;
  source: string;
  file: File;

  /** It is made in one go: a share sheet opens only just after a tap. */
  constructor(poster: Poster, text: string) {
    this.text = text;
    this.source = drawPoster(poster).toDataURL();
    const bytes = Uint8Array.from(atob(this.source.split(",")[1]), (byte) => byte.charCodeAt(0));
    this.file = new File([bytes], fileName([poster.heading], "png"), { type: "image/png" });
  }

  /** @returns Whether the share sheet opened. */
  handOver(): Promise<boolean> {
    return offerToShare({ files: [this.file], text: this.text });
  }
}
