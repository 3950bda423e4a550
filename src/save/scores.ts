import { defineFormat } from "./format";
import { array, boolean, object, oneOf, optional, variant } from "./schema";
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

/** What the statistics know of a game, besides its time. */
export interface Details {
  kind: string;
  /** Absent for a game that a person won or finished. One that was left did not end. */
  end?: "lost" | "gaveUp" | "left";
  /** True after a hint or an undo, or if the deal could be known. */
  aided?: boolean;
  /** A puzzle's seed, which is a date for the daily one. */
  puzzle?: string;
  /** For each kind of claim that people found: a bit for each feature that differs, how many, and their milliseconds. */
  claims: number[][];
}

export type GameResult = BestTime & Details;

/** A finished game: one row of the Scores sheet. */
export interface Score extends BestTime {
  game: string;
  seed: string;
  points: number;
  hints: number;
  details?: Details;
}

export type ScoreEntry =
  | ({ type: "best" } & BestTime)
  | ({ type: "score" } & Score)
  | { type: "results"; results: GameResult[] }
  /** The score with this id is on the Scores sheet. */
  | { type: "listed"; id: string };

export interface Scores {
  /** Solitaire's best times in every variant, fastest first. */
  best: (ScoreEntry & BestTime)[];
  /** Games that are not yet known to be on the Scores sheet. */
  unlisted: (ScoreEntry & Score)[];
  /** Oldest first. */
  results: GameResult[];
}

const BEST_TIMES_KEPT = 10;

/** Two devices may each have stored the same game. The earlier entry counts. */
function onePerGame<T extends BestTime>(entries: T[]): T[] {
  const seen = new Set<string>();
  return entries.sort((a, b) => a.date - b.date).filter(({ id }) => !seen.has(id) && seen.add(id));
}

export const resultsOf = (entries: readonly ScoreEntry[]): GameResult[] =>
  onePerGame(
    entries.flatMap((entry) => {
      if (entry.type !== "score") return entry.type === "results" ? entry.results : [];
      const { id, date, time, variant, details } = entry;
      return details ? { id, date, time, variant, ...details } : [];
    }),
  );

export function scoresOf(entries: readonly ScoreEntry[]): Scores {
  const listed = new Set(entries.flatMap((entry) => (entry.type === "listed" ? entry.id : [])));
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
    results: resultsOf(entries),
  };
}

const bestTime = { id: value.text, date: value.date, time: value.duration, variant: optional(value.text) };

const details = {
  kind: value.text,
  end: optional(oneOf(["lost", "gaveUp", "left"])),
  aided: optional(boolean),
  puzzle: optional(value.text),
  claims: array(array(value.count, 3, 3)),
};

/** Version 1 held two lists, of items without an id. A list that is no list gives an entry that fails its check. */
const entriesOf = (type: string, list: unknown): unknown[] =>
  Array.isArray(list)
    ? list.map((item: Partial<BestTime> | null, i) => ({ ...item, type, id: `${item?.date}/${i}` }))
    : [{ type }];

export const SCORES_FORMAT = defineFormat<ScoreEntry>(
  2,
  variant("type", {
    best: bestTime,
    score: {
      ...bestTime,
      game: value.text,
      seed: value.text,
      points: value.points,
      hints: value.count,
      details: optional(object(details)),
    },
    results: { results: array(object({ ...bestTime, ...details })) },
    listed: { id: value.text },
  }),
  { 1: ({ best, unlisted }) => [...entriesOf("best", best), ...entriesOf("score", unlisted)] },
);
