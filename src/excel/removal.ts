import type { GameSession } from "../session/game-session";
import { ROLES } from "../sheets/picture";
import type { BatchSender } from "./batch-sender";
import type { Step } from "./event-work";
import { sheetFor } from "./layout";
import { anchorOf } from "./read-workbook";
import { REMOVED_SOME } from "./recovery";
import { setStartup } from "./startup";
import type { WorkbookState } from "./workbook-state";

/** Does the step "remove", or says why not. `close` is called once the workbook holds nothing of ours. */
export async function removeAll(
  session: GameSession,
  workbook: WorkbookState,
  sender: BatchSender,
  due: Set<Step>,
  close: () => void,
): Promise<void> {
  const { readOnly, structureProtected } = workbook;
  if (readOnly || structureProtected) {
    due.delete("remove");
    return session.report({ notice: { kind: "notRemoved", cause: readOnly ? "readOnly" : "structure" } });
  }
  await sender.send((context) => queueRemoval(context, workbook));
  due.clear();
  close();
  if (!(await setStartup(sender, false).catch(() => false)))
    session.report({ notice: { kind: "stillStarts" } });
}

/**
 * Deletes our sheets, names and settings. Sheets that have become the user's stay. The saved data goes
 * last, so that a removal that is cut short has lost no game.
 */
function queueRemoval(context: Excel.RequestContext, known: WorkbookState): void {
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
