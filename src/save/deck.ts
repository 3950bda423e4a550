// The entries of the logs `deck` and `answers`: a user's Deck programs, and the Deck game in progress.
import { defineFormat, type Format } from "./format";
import { pack, packedText } from "./packed-text";
import { array, object, oneOf, optional, string, variant } from "./schema";
import { count } from "./values";

/** For each device that has changed a program, how often. It tells a later version from a rival one. */
const CHANGES = array(object({ device: string, n: count }), 1);

const DECK = variant("type", {
  program: { name: string, device: string, changes: CHANGES, source: packedText },
  removed: { name: string, device: string, changes: CHANGES },
  start: {
    game: string,
    round: count,
    device: string,
    name: string,
    seed: string,
    bots: optional(array(oneOf(["person", "random", "search"]))),
    players: optional(count),
    source: packedText,
  },
});

/** `after` is the id of the entry that these answers follow, or that of the game. */
const ANSWERS = object({
  game: string,
  id: string,
  after: string,
  lines: array(string),
  botChoices: array(count),
});

export type DeckEntry = ReturnType<typeof DECK>;
export type ProgramVersion = Exclude<DeckEntry, { type: "start" }>;
export type DeckStart = Extract<DeckEntry, { type: "start" }>;
export type AnswersEntry = ReturnType<typeof ANSWERS>;

// Both begin at version 2, the first with checksums.
const UNPACKED = defineFormat<DeckEntry>(2, DECK, {});

export const DECK_FORMAT: Format<DeckEntry> = {
  read: (text) => UNPACKED.read(text),
  write: (entry) =>
    UNPACKED.write("source" in entry ? ({ ...entry, source: pack(entry.source) } as DeckEntry) : entry),
};

export const ANSWERS_FORMAT = defineFormat<AnswersEntry>(2, ANSWERS, {});
