// Puts a table and its chart on a sheet.
import type { Workbook } from "../session/workbook";
import type { ChartSheet } from "../sheets/chart";
import type { Layout } from "../sheets/picture";

/** The workbook does not itself try a write or a chart again. */
const TRIES = 3;

/** Brings the sheet to the front, making an empty one if there is none. */
export const openChartSheet = (workbook: Workbook, layout: Layout): Promise<void> =>
  workbook.show({ layout, cells: [] }, true);

/**
 * Replaces the table and the chart, and gives what went wrong if it could not. It neither makes the sheet nor
 * brings it forward, because by now the user may have deleted it or gone back to a game.
 */
export async function fillChartSheet(
  workbook: Workbook,
  { layout, cells, chart }: ChartSheet,
): Promise<string | undefined> {
  for (let tries = 1; ; tries++) {
    try {
      await workbook.write(layout, cells);
      await workbook.chart(layout, chart);
      return undefined;
    } catch (error) {
      if (tries === TRIES) return `The ${layout.name} sheet could not be filled. ${(error as Error).message}`;
    }
  }
}
