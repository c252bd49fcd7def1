// The table's sounds, synthesised: filtered noise for cards, a small dulcimer for events.

const VOLUME = 0.22;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;
let touched = false;

/** @type {(audio: AudioContext, start: number, length: number, level: number) => GainNode} */
function envelope(audio, start, length, level) {
  const node = audio.createGain();
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(level * VOLUME, start + 0.006);
  node.gain.exponentialRampToValueAtTime(0.0001, start + length);
  node.connect(audio.destination);
  return node;
}

/**
 * Card on cloth: noise whose pitch slides from one frequency to another.
 * @type {(audio: AudioContext, delay: number, length: number, from: number, to: number) => void}
 */
function brush(audio, delay, length, from, to) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    noise
      .getChannelData(0)
      .set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const start = audio.currentTime + delay;
  const source = audio.createBufferSource();
  const filter = audio.createBiquadFilter();
  source.buffer = noise;
  filter.type = "bandpass";
  filter.frequency.setValueAtTime(from, start);
  filter.frequency.exponentialRampToValueAtTime(to, start + length);
  source.connect(filter).connect(envelope(audio, start, length, 0.7));
  source.start(start, 0, length);
}

/**
 * Notes in semitones above middle C, each with two overtones that fade sooner.
 * @type {(audio: AudioContext, notes: number[], gap: number, length: number) => void}
 */
function strike(audio, notes, gap, length) {
  notes.forEach((note, i) => {
    const start = audio.currentTime + i * gap;
    for (const overtone of [1, 2, 3]) {
      const string = audio.createOscillator();
      string.frequency.value = 261.6 * 2 ** (note / 12) * overtone;
      string.connect(envelope(audio, start, length / overtone, 0.4 / overtone ** 2));
      string.start(start);
      string.stop(start + length);
    }
  });
}

/** @type {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  deal: (audio) => {
    for (let i = 0; i < 7; i++) brush(audio, i * 0.075, 0.07, 3200, 1800);
  },
  play: (audio) => brush(audio, 0, 0.09, 1900, 500),
  flip: (audio) => brush(audio, 0, 0.12, 1400, 3800),
  trick: (audio) => brush(audio, 0, 0.34, 700, 2200),
  bid: (audio) => strike(audio, [7], 0, 0.25),
  pass: (audio) => strike(audio, [-5], 0, 0.14),
  turn: (audio) => strike(audio, [14], 0, 0.4),
  chat: (audio) => strike(audio, [12, 16], 0.07, 0.25),
  refuse: (audio) => strike(audio, [-7, -8], 0.09, 0.14),
  marriage: (audio) => strike(audio, [7, 11, 14, 19], 0.085, 1.1),
  made: (audio) => strike(audio, [7, 11, 14], 0.11, 0.7),
  failed: (audio) => strike(audio, [7, 3, 2], 0.15, 0.6),
  win: (audio) => strike(audio, [7, 7, 11, 13, 14, 11, 14, 19], 0.13, 1.1),
  lose: (audio) => strike(audio, [10, 9, 7, 2], 0.22, 0.9),
};

// Browsers let sound start only from a gesture, and iOS suspends it again after a phone call.
function wake() {
  touched = true;
  if (context && context.state !== "running") context.resume().catch(() => {});
}
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);

/** It can hold the page up for a tenth of a second, so it is best done before play begins. */
export function openSpeaker() {
  if ("AudioContext" in window) context ??= new AudioContext();
}

/** @type {(name: string) => void} */
export function playSound(name) {
  if (!touched || document.hidden) return;
  openSpeaker();
  if (context?.state === "running") SOUNDS[name]?.(context);
}
