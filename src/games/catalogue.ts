// The games on offer. All but the 1994 game load on demand, so that no game needs the others' script.
import { Lazy } from "../text/lazy";
import { type Classic, classic } from "./classic";
import type { Duel } from "./duel";
import type { Rules } from "./game";
import type { OptionName } from "./options";
import type { Puzzle } from "./puzzle";
import type { Solitaire } from "./solitaire";

export type Game = Classic | Solitaire | Duel | Puzzle;

export type Kind = Game["kind"];

export interface Offer {
  title: string;
  /** One sentence for the form, true of plain Set. */
  about: string;
  options: readonly OptionName[];
  rules: Lazy<Rules<Game>>;
}

export const SOLO_WORDS = new Lazy(() => import(/* webpackChunkName: "solo" */ "./solo-words"));

/** The rules of a game for one person, which are of no use without its sentences. */
const withWords = (fetchRules: () => Promise<Rules<Game>>): Lazy<Rules<Game>> =>
  new Lazy(async () => (await Promise.all([fetchRules(), SOLO_WORDS.load()]))[0]);

export const GAMES: Record<Kind, Offer> = {
  classic: {
    title: "1994 game",
    about: "People or computers race each other to see sets.",
    options: ["variant", "seats", "picking"],
    rules: Lazy.of(classic),
  },
  solitaire: {
    title: "Solitaire",
    about: "Clear the deck against the clock. A miss adds ten seconds.",
    options: ["variant"],
    rules: withWords(async () => (await import(/* webpackChunkName: "solitaire" */ "./solitaire")).solitaire),
  },
  duel: {
    title: "Duel",
    about: "Take turns with the computer on nine cards.",
    options: ["variant", "level", "target"],
    rules: withWords(async () => (await import(/* webpackChunkName: "duel" */ "./duel")).duel),
  },
  puzzle: {
    title: "Puzzle",
    about: "Twelve cards hold exactly six sets. Find them all.",
    options: ["variant", "which"],
    rules: withWords(async () => (await import(/* webpackChunkName: "puzzle" */ "./puzzle")).puzzle),
  },
};

export const rulesOf = (kind: Kind): Rules<Game> => GAMES[kind].rules.get();
