// Reads the fonts and colours that the user gives cards on the Cards sheet.
import { ALL_CARDS_ADDRESS } from "../sheets/cards";
import type { Font } from "../sheets/picture";

/** The result gives the fonts in rows, as the cards lie. */
export function queueReadingFonts(
  { workbook }: Excel.RequestContext,
  sheetId: string,
): () => Partial<Font>[][] {
  const font = { name: true, size: true, bold: true, italic: true, underline: true, color: true };
  const cells = workbook.worksheets.getItem(sheetId).getRange(ALL_CARDS_ADDRESS).getCellProperties({
    format: { font },
  });
  return () => cells.value.map((row) => row.map((cell) => fontIn(cell.format?.font)));
}

/** Hosts add keys of their own to the reply, and do not agree on the case of a colour. */
function fontIn({
  name,
  size,
  bold,
  italic,
  underline,
  color,
}: Excel.CellPropertiesFont = {}): Partial<Font> {
  return { name, size, bold, italic, underline, color: color?.toUpperCase() };
}
