// A variant is a row of data. The games ask it for the deck, the rule of a claim and the size of the board.
import { type Card, type Deck, PLAIN_DECK } from "../cards/card";
import { type ClaimRule, SET_RULE } from "../cards/claim";

export const VARIANT_NAMES = {
  set: "Set",
  junior: "Junior",
  chain: "Set-Chain",
  shuffle: "Shuffle",
  memory: "Memory",
  mega: "MegaSet",
  ultra: "UltraSet",
  ultra9: "Ultra9",
  "ultra-chain": "UltraSet-Chain",
  ghost: "GhostSet",
  "4set": "4Set",
  "4set-junior": "4Set Junior",
  "4set-junior-chain": "4Set Junior Chain",
};

export type VariantId = keyof typeof VARIANT_NAMES;

export interface Variant {
  id: VariantId;
  /** One sentence for the form. */
  about: string;
  /** A claim that holds. */
  example: readonly Card[];
  deck: Deck;
  claim: ClaimRule;
  boardSize: number;
  duelBoardSize: number;
  /** The size of a puzzle's board, and how many claims it may hold. Absent where a puzzle makes no sense. */
  puzzle?: { size: number; least: number; most: number };
  /** How much longer the computer takes than at plain Set. */
  pace: number;
  /** How many cards each claim takes from the last, which stays beside the board. */
  chain?: number;
  /** True if the cards change places after every claim that holds. */
  shuffles?: boolean;
  /** True if cards lie face down until they are picked. A miss then costs nothing. */
  faceDown?: boolean;
}

export const PLAIN_SET: Variant = {
  id: "set",
  about: "In a set, each feature is all the same or all different.",
  example: [0, 40, 80],
  deck: PLAIN_DECK,
  claim: SET_RULE,
  boardSize: 12,
  duelBoardSize: 9,
  puzzle: { size: 12, least: 6, most: 6 },
  pace: 1,
};
