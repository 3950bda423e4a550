import { ALL_CARDS, type Card } from "./card";
import { randomFrom, shuffled } from "./shuffle";

/** All 81 cards in the order in which a seed deals them, with any `first` cards moved to the front. */
export function dealOrder(seed: string, first: readonly Card[] = []): Card[] {
  const rest = shuffled(ALL_CARDS, randomFrom(seed)).filter((card) => !first.includes(card));
  return [...first, ...rest];
}
