import type { ClaimRule } from "../../cards/claim";
import { featureName, spelt } from "../../games/phrases";
import { type Variant, VARIANT_NAMES } from "../../games/variant";
import { listOf } from "../../text/list";
import { type CardStyle, cardNamesOf } from "../card-style";
import { CARD_FILLS, COLOURS } from "../colours";
import { cardCell, gap, note, title } from "../common-cells";
import { type Cell, paddedRow, type Picture, repeat } from "../picture";
import { type Example, failingExamples, holdingExamples, valuesOf } from "./examples";
import { numberingOf } from "./rows";

type Row = [height: number, cells: Cell[]];

const row = (height: number, ...cells: Cell[]): Row => [height, paddedRow(5, { value: "" }, ...cells)];
const text = (...lines: string[]): Row[] => lines.map((words) => row(17, note(words)));
const section = (name: string): Row[] => [row(9), row(24, title(name))];

/** More rows than any variant fills. */
const MOST_ROWS = 90;

const PAIRS_LEGEND = "Below, each row is a pair. The shaded card completes it, and need not be on the Board.";

const CLAIMS: Record<ClaimRule["id"], { noun: string; rule: string[] }> = {
  set: {
    noun: "set",
    rule: [
      "Three cards are a set when each feature, taken alone, is the same on all three or different on all three.",
    ],
  },
  ultra: {
    noun: "ultraset",
    rule: [
      "Any two cards have one third that completes a set, in which each feature is all the same or all different.",
      "Four cards are an ultraset when they split into two pairs that the same card completes.",
      PAIRS_LEGEND,
    ],
  },
  ghost: {
    noun: "ghostset",
    rule: [
      "Any two cards have one third that completes a set, in which each feature is all the same or all different.",
      "Six cards are a ghostset when they split into three pairs whose completing cards are a set, or all one card.",
      PAIRS_LEGEND,
    ],
  },
  "4set": {
    noun: "4set",
    rule: [
      "Four cards are a 4set when each feature, taken alone, is all the same, all different or two pairs.",
    ],
  },
};

function twistOf({ chain, shuffles, faceDown }: Variant): string[] {
  if (chain)
    return [
      "The last claim stays beside the board, on lilac cards that you pick like any others.",
      `Every claim after the first takes exactly ${spelt(chain)} of its cards, and the rest from the board.`,
    ];
  if (faceDown)
    return [
      "The cards lie face down, and a pick turns one up. After a miss they turn back, and it costs nothing.",
    ];
  return shuffles ? ["The cards on the Board change places after every set."] : [];
}

/** Plain Set's lines about playing, with the variant's numbers. */
function reworded(line: string, { claim, boardSize, faceDown }: Variant): string {
  const { noun } = CLAIMS[claim.id];
  return line
    .replace("Twelve cards", `${boardSize} cards`)
    .replace(/three(?= cards and| cards, and press| clicks| times)/g, spelt(claim.size))
    .replace(/\b([Aa]) set\b/g, `$1${claim.id === "ultra" ? "n" : ""} ${noun}`)
    .replace("no set", `no ${noun}`)
    .replace("loses a point", faceDown ? "costs nothing" : "$&");
}

export function variantInstructions(plain: Picture, variant: Variant, cardStyle: CardStyle): Picture {
  const { deck, claim, id } = variant;
  const { noun, rule } = CLAIMS[claim.id];
  const names = cardNamesOf(cardStyle.preferences, deck);
  const plainRows = plain.cells.map((cells, i): Row => [plain.rows?.[i] ?? 0, cells]);
  const playing = plainRows.findIndex(([, cells]) => cells[1].value === "Playing") - 1;
  const pictured = ({ rows, reason }: Example): Row[] => [
    ...rows.map((cards, i) =>
      row(
        42,
        ...cards.map((card, j) => ({
          ...cardCell(card, cardStyle, claim.pairs && j === 2 ? CARD_FILLS.marked : CARD_FILLS.plain),
          ...gap(COLOURS.panel),
        })),
        ...repeat(3 - cards.length, { value: "" }),
        { ...note(i === 0 ? reason : ""), wrap: true },
      ),
    ),
    ...(rows.length > 1 ? [row(12)] : []),
  ];
  const twist = twistOf(variant);
  const rows: Row[] = [
    row(39, title(`Tercet: ${VARIANT_NAMES[id]}`, 22)),
    row(27, note(variant.about)),
    plainRows[2],
    ...section("The cards"),
    ...text(
      `There are ${deck.cards.length} cards, one for each way to combine ${spelt(deck.features.length)} features:`,
      ...deck.features.map(
        (feature) =>
          `    ${featureName(feature, names.face)}: ${listOf(valuesOf(feature, names).slice(0, deck.values), "or")}`,
      ),
      numberingOf(deck),
      // Both faces have this row, since a change of face clears nothing.
      names.face === "shapes"
        ? `On the sheets, circles stand for ovals and squares for squiggles. Striped is ${deck.values === 4 ? "◍ ◈ ▥ ◬" : "◍ ⬘ ▥"}.`
        : "",
      ...(deck.id === "mega"
        ? ["On the sheets, a round frame is ( ), a square one [ ] and a pointed one < >."]
        : []),
    ),
    ...section("The rule"),
    ...text(...rule),
    ...(twist.length > 0 ? [...section("The twist"), ...text(...twist)] : []),
    ...section(`These are ${noun}s`),
    ...holdingExamples(variant, names).flatMap(pictured),
    ...section("These are not"),
    ...failingExamples(variant, names).flatMap(pictured),
    ...plainRows
      .slice(playing)
      .map(([height, [, line]]) => row(height, { ...line, value: reworded(String(line.value), variant) })),
  ];
  // Each variant has an area of its own, so that a change of variant always clears the sheet.
  const area = `A1:E${MOST_ROWS + Object.keys(VARIANT_NAMES).indexOf(id)}`;
  return {
    layout: { ...plain.layout, area },
    cells: rows.map(([, cells]) => cells),
    rows: rows.map(([height]) => height),
  };
}
