import type { Score } from "../save/scores";
import { heading } from "./common-cells";
import { type Picture, USER_AREAS, type Value } from "./picture";

const DAY = 86_400_000;

/** Excel's number for 1 January 1970. */
const DAYS_TO_1970 = 25_569;

export const SCORES_HEADER = [
  [
    heading("Date", "Right"),
    heading("Game"),
    heading("Seed"),
    ...["Time", "Points", "Hints"].map((name) => heading(name, "Right")),
  ],
];

/** The header is all that is painted. Rows are added below it, and are then the user's to sort or delete. */
export const SCORES_PICTURE: Picture = {
  layout: {
    role: "scores",
    name: "Scores",
    area: USER_AREAS.scores,
    columns: [108, 78, 108, 60, 54, 54],
    once: { cells: SCORES_HEADER, frozenRows: 1 },
  },
  cells: [],
};

export const SCORE_FORMATS = ["yyyy-mm-dd hh:mm", "General", "General", "[m]:ss", "0", "0"];

export const excelDate = (date: number): number => date / DAY + DAYS_TO_1970;

export function scoreRow({ date, game, seed, time, points, hints }: Score): Value[] {
  return [excelDate(date), game, seed, (1000 * Math.floor(time / 1000)) / DAY, points, hints];
}

/** A row is known by its date, which is kept to the millisecond. */
export function isListed({ date }: Score, dates: readonly unknown[]): boolean {
  return dates.some((listed) => typeof listed === "number" && Math.abs(listed - excelDate(date)) < 0.5 / DAY);
}
