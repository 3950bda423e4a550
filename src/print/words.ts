// What the pages say. Whoever holds one may never have seen the game.
import type { Face } from "../cards/names";
import { capital, featureName, spelt, termsOf } from "../games/phrases";
import type { Variant } from "../games/variant";
import { listOf } from "../text/list";

/** What makes a claim. A variant's own `about` would not do, because it tells only how that differs from Set. */
export function ruleOf(variant: Variant, face: Face): string {
  const { aNoun, size } = termsOf(variant);
  const features = listOf(variant.deck.features.map((feature) => featureName(feature, face)).reverse());
  const set = `each feature (${features}) is all the same or all different`;
  const ofSets = `A set is three cards on which ${set}.`;
  const claim = `${capital(aNoun)} is ${size} cards`;
  switch (variant.claim.id) {
    case "set":
      return ofSets;
    case "ultra":
      return `${claim}: two pairs that the same card would complete to sets. That card need not be here. ${ofSets}`;
    case "ghost":
      return `${claim}: three pairs whose ghosts are a set, or all one card. A pair's ghost is the card that would complete it to a set, and need not be here. ${ofSets}`;
    case "4set":
      return `${claim} on which each feature (${features}) is all the same, all different or two pairs.`;
  }
}

export function taskOf(variant: Variant, claims: number): string {
  return `Find all ${spelt(claims)} ${termsOf(variant).noun}s. A card may be in more than one.`;
}

/** What a puzzle on paper leaves out of its variant, if anything. */
export function lostTwistOf({ faceDown, shuffles }: Variant): string | undefined {
  if (faceDown) return "On paper the cards lie face up. On screen they lie face down.";
  if (shuffles) return "On paper the cards stay put. On screen they change places after every set.";
  return undefined;
}
