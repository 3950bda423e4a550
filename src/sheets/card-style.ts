// How each card looks: the face and palette in use, under whatever the user has set on the Cards sheet.
import { ALL_CARDS, type Card, type Deck, valueOf } from "../cards/card";
import type { Face } from "../cards/names";
import { makeLetters } from "../cards/notation";
import type { CardNames } from "../games/words";
import type { Preferences } from "../save/preferences";
import { PALETTES } from "./colours";
import type { Font } from "./picture";

/** For each card, the parts of its font that the user has changed. */
export type CustomFonts = readonly Partial<Font>[];

/** For each card, its font on the Cards sheet, if it was found there. */
export type FontsRead = readonly (Partial<Font> | undefined)[];

export const NO_CUSTOM_FONTS: CustomFonts = ALL_CARDS.map(() => ({}));

export interface CardStyle {
  preferences: Preferences;
  customFonts: CustomFonts;
  /** Whose cards are shown. The plain deck, if absent. */
  deck?: Deck;
}

type Typeface = Pick<Font, "name" | "size" | "bold" | "italic">;

const SYMBOL_FONT: Typeface = { name: "Segoe UI Symbol", size: 20, bold: false, italic: false };

/** The families differ as well as weight and slant, so that the styles stay apart if a font is missing. */
const TYPEFACES: Record<Face, readonly Typeface[]> = {
  letters: [
    { name: "Arial Black", size: 20, bold: true, italic: false },
    { name: "Times New Roman", size: 24, bold: false, italic: true },
    { name: "Courier New", size: 24, bold: false, italic: false },
  ],
  shapes: [SYMBOL_FONT, SYMBOL_FONT, SYMBOL_FONT],
};

/** From the Geometric Shapes block, avoiding those that have an emoji form. Squares stand for squiggles. */
const GLYPHS = ["●◍○", "◆◈◇", "■▥□"];

const CUES = ["None", "Single", "Double"] as const;

export function textOf(card: Card, face: Face): string {
  if (face === "letters") return makeLetters(card);
  return GLYPHS[valueOf(card, "symbol")][valueOf(card, "style")].repeat(valueOf(card, "count") + 1);
}

export function fontOf(card: Card, { preferences, customFonts }: CardStyle): Font {
  const colour = valueOf(card, "colour");
  return {
    ...TYPEFACES[preferences.face][valueOf(card, "style")],
    color: PALETTES[preferences.palette].inks[colour],
    underline: CUES[preferences.cue ? colour : 0],
    ...customFonts[card],
  };
}

export const cardNamesOf = ({ face, palette }: Preferences, deck?: Deck): CardNames => ({
  face,
  deck,
  colours: PALETTES[palette].names,
});

export const withoutColours = (customFonts: CustomFonts): CustomFonts =>
  customFonts.map((font) => only(font, [...TYPEFACE_KEYS, "underline"]));

const TYPEFACE_KEYS = ["name", "size", "bold", "italic"] as const;

/** The groups of font properties that are ours or the user's as a whole, each with the values that Tercet gives it. */
const FONT_GROUPS: { keys: readonly (keyof Font)[]; ours: (card: Card) => Partial<Font>[] }[] = [
  {
    keys: TYPEFACE_KEYS,
    ours: (card) => Object.values(TYPEFACES).map((styles) => styles[valueOf(card, "style")]),
  },
  {
    keys: ["color"],
    ours: (card) => Object.values(PALETTES).map(({ inks }) => ({ color: inks[valueOf(card, "colour")] })),
  },
  {
    keys: ["underline"],
    ours: (card) => [{ underline: "None" }, { underline: CUES[valueOf(card, "colour")] }],
  },
];

/**
 * Takes in the fonts read from the Cards sheet. Only what changed since `before` counts, so a palette
 * that is chosen but not yet painted is not undone by the old colours.
 */
export function reconcile(
  customFonts: CustomFonts,
  before: FontsRead | undefined,
  read: FontsRead,
): CustomFonts {
  return read.map((now, card) =>
    FONT_GROUPS.reduce<Partial<Font>>((font, { keys, ours }) => {
      const matches = (other?: Partial<Font>): boolean => keys.every((key) => other?.[key] === now?.[key]);
      if (!now || (before && matches(before[card]))) return { ...font, ...only(customFonts[card], keys) };
      return ours(card).some(matches) ? font : { ...font, ...only(now, keys) };
    }, {}),
  );
}

/** Excel reports null for a property that varies within a cell, and that is dropped here. */
function only(font: Partial<Font>, keys: readonly (keyof Font)[]): Partial<Font> {
  return Object.fromEntries(keys.filter((key) => (font[key] ?? "") !== "").map((key) => [key, font[key]]));
}
