import { apply, type Code, type Primitive, push } from "../run/code";
import { listOf, pileOf } from "../run/sequences";
import { type CardType, Fault, intIn, type Player, present, type Sequence } from "../run/values";
import {
  BOOL,
  CARD,
  EMPTY,
  INT,
  is,
  isPile,
  isUnknown,
  listType,
  PLAYER,
  STRING,
  TYPE,
  type Type,
  type Typed,
} from "./types";

/** What a variable holds before it is given a value. A pile takes `name` as its title. */
export function defaultOf(type: Type, at: number, name: string = type.base): Code {
  if (type.depth > 0) return apply(at, (world) => listOf(world, []), []);
  if (isPile(type)) return apply(at, (world) => pileOf(world, kindOf(type), name, []), []);
  return push(is(type, INT) ? 0 : is(type, BOOL) ? false : is(type, STRING) ? "" : null);
}

export const kindOf = (type: Type): "pile" | "hand" => (type.base === "hand" ? "hand" : "pile");

/** The code for a value as the type `to`, if it can be one. */
export function converted({ type: from, code }: Typed, to: Type, at: number): Code | undefined {
  const sameBase = isPile({ ...from, depth: 0 }) ? isPile({ ...to, depth: 0 }) : from.base === to.base;
  if (isUnknown(from) || isUnknown(to) || (sameBase && from.depth === to.depth)) return code;
  if (is(from, EMPTY))
    return is(to, INT) || is(to, BOOL) ? undefined : [code, { op: "drop" }, defaultOf(to, at)];
  const primitive = conversion(from, to);
  return primitive && apply(at, primitive, [code]);
}

function conversion(from: Type, to: Type): Primitive | undefined {
  if (is(to, TYPE) && (is(from, INT) || is(from, STRING))) {
    return (_, value: number | string) => ({ kind: "type", label: String(value) });
  }
  if (is(from, TYPE) && is(to, INT))
    return (_, type: CardType | null) => intFrom(present(type, "type").label);
  if (is(from, TYPE) && is(to, STRING)) return (_, type: CardType | null) => present(type, "type").label;
  if (is(from, PLAYER) && isPile(to)) return (_, player: Player | null) => present(player, "player").hand;
  if (is(from, listType(CARD)) && isPile(to)) {
    return (world, list: Sequence) => pileOf(world, kindOf(to), "Cards", list.items);
  }
  if (isPile(from) && is(to, listType(CARD))) return (world, pile: Sequence) => listOf(world, pile.items);
  return undefined;
}

export function intFrom(text: string): number {
  const value = intIn(text.trim());
  if (value === undefined) throw new Fault(`'${text.slice(0, 100)}' is not a whole number.`);
  return value;
}
