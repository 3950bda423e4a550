// The lesson: sets to finish, in which more and more features differ.
import { type Card, cardWith, type Feature, FEATURES, valueOf } from "../cards/card";
import { agreeingPairs, third } from "../cards/set";
import { listOf } from "../text/list";
import { type CardNames, capital, featureName } from "./phrases";

export interface Exercise {
  given: readonly [Card, Card];
  /** One of them finishes the set. Each of the others fails in one feature. */
  choices: readonly Card[];
  advice: string;
}

/** `place` is where the right card lies among the choices. */
function exercise(given: [Card, Card], place: number, advice: string): Exercise {
  const right = third(...given);
  const changed = (feature: Feature): Card =>
    cardWith((other) => (valueOf(right, other) + Number(other === feature)) % 3);
  const choices = FEATURES.map(changed)
    .filter((card) => !given.includes(card))
    .slice(-3);
  choices.splice(place, 0, right);
  return { given, choices, advice };
}

export const EXERCISES: readonly Exercise[] = [
  exercise(
    [0, 9],
    2,
    "These two differ only in number. The third needs a number of its own, and all else the same.",
  ),
  exercise([31, 41], 0, "Now two features differ. Where the two cards differ, the third differs from both."),
  exercise([54, 67], 3, "Three features differ. Where the two cards agree, the third agrees too."),
  exercise([20, 30], 1, "All four features differ. Take them one at a time."),
];

/** The order in which a miss is explained. */
const SPOKEN = [...FEATURES].reverse();

const namesOf = (features: readonly Feature[], { face }: CardNames): string =>
  listOf(features.map((feature) => featureName(feature, face)));

export const ruleOf = (names: CardNames): string =>
  `Three cards are a set if each feature is all the same or all different: ${namesOf(SPOKEN, names)}.`;

/** Why three cards are a set, as in "All the same: colour and shape. All different: shading and number." */
export function whySet(cards: readonly Card[], names: CardNames): string {
  return Object.entries({ "all the same": 3, "all different": 0 })
    .flatMap(([verdict, pairs]) => {
      const features = SPOKEN.filter((feature) => agreeingPairs(cards, feature) === pairs);
      return features.length > 0 ? `${capital(verdict)}: ${namesOf(features, names)}.` : [];
    })
    .join(" ");
}
