// A result's picture and its text, ready for the phone's share sheet.

/** @import {Poster} from "./drawing.js" */
import { fileName, offerToShare } from "../app/files.js";
import { drawPoster } from "./drawing.js";

export class Shared {
  /** It is made in one go: a share sheet opens only just after a tap. @param {Poster} poster @param {string} text */
  constructor(poster, text) {
    this.text = text;
    this.source = drawPoster(poster).toDataURL();
    const bytes = Uint8Array.from(atob(this.source.split(",")[1]), (byte) => byte.charCodeAt(0));
    this.file = new File([bytes], fileName([poster.heading], "png"), { type: "image/png" });
  }

  /** @returns {Promise<boolean>} Whether the share sheet opened. */
  handOver() {
    return offerToShare({ files: [this.file], text: this.text });
  }
}
