// What a reload would otherwise lose, because it is not in the store: choices for the next game, preferences from
// before Play, and the time since the last press. The device's own storage holds them.
import { GAMES } from "../games/catalogue";
import { isTimed, viewOf } from "../games/play";
import { KIND, OPTIONS } from "../save/game";
import { PREFERENCES } from "../save/preferences";
import { object, optional, parseJson } from "../save/schema";
import { date, duration, text } from "../save/values";
import { type Clock, every } from "./clock";
import { formAfter, readOption } from "./form";
import type { GameSession } from "./game-session";

/** Such as the browser's `localStorage`. Any call may throw. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

const TICK = 1000;

/** A game that is opened again sooner than this was never out of the player's sight. */
const LONGEST_RELOAD = 30_000;

const UNSAVED = object({
  /** The id of the game that the rest belongs to. Absent before Play. */
  game: optional(text),
  kind: KIND,
  options: OPTIONS,
  preferences: PREFERENCES,
  elapsed: duration,
  /** The wall clock at that time, if the game's clock was running. */
  runningAt: optional(date),
});

export function keepUnsaved(
  session: GameSession,
  clock: Clock,
  storage: () => TextStorage,
  key: string,
): void {
  /** Undefined until the store has opened. */
  let last: string | undefined;

  function restore(): void {
    const kept = parseJson(UNSAVED, storage().getItem(key));
    if (!kept || kept.game !== session.beginning?.game) return;
    const { form, play } = session.state;
    const away = Math.max(0, clock.wall() - (kept.runningAt ?? Infinity));
    if (!play) session.suggest(kept.preferences);
    else if (!play.game.over) {
      const isPlay = away < LONGEST_RELOAD && isTimed(viewOf(play));
      session.catchUp(kept.elapsed + (isPlay ? away : Math.min(away, TICK)));
    }
    session.fillIn(formAfter({ kind: kept.kind, ...kept.options }, form));
  }

  function save(): void {
    const { form, preferences } = session.state;
    const options = GAMES[form.kind].options.flatMap((name) => {
      const option = readOption(name, form);
      return option.ok ? [[name, option.value] as const] : [];
    });
    const runningAt = session.isClockRunning ? clock.wall() : undefined;
    const { beginning, elapsed } = session;
    const text = JSON.stringify({
      game: beginning?.game,
      kind: form.kind,
      options: Object.fromEntries(options),
      preferences,
      elapsed,
      runningAt,
    });
    // What was found on opening may be another workbook's, and stays until this one has news.
    if (last && text !== last) storage().setItem(key, text);
    last = text;
  }

  function follow(): void {
    if (session.state.opening) return;
    try {
      if (last === undefined) {
        last = "";
        restore();
      }
      save();
    } catch {
      // Without storage, a reload goes back to the last press.
    }
  }

  session.subscribe(follow);
  every(clock, TICK, follow);
}
