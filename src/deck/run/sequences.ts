import { figure, LIMITS } from "../limits";
import { equal } from "./comparison";
import { textOf } from "./text";
import {
  type Card,
  Fault,
  isSequence,
  type List,
  type Pile,
  present,
  type Sequence,
  type Value,
} from "./values";
import type { World } from "./world";

/** Steps for each card that is counted in a map. */
const LOOKUP = 8;

const SHORT = 64;

/** A list that takes these very items for its own. It has a title, since it may serve as a pile. */
export function listWith(items: Value[]): List {
  return { kind: "list", label: "Cards", items } as List;
}

export function listOf(world: World, items: readonly Value[]): List {
  const list = listWith([]);
  append(world, list, items);
  return list;
}

export function pileOf(world: World, kind: Pile["kind"], label: string, cards: readonly Value[]): Pile {
  const pile: Pile = { kind, label, items: [] };
  append(world, pile, cards);
  return pile;
}

export function copyOf<S extends Sequence>(world: World, sequence: S): S {
  const { kind, label, items } = sequence as Pile;
  world.meter.spend(items.length);
  return { kind, label, items: items.slice() } as S;
}

/** The ints from `first` up to `end`, without it. */
export function range(world: World, first: number, end: number): List {
  const list = listWith([]);
  checkRoom(list, end - first);
  for (let value = first; value < end; value++) list.items.push(value);
  world.meter.spend(list.items.length);
  return list;
}

function nameOf(sequence: Sequence): string {
  return sequence.kind === "list" ? "this list" : sequence.label;
}

function checkIndex(sequence: Sequence, index: number): void {
  const { length } = sequence.items;
  if (index >= 0 && index < length) return;
  const range = length === 0 ? "it is empty" : `its indexes run from 0 to ${length - 1}`;
  throw new Fault(`There is no index ${index} in ${nameOf(sequence)}: ${range}.`);
}

/** A list may hold an empty card, but a pile may not. */
function admitted(sequence: Sequence, item: Value): Value {
  return sequence.kind === "list" ? item : present(item, "card");
}

export function itemAt(_: World, sequence: Sequence, index: number): Value {
  checkIndex(sequence, index);
  return sequence.items[index];
}

export function replaceItem(_: World, sequence: Sequence, index: number, item: Value): void {
  checkIndex(sequence, index);
  sequence.items[index] = admitted(sequence, item);
}

export function topOf(world: World, sequence: Sequence): Value {
  if (sequence.items.length === 0) throw new Fault(`There is no top of ${nameOf(sequence)}: it is empty.`);
  return itemAt(world, sequence, 0);
}

export function lastOf(world: World, sequence: Sequence): Value {
  const { length } = sequence.items;
  if (length === 0) throw new Fault(`There is no last of ${nameOf(sequence)}: it is empty.`);
  return itemAt(world, sequence, length - 1);
}

export function indexOf(world: World, sequence: Sequence, item: Value): number {
  const items: Value[] = sequence.items;
  // Only these can be equal without being the same value, or cost more than a step to compare.
  if (typeof item === "string" || (typeof item === "object" && (item?.kind === "type" || isSequence(item)))) {
    for (let i = 0; i < items.length; i++) {
      world.meter.spend(1);
      if (equal(world, items[i], item)) return i;
    }
    return -1;
  }
  const index = items.indexOf(item);
  world.meter.scan(index < 0 ? items.length : index);
  return index;
}

function checkRoom(sequence: Sequence, count: number): void {
  if (sequence.items.length + count <= LIMITS.items) return;
  const noun = sequence.kind === "list" ? "items" : "cards";
  throw new Fault(
    `That would put more than the limit of ${figure(LIMITS.items)} ${noun} in ${nameOf(sequence)}.`,
  );
}

export function appendItem(world: World, sequence: Sequence, item: Value): void {
  checkRoom(sequence, 1);
  world.meter.spend(1);
  (sequence.items as Value[]).push(admitted(sequence, item));
}

export function append(world: World, sequence: Sequence, added: readonly Value[]): void {
  const items: Value[] = sequence.items;
  // The count is taken first, because a pile may be added to itself.
  const count = added.length;
  checkRoom(sequence, count);
  world.meter.spend(count);
  for (let i = 0; i < count; i++) items.push(admitted(sequence, added[i]));
}

/** Closes the gap of `count` items at `index`. In a short array, a loop is several times faster than `splice`. */
export function cut(items: Value[], index: number, count: number): void {
  if (items.length - index > SHORT) return void items.splice(index, count);
  for (let i = index + count; i < items.length; i++) items[i - count] = items[i];
  for (let i = 0; i < count; i++) items.pop();
}

function missing(world: World, sequence: Sequence, item: Value): Fault {
  const text = textOf(world, item).slice(0, LIMITS.name);
  return new Fault(`Cannot take away ${text}: it is not in ${nameOf(sequence)}.`);
}

export function removeItem(world: World, sequence: Sequence, item: Value): void {
  const index = indexOf(world, sequence, admitted(sequence, item));
  if (index < 0) throw missing(world, sequence, item);
  world.meter.scan(sequence.items.length - index);
  cut(sequence.items, index, 1);
}

export function removeItems(world: World, sequence: Sequence, removed: Sequence): void {
  if (sequence.kind === "list" || (sequence.items.length <= SHORT && removed.items.length <= SHORT)) {
    for (const item of copyOf(world, removed).items) removeItem(world, sequence, item);
    return;
  }
  world.meter.spend(removed.items.length * LOOKUP);
  const owed = new Map<Value, number>();
  for (const card of removed.items) owed.set(card, (owed.get(card) ?? 0) + 1);
  removeCards(world, sequence, (card) => {
    const count = owed.get(card) ?? 0;
    if (count > 0) owed.set(card, count - 1);
    return count > 0;
  });
  for (const [card, count] of owed) if (count > 0) throw missing(world, sequence, card);
}

export function removeCards(
  world: World,
  pile: Pile,
  isRemoved: (card: Card, index: number) => boolean,
): void {
  world.meter.spend(pile.items.length);
  pile.items = pile.items.filter((card, index) => !isRemoved(card, index));
}
