// Every use of chance.
import { shuffled } from "../../cards/shuffle";
import { removeCards } from "./sequences";
import { turnDown } from "./table";
import { type Card, Fault, type Pile, type Sequence } from "./values";
import type { World } from "./world";

/** A random draw takes about as long as this many steps. */
const DRAW = 4;

/** Up to this many cards are taken out one by one. For more, a single pass over the pile is cheaper. */
const HANDFUL = 64;

export function shuffle(world: World, sequence: Sequence): void {
  world.meter.spend(sequence.items.length * DRAW);
  sequence.items = shuffled(sequence.items, world.random);
  world.witness?.shuffled(sequence);
  if (world.showings?.size) turnDown(world, sequence);
}

export function draw(world: World, pile: Pile, count: number): Card[] {
  return (
    world.witness?.draw(pile, count, () => drawAtRandom(world, pile, count)) ??
    drawAtRandom(world, pile, count)
  );
}

function drawAtRandom(world: World, pile: Pile, count: number): Card[] {
  const { items } = pile;
  if (count <= HANDFUL) {
    world.meter.scan(count * items.length);
    return Array.from({ length: count }, () => items.splice(world.random(items.length), 1)[0]);
  }
  world.meter.spend(items.length * DRAW);
  const drawn = new Set(shuffled([...items.keys()], world.random).slice(0, count));
  removeCards(world, pile, (_, index) => drawn.has(index));
  return Array.from(drawn, (index) => items[index]);
}

export function random(world: World, below: number): number {
  if (below < 1) throw new Fault(`random needs a number of at least 1, but got ${below}.`);
  const drawn = world.random(below);
  return world.witness?.random(drawn, below) ?? drawn;
}
