// Finds the cells that a reference stands for.
import { type Area, readArea } from "../workbook/area";
import { Refusal } from "../workbook/refusal";
import type { Sheet } from "../workbook/sheet";
import { formulaOf, namesIn, readReference, type Workbook } from "../workbook/workbook";
import type { Reference } from "./parser";
import { CellError } from "./value";

export interface Range {
  sheet: Sheet;
  area: Area;
}

const named = <T extends { name: string }>(items: T[], wanted: string): T | undefined =>
  items.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());

/** `home` is the formula's own sheet. */
export function resolve(book: Workbook, home: Sheet, reference: Reference): Range | CellError {
  const sheet = reference.sheet === undefined ? home : named(book.sheets, reference.sheet);
  if (!sheet) return new CellError("#REF!", `There is no sheet "${reference.sheet}".`);
  const area = reference.kind === "name" ? undefined : unlessRefused(() => readArea(reference.text));
  // What looks like a cell but lies off the sheet, such as ZZZ1, is a name to Excel.
  return area ? { sheet, area } : resolveName(book, sheet, reference.text);
}

/** A sheet's own name hides the workbook's. */
function resolveName(book: Workbook, scope: Sheet, text: string): Range | CellError {
  const name = named([...namesIn(book, scope), ...namesIn(book)], text);
  if (!name) return new CellError("#NAME?", `There is no name ${text}. Text needs double quotes.`);
  const found = unlessRefused(() => readReference(book, formulaOf(book, name)));
  const sheet = book.sheets.find(({ key }) => key === found?.target);
  if (!found?.area || !sheet) return new CellError("#REF!", `The cells of ${name.name} have been deleted.`);
  return { sheet, area: found.area };
}

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
