// The script of the page "Open a link". Where the browser can, it reads a QR code into the link's
// box.

import { $ } from "../../browser/page.ts";
import "./plain.ts";

/** The time between two looks for a code, in milliseconds. */
const LOOK_EVERY = 200;
const { BarcodeDetector } = window as any;
const camera = $("camera") as HTMLVideoElement;
const box = $("link") as HTMLInputElement;

/**
 * Show the camera until a code is in view, and return that code's text. The text is empty if the
 * page is hidden first.
 */
async function look(): Promise<string> {
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment" },
  });
  try {
    camera.srcObject = stream;
    camera.hidden = false;
    await camera.play();
    while (!document.hidden) {
      const [code] = await detector.detect(camera);
      if (code) return code.rawValue;
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
    }
    return "";
  } finally {
    for (const track of stream.getTracks()) track.stop();
    camera.hidden = true;
  }
}

/** Read a code and open its link, or say that the camera cannot be used. */
async function scan() {
  $("scan").hidden = true;
  const text = await look().catch(() => null);
  const hasFailed = text === null;
  $("scan").hidden = false;
  $("no-camera").hidden = !hasFailed;
  if (!text) return;
  box.value = text;
  box.form?.submit();
}

$("scan").hidden = !BarcodeDetector || !navigator.mediaDevices;
$("scan").onclick = scan;
