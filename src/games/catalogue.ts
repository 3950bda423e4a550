// The games on offer. All but the 1994 game load on demand, so that no game needs the others' script.
import { Lazy, loadAll } from "../text/lazy";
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
  options: readonly OptionName[];
  rules: Lazy<Rules<Game>>;
}

export const SOLO_WORDS = new Lazy(() => import(/* webpackChunkName: "solo" */ "./solo-words"));

/** What the games for one person need besides their rules. It has come by the time those have. */
export const SOLO_PARTS: Lazy<unknown>[] = [SOLO_WORDS];

const solo = (fetchRules: () => Promise<Rules<Game>>): Lazy<Rules<Game>> =>
  new Lazy(async () => (await Promise.all([fetchRules(), loadAll(SOLO_PARTS)]))[0]);

export const GAMES: Record<Kind, Offer> = {
  classic: {
    title: "1994 game",
    options: ["variant", "seats", "picking"],
    rules: Lazy.of(classic),
  },
  solitaire: {
    title: "Solitaire",
    options: ["variant"],
    rules: solo(async () => (await import(/* webpackChunkName: "solitaire" */ "./solitaire")).solitaire),
  },
  duel: {
    title: "Duel",
    options: ["variant", "level", "target"],
    rules: solo(async () => (await import(/* webpackChunkName: "duel" */ "./duel")).duel),
  },
  puzzle: {
    title: "Puzzle",
    options: ["variant", "which"],
    rules: solo(async () => (await import(/* webpackChunkName: "puzzle" */ "./puzzle")).puzzle),
  },
};

export const rulesOf = (kind: Kind): Rules<Game> => GAMES[kind].rules.get();
