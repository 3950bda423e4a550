import { type Card, FEATURES } from "../cards/card";
import { NAMES } from "../cards/names";
import { agreeingPairs, third } from "../cards/set";
import { featureName, nameOf, type CardNames, whyNot } from "../games/words";
import { listOf } from "../text/list";
import { COLOURS } from "./colours";
import { type CardStyle, cardNamesOf } from "./card-style";
import { cardCell, gap, note, title } from "./common-cells";
import { type Cell, type Layout, paddedRow, type Picture } from "./picture";

export const PLAY_GAME_CELL = "B3";

const WIDTH = 5;

const completed = ([a, b]: Card[]): Card[] => [a, b, third(a, b)];

/** From one differing feature up to four. */
const SETS = [
  [0, 9],
  [39, 43],
  [8, 44],
  [10, 41],
  [3, 43],
].map(completed);

/** Each fails in one feature only. */
const NON_SETS = [
  [1, 10, 18],
  [27, 37, 50],
  [5, 32, 68],
  [0, 13, 53],
  [57, 70, 72],
];

const PAIRS = [
  [36, 67],
  [23, 59],
].map(completed);

type Row = [height: number, cells: Cell[]];

const row = (height: number, ...cells: Cell[]): Row => [height, paddedRow(WIDTH, { value: "" }, ...cells)];
const text = (...lines: string[]): Row[] => lines.map((words) => row(17, note(words)));
const section = (name: string): Row[] => [row(9), row(24, title(name))];

function whySet(cards: Card[], { face }: CardNames): string {
  const clause = (pairs: number, verdict: string): string => {
    const features = FEATURES.filter((feature) => agreeingPairs(cards, feature) === pairs);
    return features.length
      ? `${verdict} in ${listOf(features.map((feature) => featureName(feature, face)))}. `
      : "";
  };
  return (clause(3, "All the same") + clause(0, "All different")).trim();
}

export function instructionsPicture(cardStyle: CardStyle): Picture {
  const names = cardNamesOf(cardStyle.preferences);
  const values = { ...NAMES[names.face], colour: names.colours };
  const example = (cards: Card[], reason: string): Row =>
    row(
      42,
      ...cards.map((card) => ({ ...cardCell(card, cardStyle), ...gap(COLOURS.panel) })),
      note(`  ${reason}`),
    );
  const rows: Row[] = [
    row(39, title("Tercet: the game of Set", 22)),
    row(27, note("Be the first to see three cards that make a set.")),
    row(33, { value: "Play Game", bold: true, align: "Center", color: COLOURS.onFelt, fill: COLOURS.felt }),
    ...section("The cards"),
    ...text(
      "There are 81 cards, one for each way to combine four features:",
      ...FEATURES.map(
        (feature) => `    ${featureName(feature, names.face)}: ${listOf(values[feature].slice(0, 3), "or")}`,
      ),
      "Three cards are a set when each feature, taken alone, is the same on all three or different on all three.",
      names.face === "shapes"
        ? "On the sheets, circles stand for ovals and squares for squiggles. Striped is ◍ ⬘ ▥."
        : "",
    ),
    ...section("These are sets"),
    ...SETS.map((cards) => example(cards, whySet(cards, names))),
    ...section("These are not"),
    ...NON_SETS.map((cards) => example(cards, whyNot(cards, names))),
    ...section("Any two cards have exactly one third"),
    ...text(
      "Where the first two agree, the third agrees too. Where they differ, it takes the value that is left.",
    ),
    ...PAIRS.map((cards) => example(cards, `The first two need this third: ${nameOf(cards[2], names)}.`)),
    ...section("Playing"),
    ...text(
      "Twelve cards lie on the Board. Up to three people look at once; there are no turns.",
      "A claim is three cards and a player. A set wins a point and leaves the Board. Anything else loses a point.",
      "Quick picking: click the three cards, and press your Player button before or after. Alone, three clicks do it.",
      "1994 picking: click a card and press your Player button, three times over.",
      "Once you have pressed your button, the others must wait. So it is cheating to call first and look afterwards.",
      "Clear drops a claim. That costs a point if the claim has both a player and a card.",
      "Deal 3 adds three cards, for when nobody sees a set. Ask marks a set, or says that there is none.",
      "New Game and Ask need a second press after a moment, or Yes in the pane.",
      "The game ends when the deck is empty and no set is left. Most points wins.",
      "New Game in the pane also offers solitaire, a duel, a daily puzzle and computer players.",
    ),
    ...section("If clicks do nothing"),
    ...text(
      "The game needs the Tercet add-in to be running. Choose Tercet on the Home tab, or under Home > Add-ins.",
      "If it is not there, install it. If you run it with npm start, that must still be running. It cannot run on an iPad.",
      "Press Esc if you are typing in a cell, and Enable Editing if Excel offers that.",
      "If the pane is open and clicks still do nothing, play in the pane, and try Check this Excel in its Settings.",
    ),
    ...section("Credit"),
    ...text(
      "Tercet follows the Quattro Pro workbook that Robert M. Peffer wrote in 1994.",
      "SET is a trademark of its owner, with whom Tercet is not affiliated.",
    ),
  ];
  const layout: Layout = {
    role: "instructions",
    name: "Instructions",
    area: `A1:E${rows.length}`,
    protection: "all",
    columns: [15, 72, 72, 72, 420],
    backdrop: { address: "A1:V90", fill: COLOURS.panel },
  };
  return { layout, cells: rows.map(([, cells]) => cells), rows: rows.map(([height]) => height) };
}
