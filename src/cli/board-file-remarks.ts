// Remarks beside the cards.
import type { Deck } from "../cards/card";
import { isCaption } from "../cards/parse";
import { isCounted, showsCards, startsWithNumber } from "../cards/signs";
import { shorten } from "../text/characters";
import { isPlace, isTally, type Row, SPACES } from "./board-file-fields";
import { isCardLine } from "./board-file-lines";

const HEADING = /^(remarks?|notes?|comments?):?$/i;

/** How a remark starts when the number before it cannot be its own first word. */
const OPENING = /^(?:[-–—<(["*←]+ ?\p{L}{2}|(?:the|this|my|our|note|see|top|middle|bottom|last)\b)/iu;

/** How many fields a row has up to its last card. */
const reachOf = (fields: readonly string[], deck: Deck): number =>
  fields.map((field) => isPlace(field, deck)).lastIndexOf(true) + 1;

const largest = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);

/** Text that is no card, and no slip for one such as `81`, `x9`, `#N/A` or `38 (check)`. */
function isRemark(text: string, deck: Deck): boolean {
  const isOneFigure = /^(\S*\d\S*|#\S+)$/.test(text) && !/^\d+[-/:]\d/.test(text);
  return (
    !isOneFigure &&
    !showsCards(text, deck) &&
    !startsWithNumber(text, deck) &&
    /[^\d\s.,;+-]|\d[-/:]\d/.test(text)
  );
}

/** The rows without what stands to the right of the cards, and a note for each thing dropped. */
export function dropRemarks(
  all: readonly Row[],
  delimiter: string,
  deck: Deck,
): { rows: Row[]; notes: string[] } {
  const notes: string[] = [];
  const rows = delimiter === SPACES ? all : dropHeadedColumn(all, deck, notes);
  const cut = delimiter === SPACES ? cutterOfWords(rows, deck) : cutterOfCells(rows, deck);
  return {
    rows: rows.map((row) => {
      const { fields, remark } = cut(row) ?? {};
      if (!fields || !remark) return row;
      notes.push(`Skipped the remark on line ${row.line}: ${shorten(remark, 50)}`);
      return { ...row, fields, text: fields.join(delimiter) };
    }),
    notes,
  };
}

type Cutter = (row: Row) => { fields: string[]; remark: string } | undefined;

/** Under the heading Remarks, even a number is a remark. */
function dropHeadedColumn(rows: readonly Row[], deck: Deck, notes: string[]): readonly Row[] {
  const first = rows.findIndex(({ text }) => isCardLine(text, deck));
  const headings = rows[first - 1]?.fields ?? [];
  const column = headings.findIndex((field) => HEADING.test(field));
  if (column < 0) return rows;
  const below = rows.slice(first);
  // A title such as "Notes" or "Friday, notes" heads no column: its neighbours would have headings too.
  const spans = headings.length >= largest(below.map(({ fields }) => reachOf(fields, deck)));
  const holdsOnlyCards = below.every(({ fields }) => isPlace(fields[column] ?? "", deck));
  if (!spans || (headings.length < 3 && holdsOnlyCards)) return rows;
  notes.push(`Skipped the column "${headings[column]}".`);
  return rows.map((row, i) => {
    const fields = row.fields.filter((_, at) => at !== column);
    while (fields.at(-1) === "") fields.pop();
    const isChanged = i === first - 1 || (i >= first && row.fields.some((field) => isPlace(field, deck)));
    return isChanged ? { ...row, fields, text: fields.join("\t") } : row;
  });
}

/** A remark lies to the right of every column that holds a card. */
function cutterOfCells(rows: readonly Row[], deck: Deck): Cutter {
  const cardRows = rows.filter(
    ({ text, fields }) => isCardLine(text, deck) || (isPlace(fields[0] ?? "", deck) && !isTally(fields)),
  );
  const width = largest(cardRows.map(({ fields }) => reachOf(fields, deck)));
  const first = cardRows.at(0)?.line ?? 0;
  const hasRemarks = cardRows.some(({ fields }) => fields.length > width);
  return ({ line, fields }) => {
    if (!hasRemarks) return undefined;
    const [cards, rest] = [fields.slice(0, width), fields.slice(width)];
    const isHeadings =
      line === first - 1 && width > 1 && cards.slice(1).every(Boolean) && cards.length === width;
    const isAfterGap = rest[0] === "" && !showsCards(rest.join(","), deck);
    const areRemarks = isAfterGap || rest.every((field) => field === "" || isRemark(field, deck));
    // With no other row to compare, one odd word is more likely a slip.
    const isSlip = cardRows.length === 1 && rest.length === 1 && !/\s/.test(rest[0]);
    if (!areRemarks || isSlip || isTally(fields) || (reachOf(cards, deck) === 0 && !isHeadings))
      return undefined;
    while (cards.at(-1) === "") cards.pop();
    return { fields: cards, remark: rest.filter(Boolean).join(", ") };
  };
}

/** Between spaces, a remark could start with a number. So its row must be full, or its start unmistakable. */
function cutterOfWords(rows: readonly Row[], deck: Deck): Cutter {
  const cardRows = rows.filter(({ text }) => isCardLine(text, deck));
  const plain = cardRows.filter(({ fields }) => fields.slice(1).every((field) => isPlace(field, deck)));
  const width = largest(plain.map(({ fields }) => fields.length));
  return (row) => {
    const end = row.fields.findIndex((field, i) => i > 0 && !isPlace(field, deck));
    if (end < 0 || !isCardLine(row.text, deck)) return undefined;
    const [fields, remark] = [row.fields.slice(0, end), row.fields.slice(end).join(SPACES)];
    const last = fields[end - 1];
    if (!isPlace(last, deck) || !isRemark(remark, deck) || !isCaption(remark, deck)) return undefined;
    const isInnerRow = width > 1 && row !== cardRows.at(-1) && !isCounted(remark);
    const isFull = end === width && (isInnerRow || /[a-z]/i.test(last));
    const isMarked = OPENING.test(remark) && (end >= width || row === cardRows.at(-1));
    return isFull || isMarked ? { fields, remark } : undefined;
  };
}
