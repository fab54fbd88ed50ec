// Reading a QR code into the box of "Open a link", where the browser can.

import { $ } from "../../browser/page.ts";
import "./plain.ts";

const LOOK_EVERY = 200;
const { BarcodeDetector } = window as any;
const camera = $("camera") as HTMLVideoElement;
const box = $("link") as HTMLInputElement;

/** @returns What the first code in view says. Nothing, if the page is left. */
async function look(): Promise<string> {
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment" },
  });
  try {
    await Object.assign(camera, { srcObject: stream, hidden: false }).play();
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

async function scan() {
  $("scan").hidden = true;
  const text = await look().catch(() => null);
  [$("scan").hidden, $("no-camera").hidden] = [false, text !== null];
  if (text) Object.assign(box, { value: text }).form?.submit();
}

Object.assign($("scan"), { hidden: !BarcodeDetector || !navigator.mediaDevices, onclick: scan });
