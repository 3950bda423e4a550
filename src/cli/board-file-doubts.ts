// A line of text with one number in it may be a short row of cards, and then it must not be skipped.
import type { Deck } from "../cards/card";
import { parseCell } from "../cards/parse";
import { startsWithNumber } from "../cards/signs";
import { isPlace, isTally, type Row, SPACES } from "./board-file-fields";
import { firstColumnOf, isHeader, isListNumber, isSeries, TITLE } from "./board-file-labels";
import { isCardLine } from "./board-file-lines";

/** `Total,12` and `12 cards` raise no doubt. `73 the last one` does, and `bottom,73` under rows that have labels. */
export function doubterOf(rows: readonly Row[], delimiter: string, deck: Deck): (row: Row) => boolean {
  const cardRows = rows.filter(({ text }) => isCardLine(text, deck));
  const isColumn = cardRows.every(({ fields }) => fields.filter((field) => isPlace(field, deck)).length < 2);
  const isLabelled = cardRows.every(
    ({ fields }) => !parseCell(fields[0], deck).ok || isListNumber(fields[0]),
  );
  const hasNumbers = cardRows.some(({ fields }) => fields.some((field) => /^\d+([.,]0+)?$/.test(field)));
  // Under "Row 1" and "Row 2" a label would have to count on, but under "top" and "middle" any word will do.
  const takesAnyLabel = isLabelled && !isSeries(firstColumnOf(cardRows));
  // Pasted with its headings, a sheet numbers its lines of text too.
  const offsetOf = ({ line, fields }: Row): number => Number(fields[0]) - line;
  const isNumbered =
    rows.some((row) => isHeader(row, deck)) &&
    cardRows.every((row) => offsetOf(row) === offsetOf(cardRows[0]));

  return (row) => {
    const hasOwnNumber = isNumbered && offsetOf(row) === offsetOf(cardRows[0]);
    const text = row.text.replace(hasOwnNumber ? /^[\s"]*\d+[\s,;"]*/ : /^[\s,;]+/, "");
    const cells = delimiter === SPACES ? [] : row.fields.slice(Number(hasOwnNumber)).filter(Boolean);
    // Only the last row may be short, unless empty cells show where its card lies.
    const canBeRow = isColumn || row.line > cardRows[0].line;
    if (isPlace(cells[0] ?? "", deck)) return !isTally(row.fields);
    if (!hasNumbers) return false;
    if (startsWithNumber(text, deck)) return canBeRow;

    const [, label = "", gap = "", rest = ""] = /^(\D*[^\d\s,;"])([\s,;"]*)(\d.*)$/.exec(text) ?? [];
    if (TITLE.test(label) || !startsWithNumber(rest.replace(/[,;\t].*/, ""), deck)) return false;
    const isSetApart = label.endsWith(":") || (cells.length > 1 && gap.includes(delimiter));
    const isLabel = takesAnyLabel || /^\p{L}\W?$|\b(row|last|bottom)\b/iu.test(label);
    if (isLabelled) return canBeRow && isLabel && gap !== "" && (isSetApart || !label.includes(SPACES));
    return canBeRow && isSetApart && (isColumn || /\b(row|card|last|extra)\b/i.test(label));
  };
}
