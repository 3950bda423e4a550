// Makes our sheets, and puts back what stays the same about them.
import { plainAddress } from "../sheets/address";
import { COLOURS } from "../sheets/colours";
import { changedRuns } from "../sheets/difference";
import type { Layout, Role } from "../sheets/picture";
import { queueHeights, queueWidths } from "./cells";
import { rangeOf } from "./line";
import { anchorOf, draftNameOf, markOf, type OurSheet, type Survey } from "./survey";

const namesOf = (layout: Layout): Record<string, string> => ({
  [markOf(layout.role)]: layout.area,
  ...layout.names,
});

const absolute = (address: string): string => address.replace(/[A-Z]+|\d+/g, "$$$&");

const formulaFor = (sheet: string, address: string): string =>
  `='${sheet.replace(/'/g, "''")}'!${absolute(address)}`;

const pointsAt = (formula: string | undefined, address: string): boolean =>
  formula?.endsWith(`!${absolute(address)}`) ?? false;

/** True once rows, columns or cells were inserted or deleted in our part of the sheet. */
export const isDisplaced = (known: OurSheet, layout: Layout): boolean =>
  !pointsAt(known.names[markOf(layout.role)], layout.area);

/** Where our cells have been pushed to, unless they were all deleted. */
export function displacedArea(known: OurSheet, layout: Layout): string | undefined {
  const formula = known.names[markOf(layout.role)];
  return isDisplaced(known, layout) && !formula.includes("#REF!")
    ? plainAddress(formula.slice(1))
    : undefined;
}

/** The sheet as it is once it has been laid out. */
export function laidOut(id: string, name: string, layout: Layout): OurSheet {
  const names = Object.entries(namesOf(layout)).map(
    ([key, address]) => [key, formulaFor(name, address)] as const,
  );
  return { id, name, isProtected: layout.protection !== undefined, names: Object.fromEntries(names) };
}

/** The layout's own name, or the next best if the user has a sheet called that. */
export function freeName({ name }: Layout, survey: Survey): string {
  const taken = [...survey.all.values()].map((other) => other.toLowerCase());
  for (let n = 0; ; n++) {
    const candidate = n === 0 ? name : `${name} (Tercet${n === 1 ? "" : ` ${n}`})`;
    if (!taken.includes(candidate.toLowerCase())) return candidate;
  }
}

export const nextAnchor = ({ anchors }: Survey, role: Role): number => (anchors.get(role)?.[0] ?? 0) + 1;

/** Deletes the drafts of sheets that a coauthor was quicker to make. Call the result on success. */
export function queueTidying(
  { workbook }: Excel.RequestContext,
  { drafts, ours, structureProtected }: Survey,
): () => void {
  const beaten = [...drafts].filter(([role]) => ours.has(role) && !structureProtected);
  for (const [, id] of beaten) workbook.worksheets.getItem(id).delete();
  return () => beaten.forEach(([role]) => drafts.delete(role));
}

export function queueDraft(
  { workbook }: Excel.RequestContext,
  { role, area }: Layout,
  survey: Survey,
): Excel.Worksheet {
  const leftover = survey.drafts.get(role);
  if (leftover && !survey.ours.has(role)) workbook.worksheets.getItem(leftover).delete();

  const sheet = workbook.worksheets.add(draftNameOf(role));
  workbook.names.add(anchorOf(role, nextAnchor(survey, role)), formulaFor(draftNameOf(role), area)).visible =
    false;
  for (const older of survey.anchors.get(role) ?? []) workbook.names.getItem(anchorOf(role, older)).delete();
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
    if (!(name in known.names)) sheet.names.add(name, formula).visible = name !== markOf(layout.role);
    else if (!pointsAt(known.names[name], address)) sheet.names.getItem(name).formula = formula;
  }
  queueWidths(sheet, changedRuns([], layout.columns));
  if (backdrop) {
    sheet.showGridlines = false;
    sheet.showHeadings = backdrop.keepsHeadings ?? false;
    const { format } = rangeOf(sheet, backdrop.address);
    format.fill.color = backdrop.fill;
    format.verticalAlignment = "Center";
  }
  queueHeights(sheet, changedRuns([], once?.rows ?? []));
  if (once?.frozenRows) sheet.freezePanes.freezeRows(once.frozenRows);
}
