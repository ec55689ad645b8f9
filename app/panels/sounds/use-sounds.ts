import { useEffect } from 'react';
import { entriesIn } from '#app/connection/new-entries.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { ownTurn } from '#app/panels/turns/own-turn.ts';
import type { Entry, EntryLine } from '#shared/engine/entry.ts';
import { gainOf, useVolumes } from './volumes.tsx';

/** A pitch that slides and dies away. Times are in seconds, and pitches in hertz. */
interface Note {
  readonly wave: 'noise' | 'sine' | 'triangle' | 'sawtooth';
  readonly at: number;
  readonly lasts: number;
  readonly from: number;
  readonly to?: number;
  readonly gain: number;
}

const run = (pitches: number[], gap: number, note: Pick<Note, 'wave' | 'lasts' | 'gain'>) =>
  pitches.map((from, n) => ({ ...note, from, at: n * gap }));

const NOTES: Record<Cue, readonly Note[]> = {
  dice: run([2600, 1700, 3100, 2100, 2400], 0.055, { wave: 'noise', lasts: 0.04, gain: 0.5 }),
  hit: [
    { wave: 'sine', at: 0, lasts: 0.25, from: 170, to: 45, gain: 0.45 },
    { wave: 'noise', at: 0, lasts: 0.14, from: 1400, to: 300, gain: 0.5 },
  ],
  miss: [{ wave: 'noise', at: 0, lasts: 0.28, from: 500, to: 3200, gain: 0.3 }],
  morph: [
    { wave: 'sawtooth', at: 0, lasts: 0.6, from: 110, to: 880, gain: 0.06 },
    ...run([330, 440, 554, 659, 880], 0.08, { wave: 'triangle', lasts: 0.4, gain: 0.14 }),
  ],
  turn: run([659, 988], 0.14, { wave: 'sine', lasts: 0.4, gain: 0.2 }),
};

const CUE_GAP = 0.3;
const ATTACK = 0.005;
const SILENCE = 0.001;
const LATE_MS = 400;

let output: { context: AudioContext; noise: AudioBuffer } | undefined;

function createOutput() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  return { context, noise };
}

/** A browser lets a page start making sound only during or after a press. */
async function resumeAudio() {
  output ??= createOutput();
  await output.context.resume();
  return output;
}

export async function play(cues: readonly Cue[]): Promise<void> {
  const asked = performance.now();
  const wasRunning = output?.context.state === 'running';
  const { context, noise } = await resumeAudio();
  // Sounds that waited for the first press would all come at once.
  if (!wasRunning && performance.now() - asked > LATE_MS) return;
  const gain = gainOf(useVolumes.getState(), 'sound');
  for (const [n, cue] of cues.entries()) {
    for (const note of NOTES[cue])
      sound(context, noise, { ...note, gain: note.gain * gain }, context.currentTime + n * CUE_GAP);
  }
}

function sound(context: AudioContext, noise: AudioBuffer, note: Note, begins: number): void {
  const { wave, at, lasts, from, to = from, gain } = note;
  const [start, end] = [begins + at, begins + at + lasts];
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  envelope.connect(context.destination);

  const pitched =
    wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass', Q: 2 })
      : new OscillatorNode(context, { type: wave });
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  pitched.connect(envelope);

  const source =
    pitched instanceof OscillatorNode
      ? pitched
      : new AudioBufferSourceNode(context, { buffer: noise });
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
}

type Cue = 'dice' | 'hit' | 'miss' | 'morph' | 'turn';

const hasDice = (lines: readonly EntryLine[] = []): boolean =>
  lines.some(({ dice, details }) => dice !== undefined || hasDice(details));

/** The sounds for new log entries, in playing order. Each sound is listed at most once. */
export function cuesOf(entries: readonly Entry[]): Cue[] {
  const impacts = new Set(entries.flatMap((entry) => entry.impacts ?? []).map(({ type }) => type));
  const cues: Cue[] = [];
  if (entries.some(({ lines }) => hasDice(lines))) cues.push('dice');
  if (entries.some(({ moment }) => moment === 'morph')) cues.push('morph');
  if (impacts.has('damage')) cues.push('hit');
  else if (impacts.has('miss')) cues.push('miss');
  return cues;
}

/** Plays sounds for events at the table, unless muted. */
export function useSounds(): void {
  const seat = useSeat();
  const muted = useVolumes((volumes) => gainOf(volumes, 'sound') === 0);

  useEffect(() => {
    if (muted) return undefined;
    let turn = ownTurn(seat.views, seat.viewer);
    const stop = seat.on('frame', (frame) => {
      const cues = cuesOf(entriesIn(seat, frame));
      const now = ownTurn(seat.views, seat.viewer);
      // A frame arrives before its command's answer, so a pending command means this seat passed
      // the turn.
      const ownDoing = seat.waiting > 0;
      if (seat.live && !ownDoing && now !== undefined && now !== turn) cues.push('turn');
      turn = now;
      if (cues.length > 0) void play(cues);
    });
    const onPress = () => void resumeAudio();
    addEventListener('click', onPress, { once: true });
    return () => {
      stop();
      removeEventListener('click', onPress);
    };
  }, [seat, muted]);
}
