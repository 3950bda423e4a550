import { draw } from "./chance";
import { showDealt } from "./display";
import { matching, removeMatching, type Types } from "./patterns";
import { append, appendItem, copyOf, cut, removeItem, removeItems } from "./sequences";
import { type Card, type Pile, present } from "./values";
import type { World } from "./world";

const atMost = (count: number, pile: Pile): number => Math.max(0, Math.min(count, pile.items.length));

export function give(world: World, from: Pile, to: Pile, count: number): void {
  world.meter.scan(from.items.length);
  const cards = from.items.slice(0, atMost(count, from));
  cut(from.items, 0, cards.length);
  append(world, to, cards);
}

export function deal(world: World, from: Pile, to: Pile, count: number): void {
  const cards = draw(world, from, atMost(count, from));
  for (let i = 0; i < cards.length; i++) present(cards[i], "card");
  append(world, to, cards);
  showDealt(world, from, to, cards);
}

export function moveCard(world: World, from: Pile, to: Pile, card: Card | null): void {
  removeItem(world, from, present(card, "card"));
  appendItem(world, to, card);
}

export function moveCards(world: World, from: Pile, to: Pile, cards: Pile): void {
  // They may be `from` itself.
  const moved = copyOf(world, cards);
  removeItems(world, from, moved);
  append(world, to, moved.items);
}

export function moveMatching(world: World, from: Pile, to: Pile, types: Types): void {
  const cards = matching(world, from, types, true);
  removeMatching(world, from, types);
  append(world, to, cards);
}
