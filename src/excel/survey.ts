// Finds which sheets are ours and what is stored.
import { KEY_PREFIX } from "../save/format";
import { type Role, ROLES } from "../sheets/picture";

export interface OurSheet {
  id: string;
  name: string;
  isProtected: boolean;
  /** The formula of each name that is scoped to the sheet. */
  names: Record<string, string>;
}

export interface Survey {
  ours: Map<Role, OurSheet>;
  /** The ids of sheets whose making was cut short. */
  drafts: Map<Role, string>;
  /** The name of every sheet, by id. */
  all: Map<string, string>;
  /** The ids of the sheets that are not hidden. */
  visible: string[];
  /** The numbers of each role's anchors, highest first. Only the highest counts. */
  anchors: Map<Role, number[]>;
  activeId: string;
  settings: Map<string, unknown>;
  readOnly: boolean;
  structureProtected: boolean;
}

/** A hidden name on the sheet says that Tercet made it, or the sheet that it was copied from. */
export const markOf = (role: Role): string => `Tercet_${role}`;

/**
 * A hidden name in the workbook points at the original, and so tells it from its copies. A sheet that is
 * made again takes the next number. Excel refuses a name twice, so of two coauthors only one can make it.
 */
export const anchorOf = (role: Role, number: number | ""): string => `Tercet_${role}_anchor${number}`;

/** A sheet has this name until it is whole, so that a batch that fails halfway leaves no stranger behind. */
export const draftNameOf = (role: Role): string => `~Tercet ${role}~`;

/** The sheets that the anchors point at count as ours until `queueMarks` has had its say. */
export function queueSurvey({ workbook }: Excel.RequestContext): () => Survey {
  const sheets = workbook.worksheets.load("items/id,items/name,items/visibility,items/protection/protected");
  const names = workbook.names.load("items/name,items/formula");
  const settings = workbook.settings.load("items/key,items/value");
  const active = workbook.worksheets.getActiveWorksheet().load("id");
  workbook.load("readOnly");
  workbook.protection.load("protected");

  return () => {
    const formulas = formulasOf(names);
    const anchors = new Map(ROLES.map((role) => [role, anchorNumbers(role, Object.keys(formulas))]));
    const [ours, drafts] = [new Map<Role, OurSheet>(), new Map<Role, string>()];
    for (const [role, [latest]] of anchors) {
      const [draft, anchored] = [draftNameOf(role), sheetNameIn(formulas[anchorOf(role, latest)] ?? "")].map(
        (wanted) => sheets.items.find(({ name }) => name === wanted),
      );
      if (draft) drafts.set(role, draft.id);
      if (!anchored || anchored === draft) continue;
      ours.set(role, {
        id: anchored.id,
        name: anchored.name,
        isProtected: anchored.protection.protected,
        names: {},
      });
    }
    return {
      ours,
      drafts,
      all: new Map(sheets.items.map(({ id, name }) => [id, name])),
      visible: sheets.items.filter(({ visibility }) => String(visibility) === "Visible").map(({ id }) => id),
      anchors,
      activeId: active.id,
      settings: new Map(
        settings.items.filter(({ key }) => key.startsWith(KEY_PREFIX)).map(({ key, value }) => [key, value]),
      ),
      readOnly: workbook.readOnly,
      structureProtected: workbook.protection.protected,
    };
  };
}

/**
 * Reads our sheets' own names, which Excel does not offer to load through the collection. A sheet without
 * the mark is the user's: cutting our cells and pasting them there takes the anchor along.
 */
export function queueMarks({ workbook }: Excel.RequestContext, { ours }: Survey): () => void {
  const loaded = [...ours].map(([role, sheet]) => ({
    role,
    sheet,
    names: workbook.worksheets.getItem(sheet.id).names.load("items/name,items/formula"),
  }));
  return () => {
    for (const { role, sheet, names } of loaded) {
      sheet.names = formulasOf(names);
      if (!(markOf(role) in sheet.names)) ours.delete(role);
    }
  };
}

function anchorNumbers(role: Role, names: readonly string[]): number[] {
  const stem = anchorOf(role, "");
  const numbers = names
    .filter((name) => name.startsWith(stem))
    .map((name) => Number(name.slice(stem.length)));
  return numbers.filter((number) => number > 0).sort((a, b) => b - a);
}

function formulasOf(names: Excel.NamedItemCollection): Record<string, string> {
  return Object.fromEntries(names.items.map(({ name, formula }) => [name, String(formula)]));
}

function sheetNameIn(formula: string): string | undefined {
  const [, quoted, bare] = /^=(?:'((?:[^']|'')+)'|([^!]+))!/.exec(formula) ?? [];
  return quoted?.replace(/''/g, "'") ?? bare;
}
