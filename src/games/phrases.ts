// What sentences are made of: the names of cards, features, claims and numbers.
import { type Card, type Deck, type DeckFeature, PLAIN_DECK } from "../cards/card";
import { type Face, NAMES } from "../cards/names";
import { makeWords } from "../cards/notation";
import { listOf } from "../text/list";
import type { View } from "./game";
import type { Outcome, OutcomeKind } from "./outcome";
import { type Variant, VARIANT_NAMES } from "./variant";

/** The face in use, the names of its colours, and whose cards are named. */
export interface CardNames {
  face: Face;
  colours: readonly string[];
  /** The plain deck, if absent. */
  deck?: Deck;
}

/** How a variant's claim is spoken of: "set", "a set" and "three". */
export interface Terms {
  noun: string;
  aNoun: string;
  size: string;
}

export interface Context extends Terms, Required<Pick<Outcome, "cards" | "count" | "text">> {
  /** The name of the outcome's seat, or empty. */
  who: string;
  seat?: number;
  view: View;
  names: CardNames;
  /** Milliseconds of play. */
  elapsed: number;
}

export type Sentences<Kind extends OutcomeKind> = Record<Kind, string | ((context: Context) => string)>;

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

export const spelt = (count: number): string => NUMBERS[count] ?? String(count);

export const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

export function termsOf({ claim: { id, size } }: Variant): Terms {
  const noun = id === "set" ? id : VARIANT_NAMES[id];
  return { noun, aNoun: `${id === "ultra" ? "an" : "a"} ${noun}`, size: spelt(size) };
}

export const nameOf = (card: Card, { face, colours, deck }: CardNames): string =>
  makeWords(card, face, colours, deck);

export function featureName(feature: DeckFeature, face: Face): string {
  const [symbol, style] = face === "letters" ? ["letter", "font"] : ["shape", "shading"];
  return { symbol, style, count: "number", colour: "colour", frame: "frame" }[feature];
}

/** How the cards divide on each feature, last feature first, as in "Two are green and one is red." */
export const divisions = (cards: readonly Card[], features: DeckFeature[], names: CardNames): string =>
  features
    .map((feature) => division(cards, feature, names))
    .reverse()
    .join(" ");

function division(
  cards: readonly Card[],
  feature: DeckFeature,
  { face, colours, deck = PLAIN_DECK }: CardNames,
): string {
  const values = cards.map((card) => deck.value(card, feature));
  const countOf = (value: number): number => values.filter((other) => other === value).length;
  const groups = [...new Set(values)]
    .sort((a, b) => countOf(b) - countOf(a))
    .map((value, i) => {
      const name = (feature === "colour" ? colours : NAMES[face][feature])[value];
      const [are, have] = countOf(value) > 1 ? ["are", "have"] : ["is", "has"];
      const predicate = {
        colour: `${are} ${name}`,
        style: `${are} ${name}`,
        count: `${have} ${name}${i ? "" : ` ${featureName("symbol", face)}${value ? "s" : ""}`}`,
        symbol: `${have} ${face === "shapes" ? `${name}s` : i ? name : `the letter ${name}`}`,
        frame: `${have} a ${name} frame`,
      }[feature];
      return `${spelt(countOf(value))} ${predicate}`;
    });
  return `${capital(listOf(groups))}.`;
}
