import * as v from "valibot";
import { count, defineFormat } from "./format";

export interface BestTime {
  /** Milliseconds from 1970 on the player's wall clock, whatever its time zone. */
  date: number;
  time: number;
}

/** A finished game: one row of the Scores sheet. */
export interface Score extends BestTime {
  game: string;
  seed: string;
  points: number;
  hints: number;
}

export interface Records {
  /** Solitaire's best times, fastest first. */
  best: BestTime[];
  /** Games that are not yet known to be on the Scores sheet. */
  unlisted: Score[];
}

export const NO_RECORDS: Records = { best: [], unlisted: [] };

const bestTime = { date: count, time: count };

export const RECORDS_FORMAT = defineFormat<Records>(
  "records",
  1,
  v.object({
    best: v.array(v.object(bestTime)),
    unlisted: v.array(
      v.object({ ...bestTime, game: v.string(), seed: v.string(), points: v.number(), hints: count }),
    ),
  }),
);
