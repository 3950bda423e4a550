import { defineFormat } from "./format";
import { optional, variant } from "./schema";
import * as value from "./values";

export interface BestTime {
  /** The id of the game. */
  id: string;
  /** Milliseconds from 1970 on the player's wall clock, whatever its time zone. */
  date: number;
  time: number;
  /** The id of its variant. Absent for plain Set. */
  variant?: string;
}

/** A finished game: one row of the Scores sheet. */
export interface Score extends BestTime {
  game: string;
  seed: string;
  points: number;
  hints: number;
}

export type ScoreEntry =
  | ({ type: "best" } & BestTime)
  | ({ type: "score" } & Score)
  /** The score with this id is on the Scores sheet. */
  | { type: "listed"; id: string };

export interface Scores {
  /** Solitaire's best times in every variant, fastest first. */
  best: (ScoreEntry & BestTime)[];
  /** Games that are not yet known to be on the Scores sheet. */
  unlisted: (ScoreEntry & Score)[];
}

const BEST_TIMES_KEPT = 10;

/** Two devices may each have stored the same game. The earlier entry counts. */
function onePerGame<T extends BestTime>(entries: T[]): T[] {
  entries.sort((a, b) => a.date - b.date);
  return entries.filter(({ id }, i) => entries.findIndex((other) => other.id === id) === i);
}

export function scoresOf(entries: readonly ScoreEntry[]): Scores {
  const listed = new Set(entries.filter(({ type }) => type === "listed").map(({ id }) => id));
  const best = onePerGame(entries.filter((entry) => entry.type === "best"));
  return {
    best: best
      .sort((a, b) => a.time - b.time)
      .filter(
        ({ variant }, i) =>
          best.slice(0, i).filter((other) => other.variant === variant).length < BEST_TIMES_KEPT,
      ),
    unlisted: onePerGame(entries.filter((entry) => entry.type === "score")).filter(
      ({ id }) => !listed.has(id),
    ),
  };
}

const bestTime = { id: value.text, date: value.date, time: value.duration, variant: optional(value.text) };

/** Version 1 held two lists, of items without an id. A list that is no list gives an entry that fails its check. */
const entriesOf = (type: string, list: unknown): unknown[] =>
  Array.isArray(list)
    ? list.map((item: Partial<BestTime> | null, i) => ({ ...item, type, id: `${item?.date}/${i}` }))
    : [{ type }];

export const SCORES_FORMAT = defineFormat<ScoreEntry>(
  2,
  variant("type", {
    best: bestTime,
    score: { ...bestTime, game: value.text, seed: value.text, points: value.points, hints: value.count },
    listed: { id: value.text },
  }),
  { 1: ({ best, unlisted }) => [...entriesOf("best", best), ...entriesOf("score", unlisted)] },
);
