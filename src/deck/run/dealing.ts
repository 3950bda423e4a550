import { shuffled } from "../../cards/shuffle";
import { labelsOf } from "./cards";
import { append, removeCards } from "./sequences";
import type { Card, Pile, Sequence } from "./values";
import type { World } from "./world";

/** A random draw takes about as long as this many steps. */
const DRAW = 4;

/** Up to this many cards are taken out one by one. For more, a single pass over the pile is cheaper. */
const HANDFUL = 64;

const atMost = (count: number, pile: Pile): number => Math.max(0, Math.min(count, pile.items.length));

export function shuffle(world: World, sequence: Sequence): void {
  world.meter.spend(sequence.items.length * DRAW);
  sequence.items = shuffled(sequence.items, world.random);
}

export function give(world: World, from: Pile, to: Pile, count: number): void {
  world.meter.scan(from.items.length);
  append(world, to, from.items.splice(0, atMost(count, from)));
}

export function deal(world: World, from: Pile, to: Pile, count: number): void {
  const cards = draw(world, from, atMost(count, from));
  append(world, to, cards);
  const title = to === world.discard ? `Dealt from ${from.label}` : `Dealt to ${to.label}`;
  if (cards.length > 0) display(world, title, cards, to.items.length - cards.length);
}

function draw(world: World, pile: Pile, count: number): Card[] {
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

/** Lays out cards for the host, numbered from `first`. */
export function display(world: World, title: string, cards: readonly Card[], first = 0): void {
  world.meter.write(title);
  world.onShow = new Map(cards.map((card, i) => [first + i, card]));
  world.event = {
    kind: "cards",
    title,
    features: world.features.map((feature) => feature.label),
    cards: cards.map((card, i) => {
      const values = labelsOf(world, card);
      const text = values.join(" ");
      world.meter.write(text);
      return { index: first + i, text, values };
    }),
  };
}
