// Reads and writes the cells that are the user's, on a sheet beside the game.
import { difference } from "../sheets/difference";
import type { Cell, Layout } from "../sheets/picture";
import { queueHeights, queueWidths } from "./cells";
import { sheetFor } from "./layout";
import { queueChange, whileUnprotected } from "./painter";
import type { Surroundings } from "./surroundings";

export function readCells(
  { workbook, sender, ask }: Surroundings,
  layout: Layout,
  addresses: readonly string[],
): Promise<unknown[][][] | undefined> {
  return ask(async () => {
    const known = sheetFor(workbook, layout.role);
    if (!known) return undefined;
    return sender.send((context) => {
      const sheet = context.workbook.worksheets.getItem(known.id);
      const ranges = addresses.map((address) => sheet.getRange(address).load("values"));
      return () => ranges.map(({ values }) => values);
    });
  });
}

export function writeCells(
  { workbook, sender, ask }: Surroundings,
  layout: Layout,
  cells: Cell[][],
  heights?: readonly number[],
): Promise<void> {
  return ask(async () => {
    const known = sheetFor(workbook, layout.role);
    if (!known) throw new Error(`There is no ${layout.name} sheet.`);
    await sender.send((context) => {
      const sheet = context.workbook.worksheets.getItem(known.id);
      whileUnprotected(sheet, layout, known, () => {
        queueChange(sheet, workbook, layout.role, difference([], cells));
        if (!heights) return;
        queueWidths(sheet, layout.columns);
        queueHeights(sheet, heights);
      });
      return () => workbook.sheetWritten(layout.role, { ...known, isProtected: !!layout.protection });
    });
  });
}
