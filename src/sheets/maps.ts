import type { View } from "../games/game";
import { placeAt } from "../games/places";
import { COLOURS } from "./colours";
import { note, title } from "./common-cells";
import { type Cell, grid, type Layout, paddedRow, type Picture, repeat } from "./picture";

export const ONLY_A_VIEW =
  "This sheet is only a view. The game never reads it, and the next press puts back what you type over.";

const NUMBERING = "A card's number is 27 × symbol + 9 × (count − 1) + 3 × style + colour.";

const BOARD_MAP: Layout = { role: "boardMap", name: "BoardMap", area: "A1:I14", columns: repeat(9, 39) };

const CARD_MAP: Layout = { role: "cardMap", name: "CardMap", area: "A1:I13", columns: repeat(9, 39) };

const entry = (value: number): Cell => ({
  value,
  numberFormat: "General",
  align: "Center",
  fill: COLOURS.panel,
  bold: false,
});

const legend = (...lines: string[]): Cell[][] => [
  paddedRow(9),
  ...lines.map((text) => paddedRow(9, note(text))),
];

export function boardMapPicture({ slots }: View): Picture {
  const map = grid(9, 9, (row, column) => {
    const slot = slots[placeAt({ row, column })];
    return entry(slot && !slot.faceDown ? slot.card : -1);
  });
  const below = legend(
    "Each cell holds the number of the card in the same cell of the Board, or -1 for no card.",
    NUMBERING,
    ONLY_A_VIEW,
  );
  return {
    layout: BOARD_MAP,
    cells: [paddedRow(9, title("BoardMap: the card at each place on the Board")), ...map, ...below],
    rows: [24],
  };
}

/** A face-down card counts as not dealt, or the map would give it away. */
export function cardMapPicture({ deck, dealt, slots }: View): Picture {
  const shown = new Set(deck.slice(0, dealt));
  for (const slot of slots) if (slot?.faceDown) shown.delete(slot.card);
  const map = grid(9, 9, (row, column) => entry(Number(shown.has(9 * row + column))));
  const below = legend(
    "CardMap: 1 for a card that has been dealt, 0 for one still in the deck.",
    "The cards lie as on the Cards sheet: 0 to 8 in row 1, 9 to 17 in row 2, and so on.",
    ONLY_A_VIEW,
  );
  return { layout: CARD_MAP, cells: [...map, ...below] };
}
