import type { Cause } from "../session/state";

const SECONDS = 0.15;

const HERTZ: Partial<Record<Cause, number>> = { refusal: 440, miss: 220 };

let audio: AudioContext | undefined;

export function play(cause: Cause): void {
  const hertz = HERTZ[cause];
  if (!hertz) return;
  audio ??= new AudioContext();
  void audio.resume();
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.value = hertz;
  volume.gain
    .setValueAtTime(0.2, audio.currentTime)
    .exponentialRampToValueAtTime(0.01, audio.currentTime + SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + SECONDS);
}
