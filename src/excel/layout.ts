// Makes our sheets, and puts back what stays the same about them.
import { plainAddress } from "../sheets/address";
import { COLOURS } from "../sheets/colours";
import { changedRuns } from "../sheets/difference";
import type { Layout, Role } from "../sheets/picture";
import { queueHeights, queueWidths } from "./cells";
import { anchorOf, draftNameOf, tagOf } from "./read-workbook";
import type { OurSheet, WorkbookState } from "./workbook-state";

const namesOf = (layout: Layout): Record<string, string> => ({
  [tagOf(layout.role)]: layout.area,
  ...layout.names,
});

const absolute = (address: string): string => address.replace(/[A-Z]+|\d+/g, "$$$&");

const formulaFor = (sheet: string, address: string): string =>
  `='${sheet.replace(/'/g, "''")}'!${absolute(address)}`;

const pointsAt = (formula: string | undefined, address: string): boolean =>
  formula?.endsWith(`!${absolute(address)}`) ?? false;

/** True once rows, columns or cells were inserted or deleted in our part of the sheet. */
export const isDisplaced = (known: OurSheet, layout: Layout): boolean =>
  !pointsAt(known.names[tagOf(layout.role)], layout.area);

/** Where our cells have been pushed to, unless they were all deleted. */
export function displacedArea(known: OurSheet, layout: Layout): string | undefined {
  const formula = known.names[tagOf(layout.role)];
  return isDisplaced(known, layout) && !formula.includes("#REF!")
    ? plainAddress(formula.slice(1))
    : undefined;
}

/** Our sheet for a layout. One that users write on becomes theirs if they rearrange it. */
export function sheetFor(workbook: WorkbookState, layout: Layout): OurSheet | undefined {
  const known = workbook.sheet(layout.role);
  return known && layout.once && isDisplaced(known, layout) ? undefined : known;
}

/** A sheet's names once it has been laid out. */
export function laidOut(name: string, layout: Layout): OurSheet["names"] {
  return Object.fromEntries(
    Object.entries(namesOf(layout)).map(([key, address]) => [key, formulaFor(name, address)]),
  );
}

/** The layout's own name, or the next best if the user has a sheet called that. */
export function freeName({ name }: Layout, workbook: WorkbookState): string {
  const taken = workbook.allSheets.map((other) => other.name.toLowerCase());
  for (let n = 0; ; n++) {
    const candidate = n === 0 ? name : `${name} (Tercet${n === 1 ? "" : ` ${n}`})`;
    if (!taken.includes(candidate.toLowerCase())) return candidate;
  }
}

export const nextAnchor = (workbook: WorkbookState, role: Role): number =>
  (workbook.anchorsOf(role)[0] ?? 0) + 1;

export function queueDraft(
  { workbook }: Excel.RequestContext,
  { role, area }: Layout,
  known: WorkbookState,
): Excel.Worksheet {
  const leftover = known.draftOf(role);
  if (leftover) workbook.worksheets.getItem(leftover.id).delete();

  const sheet = workbook.worksheets.add(draftNameOf(role));
  workbook.names.add(anchorOf(role, nextAnchor(known, role)), formulaFor(draftNameOf(role), area)).visible =
    false;
  for (const older of known.anchorsOf(role)) workbook.names.getItem(anchorOf(role, older)).delete();
  sheet.tabColor = COLOURS.felt;
  return sheet;
}

export function queueLayout(
  sheet: Excel.Worksheet,
  layout: Layout,
  known: Pick<OurSheet, "name" | "names">,
): void {
  const { backdrop, once } = layout;
  for (const [name, address] of Object.entries(namesOf(layout))) {
    const formula = formulaFor(known.name, address);
    if (!(name in known.names)) sheet.names.add(name, formula).visible = name !== tagOf(layout.role);
    else if (!pointsAt(known.names[name], address)) sheet.names.getItem(name).formula = formula;
  }
  queueWidths(sheet, layout.columns);
  if (backdrop) {
    sheet.showGridlines = false;
    sheet.showHeadings = backdrop.keepsHeadings ?? false;
    const { format } = sheet.getRange(backdrop.address);
    format.fill.color = backdrop.fill;
    format.verticalAlignment = "Center";
  }
  queueHeights(sheet, changedRuns([], once?.rows ?? []));
  if (once?.frozenRows) sheet.freezePanes.freezeRows(once.frozenRows);
}
