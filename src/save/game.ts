// The entries of a game's record. docs/saves.md describes them; test/save/fixtures has samples that must open.
import * as v from "valibot";
import type { Card } from "../cards/card";
import { COMMANDS, type Move, type Picks } from "../games/game";
import type { Stamp } from "../games/history";
import { FIELDS, type Options } from "../games/options";
import type { Outcome } from "../games/outcome";
import { type Kind, RULES } from "../games/play";
import { type VariantId, VARIANTS } from "../games/variant";
import { checksumOf, defineFormat } from "./format";
import { SNAPSHOT, type Snapshot } from "./snapshot";
import * as value from "./values";
import { cards, count, duration, text } from "./values";

/** A change that makes the same moves give another game needs a new number and format, and the old rules kept. */
export const RULES_VERSION = 1;

interface Beginning {
  /** The game's id, which all its entries carry. */
  game: string;
  /** One more than that of the game before. */
  round: number;
}

export interface StartEntry extends Beginning {
  type: "start";
  rules: typeof RULES_VERSION;
  kind: Kind;
  seed: string;
  deck: Card[];
  arranged: boolean;
  options: Partial<Options>;
}

export interface SnapshotEntry extends Beginning {
  type: "snapshot";
  snapshot: Snapshot;
}

interface PressEntry extends Omit<Stamp, "took"> {
  game: string;
  /** Milliseconds of play. */
  at: number;
  /** The device's picks after the press, as far as they differ from none. */
  picks?: Partial<Picks>;
}

export interface MoveEntry extends PressEntry, Stamp {
  type: "move";
  move: Move;
}

/** A press that changed nothing but what its own device shows. */
export interface PicksEntry extends PressEntry {
  type: "picks";
  message: Outcome[];
}

export type GameEntry = StartEntry | SnapshotEntry | MoveEntry | PicksEntry;

const OPTIONS = v.partial(
  v.object({
    variant: v.picklist(Object.keys(VARIANTS) as VariantId[]),
    seats: value.seats,
    picking: value.picking,
    level: value.level,
    target: v.pipe(value.upTo(FIELDS.target.most), v.minValue(FIELDS.target.least)),
    which: v.picklist(["today", "new"]),
  }),
);

const MOVE = v.variant("type", [
  v.object({ type: v.literal("claim"), seat: count, cards }),
  v.object({ type: v.literal("call"), seat: count, cards }),
  v.object({ type: v.literal("forfeit"), seat: count }),
  v.object({ type: v.literal("command"), command: v.picklist(COMMANDS) }),
]);

const press = {
  game: text,
  by: text,
  n: value.upTo(2 ** 40),
  after: v.array(text),
  at: duration,
  picks: v.optional(v.partial(v.object({ cards, seat: count, cursor: value.cursor, missed: v.boolean() }))),
};

const ENTRY: v.GenericSchema<unknown, GameEntry> = v.variant("type", [
  v.object({
    type: v.literal("start"),
    game: text,
    round: value.upTo(2 ** 40),
    rules: v.literal(RULES_VERSION),
    kind: v.picklist(Object.keys(RULES) as Kind[]),
    seed: text,
    deck: cards,
    arranged: v.boolean(),
    options: OPTIONS,
  }),
  v.object({ type: v.literal("snapshot"), game: text, round: v.literal(0), snapshot: SNAPSHOT }),
  v.object({ type: v.literal("move"), ...press, took: duration, move: MOVE }),
  v.object({ type: v.literal("picks"), ...press, message: value.message }),
]);

function hasWholeDeck(entry: GameEntry): boolean {
  if (entry.type !== "start") return true;
  const wanted = VARIANTS[entry.options.variant ?? "set"].cards;
  return entry.deck.length === wanted.length && wanted.every((card) => entry.deck.includes(card));
}

export const GAME_FORMAT = defineFormat<GameEntry>(
  2,
  v.pipe(ENTRY, v.check<GameEntry, string>(hasWholeDeck, "its deck is not whole")),
  // The id comes from the content, so that migrating the same snapshot twice gives one game.
  { 1: (snapshot) => [{ type: "snapshot", game: checksumOf(JSON.stringify(snapshot)), round: 0, snapshot }] },
);
