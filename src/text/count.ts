import { plural } from "./plural";
import { fail, ok, type Result } from "./result";

/** `531,441`, whatever the machine's locale. */
export const makeCount = (count: number | bigint): string => count.toLocaleString("en-US");

/** `1 group`, `1,080 groups` */
export const countOf = (count: number, noun: string): string => `${makeCount(count)} ${plural(count, noun)}`;

/** A whole number from 1 to `most`, whose thousands may be set apart. `name` is what the user knows its field by. */
export function readCount(typed: string, name: string, most: number): Result<number> {
  const text = typed.trim();
  const number = /^(\d+|\d{1,3}([, _]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : 0;
  if (number >= 1 && number <= most) return ok(number);
  return fail(`${name} must be a whole number from 1 to ${makeCount(most)}, not "${text.slice(0, 30)}".`);
}
