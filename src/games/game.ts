import type { Card } from "../cards/card";
import type { Result } from "../text/result";
import type { Outcome } from "./outcome";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const PICKINGS = ["quick", "1994"] as const;
export type Picking = (typeof PICKINGS)[number];

export interface Seat {
  /** Empty for the usual name. */
  name: string;
  computer?: Level;
}

/** What a game starts from. Each game reads the parts that concern it. */
export interface Setup {
  seed: string;
  first: Card[];
  /** True if the player chose the seed or the first cards, and so could know the deal. */
  arranged: boolean;
  seats: Seat[];
  picking: Picking;
  level: Level;
  target: number;
}

/** A set that was found, with the board that it was found on. */
export interface Find {
  board: Card[];
  cards: Card[];
  /** Milliseconds of play when it was taken. */
  at: number;
  seat: number;
}

/** What the state of every game holds. It is plain data, and is saved as it stands. */
export interface Tableau {
  seed: string;
  /** All 81 cards in dealing order. The first `dealt` have left the deck. */
  deck: Card[];
  dealt: number;
  /** The card at each place. */
  board: Card[];
  picks: Card[];
  marks: Card[];
  /** The last three cards that were judged. */
  lastClaim: Card[];
  /** True from a miss until the next pick. */
  missed: boolean;
  finds: Find[];
  /** Where older finds have been dropped: the time of the last of those. */
  findsSince?: number;
  hints: number;
  over: boolean;
}

/** A game's own commands. New Game belongs to the table, so every game has it. */
export type Command =
  "clear" | "ask" | "deal3" | "hint" | "undo" | "pause" | "resume" | "noSet" | "next" | "giveUp";

/** A place (which may be blank), some other cell, or a block of cells. */
export type Cursor = number | "elsewhere" | "block";

export type Action =
  | { type: "card"; place: number }
  | { type: "cursor"; cursor: Cursor }
  | { type: "player"; seat: number }
  | { type: "command"; command: Command }
  | { type: "call"; seat: number; cards: Card[] }
  | { type: "take" };

/** The next game with what to say of it (nothing new, if `said` is absent), or the reason for a refusal. */
export type Step<G> = { game: G; said?: Outcome[] } | { refused: Outcome };

/** What the computer will do if nobody is quicker. */
export interface Plan {
  /** While this stays the same, so does the plan, and the wait goes on counting. */
  key: string;
  wait: number;
  action: Action;
  held: boolean;
}

export interface SeatView {
  name: string;
  points: number;
  computer: boolean;
  /** True if its button calls a set. */
  pressable: boolean;
}

/** All that the sheets and the pane know of a game. */
export interface View extends Tableau {
  title: string;
  seats: SeatView[];
  commands: Command[];
  /** The seat attached to the claim. */
  player?: number;
  /** Present only where a click moves a cursor instead of picking. */
  cursor?: Cursor;
  /** The two read-outs at the end of row 1. */
  status: Outcome;
  counter: Outcome;
  /** True while the cards are face down and the clock stands still. */
  paused?: boolean;
  /** Present in a game against the clock: the milliseconds added to it. */
  penalty?: number;
  /** True if the time may enter the best times. */
  ranked?: boolean;
  /** Sets to list beside the board. */
  listed?: Card[][];
}

export interface Rules<G extends Tableau> {
  start(setup: Setup): Result<{ game: G; said: Outcome[] }>;
  /** Never called once the game is over, or with a command that the view does not list. */
  act(game: G, action: Action, elapsed: number): Step<G>;
  view(game: G): View;
  /** The choices to offer again for the next game. */
  setup(game: G): Partial<Setup>;
  plan?(game: G): Plan | undefined;
}
