import { ALL_CARDS } from "../cards/card";
import { COLOURS } from "./colours";
import { type CardStyle, type FontsRead, textOf, withHalfDiamonds } from "./card-style";
import { cardCell, gap } from "./common-cells";
import { type Cell, grid, type Layout, paddedRow, type Picture, repeat } from "./picture";

export const CARDS_AREA = "A1:I11";

const CARDS_LAYOUT: Layout = {
  role: "cards",
  name: "Cards",
  area: CARDS_AREA,
  protection: "contents",
  columns: repeat(9, 72),
  backdrop: { address: "A1:AD60", fill: COLOURS.felt },
};

const ADVICE = [
  "Give a card another font or colour here, and it shows on the Board when you go back there.",
  "Settings in the pane has whole palettes, and can put the usual looks back.",
];

export function cardsPicture(cardStyle: CardStyle): Picture {
  const cards = grid<Cell>(9, 9, (row, column) => ({
    ...cardCell(9 * row + column, cardStyle),
    ...gap(COLOURS.felt),
  }));
  const advice = ADVICE.map((value) => paddedRow(9, { value, color: COLOURS.onFelt }));
  return { layout: CARDS_LAYOUT, cells: [...cards, ...advice], rows: [...repeat(9, 42), 21, 21] };
}

/**
 * The font of each card among cells that were read from the sheet. The user may have inserted, deleted or
 * sorted rows, so a row is known by its text. A row that does not hold nine cards gives no fonts.
 */
export function fontsOfCards(cells: readonly Cell[][]): FontsRead {
  const rowsByText = new Map<string, number>(
    ALL_CARDS.flatMap((card) =>
      (["letters", "shapes"] as const).map((face) => [textOf(card, face), Math.floor(card / 9)] as const),
    ),
  );
  // Earlier releases wrote nested diamonds.
  const rowOf = ({ value }: Cell): number | undefined => rowsByText.get(withHalfDiamonds(String(value)));
  const rows: Cell[][] = [];
  for (const row of cells) {
    const cards = row.filter((cell) => rowOf(cell) !== undefined);
    if (cards.length === 9) rows[rowOf(cards[0]) ?? 0] = cards;
  }
  return ALL_CARDS.map((card) => rows[Math.floor(card / 9)]?.[card % 9]);
}
