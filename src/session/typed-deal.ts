// Reads the form's first cards and long seeds. Few games have either, so this loads on demand.
import { charactersOf } from "../text/characters";

export { parseCards } from "../cards/parse";

/** The longest text that a record holds, in UTF-16 code units: see `text` in save/values.ts. */
const LONGEST_STORED = 4000;

/** Why a seed is too long, if it is. */
export function seedFault(seed: string, most: number): string | undefined {
  if (seed.length > LONGEST_STORED)
    return `The seed is too long to store. The most is ${most} characters, or fewer of the longest emoji.`;
  const { length } = charactersOf(seed);
  return length > most ? `The seed has ${length} characters, and the most is ${most}.` : undefined;
}
