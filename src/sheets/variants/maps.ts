// The maps grow downwards only, so that notes beside them stay.
import { PLAIN_DECK } from "../../cards/card";
import type { View } from "../../games/game";
import { hasPlainCards } from "../card-style";
import { note } from "../common-cells";
import { type Cell, paddedRow, type Picture } from "../picture";
import { cardRowsOf, lowerRows, numberingOf, rowLengthOf, withCells } from "./rows";

const line = (text: string): Cell[] => paddedRow(9, note(text));

export function variantBoardMap([plain, ...blocks]: Picture[], view: View): Picture {
  const { deck, faceDown } = view.variant;
  const [blank, legend, , warning] = plain.cells.slice(10);
  const lower = lowerRows(deck, blocks);
  return withCells(plain, [
    ...plain.cells.slice(0, 10),
    ...(lower.length > 0 ? [blank, ...lower] : []),
    blank,
    faceDown
      ? line("Each cell holds the number of the card that is face up in the same cell of the Board, or -1.")
      : legend,
    line(numberingOf(deck)),
    warning,
  ]);
}

export function variantCardMap(plain: Picture, { variant, deck: order, dealt, slots }: View): Picture {
  const { deck, faceDown } = variant;
  const [blank, legend, usualOrder, warning] = plain.cells.slice(9);
  if (deck === PLAIN_DECK) {
    const hiding = line(
      "CardMap: 1 for a card that is face up or taken, 0 for one that is face down or still in the deck.",
    );
    return faceDown
      ? withCells(plain, [...plain.cells.slice(0, 9), blank, hiding, usualOrder, warning])
      : plain;
  }
  const shown = new Set(order.slice(0, dealt));
  for (const slot of slots) if (slot?.faceDown) shown.delete(slot.card);
  const map = cardRowsOf(deck).map((row) =>
    paddedRow(9, ...row.map((card) => ({ ...plain.cells[0][0], value: Number(shown.has(card)) }))),
  );
  const where = hasPlainCards(deck)
    ? [
        "Junior's 27 cards lie as on the Cards sheet: 0 to 2 in row 1, 9 to 11 in row 2, and so on.",
        numberingOf(deck),
      ]
    : [`The cards lie as on the Cards sheet: in the order of their numbers, ${rowLengthOf(deck)} to a row.`];
  return withCells(plain, [...map, blank, legend, ...where.map(line), warning]);
}
