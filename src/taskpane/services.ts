import type { Clock } from "../table/clock";
import type { Table } from "../table/table";
import type { Workbook } from "../table/workbook";

/** What every view of the pane is given. */
export interface Services {
  table: Table;
  workbook: Workbook;
  clock: Clock;
}
