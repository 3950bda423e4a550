import { type Area, contains, isArea, parseAreas } from "../sheets/address";
import type { Layout, Role } from "../sheets/picture";
import type { BatchSender } from "./batch-sender";
import { queueArea } from "./find-sheets";
import { isDisplaced, sheetFor } from "./layout";
import { tagOf } from "./read-workbook";
import type { WorkbookState } from "./workbook-state";

/**
 * Where insertions have pushed our cells, or another variant had them. Version 1 moved only the tag back
 * after a repair. So if the tag is in place, what a first anchor covers may be the user's notes, and stays.
 */
export async function findLeftovers(
  sender: BatchSender,
  workbook: WorkbookState,
  layouts: readonly Layout[],
): Promise<Map<Role, Area>> {
  const displaced = layouts.flatMap((layout) => {
    const sheet = sheetFor(workbook, layout.role);
    return sheet?.area && isDisplaced(sheet, layout) ? { layout, id: sheet.id, area: sheet.area } : [];
  });
  const all = new Map(displaced.map(({ layout, area }) => [layout.role, area]));
  const doubtful = displaced.filter(
    ({ layout, area }) =>
      workbook.anchorsOf(layout.role).numbers[0] < 2 && !contains(parseAreas(layout.area)[0], area),
  );
  if (doubtful.length === 0) return all;
  return sender.send((context) => {
    const tags = doubtful.map(({ layout, id }) => {
      const range = context.workbook.worksheets
        .getItem(id)
        .names.getItem(tagOf(layout.role))
        .getRangeOrNullObject();
      const area = queueArea(range);
      return () => (range.isNullObject ? undefined : area());
    });
    return () => {
      doubtful.forEach(({ layout }, i) => isArea(tags[i](), layout.area) && all.delete(layout.role));
      return all;
    };
  });
}
