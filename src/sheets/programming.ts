// The variables of the 1994 macros, under their 1994 names.
import { FEATURES, type Feature } from "../cards/card";
import { agreeingPairs, failingFeatures } from "../cards/set";
import type { View } from "../games/game";
import { ONLY_A_VIEW } from "./maps";
import { heading, note } from "./common-cells";
import { type Layout, paddedRow, type Picture } from "./picture";

type Variable = [name: string, meaning: string, value: (view: View) => number];

const PREFIX: Record<Feature, string> = { symbol: "Chr", count: "Qty", style: "Fnt", colour: "Clr" };

const ofLastClaim =
  (value: (cards: number[]) => number) =>
  ({ lastClaim }: View): number =>
    lastClaim.length === 3 ? value(lastClaim) : 0;

const VARIABLES: Variable[] = [
  ["CardsUsed", "Cards dealt so far", (view) => view.dealt],
  ["BoardUsed", "Cards on the Board", (view) => view.board.length],
  ...[0, 1, 2].map((i): Variable => [
    `Points${i + 1}`,
    `Points of player ${i + 1}`,
    (view) => view.seats[i]?.points ?? 0,
  ]),
  ["Player", "The player attached to the claim, or 0 for any", (view) => (view.player ?? -1) + 1],
  ["SelCtr", "Cards picked", (view) => view.picks.length],
  ...["first", "second", "third"].map((nth, i): Variable => [
    `Sel${i}Card`,
    `The ${nth} card picked, or -1 for none`,
    (view) => (view.paused ? -1 : (view.picks[i] ?? -1)),
  ]),
  ...FEATURES.map((feature): Variable => [
    `${PREFIX[feature]}Match`,
    `Last claim: pairs of cards that agree in ${feature}`,
    ofLastClaim((cards) => agreeingPairs(cards, feature)),
  ]),
  ...FEATURES.map((feature): Variable => [
    `${PREFIX[feature]}NMatch`,
    `Last claim: pairs of cards that differ in ${feature}`,
    ofLastClaim((cards) => 3 - agreeingPairs(cards, feature)),
  ]),
  [
    "TotMatches",
    "Last claim: features that are all the same or all different. Four make a set.",
    ofLastClaim((cards) => 4 - failingFeatures(cards).length),
  ],
];

const LAYOUT: Layout = {
  role: "programming",
  name: "Programming",
  area: `A1:C${VARIABLES.length + 3}`,
  columns: [84, 48, 420],
  names: Object.fromEntries(VARIABLES.map(([name], i) => [name, `B${i + 2}`])),
};

export function programmingPicture(view: View): Picture {
  const cells = [
    [heading("Name"), heading("Value", "Center"), heading("Meaning")],
    ...VARIABLES.map(([name, meaning, value]) => [
      note(name),
      { value: value(view), bold: true, align: "Center", numberFormat: "General" } as const,
      note(meaning),
    ]),
    paddedRow(3),
    paddedRow(3, note(ONLY_A_VIEW)),
  ];
  return { layout: LAYOUT, cells };
}
