import { ROLES } from "../sheets/picture";
import { sheetFor } from "./layout";
import { anchorOf } from "./read-workbook";
import { REMOVED_SOME } from "./recovery";
import type { WorkbookState } from "./workbook-state";

/**
 * Deletes our sheets, names and settings. Sheets that have become the user's stay. The saved data goes
 * last, so that a removal that is cut short has lost no game.
 */
export function queueRemoval(context: Excel.RequestContext, known: WorkbookState): void {
  const { workbook } = context;
  const ours = ROLES.flatMap((role) => [sheetFor(known, role), known.draftOf(role)]).filter(
    (sheet) => !!sheet,
  );
  const leaving = new Set([...ours, ...known.recordSheets].map(({ id }) => id));
  const remove = ({ id, isVeryHidden }: { id: string; isVeryHidden: boolean }): void => {
    const sheet = workbook.worksheets.getItem(id);
    // Excel will not delete a very hidden sheet.
    if (isVeryHidden) sheet.visibility = "Hidden";
    sheet.delete();
    context.trace(REMOVED_SOME);
  };
  // A workbook must keep one visible sheet.
  if (known.allSheets.every(({ id, isVisible }) => !isVisible || leaving.has(id))) workbook.worksheets.add();
  ours.forEach(remove);
  for (const role of ROLES)
    for (const number of known.anchorsOf(role).numbers)
      workbook.names.getItem(anchorOf(role, number)).delete();
  for (const key of known.settings.keys()) workbook.settings.getItem(key).delete();
  known.recordSheets.forEach(remove);
}
