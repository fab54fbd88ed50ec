// How fast the bots play on this phone, and the table's sounds.

import { store } from "../../browser/store.ts";

/** The pause between two moves at each speed, in milliseconds. */
const PAUSES: Record<string, number> = { slow: 1100, normal: 550, fast: 220, instant: 0 };
/**
 * Each sound's pitch in hertz, and its length in seconds. "gathering" is a trick being swept up by
 * its winner.
 */
const SOUNDS = {
  card: { frequency: 1900, seconds: 0.05 },
  call: { frequency: 700, seconds: 0.06 },
  gathering: { frequency: 900, seconds: 0.22 },
  dealing: { frequency: 2600, seconds: 0.45 },
};
const LOUDNESS = 0.25;

/** The name of the speed that is chosen on this phone. */
export function speed(): string {
  const { name } = store.get("speed") ?? {};
  return name in PAUSES ? name : "normal";
}

/** The pause between two moves at the chosen speed, in milliseconds. */
export const pause = () => PAUSES[speed()];

export const hasSound = () => Boolean(store.get("sound")?.isOn);

let audio: AudioContext | undefined;

/** Play a sound, if sounds are on. Each is a short rustle, made of filtered noise. */
export function sound(name: keyof typeof SOUNDS) {
  if (!hasSound() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  const { frequency, seconds } = SOUNDS[name];
  const { sampleRate } = audio;
  const buffer = audio.createBuffer(1, seconds * sampleRate, sampleRate);
  const samples = buffer.getChannelData(0);
  for (const index of samples.keys()) {
    const randomLevel = 2 * Math.random() - 1;
    const fade = (1 - index / samples.length) ** 2;
    samples[index] = LOUDNESS * randomLevel * fade;
  }
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
    .connect(audio.destination);
  noise.start();
}
