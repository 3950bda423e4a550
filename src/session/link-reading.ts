// Reads a link that `link.ts` made, or that someone typed.
import { GAMES, type Kind } from "../games/catalogue";
import { LEVELS, USUAL_OPTIONS } from "../games/options";
import { VARIANT_NAMES, type VariantId } from "../games/variant";
import { shorten } from "../text/characters";
import { nearest } from "../text/nearest";
import { fail, ok, type Result } from "../text/result";
import type { Form, Start } from "./form";
import { LINKED_OPTIONS, makeLink } from "./link";

const PARTS: readonly string[] = ["game", "seed", ...LINKED_OPTIONS];

const quoted = (text: string): string => `"${shorten(text, 30)}"`;

/** What a link's query fills in on the form, or undefined if it names no game. `readForm` checks the rest. */
export function readLink(query: string): Result<Partial<Form> | undefined> {
  const parts = new Map<string, string>();
  for (const [name, text] of new URLSearchParams(query)) {
    const part = name.toLowerCase();
    if (!PARTS.includes(part)) {
      // Mail and chat programs add parts of their own. But to pass over a misspelt one would deal other cards.
      const meant = nearest(part.replace(/^amp;/, ""), PARTS);
      if (meant) return fail(`It has ${quoted(name)} where "${meant}" should be.`);
      continue;
    }
    const value = text.trim();
    if (value.includes("\ufffd")) return fail(`Its ${part} is cut short or garbled.`);
    if ((parts.get(part) ?? value) !== value) return fail(`It gives more than one ${part}.`);
    parts.set(part, value);
  }
  if (parts.size === 0) return ok(undefined);

  const choice = <T extends string>(part: string, known: readonly string[], usual: T): Result<T> => {
    const typed = parts.get(part) ?? usual;
    if (known.includes(typed.toLowerCase())) return ok(typed.toLowerCase() as T);
    return fail(`${quoted(typed)} is not a ${part}. Give one of ${known.join(", ")}.`);
  };
  // The 1994 game also answers to the name that players see.
  if (parts.get("game") === "1994") parts.set("game", "classic");
  const game = choice<Kind>("game", Object.keys(GAMES), "solitaire");
  if (!game.ok) return game;
  const variant = choice<VariantId>("variant", Object.keys(VARIANT_NAMES), USUAL_OPTIONS.variant);
  if (!variant.ok) return variant;
  const level = choice("level", LEVELS, USUAL_OPTIONS.level);
  if (!level.ok) return level;

  const kind = game.value;
  const seed = parts.get("seed") ?? "";
  return ok({
    kind,
    variant: variant.value,
    seed,
    firstCards: "",
    ...(kind === "duel" && { level: level.value, target: parts.get("target") ?? `${USUAL_OPTIONS.target}` }),
    ...(kind === "puzzle" && seed === "" && { which: "today" }),
  });
}

/** True if the two have one link and one deck. First cards give a seed another deck. */
export const isSameDeal = (a: Start, b: Start): boolean =>
  makeLink("", a) === makeLink("", b) && a.deck.join() === b.deck.join();
