import { type Deck, PLAIN_DECK } from "../cards/card";
import { makeCode } from "../cards/code";
import { exampleOf, isCaption, isCountDigit, namesCard, rangeOf, splitCards, wholeOf } from "../cards/parse";
import { type Grid, readGrid } from "../solver/grid";
import { fail, ok, type Result } from "../text/result";
import { delimiterOf, fieldsOf, type Row, SPACES } from "./board-file-fields";
import {
  dropRowLabels,
  firstColumnOf,
  isHeader,
  isNumberedHeader,
  isNumbering,
  widthOf,
} from "./board-file-labels";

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
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, i) => ({ line: i + 1, text: line.replace(/[\u200b\ufeff]/g, "") }))
    .filter(({ text }) => !/^[\s,;"]*$|^\s*"?#(\s|$)/.test(text));
  // The layout is read with the whole deck, so that a card which a junior deck lacks never passes for a label.
  const whole = wholeOf(deck);
  const cardLines = lines.filter(({ text }) => !isCaption(text, whole));
  if (cardLines.length === 0)
    return fail(
      `It holds no cards. Give rows of numbers (${rangeOf(deck)}), codes (${makeCode(exampleOf(deck), deck)}) or words.`,
    );

  const delimiter = delimiterOf(
    cardLines.map(({ text }) => text),
    whole,
  );
  const rows = lines.map((line) => ({ ...line, fields: fieldsOf(line.text, delimiter, whole) }));
  const { above, body, below } = shapeOf(rows, delimiter, whole);
  const isNumbered = isNumberedHeader(body[0], body.slice(1), whole);
  const header = isNumbered ? body.shift() : above.filter((row) => isHeader(row, whole)).at(-1);
  const unlabelled = dropRowLabels(body, header, whole);
  if (!unlabelled.ok) return unlabelled;

  const cells = header ? unlabelled.value : dropMargin(unlabelled.value);
  const grid = readGrid(
    cells.map((row) => row.fields),
    whole.cards.length,
    deck,
  );
  if (!grid.ok) {
    const row = cells[grid.error.row];
    const hint = isCaption(row.text, whole) ? ' If this line is a title or a note, start it with "# ".' : "";
    return fail(`line ${row.line}, cell ${grid.error.cell}: ${grid.error.cause}${hint}`);
  }
  const ambiguity =
    delimiter === SPACES ? ambiguityOfSpaces(cells, whole) : ambiguityOfHeading(above.at(-1), header, cells);
  if (ambiguity) return fail(ambiguity);

  const skipped = [...above, ...below].filter((row) => row !== header);
  return ok({
    grid: grid.value,
    notes: [...skipped.map(skipNote), ...(header ? [] : numberingNotes(cells))],
  });
}

/** Text between two rows of cards stays in the body, where it is refused. */
function shapeOf(rows: readonly Row[], delimiter: string, deck: Deck): FileShape {
  const width = widthOf(rows.filter((row) => !isCaption(row.text, deck)));
  // A line of text with the grid's own shape may be a row of misspelt cards, and must not vanish as a title.
  const isRow = (row: Row, i: number): boolean => {
    if (!isCaption(row.text, deck)) return true;
    const cards = row.fields.filter((field) => namesCard(field, deck)).length;
    const before = rows[i - 1] as Row | undefined;
    const continues = before?.line === row.line - 1 && !isCaption(before.text, deck);
    if (delimiter !== SPACES) return row.fields.length === width && (cards > 0 || continues);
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

function skipNote({ line, text }: Row): string {
  const words = text.replace(/^[\s,;"]+|[\s,;"]+$/g, "");
  return `Skipped line ${line} as text: ${words.length > 50 ? `${words.slice(0, 50)}…` : words}`;
}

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
