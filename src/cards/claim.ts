// What makes a claim. The rules of the other variants are in claims.ts, which loads on demand.
import type { Card, DeckFeature } from "./card";
import { failingFeatures, findSet, findSets, isSet } from "./set";

/** In a chain, `last` is the claim before. Other rules ignore it. */
export interface ClaimRule {
  id: "set" | "ultra" | "ghost" | "4set";
  /** How many cards make a claim. */
  size: number;
  holds(cards: readonly Card[], last?: readonly Card[]): boolean;
  /** At most `limit` of the claims among different cards, each in the order of the board. */
  list(board: readonly Card[], limit: number, last?: readonly Card[]): Card[][];
  /** The features that keep these cards from being a claim. */
  failing(cards: readonly Card[]): DeckFeature[];
  /** Where a claim is made of pairs: each pair, with the card that would complete it to a set. */
  pairs?(cards: readonly Card[]): [Card, Card, Card][];
}

export const SET_RULE: ClaimRule = {
  id: "set",
  size: 3,
  holds: isSet,
  list(board, limit) {
    const sets = limit === 1 ? [findSet(board)] : findSets(board).slice(0, limit);
    return sets.flatMap((places) => (places ? [places.map((place) => board[place])] : []));
  },
  failing: failingFeatures,
};
