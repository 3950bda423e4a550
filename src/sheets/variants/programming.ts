// Programming, with a SelNCard for each card of a claim, and Match names for the frame.
import { type DeckFeature, FEATURES } from "../../cards/card";
import type { View } from "../../games/game";
import type { Picture } from "../picture";
import { withCells } from "./rows";

type Variable = [name: string, value: number, meaning: string];

const PREFIX: Record<DeckFeature, string> = {
  symbol: "Chr",
  count: "Qty",
  style: "Fnt",
  colour: "Clr",
  frame: "Frm",
};

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

function claimVariables({ variant: { deck, claim }, picks, paused, lastClaim }: View): Variable[] {
  const features: DeckFeature[] = [...FEATURES, ...deck.features.filter((feature) => feature === "frame")];
  const cards = lastClaim.length === claim.size ? lastClaim : [];
  const pairs = cards.flatMap((a, i) => cards.slice(i + 1).map((b) => [a, b]));
  const agreeing = (feature: DeckFeature): number =>
    pairs.filter(([a, b]) => deck.value(a, feature) === deck.value(b, feature)).length;
  return [
    ...ORDINALS.slice(0, claim.size).map((nth, i): Variable => [
      `Sel${i}Card`,
      paused ? -1 : (picks[i] ?? -1),
      `The ${nth} card picked, or -1 for none`,
    ]),
    ...features.map((feature): Variable => [
      `${PREFIX[feature]}Match`,
      agreeing(feature),
      `Last claim: pairs of cards that agree in ${feature}`,
    ]),
    ...features.map((feature): Variable => [
      `${PREFIX[feature]}NMatch`,
      pairs.length - agreeing(feature),
      `Last claim: pairs of cards that differ in ${feature}`,
    ]),
    [
      "TotMatches",
      cards.length > 0 ? features.length - claim.failing(cards).length : 0,
      `Last claim: features that keep the rule. A claim needs all ${features.length}.`,
    ],
  ];
}

export function variantProgramming(plain: Picture, view: View): Picture {
  const first = plain.cells.findIndex(([name]) => name.value === "Sel0Card");
  const variables = [
    ...plain.cells.slice(1, first),
    ...claimVariables(view).map((values) =>
      plain.cells[first].map((cell, i) => ({ ...cell, value: values[i] })),
    ),
  ];
  const picture = withCells(plain, [plain.cells[0], ...variables, ...plain.cells.slice(-2)]);
  const names = Object.fromEntries(variables.map(([name], i) => [String(name.value), `B${i + 2}`]));
  return { ...picture, layout: { ...picture.layout, names } };
}
