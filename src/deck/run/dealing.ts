import { draw } from "./chance";
import { showDealt } from "./display";
import { append } from "./sequences";
import type { Pile } from "./values";
import type { World } from "./world";

const atMost = (count: number, pile: Pile): number => Math.max(0, Math.min(count, pile.items.length));

export function give(world: World, from: Pile, to: Pile, count: number): void {
  world.meter.scan(from.items.length);
  append(world, to, from.items.splice(0, atMost(count, from)));
}

export function deal(world: World, from: Pile, to: Pile, count: number): void {
  const cards = draw(world, from, atMost(count, from));
  append(world, to, cards);
  showDealt(world, from, to, cards);
}
