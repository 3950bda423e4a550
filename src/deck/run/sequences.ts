import { figure, LIMITS } from "../limits";
import { equal } from "./comparison";
import { textOf } from "./text";
import { type Card, Fault, type List, type Pile, present, type Sequence, type Value } from "./values";
import type { World } from "./world";

/** Steps for each card that is counted in a map. */
const LOOKUP = 8;

export function listOf(world: World, items: readonly Value[]): List {
  const list: List = { kind: "list", items: [] };
  append(world, list, items);
  return list;
}

export function pileOf(world: World, kind: Pile["kind"], label: string, cards: readonly Value[]): Pile {
  const pile: Pile = { kind, label, items: [] };
  append(world, pile, cards);
  return pile;
}

export function copyOf<S extends Sequence>(world: World, sequence: S): S {
  world.meter.spend(sequence.items.length);
  return { ...sequence, items: sequence.items.slice() };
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

export function indexOf(world: World, { kind, items }: Sequence, item: Value): number {
  if (kind === "list") {
    return items.findIndex((each) => {
      world.meter.spend(1);
      return equal(world, each, item);
    });
  }
  const index = items.indexOf(item as Card);
  world.meter.scan(index < 0 ? items.length : index);
  return index;
}

export function append(world: World, sequence: Sequence, added: readonly Value[]): void {
  const items: Value[] = sequence.items;
  // The count is taken first, because a pile may be added to itself.
  const count = added.length;
  if (items.length + count > LIMITS.items) {
    const noun = sequence.kind === "list" ? "items" : "cards";
    throw new Fault(
      `That would put more than the limit of ${figure(LIMITS.items)} ${noun} in ${nameOf(sequence)}.`,
    );
  }
  world.meter.spend(count);
  for (let i = 0; i < count; i++) items.push(admitted(sequence, added[i]));
}

function missing(world: World, sequence: Sequence, item: Value): Fault {
  const text = textOf(world, item).slice(0, LIMITS.name);
  return new Fault(`Cannot take away ${text}: it is not in ${nameOf(sequence)}.`);
}

export function removeItem(world: World, sequence: Sequence, item: Value): void {
  const index = indexOf(world, sequence, admitted(sequence, item));
  if (index < 0) throw missing(world, sequence, item);
  world.meter.scan(sequence.items.length - index);
  sequence.items.splice(index, 1);
}

export function removeItems(world: World, sequence: Sequence, removed: Sequence): void {
  if (sequence.kind === "list") {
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
