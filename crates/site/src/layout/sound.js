// The click of a stone on wood, synthesised so that there is no recording to ship.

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
let playing = 0;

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

function click() {
  audio ??= prepare();
  const { context, buffer } = audio;
  const source = new AudioBufferSourceNode(context, {
    buffer,
    playbackRate: 0.94 + Math.random() * 0.12,
  });
  source.connect(context.destination);
  source.addEventListener("ended", () => {
    // A running audio context uses the processor even in silence. The wait lets the output drain.
    setTimeout(() => {
      playing -= 1;
      if (playing === 0) context.suspend();
    }, 500);
  });
  playing += 1;
  context.resume();
  source.start();
}

export function playStoneSound() {
  // Before the first click or key a browser holds sounds back, and would play them all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  // Opening the audio device is slow, so the stone is painted first.
  if (document.hidden) click();
  else requestAnimationFrame(() => setTimeout(click));
}
