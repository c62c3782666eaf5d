import { Stored } from '../storage/stored.ts';

/** A note, or a hiss below a pitch. It slides from one pitch to another, and dies away. */
type Tone = readonly [
  wave: OscillatorType | 'noise',
  from: number,
  to: number,
  seconds: number,
  delay?: number,
];

export interface Sound {
  readonly tones: readonly Tone[];
  /** Milliseconds on and off by turns. */
  readonly vibration?: readonly number[];
}

/** Silences vibration too. */
export const muted = new Stored('muted', false);

const VOLUME = 0.16;
const SILENCE = 0.0001;
/** Sounds that come together, such as a shot and the computer's answer, are kept this far apart. */
const GAP_SECONDS = 0.35;

let audio: AudioContext | undefined;
let busyUntil = 0;

/** A browser lets a page make sound only after a press, and Safari only from within one. */
export function wakeAudio(): void {
  if (muted.get()) return;
  audio ??= new AudioContext();
  void audio.resume();
}

export function playSound({ tones, vibration }: Sound): void {
  if (muted.get() || !audio) return;
  if (vibration) navigator.vibrate?.([...vibration]);
  // A context that sleeps would keep every sound, and play them all on waking.
  if (audio.state !== 'running' || busyUntil > audio.currentTime + 3 * GAP_SECONDS) return;
  const start = Math.max(audio.currentTime, busyUntil);
  busyUntil = start + GAP_SECONDS;
  for (const tone of tones) playTone(audio, tone, start);
}

function playTone(
  context: AudioContext,
  [wave, from, to, seconds, delay = 0]: Tone,
  at: number,
): void {
  const [start, end] = [at + delay, at + delay + seconds];
  const source =
    wave === 'noise' ? noise(context, seconds) : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : (source.connect(new BiquadFilterNode(context)) as BiquadFilterNode);
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + 0.01)
    .exponentialRampToValueAtTime(SILENCE, end);
  pitched.connect(loudness).connect(context.destination);
  source.start(start);
  source.stop(end);
}

function noise(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.ceil(seconds * sampleRate), sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 4 * Math.random() - 2));
  return new AudioBufferSourceNode(context, { buffer });
}

/** Plain notes, one after another. */
function tune(...pitches: number[]): Tone[] {
  return pitches.map((pitch, index) => ['triangle', pitch, pitch, 0.5, index * 0.12]);
}

export const YOUR_TURN: Sound = { tones: tune(659, 880), vibration: [60, 60, 60] };
export const LOW_TIME: Sound = { tones: tune(1175, 1175, 1175), vibration: [40, 40, 40, 40, 40] };
export const WON: Sound = { tones: tune(523, 659, 784, 1047), vibration: [80, 60, 200] };
export const LOST: Sound = { tones: tune(392, 330, 262), vibration: [300] };
