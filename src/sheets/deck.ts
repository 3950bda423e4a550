// The Deck sheet: the cards that a Deck program last dealt or showed.
import type { ShownCards } from "../deck";
import { COLOURS } from "./colours";
import { gap } from "./common-cells";
import { type Cell, grid, type Layout, paddedRow, type Picture, repeat } from "./picture";

const [ROWS, COLUMNS] = [14, 8];

const LAYOUT: Layout = {
  role: "deck",
  name: "Deck",
  area: `A1:H${ROWS + 1}`,
  protection: "all",
  columns: repeat(COLUMNS, 78),
  backdrop: { address: "A1:AD60", fill: COLOURS.felt },
};

/** A card with a type of one of these names is written in that colour. */
const INKS = new Map(
  Object.entries({
    red: "#C20802",
    hearts: "#C20802",
    diamonds: "#C20802",
    green: "#0B7355",
    purple: "#790DBC",
    blue: "#1D55C8",
    yellow: "#8A6D00",
  }),
);

export function deckPicture({ title, cards }: Pick<ShownCards, "title" | "cards">): Picture {
  // Twelve cards lie three by four, as they would on a table.
  const across = cards.length <= 12 ? 4 : COLUMNS;
  const cardAt = (row: number, column: number): Cell => {
    const card = column < across ? cards[row * across + column] : undefined;
    if (!card) return { value: "", fill: COLOURS.felt };
    const color = card.values.map((value) => INKS.get(value.toLowerCase())).find(Boolean) ?? COLOURS.ink;
    return {
      value: `[${card.index}]\n${card.text.slice(0, 200)}`,
      color,
      fill: COLOURS.paper,
      bold: true,
      align: "Center",
      wrap: true,
    };
  };
  const count =
    cards.length > ROWS * COLUMNS
      ? `the first ${ROWS * COLUMNS} of ${cards.length} cards`
      : `${cards.length} ${cards.length === 1 ? "card" : "cards"}`;
  const heading: Cell = {
    value: `${title.slice(0, 200)}: ${count}`,
    size: 14,
    bold: true,
    color: COLOURS.onFelt,
  };
  const cells = grid(ROWS, COLUMNS, (row, column) => ({ ...cardAt(row, column), ...gap(COLOURS.felt) }));
  return { layout: LAYOUT, cells: [paddedRow(COLUMNS, heading), ...cells], rows: [30, ...repeat(ROWS, 90)] };
}
