// A variant is a row of data. The games ask it for the deck, the rule of a claim and the size of the board.
import { ALL_CARDS, type Card } from "../cards/card";
import { findSet, findSets, isSet } from "../cards/set";

export interface ClaimRule {
  /** How many cards make a claim. */
  size: number;
  holds(cards: readonly Card[]): boolean;
  /** The places of the first claim that holds among different cards. */
  find(board: readonly Card[]): readonly number[] | undefined;
  findAll(board: readonly Card[]): (readonly number[])[];
}

export interface Variant {
  name: string;
  cards: readonly Card[];
  claim: ClaimRule;
  boardSize: number;
  duelBoardSize: number;
  /** How many claims a puzzle's board holds. */
  puzzleClaims: number;
}

const SET: ClaimRule = { size: 3, holds: isSet, find: findSet, findAll: findSets };

export const VARIANTS = {
  set: { name: "Set", cards: ALL_CARDS, claim: SET, boardSize: 12, duelBoardSize: 9, puzzleClaims: 6 },
} satisfies Record<string, Variant>;

export type VariantId = keyof typeof VARIANTS;
