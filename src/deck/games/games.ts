import set from "./set.deck";
import uno from "./uno.deck";
import war from "./war.deck";

/** The source of each shipped game, by the name that runs it. */
export const GAMES: ReadonlyMap<string, string> = new Map(Object.entries({ set, war, uno }));
