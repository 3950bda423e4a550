// The words that users may type.
import { type Feature, FEATURES } from "./card";
import { NAMES, type Names } from "./names";

const OTHER_NAMES: Omit<Names, "frame"> = {
  symbol: ["ovals", "diamonds", "squiggles wiggle wiggles"],
  count: ["1", "2", "3"],
  style: ["filled", "shaded", "blank"],
  colour: ["", "", "blue"],
};

export interface FeatureValue {
  feature: Feature;
  value: number;
}

/** Every word that users may type for a feature's value, in lower case. */
export const VALUE_WORDS: ReadonlyMap<string, FeatureValue> = new Map(
  [NAMES.letters, NAMES.shapes, OTHER_NAMES].flatMap((names) =>
    FEATURES.flatMap((feature) =>
      names[feature]
        .slice(0, 3)
        .flatMap((words, value) =>
          (words.toLowerCase().match(/\w+/g) ?? []).map((word) => [word, { feature, value }] as const),
        ),
    ),
  ),
);

/** Every word that users may type for a feature itself, in lower case. */
export const FEATURE_WORDS: Record<Feature, readonly string[]> = {
  symbol: ["symbol", "shape", "letter"],
  count: ["count", "number"],
  style: ["style", "pattern", "shading", "font"],
  colour: ["colour", "color"],
};
