// How fast the bots play on this phone, and the table's sounds.

import { store } from "../../browser/store.ts";

/** Between two moves, in milliseconds. */
const PAUSES: Record<string, number> = { slow: 1100, normal: 550, fast: 220, instant: 0 };
/** Each sound's pitch in hertz, and its length in seconds. */
const SOUNDS = {
  card: [1900, 0.05],
  call: [700, 0.06],
  gathering: [900, 0.22],
  dealing: [2600, 0.45],
};
const LOUDNESS = 0.25;

export function speed(): string {
  const { name } = store.get("speed") ?? {};
  return name in PAUSES ? name : "normal";
}

export const pause = () => PAUSES[speed()];

export const hasSound = () => Boolean(store.get("sound")?.isOn);

let audio: AudioContext | undefined;

/** A short rustle, made of filtered noise. */
export function sound(name: keyof typeof SOUNDS) {
  if (!hasSound() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  const [[frequency, seconds], { sampleRate }] = [SOUNDS[name], audio];
  const buffer = audio.createBuffer(1, seconds * sampleRate, sampleRate);
  const samples = buffer.getChannelData(0);
  for (const n of samples.keys())
    samples[n] = LOUDNESS * (2 * Math.random() - 1) * (1 - n / samples.length) ** 2;
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
    .connect(audio.destination);
  noise.start();
}
