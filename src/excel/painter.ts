// Sends what differs from what was last sent. It reads nothing, so any paint is one round trip.
import { makeArea } from "../sheets/address";
import { changedRuns, difference, type Patch } from "../sheets/difference";
import type { Cell, Layout, Picture, Role } from "../sheets/picture";
import { hasValues, queueHeights, queuePatch } from "./cells";
import { displacedArea, freeName, laidOut, nextAnchor, queueDraft, queueLayout, sheetFor } from "./layout";
import { draftNameOf } from "./read-workbook";
import type { OurSheet, WorkbookState } from "./workbook-state";

/** One sheet's part of a batch. */
export interface SheetPaint {
  sheet: () => Excel.Worksheet;
  /** To be called once the batch has succeeded. */
  landed: () => void;
}

export function queuePicture(
  context: Excel.RequestContext,
  workbook: WorkbookState,
  picture: Picture,
): SheetPaint {
  const { layout, cells, rows = [] } = picture;
  const { role } = layout;
  const known = sheetFor(workbook, layout);
  const before = known && workbook.painted.of(role);
  const patch = difference(before?.cells ?? [], cells);
  const heights = changedRuns(before?.rows ?? [], rows);
  const relayout = !known || (!before && !layout.once);
  const reprotect = !!layout.protection && (workbook.wasVisited(role) || workbook.activeRole === role);
  const name = known?.name ?? freeName(layout, workbook);
  const anchor = known ? undefined : nextAnchor(workbook, role);

  let proxy: Excel.Worksheet | undefined;
  const sheet = (): Excel.Worksheet =>
    (proxy ??= known
      ? context.workbook.worksheets.getItem(known.id)
      : queueDraft(context, layout, workbook).load("id"));

  // Noted now, so that typing that is reported while the batch travels is not lost. If the batch fails,
  // everything is forgotten.
  workbook.painted.sent(picture, before);
  if (!relayout && !patch && heights.length === 0 && !reprotect) return { sheet, landed: () => undefined };

  const draft = known && !workbook.structureProtected && workbook.draftOf(role);
  if (draft) context.workbook.worksheets.getItem(draft.id).delete();
  whileUnprotected(sheet(), layout, known, () => {
    if (known && relayout) queueClearing(sheet(), workbook, known, layout);
    if (relayout) queueLayout(sheet(), layout, known ?? { name: draftNameOf(role), names: {} });
    if (!known) queueChange(sheet(), workbook, role, difference([], layout.once?.cells ?? []));
    queueHeights(sheet(), heights);
    queueChange(sheet(), workbook, role, patch);
  });
  if (!known) sheet().name = name;

  return {
    sheet,
    landed() {
      const info = { isVisible: true, isVeryHidden: false, ...known, id: known?.id ?? sheet().id, name };
      const names = relayout ? laidOut(name, layout) : known.names;
      workbook.sheetWritten(role, { ...info, names, isProtected: !!layout.protection }, anchor);
    },
  };
}

/** Writes cells that are then the user's, so they are not remembered. Call the result on success. */
export function queueWrite(
  context: Excel.RequestContext,
  workbook: WorkbookState,
  known: OurSheet,
  layout: Layout,
  cells: Cell[][],
): () => void {
  const sheet = context.workbook.worksheets.getItem(known.id);
  whileUnprotected(sheet, layout, known, () =>
    queueChange(sheet, workbook, layout.role, difference([], cells)),
  );
  return () => workbook.sheetWritten(layout.role, { ...known, isProtected: !!layout.protection });
}

/** Some releases throw from `unprotect` on an open sheet, so it is left out where the sheet is known to be open. */
function whileUnprotected(
  sheet: Excel.Worksheet,
  { protection }: Layout,
  known: OurSheet | undefined,
  write: () => void,
): void {
  if (protection && known?.isProtected) sheet.protection.unprotect();
  write();
  if (protection)
    sheet.protection.protect(protection === "contents" ? { allowFormatCells: true } : undefined);
}

/** Wipes our cells from wherever an insertion has pushed them. */
function queueClearing(
  sheet: Excel.Worksheet,
  workbook: WorkbookState,
  known: OurSheet,
  layout: Layout,
): void {
  const address = displacedArea(known, layout);
  if (!address) return;
  const range = sheet.getRange(address);
  range.clear();
  range.rowHidden = false;
  workbook.painted.expectEcho(layout.role, address);
}

function queueChange(
  sheet: Excel.Worksheet,
  workbook: WorkbookState,
  role: Role,
  patch: Patch | undefined,
): void {
  if (!patch) return;
  queuePatch(sheet, patch);
  if (hasValues(patch)) workbook.painted.expectEcho(role, makeArea(patch.area));
}
