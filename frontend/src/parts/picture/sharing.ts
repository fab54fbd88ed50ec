// A result's picture and its text, ready for the phone's share sheet.

import { fileName, offerToShare } from "../../browser/files.ts";
import type { Poster } from "./drawing.ts";
import { drawPoster } from "./drawing.ts";

export class Shared {
  text: string;
  /** The picture as a data URL, for an `img`. */
  source: string;
  /** The picture as a PNG file. */
  file: File;

  /**
   * Draw the picture, whose contents are `poster`. Nothing here is awaited, as a share sheet opens
   * only just after a tap.
   */
  constructor(poster: Poster, text: string) {
    this.text = text;
    this.source = drawPoster(poster).toDataURL();
    const base64 = this.source.split(",")[1];
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    this.file = new File([bytes], fileName([poster.heading], "png"), { type: "image/png" });
  }

  /** Offer the picture and the text to the share sheet. Resolves to whether that opened. */
  handOver(): Promise<boolean> {
    return offerToShare({ files: [this.file], text: this.text });
  }
}
