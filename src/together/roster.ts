import type { GameEntry } from "../save/game";
import type { Clock } from "../session/clock";
import type { Identity } from "../session/company";
import type { Presence } from "./presence";

/** How often a copy says that it is there, while anyone else is. */
export const BEAT_TIME = 4000;

/** A copy that has not been heard for this long has left. That allows for a lost beat and a slow merge. */
export const SILENCE_TIME = 16_000;

type Candidate = Pick<Presence, "by" | "rank" | "plays">;

/** Which other copies are running. It goes by when their news arrives here, so their clocks do not matter. */
export class Roster {
  private readonly copies = new Map<string, { presence: Presence; heardAt: number }>();
  /** The highest `n` that each writer is known to have reached in each game. */
  private readonly progress = new Map<string, number>();

  constructor(
    private readonly clock: Clock,
    private readonly identity: Identity,
  ) {}

  /** Every copy that has ever been heard of. */
  get all(): Presence[] {
    return [...this.copies.values()].map(({ presence }) => presence);
  }

  get present(): Presence[] {
    const since = this.clock.now() - SILENCE_TIME;
    return [...this.copies.values()].filter(({ heardAt }) => heardAt > since).map(({ presence }) => presence);
  }

  /**
   * Returns the entries that are news. Nothing tells how old those are that a workbook opens with, so their
   * writers count as present for a while, unless they are this device's own earlier runs.
   */
  read(entries: readonly Presence[], isOpening: boolean): Presence[] {
    return entries.filter((presence) => {
      const { by, beat, device } = presence;
      if (by === this.identity.writer || beat <= (this.copies.get(by)?.presence.beat ?? -1)) return false;
      const isOwnPast = isOpening && device === this.identity.device;
      this.copies.set(by, { presence, heardAt: isOwnPast ? -Infinity : this.clock.now() });
      return true;
    });
  }

  /**
   * Takes in a record's entries. Unless they are `old`, a copy that has added one is there. One that has said
   * nothing else yet believes that it plays alone.
   */
  readRecord(entries: readonly GameEntry[], old: boolean): void {
    for (const entry of entries) {
      // A game's id begins with its starter's.
      const [by, n] = "by" in entry ? [entry.by, entry.n] : [entry.game.split("-")[0], 0];
      const key = `${entry.game} ${by}`;
      if (entry.type === "snapshot" || n <= (this.progress.get(key) ?? -1)) continue;
      this.progress.set(key, n);
      if (old || by === this.identity.writer) continue;
      const presence = this.copies.get(by)?.presence ?? {
        by,
        device: "",
        beat: -1,
        rank: 0,
        plays: entry.game,
      };
      this.copies.set(by, { presence, heardAt: this.clock.now() });
    }
  }

  /** A player paints sooner than a watcher, and of those the one who came first. */
  isPainter(own: Candidate): boolean {
    const order = (a: Candidate, b: Candidate): number =>
      Number(!a.plays) - Number(!b.plays) || a.rank - b.rank || (a.by < b.by ? -1 : 1);
    return this.present.every((other) => order(own, other) < 0);
  }
}
