import { type Deck, PLAIN_DECK } from "../../cards/card";
import { type CardStyle, hasPlainCards } from "../card-style";
import { COLOURS } from "../colours";
import { cardCell, gap } from "../common-cells";
import { type Cell, paddedRow, type Picture, repeat } from "../picture";
import { cardRowsOf, numberingOf, withCells } from "./rows";

const OUT_OF_PLAY = "#8FA898";

const line = (value: string): Cell[] => paddedRow(9, { value, color: COLOURS.onFelt });

/** The sheet is where the user's fonts for the 81 cards are kept, so those cards stay on it, out of sight. */
export function variantCards(plain: Picture, deck: Deck, cardStyle: CardStyle): Picture {
  if (deck === PLAIN_DECK) return plain;
  if (hasPlainCards(deck)) {
    const greyed = plain.cells.map((row, i) =>
      row.map((cell, j) =>
        i < 9 && !deck.cards.includes(9 * i + j) ? { ...cell, fill: OUT_OF_PLAY } : cell,
      ),
    );
    const advice = line("Junior uses only the 27 white cards, in columns A to C.");
    return withCells(plain, [...greyed, advice], [...(plain.rows ?? []), 21]);
  }
  const cards = cardRowsOf(deck).map((row) =>
    paddedRow(9, ...row.map((card) => ({ ...cardCell(card, cardStyle), ...gap(COLOURS.felt) }))),
  );
  const advice = [
    `The ${deck.cards.length} cards, in the order of their numbers. ${numberingOf(deck)}`,
    "Settings in the pane has whole palettes. Only the 81 cards of Set can have fonts of their own, and they keep them.",
  ].map(line);
  return withCells(
    plain,
    [...plain.cells, ...cards, ...advice],
    [...repeat(plain.cells.length, 0), ...repeat(cards.length, 42), 21, 21],
  );
}
