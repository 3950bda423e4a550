import type { Deck } from "../cards/card";
import { isCaption, parseCell } from "../cards/parse";
import { showsCards } from "../cards/signs";
import { fail, ok, type Result } from "../text/result";
import type { Row } from "./board-file-fields";

/** What a number after it counts or names, as in `Total: 3`. It is no label of a row. */
export const TITLE =
  /^(cards|\w*sets|total|number|count|score|points|seed|date|week|class|game|board|puzzle|lesson|page)\b/i;

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, row) => Math.max(most, row.fields.length), 0);

export const firstColumnOf = (rows: readonly Row[]): string[] => rows.map((row) => row.fields[0] ?? "");

const dropFirstColumn = (rows: readonly Row[]): Row[] =>
  rows.map((row) => ({ ...row, fields: row.fields.slice(1) }));

/** Two or more labels that count up by one: `A B C`, `1 2 3` or `Col 1, Col 2`. */
export function isSeries(labels: readonly string[]): boolean {
  const parts = labels.map((label) => /^(\D*?)(\d+|(?<![a-z])[a-z])[:.)]?$/.exec(label.toLowerCase()));
  const rank = (end: string): number => (/\d/.test(end) ? Number(end) : end.charCodeAt(0));
  const [first] = parts;
  return (
    parts.length > 1 &&
    parts.every((part, i) => part && first && part[1] === first[1] && rank(part[2]) === rank(first[2]) + i)
  );
}

/** `0 1 2` or `1 2 3`: cards perhaps, but also how people and programs number rows and columns. */
export function isNumbering(fields: readonly string[]): boolean {
  return /^[01]$/.test(fields[0]) && isSeries(fields);
}

/** Column labels are a series, perhaps after a corner cell, or any words after an empty corner. */
export function isHeader({ fields }: Row, deck: Deck): boolean {
  const rest = fields.slice(1);
  if (isSeries(fields) || isSeries(rest)) return rest.every((field) => !parseCell(field, deck).ok);
  return fields[0] === "" && rest.length > 1 && rest.every((field) => field !== "" && isCaption(field, deck));
}

/** Numbers label columns only where they cannot be cards: the corner is empty and the rows are labelled too. */
export function isNumberedHeader({ fields }: Row, below: readonly Row[], deck: Deck): boolean {
  const labels = fields[0] === "" ? fields.slice(1) : fields;
  const rowLabels = firstColumnOf(below);
  const fits = isNumbering(labels) && labels.length === widthOf(below) - 1;
  return fits && (isNumbering(rowLabels) || areWordLabels(rowLabels, deck));
}

/** The rows without their labels, if they have any. */
export function dropRowLabels(rows: readonly Row[], header: Row | undefined, deck: Deck): Result<Row[]> {
  const labels = firstColumnOf(rows);
  if (!header) return ok(areWordLabels(labels, deck) ? dropFirstColumn(rows) : [...rows]);

  const hasCorner = !isSeries(header.fields);
  const columns = header.fields.length - Number(hasCorner);
  const overlong = rows.find((row) => row.fields.length > columns);
  if (!hasCorner && !overlong && !areWordLabels(labels, deck)) return ok([...rows]);
  const areLabels =
    labels.every((label) => label === "") || areWordLabels(labels, deck) || areRowNumbers(labels);
  // With nothing under the last label, the corner is only the indent of a header.
  if (!areLabels && !overlong) return ok([...rows]);
  const misfit = areLabels ? rows.find((row) => row.fields.length > columns + 1) : overlong;
  if (!misfit) return ok(dropFirstColumn(rows));
  return fail(
    `line ${misfit.line}: It has more cells than line ${header.line} has column labels. ` +
      "Label every column, and number the rows in order or not at all.",
  );
}

/** `1.`, which before other cells numbers a list's item, and is no card with a full stop. */
export const isListNumber = (field: string): boolean => /^\d+\.$/.test(field);

function areWordLabels(labels: readonly string[], deck: Deck): boolean {
  if (labels.some((label) => parseCell(label, deck).ok && !isListNumber(label))) return false;
  if (isSeries(labels)) return !labels.some((label) => /^-?\d+$/.test(label));
  // One odd word is more likely a slip than a label.
  return (
    labels.length > 1 &&
    new Set(labels).size === labels.length &&
    (labels.every((label) => TITLE.test(label)) || !labels.some((label) => TITLE.test(label))) &&
    labels.every(
      (label) => /^[\p{L} ]+:?$/u.test(label) && isCaption(label, deck) && !showsCards(label, deck),
    )
  );
}

function areRowNumbers(labels: readonly string[]): boolean {
  const numbers = labels.map((label) => String(Number(label.normalize("NFKC"))));
  return numbers.length === 1 ? /^[012]$/.test(numbers[0]) : isSeries(numbers);
}
