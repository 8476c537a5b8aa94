import { settings } from '../storage/settings.ts';

/** A tone that slides from one pitch to another, or with `noise` a filtered hiss. Times are seconds. */
interface Note {
  readonly at: number;
  readonly lasts: number;
  readonly from: number;
  readonly to?: number;
  readonly noise?: boolean;
}

const rattle = (at: number): Note => ({ at, lasts: 0.03, from: 1500 + at * 2000, noise: true });
const tune = (pitches: number[], gap: number): Note[] =>
  pitches.map((from, index) => ({ at: index * gap, lasts: gap * 2, from }));

const SOUNDS = {
  card: [{ at: 0, lasts: 0.09, from: 1800, to: 4200, noise: true }],
  step: [{ at: 0, lasts: 0.08, from: 220, to: 140 }],
  dice: [0, 0.07, 0.16, 0.22, 0.33].map(rattle),
  coin: tune([1568, 2093], 0.09),
  hit: [
    { at: 0, lasts: 0.18, from: 190, to: 50 },
    { at: 0, lasts: 0.1, from: 900, to: 200, noise: true },
  ],
  miss: [{ at: 0, lasts: 0.22, from: 2400, to: 500, noise: true }],
  fall: [{ at: 0, lasts: 0.45, from: 440, to: 70 }],
  power: tune([523, 659, 880], 0.06),
  invention: tune([659, 988, 1319, 1568, 1976], 0.05),
  turn: tune([784, 1047], 0.18),
  win: tune([523, 659, 784, 1047], 0.13),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // Before the first tap a browser holds sounds back, and would then play them all at once.
  if (!settings.get().sound || navigator.userActivation?.hasBeenActive === false) return;
  if (typeof AudioContext === 'undefined') return;
  context ??= new AudioContext();
  void context.resume();
  for (const note of SOUNDS[sound]) playNote(context, note);
}

function playNote(audio: AudioContext, { at, lasts, from, to = from, noise }: Note): void {
  const start = audio.currentTime + at;
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.22, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + lasts);
  volume.connect(audio.destination);

  const shaper = noise
    ? new BiquadFilterNode(audio, { type: 'bandpass' })
    : new OscillatorNode(audio, { type: 'triangle' });
  shaper.frequency.setValueAtTime(from, start);
  shaper.frequency.exponentialRampToValueAtTime(to, start + lasts);
  shaper.connect(volume);

  const source = shaper instanceof OscillatorNode ? shaper : hiss(audio, lasts);
  if (source !== shaper) source.connect(shaper);
  source.start(start);
  source.stop(start + lasts);
}

function hiss(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}
