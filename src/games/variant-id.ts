// Reads a variant's id as users type it, on the command line or in a formula.
import { fail, ok, type Result } from "../text/result";
import type { Variant } from "./variant";
import { VARIANTS } from "./variants";

/** An id in any letter case. */
export function parseVariant(text: string): Result<Variant> {
  const typed = text.trim();
  const variant = Object.values(VARIANTS).find(({ id }) => id === typed.toLowerCase());
  if (variant) return ok(variant);
  return fail(`"${typed.slice(0, 30)}" is not a variant. Give one of ${Object.keys(VARIANTS).join(", ")}.`);
}
