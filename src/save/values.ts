// The checks on single stored values. Each has a limit, so that whatever passes can be shown.
import * as v from "valibot";
import { OUTCOME_KINDS } from "../games/outcome";
import { LEVELS } from "../games/options";

const YEAR = 365 * 86_400_000;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const upTo = (most: number): v.GenericSchema<number> => v.pipe(count, v.maxValue(most));

export const points = v.pipe(v.number(), v.safeInteger());

/** Milliseconds of play. */
export const duration = upTo(1000 * YEAR);

/** Milliseconds from 1970. Excel's dates end with the year 9999. */
export const date = upTo(8000 * YEAR);

/** Far more than a form accepts, and far less than a cell holds. */
export const text = v.pipe(v.string(), v.maxLength(4000));

export const cards = v.pipe(
  v.array(count),
  v.check((list) => new Set(list).size === list.length, "a card is there twice"),
);

export const level = v.picklist(LEVELS);

export const picking = v.picklist(["quick", "1994"]);

export const seats = v.pipe(
  v.array(v.object({ name: text, computer: v.optional(level) })),
  v.minLength(1),
  v.maxLength(3),
);

export const cursor = v.union([upTo(80), v.picklist(["elsewhere", "block"])]);

/** A message is not worth losing a game for, so one that cannot be read is dropped. */
export const message = v.fallback(
  v.pipe(
    v.array(
      v.object({
        kind: v.picklist(OUTCOME_KINDS),
        seat: v.optional(count),
        cards: v.optional(cards),
        count: v.optional(count),
      }),
    ),
    v.maxLength(10),
  ),
  [],
);
