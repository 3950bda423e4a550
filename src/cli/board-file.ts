import { type Deck, PLAIN_DECK } from "../cards/card";
import { makeCode } from "../cards/code";
import { exampleOf, isCaption, isCountDigit, namesCard, rangeOf, splitCards, wholeOf } from "../cards/parse";
import { type Grid, readGrid } from "../solver/grid";
import { shorten } from "../text/characters";
import { fail, ok, type Result } from "../text/result";
import { doubterOf } from "./board-file-doubts";
import { delimiterOf, fieldsOf, type Row, SPACES } from "./board-file-fields";
import {
  dropRowLabels,
  firstColumnOf,
  isHeader,
  isListNumber,
  isNumberedHeader,
  isNumbering,
  widthOf,
} from "./board-file-labels";
import { isCardLine, type Line, linesOf } from "./board-file-lines";
import { dropRemarks } from "./board-file-remarks";
import { readTable } from "./board-file-table";

export interface BoardFile {
  grid: Grid;
  /** What was skipped or could be meant another way, so that no choice is made in silence. */
  notes: string[];
}

/** The rows of cards, and the lines of text around them. */
interface FileShape {
  above: Row[];
  body: Row[];
  below: Row[];
}

const MOST_CHARACTERS = 100_000;

/** Reads a grid of cards as people save it. An error starts with its line, where it has one. */
export function parseBoardFile(text: string, deck = PLAIN_DECK): Result<BoardFile> {
  if (text.length > MOST_CHARACTERS)
    return fail("It is too long for a board: the limit is 100,000 characters.");
  // The layout is read with the whole deck, so that a card which a junior deck lacks never passes for a label.
  const whole = wholeOf(deck);
  const { rows, delimiter, notes } = rowsOf(linesOf(text, whole), whole);
  if (!rows.some(({ text }) => isCardLine(text, whole)))
    return fail(
      `It holds no cards. Give rows of numbers (${rangeOf(deck)}), codes (${makeCode(exampleOf(deck), deck)}) or words.`,
    );

  const { above, body, below } = shapeOf(rows, delimiter, whole);
  const doubtful = [...above, ...below].find(doubterOf(rows, delimiter, whole));
  if (doubtful) {
    return fail(
      `line ${doubtful.line}: "${excerptOf(doubtful)}" could be text or a row of cards. ` +
        'Put "# " before the text, so that it is a comment.',
    );
  }
  const isNumbered = isNumberedHeader(body[0], body.slice(1), whole);
  const header = isNumbered ? body.shift() : above.filter((row) => isHeader(row, whole)).at(-1);
  const unlabelled = dropRowLabels(body, header, whole);
  if (!unlabelled.ok) return unlabelled;

  const cells = header ? unlabelled.value : dropMargin(unlabelled.value);
  const listed = cells.find(({ fields }) => fields.slice(0, -1).some(isListNumber));
  if (listed) {
    return fail(
      `line ${listed.line}: "${listed.fields.find(isListNumber)}" could be a label or a card. ` +
        "Number every row in order, or take the full stop away.",
    );
  }
  const grid = readGrid(
    cells.map((row) => row.fields),
    whole.cards.length,
    deck,
  );
  if (!grid.ok) {
    const row = cells[grid.error.row];
    return fail(
      `line ${row.line}, cell ${grid.error.cell}: ${grid.error.cause}${hintFor(row, grid.error.column, whole)}`,
    );
  }
  const ambiguity =
    delimiter === SPACES ? ambiguityOfSpaces(cells, whole) : ambiguityOfHeading(above.at(-1), header, cells);
  if (ambiguity) return fail(ambiguity);

  const skipped = [...above, ...below].filter((row) => row !== header);
  return ok({
    grid: grid.value,
    notes: [...notes, ...skipped.map(skipNote), ...(header ? [] : numberingNotes(cells))],
  });
}

/** Cuts the lines into fields, and drops the remarks beside the cards. */
function rowsOf(lines: readonly Line[], deck: Deck): { rows: Row[]; delimiter: string; notes: string[] } {
  const table = readTable(lines, deck);
  if (table) return { ...table, delimiter: "\t" };
  const cardLines = lines.map(({ text }) => text).filter((text) => isCardLine(text, deck));
  const delimiter = delimiterOf(cardLines, deck);
  const rows = lines.map((line) => ({ ...line, fields: fieldsOf(line.text, delimiter, deck) }));
  return { ...dropRemarks(rows, delimiter, deck), delimiter };
}

