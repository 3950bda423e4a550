import { type Area, contains, parseAreas } from "../sheets/address";
import type { Layout, Role } from "../sheets/picture";
import type { BatchSender } from "./batch-sender";
import { isDisplaced, sheetFor } from "./layout";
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
  const { withTagInPlace } = await import(/* webpackChunkName: "first-anchors" */ "./first-anchors");
  for (const role of await withTagInPlace(sender, doubtful)) all.delete(role);
  return all;
}
