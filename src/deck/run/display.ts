// What a program prints and shows.
import { labelsOf } from "./cards";
import type { Primitive } from "./code";
import { sentenceOf } from "./text";
import { type Card, type Pile, present, type Value } from "./values";
import type { World } from "./world";

export const print: Primitive = (world, ...values: Value[]) => {
  const text = sentenceOf(world, values);
  world.meter.write(text);
  world.event = { kind: "output", text };
};

export const showCard: Primitive = (world, card: Card | null, title: string = "Card") =>
  display(world, title, [present(card, "card")]);

export const showPile: Primitive = (world, pile: Pile, title: string = pile.label) =>
  display(world, title, pile.items);

export function showDealt(world: World, from: Pile, to: Pile, cards: readonly Card[]): void {
  const title = to === world.discard ? `Dealt from ${from.label}` : `Dealt to ${to.label}`;
  if (cards.length > 0) display(world, title, cards, to.items.length - cards.length);
}

/** Lays out cards for the host, numbered from `first`. */
function display(world: World, title: string, cards: readonly Card[], first = 0): void {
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

export const [revealCard, revealPile] = [showCard, showPile];
