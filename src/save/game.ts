// The entries of a game's record. docs/saves.md describes them; test/save/fixtures has samples that must open.
import type { Card } from "../cards/card";
import { COMMANDS, type Join, type Move, type Picks } from "../games/game";
import type { Stamp } from "../games/history";
import { FIELDS, type Options } from "../games/options";
import type { Outcome } from "../games/outcome";
import { GAMES, type Kind } from "../games/catalogue";
import { VARIANT_NAMES, type VariantId } from "../games/variant";
import { ALL_VARIANTS, variantOf } from "../games/variant-loader";
import { Lazy, loadAll } from "../text/lazy";
import { checksumOf, defineFormat } from "./format";
import { array, boolean, integer, object, oneOf, optional, type Schema, variant, where } from "./schema";
import type { Snapshot } from "./snapshot";
import * as value from "./values";
import { cards, count, duration, text } from "./values";

/** A change that makes the same moves give another game needs a new number and format, and the old rules kept. */
export const RULES_VERSION = 1;

export const SNAPSHOTS = new Lazy(() => import(/* webpackChunkName: "snapshot" */ "./snapshot"));

/** Fetches the script that it takes to read and replay these stored texts, if any is lacking. */
export function loadFormatsFor(texts: readonly unknown[]): Promise<unknown> | undefined {
  const holds = (pattern: RegExp): boolean => texts.some((text) => pattern.test(String(text)));
  const games = Object.entries(GAMES).filter(([kind]) => holds(new RegExp(`kind\\W+${kind}`)));
  return loadAll([
    ...games.map(([, { rules }]) => rules),
    ...(holds(/version\W+1\b|snapshot/) ? [SNAPSHOTS] : []),
    ...(holds(/variant\W+(?!set\W)\w/) ? [ALL_VARIANTS] : []),
  ]);
}

interface Beginning {
  /** The game's id, which all its entries carry. */
  game: string;
  /** One more than that of the game before. */
  round: number;
}

export interface StartEntry extends Beginning {
  type: "start";
  /** The id of the device that it was started on. */
  device?: string;
  rules: typeof RULES_VERSION;
  kind: Kind;
  seed: string;
  deck: Card[];
  arranged: boolean;
  repeat?: boolean;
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
  move: Move | Join;
}

/** A press that changed nothing but what its own device shows. */
export interface PicksEntry extends PressEntry {
  type: "picks";
  message: Outcome[];
}

export type GameEntry = StartEntry | SnapshotEntry | MoveEntry | PicksEntry;

export const KIND = oneOf(Object.keys(GAMES) as Kind[]);

export const OPTIONS = object({
  variant: optional(oneOf(Object.keys(VARIANT_NAMES) as VariantId[])),
  seats: optional(value.seats),
  picking: optional(value.picking),
  level: optional(value.level),
  target: optional(integer(FIELDS.target.least, FIELDS.target.most)),
  which: optional(oneOf(["today", "new"])),
});

const MOVE = variant("type", {
  claim: { seat: count, cards },
  call: { seat: count, cards },
  forfeit: { seat: count },
  command: { command: oneOf(COMMANDS), on: optional(text) },
  join: { player: text, name: text, first: optional(boolean) },
});

const PICKS = object({
  cards: optional(cards),
  seat: optional(count),
  cursor: optional(value.cursor),
  missed: optional(boolean),
});

const press = { game: text, by: text, n: count, after: array(text), at: duration, picks: optional(PICKS) };

const ENTRY: Schema<GameEntry> = variant("type", {
  start: {
    game: text,
    round: count,
    device: optional(text),
    rules: oneOf<typeof RULES_VERSION>([RULES_VERSION]),
    kind: KIND,
    seed: text,
    deck: cards,
    arranged: boolean,
    repeat: optional(boolean),
    options: OPTIONS,
  },
  snapshot: {
    game: text,
    round: oneOf([0]),
    snapshot: (value, path) => SNAPSHOTS.get().SNAPSHOT(value, path),
  },
  move: { ...press, took: duration, move: MOVE },
  picks: { ...press, message: value.message },
});

function hasWholeDeck(entry: GameEntry): boolean {
  if (entry.type !== "start") return true;
  const wanted = variantOf(entry.options.variant).deck.cards;
  return entry.deck.length === wanted.length && wanted.every((card) => entry.deck.includes(card));
}

export const GAME_FORMAT = defineFormat<GameEntry>(
  2,
  where(ENTRY, hasWholeDeck, "its deck is not whole"),
  // The id comes from the content, so that migrating the same snapshot twice gives one game.
  { 1: (snapshot) => [{ type: "snapshot", game: checksumOf(JSON.stringify(snapshot)), round: 0, snapshot }] },
);
