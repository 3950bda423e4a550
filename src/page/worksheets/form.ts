// The form for worksheets, as typed.
import type { Face } from "../../cards/names";
import type { VariantId } from "../../games/variant";
import { VARIANTS } from "../../games/variants";
import { parseCount } from "../../print/puzzles";
import { makeWorksheets } from "../../print/worksheets";
import { fail, ok, type Result } from "../../text/result";

export const CONTENTS = { puzzles: "Puzzles and keys", deck: "Cards to cut out" };

export interface Form {
  content: keyof typeof CONTENTS;
  puzzles: string;
  variant: VariantId;
  seed: string;
  /** Stands for an empty seed, so that what is printed or saved is what was shown. */
  freshSeed: string;
  face: Face;
  blackAndWhite: boolean;
}

export const usualForm = (freshSeed: string): Form => ({
  content: "puzzles",
  puzzles: "10",
  variant: "set",
  seed: "",
  freshSeed,
  face: "shapes",
  blackAndWhite: false,
});

/** The file that `tercet print` writes for the same choices. */
export async function makeFile(form: Form): Promise<Result<string>> {
  const { face, blackAndWhite } = form;
  const deck = form.content === "deck";
  const count = deck ? ok(0) : parseCount(form.puzzles);
  if (!count.ok) return fail(`The number of puzzles ${count.error}`);
  const [variant, seed] = [VARIANTS[form.variant], form.seed.trim() || form.freshSeed];
  const html = await makeWorksheets({ variant, face, blackAndWhite, puzzles: count.value, seed, deck });
  return html.ok ? html : fail(`${html.error} You can print its cards to cut out.`);
}
