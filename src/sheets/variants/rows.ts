// How a deck, and the places for it, are laid out in rows.
import type { Card, Deck } from "../../cards/card";
import { BAND_SIZE } from "../../games/places";
import { UPPER_PLACES } from "../board-sizes";
import { hasPlainCards } from "../card-style";
import type { Cell, Picture } from "../picture";

/** A picture whose area is as long as its cells. */
export function withCells({ layout, rows }: Picture, cells: Cell[][], heights = rows): Picture {
  return {
    layout: { ...layout, area: layout.area.replace(/\d+$/, String(cells.length)) },
    cells,
    rows: heights,
  };
}

/** A row holds whole groups of colours. */
export const rowLengthOf = (deck: Deck): number => (deck.values === 4 ? 8 : 9);

/** The deck as Cards and CardMap show it. Junior's cards lie where they do among the 81. */
export function cardRowsOf(deck: Deck): Card[][] {
  const length = hasPlainCards(deck) ? 3 : rowLengthOf(deck);
  return Array.from({ length: deck.cards.length / length }, (_, row) =>
    deck.cards.slice(row * length, (row + 1) * length),
  );
}

/** How many rows of places lie below the message, if there are this many places. */
export const lowerRowsFor = (places: number): number =>
  3 * Math.max(0, Math.ceil((places - UPPER_PLACES) / BAND_SIZE));

/** The rows of places below the message, from the pictures of the second 81 places, the third, and so on. */
export const lowerRows = ({ cards }: Deck, blocks: readonly Picture[]): Cell[][] =>
  blocks.flatMap(({ cells }) => cells.slice(1, 10)).slice(0, lowerRowsFor(cards.length));

export function numberingOf({ id, values }: Deck): string {
  const sum =
    values === 4
      ? "64 × symbol + 16 × (count − 1) + 4 × style + colour"
      : "27 × symbol + 9 × (count − 1) + 3 × style + colour";
  return `A card's number is ${id === "mega" ? "81 × frame + " : ""}${sum}.`;
}
