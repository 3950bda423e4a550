// What the Solver sheet remembers of itself, in three locked cells below the constraints. They are saved,
// and reach coauthors, together with the cells that they describe.
import { array, integer, object, optional, parseJson, string } from "../save/schema";
import { hash } from "../text/hash";
import { COLOURS } from "./colours";
import type { Cell } from "./picture";
import { cellsAt, CONSTRAINT_COLUMN } from "./solver";

const FIRST_ROW = 112;
export const NOTES_ADDRESS = `K${FIRST_ROW + 1}:K${FIRST_ROW + 3}`;

/** Enough to find the listed answers again, since a search always takes the same path. */
export interface Solved {
  /** The fingerprint of the cards and constraints. */
  input: string;
  /** How many slices the search ran for, if it was stopped. */
  slices?: number;
  page: number;
  /** The index of the group whose cards are marked. */
  chosen?: number;
}

export interface Notes {
  /** The fingerprint of the row heights that were last set. A sheet from an earlier release has none. */
  fitted?: string;
  /** What Copy Board last put in each cell, row by row. */
  copied?: string[];
  solved?: Solved;
}

const KEYS = ["fitted", "copied", "solved"] as const;

const count = integer(0, Number.MAX_SAFE_INTEGER);
const SOLVED = object({ input: string, slices: optional(count), page: count, chosen: optional(count) });

export const fingerprintOf = (value: unknown): string =>
  [0, 1].map((lane) => (hash(JSON.stringify(value), lane) >>> 0).toString(36)).join("-");

/** A note that cannot be read counts as absent. */
export function readNotes(rows: unknown[][]): Notes {
  // A host may keep the apostrophe that text is written with.
  const [fitted, copied, solved] = rows.map(([value]) => String(value).replace(/^'/, ""));
  return {
    fitted: parseJson(string, fitted),
    copied: parseJson(array(string), copied),
    solved: parseJson(SOLVED, solved),
  };
}

/** Writes the notes that are named, in the colour of the backdrop. One that is undefined is erased. */
export const noteCells = (notes: Notes): Cell[][] =>
  cellsAt(
    { row: FIRST_ROW, column: CONSTRAINT_COLUMN },
    KEYS.map((key) => [
      key in notes ? { value: JSON.stringify(notes[key]) ?? "", color: COLOURS.panel } : {},
    ]),
  );
