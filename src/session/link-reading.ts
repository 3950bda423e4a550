// Reads a link that `link.ts` made, or that someone typed.
import { GAMES, type Game, type Kind } from "../games/catalogue";
import { LEVELS, USUAL_OPTIONS } from "../games/options";
import { VARIANT_NAMES, type VariantId } from "../games/variant";
import { nearest } from "../text/nearest";
import { fail, ok, type Result } from "../text/result";
import type { Form, Start } from "./form";
import { LINKED_OPTIONS } from "./link";

const PARTS: readonly string[] = ["game", "seed", ...LINKED_OPTIONS];

/** The 1994 game is `classic` in links, and also answers to the name that players see. */
const KINDS = { ...Object.fromEntries(Object.keys(GAMES).map((kind) => [kind, kind])), 1994: "classic" };

const quoted = (text: string): string => `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`;

/**
 * What a link's query fills in on the form, or undefined if it names no game. `readForm` checks the rest.
 * `today` is as `makeDay` gives it.
 */
export function readLink(query: string, today: string): Result<Partial<Form> | undefined> {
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
  const game = choice("game", Object.keys(KINDS), "solitaire");
  if (!game.ok) return game;
  const variant = choice<VariantId>("variant", Object.keys(VARIANT_NAMES), USUAL_OPTIONS.variant);
  if (!variant.ok) return variant;
  const level = choice("level", LEVELS, USUAL_OPTIONS.level);
  if (!level.ok) return level;

  const kind = (KINDS as Record<string, string>)[game.value] as Kind;
  const seed = parts.get("seed") ?? "";
  // Today's puzzle starts as it does from the form, where a typed seed would mark the deal as known.
  const isDaily = kind === "puzzle" && (seed === "" || seed === today);
  return ok({
    kind,
    variant: variant.value,
    seed: isDaily ? "" : seed,
    firstCards: "",
    ...(kind === "duel" && { level: level.value, target: parts.get("target") ?? `${USUAL_OPTIONS.target}` }),
    ...(kind === "puzzle" && { which: isDaily ? "today" : "new" }),
  });
}

/** True if `game` is what `start` deals, however far it has been played. */
export function isGameOf({ kind, seed, deck, options }: Start, game: Game): boolean {
  const isAlike = game.kind === kind && game.seed === seed && game.variant.id === options.variant;
  // First cards give a seed another deck. A duel's deck cannot tell, since its discards are shuffled back in.
  return game.kind === "duel"
    ? isAlike && game.level === options.level && game.target === options.target
    : isAlike && game.deck.join() === deck.join();
}
