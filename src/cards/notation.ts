// Writes cards as codes, letters and words.
import { type Card, type Feature, valueOf } from "./card";
import { type Face, NAMES } from "./names";

export const CODE: Record<Feature, string> = { count: "123", colour: "rgp", style: "fsb", symbol: "odw" };
export const CODE_ORDER: readonly Feature[] = ["count", "colour", "style", "symbol"];

/** `2gfd` */
export function makeCode(card: Card): string {
  return CODE_ORDER.map((feature) => CODE[feature][valueOf(card, feature)]).join("");
}

/** `BB` */
export function makeLetters(card: Card): string {
  return NAMES.letters.symbol[valueOf(card, "symbol")].repeat(valueOf(card, "count") + 1);
}

/** "two green solid diamonds" for Shapes, "bold green BB" for Letters. */
export function makeWords(card: Card, face: Face = "shapes", colours = NAMES[face].colour): string {
  const name = (feature: Feature): string => NAMES[face][feature][valueOf(card, feature)];
  const colour = colours[valueOf(card, "colour")];
  if (face === "letters") return `${name("style")} ${colour} ${makeLetters(card)}`;
  return `${name("count")} ${colour} ${name("style")} ${name("symbol")}${valueOf(card, "count") ? "s" : ""}`;
}