function hintFor({ text, fields }: Row, column: number, deck: Deck): string {
  const isAfterCards = column > 0 && /\p{L}{2}/u.test(fields[column]) && !isCardLine(fields[column], deck);
  if (isAfterCards) return ' If it starts a remark, put " # " before it.';
  return isCaption(text, deck) ? ' If this line is a title or a note, start it with "# ".' : "";
}

/** Text between two rows of cards stays in the body, where it is refused. */
function shapeOf(rows: readonly Row[], delimiter: string, deck: Deck): FileShape {
  const width = widthOf(rows.filter((row) => isCardLine(row.text, deck)));
  // A line of text with the grid's own shape may be a row of misspelt cards, and must not vanish as a title.
  const isRow = (row: Row, i: number): boolean => {
    if (isCardLine(row.text, deck)) return true;
    const cards = row.fields.filter((field) => namesCard(field, deck)).length;
    const before = rows[i - 1] as Row | undefined;
    const continues = before?.line === row.line - 1 && isCardLine(before.text, deck);
    if (delimiter !== SPACES && width > 1) return row.fields.length === width && (cards > 0 || continues);
    return row.text.trim().split(/\s+/).length === width && (2 * cards >= width || (continues && width < 6));
  };
  const marks = rows.map(isRow);
  const [start, end] = [marks.indexOf(true), marks.lastIndexOf(true) + 1];
  return { above: rows.slice(0, start), body: rows.slice(start, end), below: rows.slice(end) };
}

/** Empty columns to the left of the cards are no part of the grid. */
function dropMargin(rows: Row[]): Row[] {
  const filled = rows
    .map((row) => row.fields.findIndex((field) => field !== ""))
    .filter((index) => index >= 0);
  const margin = Math.min(...filled);
  return rows.map((row) => ({ ...row, fields: row.fields.slice(margin) }));
}

/** Spaces cannot show an empty place, nor always where a card in words begins. */
function ambiguityOfSpaces(rows: readonly Row[], deck: Deck): string | undefined {
  const width = widthOf(rows);
  for (const [i, { line, text, fields }] of rows.entries()) {
    const doubtful = splitCards(fields.join(SPACES), deck).find(
      (field) => field[1] === SPACES && isCountDigit(field[0], deck) && namesCard(field.slice(2), deck),
    );
    if (doubtful && !text.includes('"')) {
      return `line ${line}: "${doubtful}" could be one card or two. Put commas between the cards, or spell the count.`;
    }
    if (fields.length > 0 && fields.length < width && i < rows.length - 1) {
      return `line ${line}: It fills ${fields.length} of ${width} columns, and spaces do not show which. Write -1 for an empty place.`;
    }
  }
  return undefined;
}

/** Under headings such as `Row,Left,Right`, nothing tells whether the first one is a corner. */
function ambiguityOfHeading(
  heading: Row | undefined,
  header: Row | undefined,
  rows: readonly Row[],
): string | undefined {
  if (header || heading?.fields.length !== widthOf(rows) || !isNumbering(firstColumnOf(rows)))
    return undefined;
  return (
    `line ${heading.line}: The numbers under "${heading.fields[0]}" could be row labels or cards. ` +
    "Empty that heading if they are labels, or delete the line if they are cards."
  );
}

const excerptOf = ({ text }: Row): string =>
  shorten(text.replace(/^[\s,;"]+|(?<![\s,;"])[\s,;"]+$/g, ""), 50);

const skipNote = (row: Row): string => `Skipped line ${row.line} as text: ${excerptOf(row)}`;

function numberingNotes(rows: readonly Row[]): string[] {
  if (rows.length < 2 || widthOf(rows) < 2) return [];
  const notes: string[] = [];
  if (isNumbering(firstColumnOf(rows))) {
    notes.push(
      "The first column counts up, and was read as cards. If it labels the rows, label the columns too: A, B, C…",
    );
  }
  if (isNumbering(rows[0].fields)) {
    notes.push(
      "The first row counts up, and was read as cards. If it labels the columns, use letters: A, B, C…",
    );
  }
  return notes;
}
