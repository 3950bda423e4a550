import { fail, ok, type Result } from "./result";

/** A whole number from 1 to `most`, whose thousands may be set apart. `name` is what the user knows its field by. */
export function readCount(typed: string, name: string, most: number): Result<number> {
  const text = typed.trim();
  const number = /^(\d+|\d{1,3}([, _]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : 0;
  if (number >= 1 && number <= most) return ok(number);
  return fail(
    `${name} must be a whole number from 1 to ${most.toLocaleString("en-US")}, not "${text.slice(0, 30)}".`,
  );
}
