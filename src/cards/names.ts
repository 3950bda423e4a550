import type { Feature } from "./card";

/** How cards are drawn and spoken of: the letters of 1994, or the shapes of the boxed game. */
export type Face = "letters" | "shapes";

export type Names = Record<Feature, readonly string[]>;

const COUNTS = ["one", "two", "three"];
const COLOURS = ["red", "green", "purple"];

export const NAMES: Record<Face, Names> = {
  letters: { symbol: ["A", "B", "C"], count: COUNTS, style: ["bold", "italic", "plain"], colour: COLOURS },
  shapes: {
    symbol: ["oval", "diamond", "squiggle"],
    count: COUNTS,
    style: ["solid", "striped", "open"],
    colour: COLOURS,
  },
};
