import { type Card, type CardType, Fault, type Feature, present } from "./values";
import type { World } from "./world";

/** Builds the features from their types' labels. The last feature changes fastest through the deck. */
export function featuresFrom(lists: ReadonlyMap<string, readonly string[]>): Feature[] {
  let weight = 1;
  const features = [...lists].reverse().map(([label, labels]) => {
    const ranks = new Map(labels.map((type, rank) => [type, rank]));
    const feature: Feature = { kind: "feature", label, types: [], ranks, weight };
    feature.types = labels.map((type) => ({ kind: "type", label: type, feature }));
    weight *= labels.length;
    return feature;
  });
  return features.reverse();
}

export function typeOf(card: Card, { types, weight }: Feature): CardType {
  return types[Math.floor(card.number / weight) % types.length];
}

export function labelsOf(world: World, card: Card): string[] {
  world.meter.spend(world.features.length);
  return world.features.map((feature) => typeOf(card, feature).label);
}

/** The features that a type may belong to. */
export function featuresWith(world: World, type: CardType): readonly Feature[] {
  if (type.feature) return [type.feature];
  world.meter.spend(world.features.length);
  return world.features.filter((feature) => feature.ranks.has(type.label));
}

function featureOf(world: World, type: CardType): Feature {
  const [feature, other] = featuresWith(world, type);
  if (!feature) throw new Fault(`No feature has the type ${type.label}.`);
  if (!other) return feature;
  const member = /^\p{L}+$/u.test(type.label) ? type.label : `typeList[${feature.ranks.get(type.label)}]`;
  throw new Fault(
    `${type.label} is a type of both ${feature.label} and ${other.label}. ` +
      `Say which, as in ${feature.label}.${member}.`,
  );
}

/** The card with these types. They may come in any order, unless a label is shared by two features. */
export function cardWith(world: World, given: readonly (CardType | null)[]): Card {
  const { features } = world;
  const types = given.map((type) => present(type, "type"));
  const isInOrder = types.every((type, i) => features[i]?.ranks.has(type.label));
  const labels = new Map(
    types.map((type, i) => [isInOrder ? features[i] : featureOf(world, type), type.label]),
  );
  let number = 0;
  for (const feature of features) {
    const label = labels.get(feature);
    if (label === undefined) throw new Fault(`This card has no type for ${feature.label}.`);
    number += feature.ranks.get(label)! * feature.weight;
  }
  return world.cards[number];
}

/** A test for the cards that have, in each feature that the types mention, one of those types. */
export function patternOf(world: World, types: readonly (CardType | null)[]): (card: Card) => boolean {
  const wanted = new Map<Feature, Set<string>>();
  world.meter.spend(types.length);
  for (const type of types.map((each) => present(each, "type"))) {
    const feature = featureOf(world, type);
    wanted.set(feature, (wanted.get(feature) ?? new Set<string>()).add(type.label));
  }
  const tests = [...wanted];
  return (card) => {
    world.meter.spend(tests.length);
    return tests.length > 0 && tests.every(([feature, labels]) => labels.has(typeOf(card, feature).label));
  };
}
