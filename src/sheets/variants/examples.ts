// Claims and near misses for the Instructions. They are found by the variant's own rule, so they are true.
import type { Card, DeckFeature } from "../../cards/card";
import { dealOrder } from "../../cards/deal";
import { NAMES } from "../../cards/names";
import type { Variant } from "../../games/variant";
import { type CardNames, featureName } from "../../games/words";
import { listOf } from "../../text/list";

export interface Example {
  /** Where a claim is made of pairs, each row is a pair and the card that would complete it. */
  rows: Card[][];
  reason: string;
}

const SEEDS = ["one", "two", "three"];

export const valuesOf = (feature: DeckFeature, { face, colours }: CardNames): readonly string[] =>
  feature === "colour" ? colours : NAMES[face][feature];

/** The variant's own example, and a claim from each of a few shuffles. */
const claimsOf = ({ example, claim, deck }: Variant): Card[][] => [
  [...example],
  ...SEEDS.map((seed) => claim.list(dealOrder(seed, [], deck.cards), 1)[0]),
];

export const holdingExamples = (variant: Variant, names: CardNames): Example[] =>
  claimsOf(variant)
    .slice(0, variant.claim.pairs ? 3 : 4)
    .map((cards) => exampleOf(cards, variant, names));

/** Each is a claim with its last card changed, so that it fails in one feature only. */
export function failingExamples(variant: Variant, names: CardNames): Example[] {
  const { deck, claim } = variant;
  return claimsOf(variant)
    .slice(1)
    .flatMap((cards, i) => {
      const miss = deck.cards
        .filter((card) => !cards.includes(card))
        .map((card) => [...cards.slice(0, -1), card])
        .find((changed) => claim.failing(changed).join() === deck.features[i]);
      return miss ? [exampleOf(miss, variant, names)] : [];
    });
}

function exampleOf(cards: Card[], { deck, claim }: Variant, names: CardNames): Example {
  const pairs = claim.pairs?.(cards);
  const judged = pairs?.map(([, , completing]) => completing) ?? cards;
  const valuesIn = (feature: DeckFeature): number[] => judged.map((card) => deck.value(card, feature));
  const clause = (verdict: string, kinds: number): string[] => {
    const features = deck.features.filter((feature) => new Set(valuesIn(feature)).size === kinds);
    return features.length > 0
      ? [`${verdict} in ${listOf(features.map((feature) => featureName(feature, names.face)))}.`]
      : [];
  };
  const whyNot = (feature: DeckFeature): string => {
    const values = listOf(valuesIn(feature).map((value) => valuesOf(feature, names)[value]));
    return `${pairs ? "The shaded cards fail" : "They fail"} in ${featureName(feature, names.face)}: ${values}.`;
  };
  const why = (): string[] => {
    if (new Set(judged).size === 1) return ["The same card completes each pair."];
    const clauses = [
      ...clause("All the same", 1),
      ...clause("All different", judged.length),
      ...clause("Two pairs", 2),
    ];
    return pairs ? ["The shaded cards are a set.", ...clauses] : clauses;
  };
  return {
    rows: pairs ?? (cards.length === 4 ? [cards.slice(0, 2), cards.slice(2)] : [cards]),
    reason: (claim.holds(cards) ? why() : claim.failing(cards).map(whyNot)).join(" "),
  };
}
