// The click of a stone and the chime of a win, synthesised so that there is no recording to ship.

import { setting } from "./settings.js";

/** A running audio context uses the processor even in silence, so it rests after this long. */
const AWAKE_MS = 3000;
const CHIME_HERTZ = [523, 659, 784, 1047];
const SECONDS = 0.09;
/** The ringing parts of the click: the stone's high, short tick and the board's low knock. */
const PARTIALS = [
  { hertz: 2900, decay: 420, volume: 0.22 },
  { hertz: 1450, decay: 210, volume: 0.25 },
  { hertz: 620, decay: 110, volume: 0.2 },
  { hertz: 240, decay: 70, volume: 0.14 },
];

/** @type {{ context: AudioContext, buffer: AudioBuffer } | undefined} */
let audio;
let resting = 0;

function prepare() {
  const context = new AudioContext();
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.round(SECONDS * sampleRate), sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index += 1) {
    const time = index / sampleRate;
    let sample = (Math.random() - 0.5) * 0.4 * Math.exp(-600 * time);
    for (const { hertz, decay, volume } of PARTIALS) {
      sample += volume * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-decay * time);
    }
    samples[index] = sample;
  }
  return { context, buffer };
}

function wake() {
  audio ??= prepare();
  const { context } = audio;
  context.resume();
  clearTimeout(resting);
  resting = setTimeout(() => context.suspend(), AWAKE_MS);
  return audio;
}

// iOS lets audio start only inside a gesture, and a stone lands later, with the server's answer.
for (const type of ["touchend", "click", "keydown"]) {
  addEventListener(type, () => setting("sound") && wake(), { capture: true, passive: true });
}

/** Before the first gesture a browser holds sounds back, and would play them all at once. */
const canSound = () => audio !== undefined && setting("sound");

export function playStoneSound() {
  if (!canSound()) return;
  const { context, buffer } = wake();
  const playbackRate = 0.94 + Math.random() * 0.12;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source.connect(context.destination);
  source.start();
}

export function playWinSound() {
  if (!canSound()) return;
  const { context } = wake();
  CHIME_HERTZ.forEach((frequency, index) => {
    const start = context.currentTime + 0.15 + 0.09 * index;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}
