import { COLOURS } from "./colours";
import type { CardStyle } from "./card-style";
import { cardCell, gap } from "./common-cells";
import { type Cell, grid, type Layout, paddedRow, type Picture, repeat } from "./picture";

export const ALL_CARDS_ADDRESS = "A1:I9";

export const CARDS_LAYOUT: Layout = {
  role: "cards",
  name: "Cards",
  area: "A1:I11",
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
