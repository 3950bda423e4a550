// A table with a card on each row and a column for each feature, under headings that name them.
import type { Deck, DeckFeature } from "../cards/card";
import { codeOrderOf } from "../cards/code";
import { isValueWord } from "../cards/parse";
import { showsCards } from "../cards/signs";
import { FEATURE_WORDS } from "../cards/vocabulary";
import { withoutStop } from "../text/punctuation";
import { cellsOf, DELIMITERS, fieldsOf, type Row, SPACES } from "./board-file-fields";
import type { Line } from "./board-file-lines";

const HEADINGS: Record<DeckFeature, readonly string[]> = {
  ...FEATURE_WORDS,
  style: [...FEATURE_WORDS.style, "fill"],
  frame: ["frame"],
};

/** The rows, with each card in one field and without the headings. Undefined if the lines are no such table. */
export function readTable(lines: readonly Line[], deck: Deck): { rows: Row[]; notes: string[] } | undefined {
  for (const [at, { text }] of lines.entries()) {
    if (!/colou?r/i.test(text)) continue;
    for (const delimiter of DELIMITERS) {
      const headings = cellsOf(text, delimiter);
      const columns = columnsOf(headings, deck);
      if (!columns) continue;
      const cardOn = (line: Line): string | undefined => {
        const cells = cellsOf(withoutStop(line.text), delimiter);
        const values = columns.map((column) => withoutStop(cells[column] ?? ""));
        const isShifted = delimiter === SPACES && cells.length !== headings.length;
        const hasMore = showsCards(cells.slice(headings.length).join(SPACES), deck);
        const isCard = values.some((value) => isValueWord(value, deck)) && !isShifted && !hasMore;
        return isCard ? values.join(SPACES) : undefined;
      };
      const cards = lines.map((line, i) => (i > at ? cardOn(line) : undefined));
      if (!cards.some(Boolean)) continue;
      const rows = lines.map((line, i): Row => {
        const card = cards[i];
        if (card) return { line: line.line, text: card, fields: [card] };
        // A row that does not fit the headings stays whole, so that its number is never read as a card.
        return { ...line, fields: i > at ? [line.text] : fieldsOf(line.text, delimiter, deck) };
      });
      const others = headings.filter((heading, column) => heading !== "" && !columns.includes(column));
      return {
        rows: rows.filter((_, i) => i !== at),
        notes: others.map((heading) => `Skipped the column "${heading}", which is no feature.`),
      };
    }
  }
  return undefined;
}

/** Each feature's column, in the order of a code, since the count must come first in "two bold red B". Every feature must have exactly one. */
function columnsOf(headings: readonly string[], deck: Deck): number[] | undefined {
  const names = headings.map((heading) => heading.toLowerCase().replace(/s?( of \w+)?:?$/, ""));
  const found = codeOrderOf(deck).map((feature) =>
    names.flatMap((name, column) => (HEADINGS[feature].includes(name) ? [column] : [])),
  );
  return found.every(({ length }) => length === 1) ? found.flat() : undefined;
}
