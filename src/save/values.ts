// The checks on single stored values. Each has a limit, so that whatever passes can be shown.
import type { Cursor } from "../games/game";
import { LEVELS } from "../games/options";
import { OUTCOME_KINDS } from "../games/outcome";
import { array, integer, object, oneOf, optional, orElse, type Schema, string, where } from "./schema";

const YEAR = 365 * 86_400_000;

export const upTo = (most: number): Schema<number> => integer(0, most);

export const count = upTo(2 ** 40);

export const points = integer(-(2 ** 40), 2 ** 40);

/** Milliseconds of play. */
export const duration = upTo(1000 * YEAR);

/** Milliseconds from 1970. Excel's dates end with the year 9999. */
export const date = upTo(8000 * YEAR);

/** Far more than a form accepts, and far less than a cell holds. */
export const text = where(string, ({ length }) => length <= 4000);

export const cards = where(
  array(count),
  (list) => new Set(list).size === list.length,
  "a card is there twice",
);

export const level = oneOf(LEVELS);

export const picking = oneOf(["quick", "1994"]);

export const seats = array(object({ name: text, computer: optional(level) }), 1, 3);

export const cursor: Schema<Cursor> = (value, path) =>
  (typeof value === "number" ? upTo(999) : oneOf(["elsewhere", "block"]))(value, path);

const outcome = object({
  kind: oneOf(OUTCOME_KINDS),
  seat: optional(count),
  cards: optional(cards),
  count: optional(count),
});

/** A message is not worth losing a game for, so one that cannot be read is dropped. */
export const message = orElse(array(outcome, 0, 10), []);
