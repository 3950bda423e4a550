import type { Table } from "../table/table";

const SECONDS = 0.15;

/** Beeps where the 1994 game did: at a refused press and at a miss. */
export function followWithSound(table: Table): void {
  let audio: AudioContext | undefined;
  let lastClaim: unknown;

  function beep(hertz: number): void {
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

  table.subscribe((cause) => {
    const { play, preferences } = table.state;
    const justMissed = cause === "move" && play?.game.missed && play.game.lastClaim !== lastClaim;
    lastClaim = play?.game.lastClaim;
    if (preferences.sound && (cause === "refusal" || justMissed)) beep(justMissed ? 220 : 440);
  });
}
