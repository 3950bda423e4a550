// A variant's Board: plain Set's eleven rows, a large deck's other places, and the rest of a long message.
import type { View } from "../../games/game";
import { spotOf } from "../../games/places";
import { LEAST_MESSAGE_SIZE, LINE_LENGTH, UPPER_PLACES } from "../board-sizes";
import { COLOURS } from "../colours";
import { type Cell, paddedRow, type Picture } from "../picture";
import { lowerRows, lowerRowsFor, withCells } from "./rows";

/** For the cards of a chain's last claim. */
export const CHAINED_FILL = "#E8DCF8";

const MESSAGE_ROW = 10;
const MESSAGE_LINES = 4;
const BROKEN_MESSAGE_SIZE = 11;

export function variantBoard([upper, ...blocks]: Picture[], view: View): Picture {
  const { slots, cursor } = view;
  const heights = upper.rows ?? [];
  const [message, ...rest] = linesOf(upper.cells[MESSAGE_ROW][0]);
  const lower = lowerRows(view.variant.deck, blocks);
  const cells = [
    ...upper.cells.slice(0, MESSAGE_ROW),
    paddedRow(9, message).map((cell) => (lower.length > 0 ? { ...cell, bottom: COLOURS.felt } : cell)),
    ...lower,
    ...rest.map((line) => paddedRow(9, line)),
  ];
  slots.forEach((slot, place) => {
    if (!slot?.fromLastClaim || slot.picked || slot.marked || slot.faceDown) return;
    const { row, column } = spotOf(place);
    cells[row + 1][column].fill = CHAINED_FILL;
  });
  // The top of the cursor's outline belongs to the row above, which may be in another block.
  if (typeof cursor === "number" && cursor >= UPPER_PLACES && !view.over) {
    const { row, column } = spotOf(cursor);
    cells[row + 1][column] = { ...cells[row + 1][column], bottom: COLOURS.cursor };
  }
  return withCells(upper, cells, [
    ...heights,
    ...lower.map((_, row) => (row < lowerRowsFor(slots.length) ? heights[1] : 0)),
    ...rest.map(({ value }) => (value ? 21 : 0)),
  ]);
}

/** A message that is too long for one line, even in small type, is broken between words. */
function linesOf(message: Cell): Cell[] {
  const text = String(message.value);
  const fits = text.length <= LINE_LENGTH / LEAST_MESSAGE_SIZE;
  const most = Math.floor(LINE_LENGTH / BROKEN_MESSAGE_SIZE);
  const lines = fits ? [text] : (text.match(new RegExp(`\\S.{0,${most}}(?= |$)`, "g")) ?? []);
  return Array.from({ length: MESSAGE_LINES }, (_, i) => ({
    ...message,
    value: lines.slice(i, i < MESSAGE_LINES - 1 ? i + 1 : undefined).join(" "),
    size: fits && i === 0 ? message.size : BROKEN_MESSAGE_SIZE,
  }));
}
