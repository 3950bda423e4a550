// A card's code: its count, colour, style and symbol, and in MegaSet its frame.
import { type Card, type DeckFeature, type Feature, PLAIN_DECK } from "./card";

export const CODE: Record<DeckFeature, string> = {
  count: "1234",
  colour: "rgpk",
  style: "fsbh",
  symbol: "odwt",
  frame: "rsp",
};

export const CODE_ORDER: readonly Feature[] = ["count", "colour", "style", "symbol"];

/** `2gfd` */
export function makeCode(card: Card, deck = PLAIN_DECK): string {
  const features: readonly DeckFeature[] = deck.features.includes("frame")
    ? [...CODE_ORDER, "frame"]
    : CODE_ORDER;
  return features.map((feature) => CODE[feature][deck.value(card, feature)]).join("");
}
