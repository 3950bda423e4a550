import type { Call } from "../syntax/tree";
import type { Context } from "./context";
import type { Type, Typed } from "./types";

/** The built-in functions that reach the players, and so have checks of their own. */
export const PLAYER_CALLS: ReadonlyMap<
  string,
  (context: Context, call: Call, isValueUsed: boolean, hint?: Type) => Typed
> = new Map();
