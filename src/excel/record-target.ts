import { recordSheetName } from "./record-sheet";
import type { WorkbookState } from "./workbook-state";

/** The record sheet that one batch writes on. */
export interface RecordTarget {
  name: string;
  /** Makes the sheet, if this is the first use of one that is not there. */
  sheet: () => Excel.Worksheet;
  landed: () => void;
}

/** Undefined where there can be no record sheet. */
export function recordSheetFor(
  { workbook: { worksheets } }: Excel.RequestContext,
  workbook: WorkbookState,
  writer: string,
): RecordTarget | undefined {
  const known = workbook.recordSheets.at(0);
  if (known ? known.isProtected : workbook.structureProtected) return undefined;
  const name = known?.name ?? recordSheetName(writer);
  const mustHide = !known?.isVeryHidden && !workbook.structureProtected;
  let proxy: Excel.Worksheet | undefined;
  const sheet = (): Excel.Worksheet => {
    if (proxy) return proxy;
    proxy = known ? worksheets.getItem(name) : worksheets.add(name);
    if (mustHide) proxy.load("id").visibility = "VeryHidden";
    return proxy;
  };
  // A batch that failed just after adding the sheet has left it in view.
  if (known && mustHide) sheet();
  return { name, sheet, landed: () => proxy && mustHide && workbook.recordSheetMade(proxy.id, name) };
}
