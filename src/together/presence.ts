// What each copy tells the others about itself. It is written over, and is no part of the game's record.
import type { Card } from "../cards/card";
import { defineFormat } from "../save/format";
import { anyObject, array, integer, object, oneOf, optional } from "../save/schema";
import { count, text } from "../save/values";

/** What needs the agreement of the others. */
export const AGREED = ["newGame", "deal3", "ask", "hint", "undo", "giveUp"] as const;

/** Stands for an empty place among the cards that are shown. */
export const NO_CARD = -1;

export interface Proposal {
  id: string;
  what: (typeof AGREED)[number];
  /** The game and board that it is for. It lapses when they change. */
  on: string;
}

export interface Presence {
  by: string;
  device: string;
  /** Goes up with each writing, so that the others can tell that this copy is still running. */
  beat: number;
  /** Higher for a copy that came later. */
  rank: number;
  /** The id of the game that this copy plays in, if it does more than watch. */
  plays?: string;
  proposal?: Proposal;
  /** The ids of the proposals that it has agreed to, and that it has declined. */
  yes?: string[];
  no?: string[];
  /** From the copy that paints a shared game: the card at each place of the Board. */
  shown?: { cards: Card[]; moves: number };
  /** From the copy that paints: the name of each role's sheet. Names reach a coauthor only on reopening. */
  sheets?: Record<string, unknown>;
}

export const PRESENCE_FORMAT = defineFormat<Presence>(
  2,
  object({
    by: text,
    device: text,
    beat: count,
    rank: count,
    plays: optional(text),
    proposal: optional(object({ id: text, what: oneOf(AGREED), on: text })),
    yes: optional(array(text)),
    no: optional(array(text)),
    shown: optional(object({ cards: array(integer(NO_CARD, 999)), moves: count })),
    sheets: optional(anyObject),
  }),
  {},
);
