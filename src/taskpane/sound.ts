import type { GameSession } from "../session/game-session";

const SECONDS = 0.15;

/** Beeps where the 1994 game did: at a refused press and at a miss. */
export function followWithSound(session: GameSession): void {
  let audio: AudioContext | undefined;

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

  session.subscribe((cause) => {
    if (session.state.preferences.sound && (cause === "refusal" || cause === "miss"))
      beep(cause === "miss" ? 220 : 440);
  });
}
